"""The badges of the Tank Battle chapters."""

from __future__ import annotations

from functools import cache

from robotutor.course.tanks.art.vehicles import side_view
from robotutor.course.tanks.art.weapons import LOCATOR, weapon
from robotutor.picture import signs
from robotutor.picture.dice import die
from robotutor.picture.effects import BOOM, SHOT
from robotutor.picture.emblem import Emblem, quiz_sheet
from robotutor.picture.palette import (
    FELT,
    GOLD,
    INK,
)
from robotutor.picture.shapes import box, inked, line, put


@cache
def emblems() -> dict[str, Emblem]:
    """Each chapter's badge, by the chapter's slug."""
    red_tank, blue_tank = side_view("red"), side_view("blue", facing=-1)
    return {
        "first-battle": Emblem(GOLD, (put(die(3), 20, -24, 0.48, 16), put(red_tank, -3, 13, 0.84))),
        "army": Emblem(FELT, (put(LOCATOR, 23, -17, 0.56), put(weapon(3), -12, 10, 0.72))),
        "driving": Emblem(
            FELT,
            (
                put(red_tank, 0, -10, 0.88),
                inked(box(-42, 22, 84, 15, 3), GOLD, 3),
                line("M-28 22v6M-14 22v6M0 22v9M14 22v6M28 22v6", INK, 2),
            ),
        ),
        "tank-shooting": Emblem(
            FELT,
            (put(side_view("blue"), -10, 12, 0.76), put(SHOT, 39, -25, 0.75, -32)),
        ),
        "ramming": Emblem(
            FELT,
            (
                put(BOOM, 0, -14, 0.62),
                put(red_tank, -27, 15, 0.56, -10),
                put(blue_tank, 27, 15, 0.56, 10),
            ),
        ),
        "match": Emblem(FELT, (put(signs.TROPHY, 0, 0, 0.86),)),
        "tanks-test": Emblem(FELT, quiz_sheet(put(blue_tank, 25, 26, 0.58))),
        "tanks-play": Emblem(GOLD, (put(die(6), 20, -24, 0.48, 16), put(red_tank, -3, 13, 0.84))),
    }
