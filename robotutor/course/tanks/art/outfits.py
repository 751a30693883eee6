"""Drawings of the prizes that a tank can wear, by their names.

All are on the hull, under the turret and inside the circle, and none looks like a weapon.
"""

from __future__ import annotations

from robotutor.picture import signs
from robotutor.picture.palette import (
    GOLD,
    INK,
    LEMON,
    LILAC,
    LIME,
    ORANGE,
    PINK,
    SILVER,
    SKY,
    TEAL,
    VIOLET,
    WHITE,
)
from robotutor.picture.shapes import Part, box, circle, ellipse, flat, inked, line, put

# The colour of the tracks, and those of their treads in turn.
TRACKS = {
    "purple": (VIOLET, (LILAC,)),
    "rainbow": (INK, (PINK, ORANGE, GOLD, LIME, TEAL, SKY, LILAC, PINK)),
    "silver": (SILVER, (WHITE,)),
}
_SPOTS = ((-31, -12), (-20, -14), (-24, -3), (-33, 5), (-22, 12), (-11, 16), (15, -14), (15, 14))
# It takes the place of the engine's grille.
PAINT: dict[str, tuple[Part, ...]] = {
    "stripes": (flat(box(-37.5, -13, 60, 6) + box(-37.5, 7, 60, 6), WHITE),),
    "spots": (flat("".join(circle(x, y, 3.6) for x, y in _SPOTS), WHITE),),
    "lightning": (line("M-35-13l7 6 5-9 7 5 7-5H19M-35 13l7-6 5 9 7-5 7 5H19", GOLD, 4),),
}
PARTS: dict[str, tuple[Part, ...]] = {
    "eyes": (
        inked(circle(22, -21, 9) + circle(22, 21, 9), WHITE, 2.4),
        flat(circle(25, -20, 4.4) + circle(25, 20, 4.4), INK),
        flat(circle(26, -21.5, 1.5) + circle(26, 18.5, 1.5), WHITE),
    ),
    "flag": (
        inked(box(-21, -41, 26, 18), WHITE, 2.4),
        flat("".join(box(-20 + 6 * at, -40 + at % 2 * 8, 6, 8) for at in range(4)), INK),
        line("M-21-41V-15", INK, 3.4),
    ),
    "duck": (
        inked("M-36-26Q-31-22-24-25H-12Q-8-11-22-11T-36-26z", LEMON, 2.2),
        inked(ellipse(-6, -29, 5, 2.6), ORANGE, 1.8),
        inked(circle(-15, -30, 7), LEMON, 2.2),
        flat(circle(-13.5, -31.5, 1.5), INK),
    ),
    "crown": (put(signs.CROWN, -19, -26, 0.36, -20),),
}
