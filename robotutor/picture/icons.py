"""Icons: small scenes for buttons. They have no names, since a button's label speaks for them."""

from __future__ import annotations

from functools import cache

from robotutor.i18n import ngettext
from robotutor.picture import dice, signs
from robotutor.picture.scene import UNIT, Group, Scene
from robotutor.picture.shapes import put


def icon(drawing: Group, scale: float = 1, angle: float = 0) -> Scene:
    """Any drawing that is about 100 across round the origin, as an icon."""
    return Scene(UNIT, UNIT, "", (put(drawing, UNIT / 2, UNIT / 2, scale, angle),))


@cache
def die(face: int | None = None) -> Scene:
    """The icon of a die. Without a face, it waits to be rolled."""
    return icon(dice.die(face), 1.12)


@cache
def arrow(degrees: float) -> Scene:
    """The icon of an arrow. 0 degrees points right, and 90 down."""
    return icon(signs.ARROW, angle=degrees)


@cache
def stars(won: int, out_of: int = 3) -> Scene:
    """A row of ``out_of`` stars, of which the first ``won`` are gold."""
    row = tuple(
        put(signs.STAR if index < won else signs.NO_STAR, (index + 0.5) * UNIT, UNIT / 2)
        for index in range(out_of)
    )
    name = ngettext("{count} star out of {most}", "{count} stars out of {most}", won, most=out_of)
    return Scene(out_of * UNIT, UNIT, name, row, text=name)


RIGHT = arrow(0)
LEFT = arrow(180)
ROLL = icon(dice.die(5), 0.95, 14)
STAR = icon(signs.STAR)
UNDO = icon(signs.UNDO)
RESTART = icon(signs.RESTART)
HINT = icon(signs.BULB)
TICK = icon(signs.RIGHT)
CROSS = icon(signs.WRONG)
WARNING = icon(signs.WARNING)
FLAG = icon(signs.FLAG)
PLAY = icon(signs.PLAY)
PAUSE = icon(signs.PAUSE)
STOP = icon(signs.STOP)
LAST = icon(signs.SKIP)
FIRST = icon(signs.SKIP, angle=180)
PLUS = icon(signs.PLUS)
MINUS = icon(signs.MINUS)
QUESTION = icon(signs.QUESTION)
TARGET = icon(signs.TARGET)
SAVE = icon(signs.SAVE)
OPEN = icon(signs.OPEN)
LINK = icon(signs.LINK)
BIN = icon(signs.BIN)
PENCIL = icon(signs.PENCIL)
CHILD = icon(signs.CHILD)
TROPHY = icon(signs.TROPHY)
