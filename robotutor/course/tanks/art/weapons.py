"""Drawings of weapons, chosen by their number of dice, so that a teacher's own get pictures too."""

from __future__ import annotations

from functools import cache

from robotutor.picture.palette import BAD, GOLD, INK, OLIVE, SILVER, SKY, SLATE, STEEL, TEAL, WHITE
from robotutor.picture.scene import Group
from robotutor.picture.shapes import Part, box, circle, inked, line, put, sprite

_PEN = 5

LOCATOR = sprite(
    "locator",
    inked("M-26 42L-14 8H0L12 42z", STEEL, _PEN),
    inked("M-33-26L27 24A40 40 0 0 1-33-26z", WHITE, _PEN),
    line("M-3-1L11-18", INK, _PEN),
    inked(circle(12, -19, 6.5), BAD, 4),
    line("M14-36A18 18 0 0 1 30-20M16-47A28 28 0 0 1 42-22", TEAL, _PEN),
)


@cache
def barrel(dice: int) -> Group:
    """A gun from above, 100 long and pointing right. Four dice or more make a rack of rockets."""
    parts: tuple[Part, ...]
    if dice == 1:
        parts = (
            inked(box(-30, -6, 72, 12, 3), SILVER, _PEN),
            inked(box(-46, -11, 30, 22, 7), SKY, _PEN),
        )
    elif dice == 2:
        parts = (
            inked(box(-30, -9, 70, 18, 3), STEEL, _PEN),
            inked(box(32, -13, 15, 26, 5), GOLD, _PEN),
            inked(box(-47, -15, 34, 30, 8), SILVER, _PEN),
        )
    elif dice == 3:
        parts = (
            inked(box(-30, -14, 70, 28, 3), SLATE, _PEN),
            inked(box(32, -19, 17, 38, 5) + box(12, -17, 11, 34, 4), GOLD, _PEN),
            inked(box(-49, -22, 42, 44, 10), STEEL, _PEN),
        )
    else:
        rows = (-21, -7, 7, 21)
        parts = (
            inked("".join(box(-44, y - 7, 70, 14) for y in rows), WHITE, 4),
            inked("".join(f"M24 {y - 7}q16 0 24 7q-8 7-24 7z" for y in rows), BAD, 4),
            inked(box(-34, -31, 40, 62, 7), OLIVE, _PEN),
        )
    return sprite(f"barrel-{min(dice, 4)}", *parts)


@cache
def weapon(dice: int) -> Group:
    """A weapon on a stand, about 100 across. With no dice it is the locator."""
    if not dice:
        return LOCATOR
    return sprite(
        f"weapon-{min(dice, 4)}",
        inked("M-26 40L-18 4H0L8 40z", STEEL, _PEN),
        inked(box(-36, 34, 54, 11, 5), SLATE, _PEN),
        put(barrel(dice), 0, -7, 0.84, -24),
    )
