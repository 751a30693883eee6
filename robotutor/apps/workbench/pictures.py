"""The workbench's own drawings: its buttons' icons, and the mark that lights a line of code."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps.workbench.recording import Result
from robotutor.picture import icons
from robotutor.picture.palette import INK, WHITE
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.shapes import circle, inked, line

_SIGNS = {
    Result.WON: icons.TICK,
    Result.LOST: icons.CROSS,
    Result.DRAWN: icons.MINUS,
    Result.FORFEITED: icons.WARNING,
}

_LENS = inked(circle(-10, -10, 32), WHITE, 9)
MAGNIFIER = icons.icon(
    Group((line("M16 16L40 40", INK, 14), _LENS, line("M-25-10H5M-10-25V5", INK, 8)))
)


def result_icon(number: int, result: Result) -> Scene:
    """A game's number under the sign of how it ended."""
    sign = _SIGNS[result]
    drawing = Group((*sign.ground, *sign.pieces), 22, -2, scale=56 / sign.width)
    return Scene(100, 100, "", (drawing, Group((Label(str(number), 50, 79, 48),))))


def with_line_lit(scene: Scene, number: int | None) -> Scene:
    """The scene with the unseen piece whose key tells the book's editor which line to light."""
    mark = Group((), key=f"line:{number}")
    return replace(scene, pieces=(*scene.pieces, mark)) if number else scene
