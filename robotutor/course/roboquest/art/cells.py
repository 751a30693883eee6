"""A picture for every kind of cell, 100 across round the origin."""

from __future__ import annotations

from functools import cache, lru_cache

from robotutor.course.roboquest.art.ground import PEN, TILE, ink, open_ground
from robotutor.course.roboquest.art.machines import (
    cannon,
    factory,
    guard_numbers,
    jetpack,
    rocket,
    tank,
    turret,
)
from robotutor.course.roboquest.art.robots import ORE, side_sign
from robotutor.picture import palette
from robotutor.picture.palette import (
    BARK,
    CLAY,
    CLOUD,
    GOLD,
    INK,
    LEMON,
    LILAC,
    LIME,
    NIGHT,
    OLIVE,
    ORANGE,
    RUST,
    SIDES,
    SILVER,
    SKY,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    WOOD,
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
    put,
    shadow,
    sprite,
)
from robotutor.roboquest import Kind, Tile

ROCK = sprite(
    "rock",
    flat(TILE, CLAY),
    shadow(0, 36, 44, 8),
    ink("M-40 35L-43 8L-30-22L-12-40L12-36L27-14L38-4L43 35Q0 43-40 35z", STEEL),
    flat("M12-33L25-13L36-3L41 33Q25 37 8 37L16 4L5-12z", SLATE, 0.55),
    flat("M-28-21L-11-37L4-35L-6-17L-22-8L-37 2z", SILVER),
    line("M-6-17L5-12L16 4L11 20M-24 12L-15 18L-17 27", INK, 2.6),
    ink("M14 41L17 28L29 23L40 30L42 41z", SILVER),
)

MINE = sprite(
    "mine",
    flat(TILE, palette.MINT),
    ink("M-44 36Q-44-14-24-30Q0-48 24-30Q44-14 44 36z", CLAY),
    flat("M-21 36V-14H21V36z", NIGHT),
    ink(box(-29, -14, 9, 50, 2) + box(20, -14, 9, 50, 2), WOOD),
    ink(box(-34, -22, 68, 11, 3), BARK),
    put(ORE, -9, 10, 0.25, -20),
    put(ORE, 8, 7, 0.3, 15),
    ink("M-21 15H21L16 35H-16z", ORANGE),
    line("M-15 22H15", RUST, 3),
    ink(circle(-10, 37, 5.5) + circle(10, 37, 5.5), SLATE),
    put(ORE, 0, -33, 0.24),
)

TELEPORT = sprite(
    "teleport",
    flat(TILE, LILAC),
    ink(circle(0, 0, 39), VIOLET),
    flat(circle(0, 0, 30), NIGHT),
    line("M0 0A4 4 0 0 1 8 0A9 9 0 0 1-10 0A14 14 0 0 1 18 0A19 19 0 0 1-20 2", palette.MINT, 5),
    line("M-20 2A22 22 0 0 1 10-23", palette.PINK, 4),
    flat("".join(circle(*polar(34.5, turn), 2.3) for turn in range(0, 360, 45)), LEMON),
    flat(burst(-37, -37, 9, 3, 4) + burst(38, 37, 8, 3, 4) + burst(39, -39, 6, 2, 4), WHITE),
)

_BLADES = "".join(
    polygon(
        polar(reach, turn + tilt, (0, 9)) for reach, tilt in ((4, 0), (14, -29), (15, 0), (14, 29))
    )
    for turn in (90, 210, 330)
)
REACTOR = sprite(
    "reactor",
    flat(TILE, "#e4f5a8"),
    shadow(0, 39, 38, 6),
    ink("M-19-22Q-30-36-15-38Q-9-50 3-43Q17-48 19-37Q30-32 19-22z", LIME),
    ink("M-25-24H25Q22 6 36 38H-36Q-22 6-25-24z", CLOUD),
    flat("M14-22H23Q21 6 33 36H22Q12 6 14-22z", SILVER),
    ink(box(-29, -28, 58, 10, 4), SLATE),
    ink(box(-39, 31, 78, 10, 3), GOLD),
    line("M-29 39l5-6M-16 39l5-6M-3 39l5-6M10 39l5-6M23 39l5-6", INK, 3.6),
    inked(circle(0, 9, 18), GOLD, 2.8),
    flat(_BLADES + circle(0, 9, 2.4), INK),
)

BUNKER = sprite(
    "bunker",
    flat(TILE, "#dce6c8"),
    shadow(0, 36, 44, 7),
    ink("M-41 32V10A41 42 0 0 1 41 10V32z", OLIVE),
    flat(ellipse(-21, -12, 8, 5) + ellipse(24, 12, 8, 6) + ellipse(17, -19, 6, 3.5), palette.MOSS),
    ink(box(-26, 2, 52, 11, 5.5), NIGHT),
    *(inked(box(x, 25, 22, 14, 7), palette.CREAM, 3) for x in (-44, -22, 0, 22)),
    ink("M0-43Q8-37 15-37Q16-16 0-7Q-16-16-15-37Q-8-37 0-43z", SKY),
    flat("M0-39Q6-35 12-34Q12-18 0-11z", WHITE),
)


@cache
def base(side: str) -> Group:
    """The drawing of a side's base."""
    paint = SIDES[side]
    if side == "red":
        house, door = "M-37 34V8A37 36 0 0 1 37 8V34z", "M-14 34V20A14 14 0 0 1 14 20V34z"
    else:
        house, door = "M-37 34V-12H-25V-26H25V-12H37V34z", box(-14, 8, 28, 26)
    return sprite(
        f"base-{side}",
        Shape(box(-46, -46, 92, 92, 9), paint.light, paint.main, 4),
        ink("M30-42H12L17-36L12-30H30z", GOLD),
        line("M30-42V-8", INK, PEN),
        ink(house, paint.main),
        ink(door, LEMON),
        inked(side_sign(side, 8, 0, -10), WHITE, 3),
        inked(side_sign(side, 4.5, -26, 13) + side_sign(side, 4.5, 26, 13), SKY, 2.5),
        ink(box(-41, 32, 82, 8, 4), paint.dark),
    )


@cache
def tesla(side: str, switched_on: bool = True) -> Group:
    """The drawing of a side's Tesla tower."""
    paint = SIDES[side]
    bolts = "M-17-30L-33-40L-30-29L-44-27L-25-15L-27-24zM17-30L33-40L30-29L44-27L25-15L27-24z"
    bolts += "M-22-8L-40-4L-33 1L-42 14L-22 3L-28-2zM22-8L40-4L33 1L42 14L22 3L28-2z"
    aura: tuple[Part, ...] = (flat(circle(0, -22, 25), LEMON), inked(bolts, GOLD, 2.4))
    asleep = (line("M22-26h9l-9 10h9M34-41h7l-7 8h7", SLATE, 3),)
    return sprite(
        f"tesla-{side}-{switched_on:d}",
        flat(TILE, paint.light if switched_on else CLOUD),
        shadow(0, 40, 30, 5),
        *(aura if switched_on else asleep),
        ink("M-7-12H7L13 30H-13z", SILVER),
        *(
            inked(box(-half, y, 2 * half, 8, 4), ORANGE if switched_on else STEEL, 2.8)
            for half, y in ((12, -4), (15, 7), (18, 18))
        ),
        ink(box(-25, 30, 50, 11, 4), paint.dark),
        ink(side_sign(side, 15, 0, -23), paint.main if switched_on else paint.light),
        flat(circle(-5, -28, 4), WHITE, 0.85),
    )


_PLAIN = {
    Kind.ROCK: ROCK,
    Kind.MINE: MINE,
    Kind.TELEPORT: TELEPORT,
    Kind.BUNKER: BUNKER,
    Kind.REACTOR: REACTOR,
}
_NUMBERED = {Kind.JETPACK: jetpack, Kind.CANNON: cannon, Kind.ROCKET: rocket, Kind.FACTORY: factory}
_GUARDS = {Kind.TURRET: turret, Kind.TANK: tank}


def drawn(tile: Tile, column: int = 0, row: int = 0) -> Group:
    """The drawing of any tile. ``column`` and ``row`` vary the look of open ground."""
    return open_ground(column, row) if tile.kind is Kind.GROUND else _special(tile)


def bare(tile: Tile) -> Group:
    """A tile's drawing without its background and its number.

    A cell's drawing begins with the one and ends with the other.
    """
    parts = drawn(tile).children
    return Group(parts[1:-1] if tile.kind in _NUMBERED else parts[1:])


@lru_cache(maxsize=128)
def numbers(tile: Tile) -> Group | None:
    """The numbers of a tile's drawing, on their badges, if it has any."""
    if tile.kind in _NUMBERED:
        return Group(drawn(tile).children[-1:])
    return guard_numbers(tile.number, tile.shells) if tile.kind in _GUARDS else None


@lru_cache(maxsize=128)
def _special(tile: Tile) -> Group:
    if tile.side:
        return base(tile.side) if tile.kind is Kind.BASE else tesla(tile.side)
    if tile.kind in _NUMBERED:
        return _NUMBERED[tile.kind](tile.number)
    if tile.kind in _PLAIN:
        return _PLAIN[tile.kind]
    return _GUARDS[tile.kind](tile.number, tile.shells)
