"""The drawing of open ground, and the tile shape and outline width that every cell shares."""

from __future__ import annotations

from functools import cache

from robotutor.picture import palette
from robotutor.picture.palette import (
    CLAY,
)
from robotutor.picture.scene import Group, Shape
from robotutor.picture.shapes import (
    Part,
    box,
    burst,
    circle,
    ellipse,
    flat,
    inked,
    line,
    polar,
    polygon,
    sprite,
)

PEN = 3.4
TILE = box(-48, -48, 96, 96, 10)


def ink(path: str, fill: str) -> Shape:
    """A filled figure with the outline width that cells use."""
    return inked(path, fill, PEN)


_SCRAP: tuple[tuple[Part, ...], ...] = (
    (line(ellipse(-20, 22, 13, 6), CLAY, 2.5), flat(circle(24, -22, 2.5), CLAY)),
    (flat(circle(22, 24, 4) + circle(31, 18, 2.5) + circle(-25, -20, 2.5), CLAY),),
    (line(polygon(polar(8, turn, (24, 22)) for turn in range(10, 370, 60)), CLAY, 4),),
    (line("M-33 26l4-11 4 11 4-11 4 11 4-11", CLAY, 2.5), flat(circle(20, -26, 2.5), CLAY)),
    (line("M14-22q5-5 10 0t10 0M-30 24q5-5 10 0", CLAY, 2.5),),
    (line(burst(-23, -22, 9, 6.5, 8), CLAY, 2.5), flat(circle(-23, -22, 2.5), CLAY)),
    (),
)


@cache
def open_ground(column: int, row: int) -> Group:
    """Chequered sand with a faint piece of junk, the same each time for the same cell."""
    dark, scrap = (column + row) % 2, (3 * column + 5 * row + column * row) % len(_SCRAP)
    sand = flat(TILE, palette.SAND if dark else palette.CREAM)
    return sprite(f"ground-{dark}{scrap}", sand, Group(_SCRAP[scrap], opacity=0.5))
