"""Drawings of a toy tank. From above, it faces right and fits a circle one step across.

The rules judge touching by that circle, so no part reaches beyond it, however the turret turns.
"""

from __future__ import annotations

import math
from functools import cache, lru_cache
from itertools import cycle

from robotutor.course.tanks.art import outfits
from robotutor.course.tanks.art.weapons import LOCATOR, barrel
from robotutor.picture.palette import GOLD, INK, NIGHT, SIDES, SILVER, SLATE, STEEL, WHITE
from robotutor.picture.scene import UNIT, Group, Label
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
from robotutor.tutor.playfield import Outfit

RADIUS = UNIT / 2
_PEN = 3
_TRACKS = box(-39, -34, 68, 16, 8) + box(-39, 18, 68, 16, 8)
_NOSES = {
    "red": "H15Q29-21 29 0Q29 21 15 21",
    "blue": "H25V21",
    "green": "H18L33 0L18 21",
    "yellow": "H31L23 0L31 21",
}
_GUN_WIDTHS = {1: 24, 2: 30, 3: 42, 4: 62}  # of ``barrel``, by its dice
_GUN_ROOM = 56  # for all the guns side by side

# A glow round the tracks, for the tank whose turn it is.
GLOW = sprite("tank-glow", line(_TRACKS, WHITE, 15), line(_TRACKS, GOLD, 10))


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
    """The shape of a side's turret, about 32 across, with the tank's number on it."""
    paint = SIDES[side]
    shape = inked(side_shape(side, 14.5), paint.light if number else paint.main, _PEN)
    return Group((shape, Label(number, 0, 0, 21))) if number else Group((shape,))


@cache
def footprint(side: str) -> Group:
    """The circle that shows the room that a tank takes up."""
    edge = circle(0, 0, RADIUS - 1.1)
    return sprite(f"footprint-{side}", flat(edge, WHITE, 0.3), line(edge, SIDES[side].dark, 2.2))


@lru_cache(maxsize=64)
def hull(side: str, outfit: Outfit = frozenset()) -> Group:
    """The drawing of a tank's body and tracks. Each side's nose has a shape of its own."""
    paint, worn = SIDES[side], sorted(outfit)
    rubber, colours = next(
        (outfits.TRACKS[name] for name in worn if name in outfits.TRACKS), (NIGHT, (STEEL,))
    )
    treads = (
        line(f"M{x} -31v10M{x} 21v10", colour, 3 if len(colours) == 1 else 5)
        for x, colour in zip(range(-33, 24, 8), cycle(colours))
    )
    pattern = [part for name in worn for part in outfits.PAINT.get(name, ())]
    return sprite(
        "-".join(["hull", side, *worn]),
        inked(_TRACKS, rubber, _PEN),
        *treads,
        inked(box(-45, -15, 10, 9, 2) + box(-45, 6, 10, 9, 2), SILVER, 2.2),
        inked(f"M-35-21{_NOSES[side]}H-35Q-39 21-39 17V-17Q-39-21-35-21z", paint.main, _PEN),
        *(pattern or [line("M-34-11V11M-29-11V11", paint.dark, 2.6)]),
        *(part for name in worn for part in outfits.PARTS.get(name, ())),
    )


@lru_cache(maxsize=128)
def turret(side: str, guns: tuple[int, ...], *, locator: bool = False) -> Group:
    """The drawing of a turret, with a barrel for each gun. ``guns`` are numbers of dice."""
    widths = [_GUN_WIDTHS[min(dice, 4)] for dice in guns]
    scale = min(0.54, _GUN_ROOM / max(sum(widths), 1))
    edge = top = -sum(widths) * scale / 2
    parts: list[Part] = []
    for dice, width in zip(guns, widths, strict=True):
        y, edge = edge + width * scale / 2, edge + width * scale
        farthest = math.sqrt((RADIUS - 1.5) ** 2 - (abs(y) + 0.42 * width * scale) ** 2)
        muzzle = min(farthest, 8 + 100 * scale)
        parts.append(put(barrel(dice), muzzle - 49 * scale, y, scale))
    if len(guns) > 1:
        parts.append(inked(box(0, top, 13, -2 * top, 5), SIDES[side].dark, 2.5))
    if locator:
        dish = inked(circle(-29, 0, 12), WHITE, 2.5), put(LOCATOR, -30, 0, 0.19)
        parts += dish
    dome = side_shape(side, 15.5 if side in ("green", "yellow") else 17.5)
    parts.append(Group((inked(dome, SIDES[side].dark, _PEN),), angle=90))
    return sprite(f"turret-{side}-{'-'.join(map(str, guns))}-{locator:d}", *parts)


@lru_cache(maxsize=256)
def tank(
    side: str,
    number: str = "",
    guns: tuple[int, ...] = (2,),
    *,
    locator: bool = False,
    heading: float = 0,
    aim: float = 0,
    outfit: Outfit = frozenset(),
) -> Group:
    """The drawing of a tank from above. Its hull faces ``heading``, and its turret ``aim``.

    Both are keyed parts, so a host turns them smoothly. The number on the hatch stays upright.
    """
    hatch = flat(circle(0, 0, 11), SIDES[side].light), Label(number, 0, 0, 20)
    return Group(
        (
            put(hull(side, outfit), angle=heading, key="hull"),
            put(turret(side, guns, locator=locator), angle=aim, key="turret"),
            *hatch,
        )
    )


def drawn(shown: Tank, heading: float = 0, aim: float = 0, outfit: Outfit = frozenset()) -> Group:
    """The drawing of a tank in a battle, with its own number and weapons."""
    guns = tuple(weapon.dice for weapon in shown.weapons if weapon.dice)
    return tank(
        shown.side,
        str(shown.number),
        guns,
        locator=shown.has_locator,
        heading=round(heading),
        aim=round(aim),
        outfit=outfit,
    )


@cache
def wreck(side: str) -> Group:
    """What a destroyed tank leaves: loose bits on scorched grass.

    It is flat and faint, like the grass, since it stops neither a tank nor a shot (T10).
    """
    track = Group(
        (flat(box(-26, -7, 52, 14, 7), SLATE), line("M-17-4v8M-8-4v8M1-4v8M10-4v8", SILVER, 2.5))
    )
    cracked = flat("M-30-17H4L-3-7L6 0L-2 8L3 17H-30z", STEEL), line("M-24-9V9M-18-9V9", SLATE, 2.5)
    dome = (
        line("M10 0H25L33 9", SLATE, 7),
        flat(side_shape(side, 14), SIDES[side].main),
        line("M-8-5l5 5m0-5l-5 5M3-5l5 5m0-5l-5 5M-4 7h8", INK, 2),
    )
    bits = (
        put(track, -8, 29, angle=14),
        put(track, -16, -27, 0.8, -24),
        Group(cracked, -4, 0, -8),
        Group(dome, 19, -8, -20),
        line(circle(31, 25, 5) + circle(14, -35, 4), SLATE, 3.5),
    )
    scorch = flat(burst(0, 0, 48, 30, 9), SLATE, 0.2)
    return sprite(f"wreck-{side}", scorch, Group(bits, opacity=0.6))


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
