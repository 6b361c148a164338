"""The few shapes that every picture is made of. The y axis points down, and a colour is #rrggbb or #rrggbbaa."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from hexmat.controls import harmless

Point = tuple[float, float]

INK = "#23262d"
PAPER = "#fbf9f3"
WHITE = "#ffffff"

_UNPRINTABLE = re.compile("[\t\n\u2028\u2029\ud800-\udfff\ufffe\uffff]")


class Line(Struct, frozen=True):
    """Straight strokes from point to point, with round ends and joints."""

    points: Sequence[Point]
    colour: str
    width: float


class Polygon(Struct, frozen=True):
    points: Sequence[Point]
    fill: str | None
    stroke: str | None = None
    width: float = 0


class Circle(Struct, frozen=True):
    centre: Point
    radius: float
    fill: str | None
    stroke: str | None = None
    width: float = 0


class Text(Struct, frozen=True):
    """One line of text, in opaque colours. The middle of its capitals is level with `at`."""

    at: Point
    text: str
    size: float
    colour: str = INK
    bold: bool = False
    halo: str | None = None
    anchor: Literal["start", "middle", "end"] = "middle"

    @property
    def baseline(self) -> float:
        return self.at[1] + 0.36 * self.size

    @property
    def share_before_anchor(self) -> float:
        return {"start": 0, "middle": 0.5, "end": 1}[self.anchor]

    @property
    def halo_width(self) -> float:
        return 0.14 * self.size


class Bitmap(Struct, frozen=True):
    """A JPEG, stretched to fill a box from the origin."""

    data: bytes
    size: Point


class Stamp(Struct, frozen=True):
    """Shapes drawn about the origin, then scaled and set down at each of some places."""

    shapes: Sequence[Shape]
    places: Sequence[Point]
    scale: float = 1


Shape = Line | Polygon | Circle | Text | Bitmap | Stamp


class Picture(Struct, frozen=True):
    """Shapes from back to front, measured in pixels."""

    title: str
    width: int
    height: int
    shapes: Sequence[Shape]


def box(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def polar(radius: float, degrees: float) -> Point:
    """Degrees run clockwise from the east."""
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def arc(radius: float, start: float, end: float) -> list[Point]:
    steps = max(1, math.ceil(abs(end - start) / 10))
    return [polar(radius, start + (end - start) * step / steps) for step in range(steps + 1)]


def star(points: int, outer: float, inner: float) -> list[Point]:
    return [polar(inner if step % 2 else outer, step * 180 / points - 90) for step in range(2 * points)]


def dashed_ring(radius: float, colour: str, width: float) -> list[Shape]:
    return [Line(arc(radius, start, start + 16), colour, width) for start in range(0, 360, 36)]


def strokes(colour: str, width: float, *paths: Iterable[Point]) -> list[Shape]:
    return [Line(tuple(path), colour, width) for path in paths]


def badge(at: Point, words: str, size: float, fill: str, lettering: str) -> list[Shape]:
    """A word or number on a round-ended plate."""
    (x, y), half = at, max(0.5, span(words, size) / 2 - 0.3 * size)
    ends = [(x - half, y), (x + half, y)]
    return [Line(ends, INK, 1.25 * size + 3), Line(ends, fill, 1.25 * size), Text(at, words, size, lettering, True)]


def blend(one: str, other: str, share: float) -> str:
    """The opaque colour that lies this share of the way from one to the other."""
    pairs = zip(bytes.fromhex(one[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def printable(text: str) -> str:
    """The text on one line, without the characters that XML forbids."""
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", harmless(text)))


def span(text: str, size: float) -> float:
    """A generous guess at the text's width. Layout cannot measure it, since an SVG's reader chooses the font."""
    return size * sum(map(_breadth, text))


def shortened(text: str, size: float, room: float) -> str:
    if span(text, size) <= room:
        return text
    used = span("…", size)
    for length, character in enumerate(text):
        used += span(character, size)
        if used > room:
            return text[:length].rstrip() + "…"
    return text


def _breadth(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "mwMW@%…":
        return 1.05
    if character in " .,:;'!|()-fijlrtI":
        return 0.4
    return 0.76 if character.isupper() or character in "<>&=+#" else 0.64
