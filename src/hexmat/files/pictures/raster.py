"""A picture as PNG. Pillow does not smooth edges, so it is drawn large and then reduced."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from hexmat.files.pictures.fonts import runs
from hexmat.files.pictures.shapes import Bitmap, Circle, Line, Picture, Point, Polygon, Shape, Stamp, Text, printable

LONGEST_SIDE = 4096
_MOST_SAMPLES = 32_000_000


class _Frame(NamedTuple):
    """Where the origin of some shapes lies on the canvas, and their scale."""

    x: float
    y: float
    scale: float

    def place(self, points: Iterable[Point]) -> list[Point]:
        left, top, scale = self
        return [(left + x * scale, top + y * scale) for x, y in points]

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))


def to_png(picture: Picture) -> bytes:
    shrink = min(1, LONGEST_SIDE / max(picture.width, picture.height))
    width, height = max(1, round(picture.width * shrink)), max(1, round(picture.height * shrink))
    samples = min(4, max(2, math.isqrt(_MOST_SAMPLES // (width * height))))
    canvas = Image.new("RGB", (width * samples, height * samples), "white")
    _draw(canvas, ImageDraw.Draw(canvas, "RGBA"), picture.shapes, _Frame(0, 0, shrink * samples))
    data = BytesIO()
    canvas.reduce(samples).save(data, "PNG")
    return data.getvalue()


def _draw(canvas: Image.Image, pen: ImageDraw.ImageDraw, shapes: Iterable[Shape], frame: _Frame) -> None:
    for shape in shapes:
        match shape:
            case Line(points, colour, width):
                _line(pen, frame.place(points), colour, frame.pixels(width))
            case Polygon(points, fill, stroke, width):
                corners = frame.place(points)
                if fill:
                    pen.polygon(corners, fill)
                if stroke:
                    _line(pen, [*corners, corners[0]], stroke, frame.pixels(width))
            case Circle(centre, radius, fill, stroke, width):
                # Pillow strokes inside a circle, and SVG astride it.
                bounds = _bounds(frame.place([centre])[0], (radius + width / 2) * frame.scale)
                pen.ellipse(bounds, fill, stroke, frame.pixels(width))
            case Text():
                _text(pen, shape, frame)
            case Bitmap(data, (width, height)):
                stretched = Image.open(BytesIO(data)).resize((frame.pixels(width), frame.pixels(height)))
                canvas.paste(stretched, (round(frame.x), round(frame.y)))
            case Stamp(stamped, places, scale):
                for x, y in frame.place(places):
                    _draw(canvas, pen, stamped, _Frame(x, y, frame.scale * scale))


def _line(pen: ImageDraw.ImageDraw, points: Sequence[Point], colour: str, width: int) -> None:
    pen.line(points, colour, width)
    if width > 4:
        for point in points:
            pen.ellipse(_bounds(point, (width - 1) / 2), colour)


def _text(pen: ImageDraw.ImageDraw, text: Text, frame: _Frame) -> None:
    pieces = runs(printable(text.text), frame.pixels(text.size), text.bold)
    lengths = [font.getlength(piece) for piece, font in pieces]
    [(start, y)] = frame.place([(text.at[0], text.baseline)])
    start -= sum(lengths) * text.share_before_anchor
    for colour, spread in ((text.halo, frame.pixels(text.halo_width)), (text.colour, 0)):
        if colour:
            for index, (piece, font) in enumerate(pieces):
                pen.text((start + sum(lengths[:index]), y), piece, colour, font, "ls", stroke_width=spread)


def _bounds(centre: Point, radius: float) -> tuple[float, float, float, float]:
    x, y = centre
    return x - radius, y - radius, x + radius, y + radius
