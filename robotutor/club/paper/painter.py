"""Paints the parts of a Scene on a PDF canvas whose y grows downwards."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from fontTools.pens.basePen import BasePen  # type: ignore[import-untyped]
from fontTools.svgLib.path import parse_path  # type: ignore[import-untyped]
from reportlab.lib.colors import Color, toColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from robotutor.club.paper.lettering import font_name, width_of
from robotutor.picture.palette import ON_PAPER
from robotutor.picture.scene import Group, Label, Shape
from robotutor.picture.shapes import Part, Point
from robotutor.picture.svg import BASELINE, HALO

_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}
_FILL_TEXT: Final = 0
_STROKE_TEXT: Final = 1
_NON_ZERO: Final = 1  # SVG's rule for what lies inside a path


class _Pen(BasePen):  # type: ignore[misc]
    """Takes a path from fontTools, which turns SVG's arcs and short forms into plain curves."""

    def __init__(self) -> None:
        super().__init__()
        self.path = PDFPathObject()

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.path.moveTo(*_short(point))

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.path.lineTo(*_short(point))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.path.curveTo(*_short(first), *_short(second), *_short(end))

    def _closePath(self) -> None:  # noqa: N802
        self.path.close()


def _short(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


@lru_cache(maxsize=4096)
def pdf_path(svg_path: str) -> PDFPathObject:
    pen = _Pen()
    parse_path(svg_path, pen)
    return pen.path


@lru_cache(maxsize=256)
def _colour(name: str, opacity: float = 1) -> Color:
    red, green, blue = (round(part, 3) for part in toColor(ON_PAPER.get(name, name)).rgb())
    return Color(red, green, blue, opacity)


def paint(canvas: Canvas, part: Part, opacity: float = 1) -> None:
    if isinstance(part, Group):
        _paint_group(canvas, part, opacity * part.opacity)
    elif isinstance(part, Label):
        paint_label(canvas, part, opacity=opacity)
    elif part.path:
        _paint_shape(canvas, part, opacity * part.opacity)


def _paint_group(canvas: Canvas, group: Group, opacity: float) -> None:
    canvas.saveState()
    if group.x or group.y:
        canvas.translate(group.x, group.y)
    if group.angle:
        canvas.rotate(group.angle)
    if group.scale != 1:
        canvas.scale(group.scale, group.scale)
    for child in group.children:
        paint(canvas, child, opacity)
    canvas.restoreState()


def _paint_shape(canvas: Canvas, shape: Shape, opacity: float) -> None:
    if shape.fill:
        canvas.setFillColor(_colour(shape.fill, opacity))
    if shape.stroke:
        canvas.setStrokeColor(_colour(shape.stroke, opacity))
        canvas.setLineWidth(shape.width)
    if shape.dash:
        canvas.setDash(list(shape.dash))
    canvas.drawPath(pdf_path(shape.path), bool(shape.stroke), bool(shape.fill), _NON_ZERO)
    if shape.dash:
        canvas.setDash([])


def paint_label(canvas: Canvas, label: Label, bold: bool = True, opacity: float = 1) -> None:
    text = str(label.text)
    left = label.x - _SHARE_BEFORE[label.anchor] * width_of(text, label.size, bold)
    canvas.saveState()
    canvas.setFillColor(_colour(label.fill, opacity))
    if label.halo:
        canvas.setStrokeColor(_colour(label.halo, opacity))
        canvas.setLineWidth(HALO * label.size)
    for is_halo in (True, False) if label.halo else (False,):
        writing = canvas.beginText()
        writing.setFont(font_name(bold), label.size)
        writing.setTextTransform(1, 0, 0, -1, left, label.y + BASELINE * label.size)
        writing.setTextRenderMode(_STROKE_TEXT if is_halo else _FILL_TEXT)
        writing.textOut(text)
        writing.setTextRenderMode(_FILL_TEXT)
        canvas.drawText(writing)
    canvas.restoreState()
