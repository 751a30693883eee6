"""Drawings of the prizes that a robot can wear, by their names.

Each fits either robot, and leaves its arms, its ore, its face and its side's colour in view.
"""

from __future__ import annotations

from robotutor.picture import signs
from robotutor.picture.palette import GOLD, INK, LEMON, LILAC, PINK, SIDES, VIOLET, WHITE
from robotutor.picture.shapes import Part, box, burst, circle, flat, inked, line, put, tube
from robotutor.tutor.playfield import Outfit

_PEN = 2.8


def behind(side: str, outfit: Outfit) -> tuple[Part, ...]:
    """What is worn beneath all else: the cape, which is in the side's own colour."""
    cape = "M-13 2H13Q25 20 33 38Q22 34 14 39H-14Q-22 34-33 38Q-25 20-13 2z"
    hem = line("M-27 32Q-20 30-13 34H13Q20 30 27 32", GOLD, 2.4)
    return (inked(cape, SIDES[side].main, _PEN), hem) if "cape" in outfit else ()


# On the body, beneath the side's sign.
ON_BODY: dict[str, tuple[Part, ...]] = {
    "stripes": (line("M-14 10H14M-14 16H14M-11 22H11", WHITE, 2.8),),
    "spots": (flat("".join(circle(x, y, 3) for x in (-11, 11) for y in (10, 19)), INK),),
    "gold": (line("M-13 9V15Q-11 23 0 23T13 15V9", GOLD, 3),),
}
# On the head, beneath the face.
ON_HEAD: dict[str, tuple[Part, ...]] = {
    "stripes": (line("M-23-19h4M-23-13h4M19-19h4M19-13h4M-8-33v4M0-34v4M8-33v4", WHITE, 2.8),),
    "spots": (flat(circle(-20, -22, 3) + circle(20, -22, 3) + circle(0, -32, 3), INK),),
}
FACE_COLOURS = {"gold": LEMON}
# A hat takes the place of the aerials.
HATS: dict[str, tuple[Part, ...]] = {
    "cap": (
        inked("M-20-30Q-19-47 0-47T20-30z", VIOLET, _PEN),
        inked(box(2, -34, 32, 7, 3.5), GOLD, _PEN),
        flat(burst(-3, -39, 5.5, 2.5), WHITE),
    ),
    "headphones": (
        tube("M-26-18C-29-49 29-49 26-18", LILAC, 3.5, 2.4),
        inked(box(-32, -26, 11, 21, 5) + box(21, -26, 11, 21, 5), VIOLET, _PEN),
    ),
    "ears": (
        inked("M-23-27L-24-47L-6-36zM23-27L24-47L6-36z", WHITE, _PEN),
        flat("M-20-32L-21-42L-12-36zM20-32L21-42L12-36z", PINK),
    ),
    "crown": (put(signs.CROWN, 0, -40, 0.42),),
}
# Over the head and the body.
IN_FRONT: dict[str, tuple[Part, ...]] = {
    "bow-tie": (
        inked("M0 7L-12 1V13zM0 7L12 1V13z", GOLD, 2.2),
        inked(circle(0, 7, 3), VIOLET, 2),
    ),
    "glasses": (
        line(circle(-9, -18, 7.6) + circle(9, -18, 7.6) + "M-17-19h-6M17-19h6", VIOLET, 2.6),
    ),
}
