"""The robot's paint: its colours, how it is drawn, and how a picture differs from the right one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from robotutor.course.roboquest import art
from robotutor.i18n import Message, _, joined
from robotutor.picture.marks import with_pieces
from robotutor.picture.palette import GOLD, INK, ORANGE, PINK, SIDES, VIOLET, WHITE
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.shapes import box, flat, line, put, sprite

COLOURS = {
    "red": SIDES["red"].main,
    "orange": ORANGE,
    "yellow": GOLD,
    "green": SIDES["green"].main,
    "blue": SIDES["blue"].main,
    "purple": VIOLET,
    "pink": PINK,
    "black": INK,
    "white": WHITE,
}


def _coat(colour: str) -> Group:
    return sprite(f"paint-{colour}", flat(box(-48, -48, 96, 96, 10), COLOURS[colour]))


def _outline(colour: str) -> Group:
    """It has the colour's name, for a child who cannot tell the colours apart."""
    dashes = line(box(-41, -41, 82, 82, 10), COLOURS[colour], 7, 10, 13)
    return sprite(f"paint-here-{colour}", dashes, Label(colour, 0, 0, 22, halo=WHITE))


def with_paint(scene: Scene, painted: Mapping[str, str], wanted: Mapping[str, str]) -> Scene:
    """A board's scene with its paint, and an outline on each cell that still waits for its own."""
    if not painted and not wanted:
        return scene
    waiting = {cell: colour for cell, colour in wanted.items() if painted.get(cell) != colour}
    pieces = [
        put(draw(colour), *art.centre(cell), key=f"{key}:{cell}")
        for key, draw, cells in (("paint", _coat, painted), ("paint-here", _outline, waiting))
        for cell, colour in cells.items()
    ]
    told = [
        _("Painted: {cells}", cells=_listed(painted)) if painted else "",
        _("To paint: {cells}", cells=_listed(waiting)) if waiting else "",
    ]
    name, text = joined([scene.name, *told], ". "), joined([scene.text, *told], "\n")
    return replace(with_pieces(scene, *pieces, beneath=True), name=name, text=text)


def _listed(colours: Mapping[str, str]) -> str:
    return ", ".join(f"{cell} {colour}" for cell, colour in colours.items())


def paint_fault(painted: Mapping[str, str], wanted: Mapping[str, str]) -> Message | None:
    """The first way in which the paint differs from the picture, or None."""
    for cell, colour in painted.items():
        if cell not in wanted:
            return _("The robot painted {cell}, but that cell should stay clean.", cell=cell)
        if colour != wanted[cell]:
            return _(
                'The robot painted {cell} "{colour}", but it should be "{wanted}".',
                cell=cell,
                colour=colour,
                wanted=wanted[cell],
            )
    for cell, colour in wanted.items():
        if cell not in painted:
            return _('{cell} is still waiting for its "{colour}" paint.', cell=cell, colour=colour)
    return None
