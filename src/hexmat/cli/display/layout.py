"""Numbers in words, and words in columns."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping, Sequence
from fractions import Fraction

from rich.cells import cell_len
from rich.text import Text

from hexmat.cli.output import Line, width


def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def percent(chance: Fraction | float) -> str:
    """To a tenth, except that only the impossible is 0% and only the certain is 100%."""
    tenths = round(chance * 1000)
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return f"{number(tenths / 10)}%"


def inline(value: object) -> str:
    """Plain data on one line, much as a scenario would spell it."""
    match value:
        case None:
            return "none"
        case bool():
            return str(value).lower()
        case Mapping():
            return "{" + ", ".join(f"{key}: {inline(part)}" for key, part in value.items()) + "}"
        case list() | tuple():
            return "[" + ", ".join(map(inline, value)) + "]"
        case float():
            return f"{value:.10g}"
    return str(value)


def dim(text: str) -> Text:
    return Text.assemble((text, "dim"))


def bold(text: str) -> Text:
    return Text.assemble((text, "bold"))


def columns(rows: Iterable[Sequence[Line]], right: Container[int] = (), indent: int = 2) -> list[Text]:
    """Rows of equal length, lined up and never cut short. Columns numbered in `right` are set to the right."""
    table = [[Text.assemble(cell) for cell in row] for row in rows]
    widths = [max(cell.cell_len for cell in column) for column in zip(*table, strict=True)]
    lines = []
    for row in table:
        for index, (cell, room) in enumerate(zip(row, widths, strict=True)):
            (cell.pad_left if index in right else cell.pad_right)(room - cell.cell_len)
        line = Text.assemble(" " * indent, Text("  ").join(cell for cell in row if cell))
        line.rstrip()
        lines.append(line)
    return lines


def flowed(items: Iterable[Line], indent: int = 2, gap: str = "   ") -> list[Text]:
    """As many items to a line as fit, with none split between two."""
    lines: list[Text] = []
    room, used = width(), 0
    for item in items:
        length = cell_len(str(item))
        if lines and used + len(gap) + length <= room:
            lines[-1].append(gap).append(item)
            used += len(gap) + length
        else:
            lines.append(Text.assemble(" " * indent, item))
            used = indent + length
    return lines
