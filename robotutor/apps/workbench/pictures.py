"""The workbench's own drawings: a game's button, and the mark that lights a line of code."""

from __future__ import annotations

from dataclasses import replace

from robotutor.apps.workbench.recording import Result
from robotutor.picture import icons
from robotutor.picture.scene import Group, Label, Scene

_SIGNS = {
    Result.WON: icons.TICK,
    Result.LOST: icons.CROSS,
    Result.DRAWN: icons.MINUS,
    Result.FORFEITED: icons.WARNING,
}


def result_icon(number: int, result: Result) -> Scene:
    """A game's number under the sign of how it ended."""
    sign = _SIGNS[result]
    drawing = Group((*sign.ground, *sign.pieces), 22, -2, scale=56 / sign.width)
    return Scene(100, 100, "", (drawing, Group((Label(str(number), 50, 79, 48),))))


def with_line_lit(scene: Scene, line: int | None) -> Scene:
    """The scene with the unseen piece whose key tells the book's editor which line to light."""
    return replace(scene, pieces=(*scene.pieces, Group((), key=f"line:{line}"))) if line else scene
