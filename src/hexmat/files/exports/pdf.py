"""Pictures as the pages of a PDF, a point to each of their pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from io import BytesIO
from typing import Final, Literal

from reportlab import rl_config
from reportlab.lib.colors import HexColor
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

from hexmat.files.pictures import fonts
from hexmat.files.pictures.shapes import Bitmap, Circle, Line, Picture, Point, Polygon, Shape, Stamp, Text, printable

rl_config.useA85 = 0  # Spelling every stream in ASCII is slow, and makes the file a quarter larger.

_ROUND = 1
_FILL: Final = 0
_STROKE: Final = 1


def to_pdf(pages: Sequence[Picture]) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, invariant=True)
    canvas.setTitle(printable(pages[0].title))
    canvas.setCreator("hexmat")
    canvas.setViewerPreference("PrintScaling", "None")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.transform(1, 0, 0, -1, 0, page.height)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        _draw(canvas, page.shapes)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, shapes: Iterable[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Line(points, colour, width):
                _path(canvas, points, None, colour, width, closed=False)
            case Polygon(points, fill, stroke, width):
                _path(canvas, points, fill, stroke, width, closed=True)
            case Circle((x, y), radius, fill, stroke, width):
                _paint(canvas, fill, stroke, width)
                canvas.circle(x, y, radius, stroke=bool(stroke), fill=bool(fill))
            case Text():
                _text(canvas, shape)
            case Bitmap(data, (width, height)):
                canvas.saveState()
                canvas.transform(1, 0, 0, -1, 0, height)  # ReportLab ignores the sign of an image's height.
                canvas.drawImage(ImageReader(BytesIO(data)), 0, 0, width, height)
                canvas.restoreState()
            case Stamp(inner, places, scale):
                for x, y in places:
                    canvas.saveState()
                    canvas.transform(scale, 0, 0, scale, x, y)
                    _draw(canvas, inner)
                    canvas.restoreState()


def _path(
    canvas: Canvas, points: Sequence[Point], fill: str | None, stroke: str | None, width: float, *, closed: bool
) -> None:
    path = canvas.beginPath()
    path.moveTo(*points[0])
    for point in points[1:]:
        path.lineTo(*point)
    if closed:
        path.close()
    _paint(canvas, fill, stroke, width)
    canvas.drawPath(path, stroke=bool(stroke), fill=bool(fill))


def _paint(canvas: Canvas, fill: str | None, stroke: str | None = None, width: float = 0) -> None:
    if fill:
        canvas.setFillColor(HexColor(fill, hasAlpha=len(fill) > 7))
    if stroke:
        canvas.setStrokeColor(HexColor(stroke, hasAlpha=len(stroke) > 7))
        canvas.setLineWidth(width)


def _text(canvas: Canvas, text: Text) -> None:
    runs = _runs(printable(text.text), text.bold)
    length = sum(pdfmetrics.stringWidth(words, font, text.size) for words, font in runs)
    canvas.saveState()
    canvas.transform(1, 0, 0, -1, text.at[0] - length * text.share_before_anchor, text.baseline)
    _paint(canvas, text.colour, text.halo, 2 * text.halo_width)
    modes: list[Literal[0, 1]] = [_STROKE, _FILL] if text.halo else [_FILL]
    for mode in modes:
        canvas.saveState()  # The mode would otherwise outlast the line.
        line = canvas.beginText()
        line.setTextRenderMode(mode)
        for words, font in runs:
            line.setFont(font, text.size)
            line.textOut(words)
        canvas.drawText(line)
        canvas.restoreState()
    canvas.restoreState()


def _runs(text: str, bold: bool) -> list[tuple[str, str]]:
    """The text in pieces, each with a font. Every reader has Helvetica, but only for western European letters."""
    standard = "Helvetica-Bold" if bold else "Helvetica"
    if text.encode("cp1252", "ignore").decode("cp1252") == text:
        return [(text, standard)]
    files = ((words, getattr(font, "path", None)) for words, font in fonts.runs(text, 24, bold))
    return [(words, (isinstance(file, str) and _embedded(file)) or standard) for words, file in files]


@cache
def _embedded(file: str) -> str | None:
    """The font's name in the PDF, unless it is of a kind that ReportLab cannot embed."""
    try:
        pdfmetrics.registerFont(TTFont(file, file))
    except TTFError:
        return None
    return file
