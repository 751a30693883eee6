"""Paints a scene's groups on an ipycanvas Canvas."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ipycanvas import Canvas, hold_canvas

from robotutor.hosts.lab.widgets import path
from robotutor.picture.scene import Group, Label, Shape
from robotutor.picture.svg import BASELINE, FONTS, HALO


@contextmanager
def one_batch() -> Iterator[None]:
    """Send all that is drawn inside as one message."""
    held = hold_canvas()
    held.__enter__()
    try:
        yield
    finally:
        # hold_canvas never stops batching once it has seen an exception, so it is shown none.
        held.__exit__(None, None, None)


class Painter:
    """Paints one picture on a canvas, and sends a setting only when it changes."""

    def __init__(self, canvas: Canvas, zoom: float) -> None:
        self._canvas = canvas
        self._zoom = zoom
        self._settings: dict[str, object] = {}
        self._dash: tuple[float, ...] | None = None

    def begin(self, under: Canvas | None = None) -> None:
        """Clear the canvas, and copy the canvas ``under`` onto it if there is one."""
        canvas = self._canvas
        canvas.reset_transform()
        canvas.clear_rect(0, 0, canvas.width, canvas.height)
        self._set(global_alpha=1.0, line_cap="round", line_join="round")
        if under is not None:
            canvas.draw_image(under)

    def paint(self, groups: Iterable[Group]) -> None:
        for group in groups:
            self._group(group, 0j, complex(self._zoom), 1.0)

    def _group(self, group: Group, origin: complex, turn: complex, opacity: float) -> None:
        # Moving, turning and scaling evenly are just sums and products of complex numbers.
        origin += turn * complex(group.x, group.y)
        radians = math.radians(group.angle)
        turn *= group.scale * complex(math.cos(radians), math.sin(radians))
        opacity *= group.opacity
        placed = False
        for child in group.children if opacity > 0 else ():
            if isinstance(child, Group):
                self._group(child, origin, turn, opacity)
                placed = False
                continue
            if not placed:
                across, down = turn.real, turn.imag
                self._canvas.set_transform(across, down, -down, across, origin.real, origin.imag)
                placed = True
            if isinstance(child, Shape):
                self._shape(child, opacity)
            else:
                self._label(child, opacity)

    def _shape(self, shape: Shape, opacity: float) -> None:
        self._set(global_alpha=opacity * shape.opacity)
        if shape.fill not in (None, "none"):
            self._set(fill_style=shape.fill)
            self._canvas.fill(path(shape.path))
        if shape.stroke not in (None, "none"):
            self._pen(shape.stroke, shape.width, shape.dash)
            self._canvas.stroke(path(shape.path))

    def _label(self, label: Label, opacity: float) -> None:
        text, baseline = str(label.text), label.y + BASELINE * label.size
        self._set(
            global_alpha=opacity,
            font=f"bold {label.size}px {FONTS}",
            text_align="center" if label.anchor == "middle" else label.anchor,
            fill_style=label.fill,
        )
        if label.halo:
            self._pen(label.halo, HALO * label.size, ())
            self._canvas.stroke_text(text, label.x, baseline)
        self._canvas.fill_text(text, label.x, baseline)

    def _pen(self, colour: str | None, width: float, dash: tuple[float, ...]) -> None:
        self._set(stroke_style=colour, line_width=width)
        if dash != self._dash:
            self._dash = dash
            self._canvas.set_line_dash(list(dash))

    def _set(self, **settings: object) -> None:
        for name, value in settings.items():
            if self._settings.get(name) != value:
                self._settings[name] = value
                setattr(self._canvas, name, value)
