"""The way in and the ways out: every ending becomes an exit status, and none a traceback."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from hexmat.cli.app import app
from hexmat.cli.flags import with_bots_named
from hexmat.cli.output import note, write_json
from hexmat.cli.status import BAD_INPUT, DONE, INTERRUPTED, PIPE_CLOSED, REFUSED, PipeClosed, Stopped
from hexmat.errors import BadInput, Refusal


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and give its exit status."""
    if argv is None:  # The process ends with the command, and need not first take Numba apart, object by object.
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = _dispatch(with_bots_named(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (PipeClosed, BrokenPipeError):
        _abandon_output()
        return PIPE_CLOSED
    except OSError as fault:
        _abandon_output()
        note(f"hexmat: {fault}")
        return BAD_INPUT
    return status


def _dispatch(arguments: list[str]) -> int:
    try:
        app(arguments, prog_name="hexmat", windows_expand_args=False)
    except SystemExit as ending:
        return int(ending.code or DONE)
    except BadInput as fault:
        note(f"hexmat: {fault}")
        return BAD_INPUT
    except Refusal as refusal:
        where = refusal.where if isinstance(refusal, Stopped) else {}
        if "--json" in arguments:
            write_json({"refused": {"rule": refusal.rule, "reason": refusal.reason, **where}})
        else:
            note(f"hexmat: refused: {refusal}")
        return REFUSED
    return DONE


def _abandon_output() -> None:
    """Python flushes standard output once more on leaving, and would complain if that failed too."""
    with suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
