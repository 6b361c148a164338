"""Writing a file that the user has named."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from hexmat.errors import BadInput


def write_file(path: Path, data: bytes) -> None:
    """In place of any file of that name. A write that fails leaves that file as it was."""
    with _explained(path):
        if path.exists() and not path.is_file():  # A pipe or a device is written to, not replaced.
            path.write_bytes(data)
            return
        file = Path(os.path.realpath(path))
        with _draft_of(file) as draft:
            draft.write_bytes(data)
            draft.replace(file)


def check_writable(path: Path) -> None:
    """Fail now as writing there would later. Nothing is changed."""
    with _explained(path):
        if path.exists() and not path.is_file():
            path.open("ab").close()
            return
        with _draft_of(Path(os.path.realpath(path))):
            pass


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    """An empty file beside this one, with its permissions."""
    draft = file.with_name(f".{uuid4().hex}.part")
    draft.touch()
    try:
        if file.exists():
            file.open("ab").close()  # Replacing alone would ignore that a file is read-only.
            shutil.copymode(file, draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise BadInput(f'there is no folder "{path.parent}"; make it, or write elsewhere', file=str(path)) from None
    except OSError as fault:
        raise BadInput(f"cannot be written ({fault.strerror}); try another name or folder", file=str(path)) from None
    except ValueError:
        raise BadInput("no file can have this name; check it for stray characters", file=str(path)) from None
