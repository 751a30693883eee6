"""Drawings of a toy tank. From above, it faces right and fits a disc one step across."""

from __future__ import annotations

from functools import cache, lru_cache

from robotutor.course.tanks.art.weapons import LOCATOR, barrel
from robotutor.picture.palette import GOLD, INK, SIDES, SILVER, SLATE, WHITE
from robotutor.picture.scene import UNIT, Group, Label, Shape
from robotutor.picture.shapes import (
    Part,
    Point,
    box,
    burst,
    circle,
    ellipse,
    flat,
    inked,
    line,
    polar,
    polygon,
    polyline,
    put,
    shadow,
    sprite,
    tube,
)
from robotutor.tanks import Tank

RADIUS = UNIT / 2
_PEN = 3


def side_shape(side: str, radius: float) -> str:
    """The path of a side's turret: a disc, a square, a triangle or a star.

    Each side has its own shape, which can be told however it is turned.
    """
    match side:
        case "blue":
            return box(-0.9 * radius, -0.9 * radius, 1.8 * radius, 1.8 * radius)
        case "green":
            return polygon(polar(1.5 * radius, turn) for turn in (-90, 30, 150))
        case "yellow":
            return burst(0, 0, 1.45 * radius, 0.88 * radius)
    return circle(0, 0, radius)


@cache
def emblem(side: str, number: str = "") -> Group:
    """The turret, about 32 across, with the tank's number on it."""
    paint = SIDES[side]
    shape = inked(side_shape(side, 14.5), paint.light if number else paint.main, _PEN)
    return Group((shape, Label(number, 0, 0, 21))) if number else Group((shape,))


@cache
def disc(side: str) -> Group:
    """The coloured disc that shows the room that a tank takes up."""
    paint, edge = SIDES[side], circle(0, 0, RADIUS - 1.25)
    return sprite(f"disc-{side}", flat(edge, paint.light, 0.8), line(edge, paint.dark, 2.5))


@cache
def hull(side: str) -> Group:
    """The drawing of a tank's body and tracks, with no turret or weapons."""
    paint = SIDES[side]
    treads = "".join(f"M{x} {y}v9" for x in range(-24, 25, 8) for y in (-31, 22))
    return sprite(
        f"hull-{side}",
        inked(box(-33, -34, 66, 17, 7) + box(-33, 17, 66, 17, 7), SLATE, _PEN),
        line(treads, SILVER, 2.2),
        inked(
            "M-33-22H25Q38-22 39-9V9Q38 22 25 22H-33Q-39 22-39 16V-16Q-39-22-33-22z",
            paint.main,
            _PEN,
        ),
        line("M-33-9V9M-27-9V9", paint.dark, 3),
        Shape(circle(31, -16, 4) + circle(31, 16, 4), GOLD, INK, 2),
    )


@lru_cache(maxsize=256)
def tank(
    side: str,
    number: str = "",
    weapons: tuple[int, ...] = (2,),
    *,
    locator: bool = False,
    heading: float = 0,
    with_disc: bool = True,
) -> Group:
    """The drawing of a tank from above.

    ``weapons`` are numbers of dice. The turret stays upright, to keep its number legible.
    """
    scale = min(0.44, 1.3 / max(len(weapons), 1))
    gap = min(21, 54 / max(len(weapons), 1))
    turning: list[Part] = [hull(side)]
    for index, dice in enumerate(weapons):
        y = (index - (len(weapons) - 1) / 2) * gap
        turning.append(put(barrel(dice), RADIUS - 2 - 50 * scale - abs(y) / 4, y, scale))
    if locator:
        dish = (inked(circle(0, 0, 12.5), WHITE, 2.5), put(LOCATOR, scale=0.21, angle=-heading))
        turning.append(Group(dish, -29))
    body = (Group(tuple(turning), angle=heading), emblem(side, number))
    return Group((disc(side), *body) if with_disc else body)


def drawn(shown: Tank, heading: float = 0, *, with_disc: bool = True) -> Group:
    """The drawing of a tank in a battle, with its own number and weapons."""
    guns = tuple(weapon.dice for weapon in shown.weapons if weapon.dice)
    return tank(
        shown.side,
        str(shown.number),
        guns,
        locator=shown.has_locator,
        heading=round(heading),
        with_disc=with_disc,
    )


@cache
def side_view(side: str, facing: int = 1) -> Group:
    """A tank from the side, with a face, for covers and badges. ``facing`` -1 is to the left."""
    paint = SIDES[side]

    def through(*points: Point) -> list[Point]:
        return [(facing * x, y) for x, y in points]

    eyes = through((-9, -15), (4, -15))
    return sprite(
        f"tank-side-{side}{facing}",
        shadow(0, 34, 46, 5),
        line(polyline(through((-20, -22), (-27, -44))), INK, 2.6),
        inked(polygon(through((-27, -45), (-43, -38), (-24, -34))), GOLD, 2.6),
        tube(polyline(through((12, -14), (40, -22))), SILVER, 7, _PEN),
        inked(polygon(through((37, -29), (45, -31), (49, -17), (41, -15))), GOLD, _PEN),
        inked(box(-22 - 4 * facing, -30, 44, 40, 19 if side == "red" else 5), paint.main, _PEN),
        inked(polygon(through((-42, 14), (-35, -2), (30, -2), (43, 14))), paint.main, _PEN),
        line(polyline(through((-31, 3), (-16, 3))), paint.light, 2.6),
        inked(box(-46, 11, 92, 23, 11.5), SLATE, _PEN),
        inked("".join(circle(x, 22.5, 6) for x in range(-34, 35, 17)), SILVER, 2),
        inked("".join(ellipse(x, y, 6, 7) for x, y in eyes), WHITE, 2),
        flat("".join(circle(x + 2 * facing, y, 3) for x, y in eyes), INK),
        line(f"M{5 * facing - 7} 2.5q7 6 14 0", INK, 2.4),
    )
