"""Where output goes: text for people, JSON for programs, and asides on standard error."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from rich.console import Console
from rich.segment import Segments
from rich.text import Text

from hexmat.cli.status import PipeClosed
from hexmat.controls import harmless

Line = Text | str
"""Plain strings are shown as they are. Nothing is ever read as markup."""

_WIDTH_WITHOUT_TERMINAL = 132
_NARROWEST = 30


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise PipeClosed


def width() -> int:
    return max(_NARROWEST, shutil.get_terminal_size((_WIDTH_WITHOUT_TERMINAL, 24)).columns)


def can_show(characters: str) -> bool:
    try:
        characters.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def say(lines: Line | Iterable[Line]) -> None:
    """Print for people. A line that is too long goes on under its own indent."""
    room = width()
    console = _Console(width=room, markup=False, emoji=False, highlight=False)
    texts = [Text.assemble(line) for line in ([lines] if isinstance(lines, Line) else lines)]
    for text in texts:
        text.plain = harmless(text.plain)
    parts = [part for text in texts for part in ([text] if text.cell_len <= room else _wrapped(text, console))]
    if parts and console.color_system:
        console.print(Segments(each for part in parts for each in part.render(console, end="\n")), crop=False)
    elif parts:  # Rich would work out every style, only to drop it.
        write("\n".join(part.plain for part in parts))


def _wrapped(text: Text, console: Console) -> Iterator[Text]:
    indent = min(len(text) - len(text.plain.lstrip(" ")), console.width // 2)
    for part in text[indent:].wrap(console, console.width - indent):
        part.rstrip()
        yield Text.assemble(" " * indent, part)


def write(text: str) -> None:
    """Print one line unbroken, however long, so that it can be copied or parsed."""
    try:
        print(harmless(text), flush=True)
    except BrokenPipeError:
        raise PipeClosed from None


def command_line(words: Sequence[str]) -> str:
    """Quoted for this system's shell."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def note(text: str) -> None:
    print(harmless(text), file=sys.stderr)


def write_json(data: object) -> None:
    """In ASCII, so that no console's encoding can spoil it."""
    write(json.dumps(data, default=_plain))


def _plain(value: object) -> Any:
    if isinstance(value, Fraction):
        return f"{value.numerator}/{value.denominator}"
    return asdict(value) if isinstance(value, Struct) else str(value)
