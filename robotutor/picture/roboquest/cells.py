"""A picture for every kind of cell, 100 across round the origin.

Numbers sit in the bottom corners, where a robot on the cell does not hide them.
"""

from __future__ import annotations

from functools import cache, lru_cache

from robotutor.picture import palette
from robotutor.picture.effects import ROCKET
from robotutor.picture.palette import (
    BAD,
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
from robotutor.picture.roboquest.robots import ORE, side_sign
from robotutor.picture.scene import Group, Label, Shape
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
    tube,
)
from robotutor.roboquest import Kind, Tile

_PEN = 3.4
TILE = box(-48, -48, 96, 96, 10)


def _ink(path: str, fill: str) -> Shape:
    return inked(path, fill, _PEN)


def _badge(text: object, x: float = 32) -> Group:
    size = 26 if len(str(text)) == 1 else 19
    return Group((inked(circle(0, 0, 15), WHITE, 3), Label(str(text), 0, 0, size)), x, 32)


ROCK = sprite(
    "rock",
    flat(TILE, CLAY),
    shadow(0, 36, 44, 8),
    _ink("M-40 35L-43 8L-30-22L-12-40L12-36L27-14L38-4L43 35Q0 43-40 35z", STEEL),
    flat("M12-33L25-13L36-3L41 33Q25 37 8 37L16 4L5-12z", SLATE, 0.55),
    flat("M-28-21L-11-37L4-35L-6-17L-22-8L-37 2z", SILVER),
    line("M-6-17L5-12L16 4L11 20M-24 12L-15 18L-17 27", INK, 2.6),
    _ink("M14 41L17 28L29 23L40 30L42 41z", SILVER),
)

MINE = sprite(
    "mine",
    flat(TILE, palette.MINT),
    _ink("M-44 36Q-44-14-24-30Q0-48 24-30Q44-14 44 36z", CLAY),
    flat("M-21 36V-14H21V36z", NIGHT),
    _ink(box(-29, -14, 9, 50, 2) + box(20, -14, 9, 50, 2), WOOD),
    _ink(box(-34, -22, 68, 11, 3), BARK),
    put(ORE, -9, 10, 0.25, -20),
    put(ORE, 8, 7, 0.3, 15),
    _ink("M-21 15H21L16 35H-16z", ORANGE),
    line("M-15 22H15", RUST, 3),
    _ink(circle(-10, 37, 5.5) + circle(10, 37, 5.5), SLATE),
    put(ORE, 0, -33, 0.24),
)

TELEPORT = sprite(
    "teleport",
    flat(TILE, LILAC),
    _ink(circle(0, 0, 39), VIOLET),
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
    _ink("M-19-22Q-30-36-15-38Q-9-50 3-43Q17-48 19-37Q30-32 19-22z", LIME),
    _ink("M-25-24H25Q22 6 36 38H-36Q-22 6-25-24z", CLOUD),
    flat("M14-22H23Q21 6 33 36H22Q12 6 14-22z", SILVER),
    _ink(box(-29, -28, 58, 10, 4), SLATE),
    _ink(box(-39, 31, 78, 10, 3), GOLD),
    line("M-29 39l5-6M-16 39l5-6M-3 39l5-6M10 39l5-6M23 39l5-6", INK, 3.6),
    inked(circle(0, 9, 18), GOLD, 2.8),
    flat(_BLADES + circle(0, 9, 2.4), INK),
)

BUNKER = sprite(
    "bunker",
    flat(TILE, "#dce6c8"),
    shadow(0, 36, 44, 7),
    _ink("M-41 32V10A41 42 0 0 1 41 10V32z", OLIVE),
    flat(ellipse(-21, -12, 8, 5) + ellipse(24, 12, 8, 6) + ellipse(17, -19, 6, 3.5), palette.MOSS),
    _ink(box(-26, 2, 52, 11, 5.5), NIGHT),
    *(inked(box(x, 25, 22, 14, 7), palette.CREAM, 3) for x in (-44, -22, 0, 22)),
    _ink("M0-43Q8-37 15-37Q16-16 0-7Q-16-16-15-37Q-8-37 0-43z", SKY),
    flat("M0-39Q6-35 12-34Q12-18 0-11z", WHITE),
)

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


@cache
def base(side: str) -> Group:
    paint = SIDES[side]
    if side == "red":
        house, door = "M-37 34V8A37 36 0 0 1 37 8V34z", "M-14 34V20A14 14 0 0 1 14 20V34z"
    else:
        house, door = "M-37 34V-12H-25V-26H25V-12H37V34z", box(-14, 8, 28, 26)
    return sprite(
        f"base-{side}",
        Shape(box(-46, -46, 92, 92, 9), paint.light, paint.main, 4),
        _ink("M30-42H12L17-36L12-30H30z", GOLD),
        line("M30-42V-8", INK, _PEN),
        _ink(house, paint.main),
        _ink(door, LEMON),
        inked(side_sign(side, 8, 0, -10), WHITE, 3),
        inked(side_sign(side, 4.5, -26, 13) + side_sign(side, 4.5, 26, 13), SKY, 2.5),
        _ink(box(-41, 32, 82, 8, 4), paint.dark),
    )


@cache
def tesla(side: str, switched_on: bool = True) -> Group:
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
        _ink("M-7-12H7L13 30H-13z", SILVER),
        *(
            inked(box(-half, y, 2 * half, 8, 4), ORANGE if switched_on else STEEL, 2.8)
            for half, y in ((12, -4), (15, 7), (18, 18))
        ),
        _ink(box(-25, 30, 50, 11, 4), paint.dark),
        _ink(side_sign(side, 15, 0, -23), paint.main if switched_on else paint.light),
        flat(circle(-5, -28, 4), WHITE, 0.85),
    )


def jetpack(reach: int) -> Group:
    bottle = Group(
        (
            inked("M-8 16Q-13 29 0 42Q13 29 8 16z", ORANGE, 2.6),
            flat("M-4 18Q-6 26 0 33Q6 26 4 18z", LEMON),
            _ink("M-7 8H7L10 18H-10z", SLATE),
            _ink("M-12 10V-24Q-12-36 0-42Q12-36 12-24V10z", WHITE),
            _ink("M-12-23Q-12-36 0-42Q12-36 12-23z", palette.TEAL),
            line("M6-16V4", SILVER, 4),
        )
    )
    return sprite(
        f"jetpack-{reach}",
        flat(TILE, SKY),
        _ink("M-28-16L-42 6L-28 4zM22-16L36 6L22 4z", GOLD),
        _ink(box(-14, -20, 22, 24, 3), STEEL),
        put(bottle, -18),
        put(bottle, 12),
        _badge(reach),
    )


def cannon(reach: int) -> Group:
    barrel = (
        _ink("M-22-15L34-10V10L-22 15A15 15 0 0 1-22-15z", SLATE),
        line("M-22-8L26-5", STEEL, 4),
        _ink(box(31, -14, 10, 28, 4), GOLD),
    )
    spokes = "".join(polygon((polar(13, turn, (-13, 21)), (-13, 21))) for turn in range(0, 360, 60))
    return sprite(
        f"cannon-{reach}",
        flat(TILE, "#ffd9ad"),
        shadow(-8, 39, 32, 5),
        Group(barrel, -2, -9, -30),
        _ink(circle(-13, 21, 19), WOOD),
        flat(circle(-13, 21, 12.5), palette.CREAM),
        line(spokes, BARK, 3.4),
        inked(circle(-13, 21, 4.5), GOLD, 2.4),
        _badge(reach),
    )


def rocket(reach: int) -> Group:
    return sprite(
        f"rocket-{reach}",
        flat(TILE, "#ffd6de"),
        shadow(-8, 40, 32, 5),
        _ink("M-22 34L-8 6H4L10 34z", STEEL),
        _ink(box(-38, 31, 56, 10, 4), SLATE),
        put(ROCKET, -12, -17, 1, -42),
        put(ROCKET, 12, -3, 1, -42),
        _badge(reach),
    )


def factory(needed: int) -> Group:
    return sprite(
        f"factory-{needed}",
        flat(TILE, LEMON),
        inked("M-22-33Q-27-44-15-44Q-8-49-2-43Q10-44 7-36Q-4-29-22-33z", WHITE, 2.6),
        _ink(box(-36, -32, 14, 36, 2), SLATE),
        _ink("M-40 39V-4L-14-20V-4L12-20V-4L38-20V39z", RUST),
        inked(burst(-10, 17, 17, 12.5, 9), GOLD, 2.6),
        inked(circle(-10, 17, 5.5), RUST, 2.6),
        inked(box(16, 2, 14, 10, 2), SKY, 2.6),
        inked(box(14, 18, 33, 29, 7), WHITE, 3),
        Label(f"{needed}+" if needed < 6 else str(needed), 30.5, 32.5, 21),
    )


def _guard(name: str, armour: int, shells: int, *machine: Part) -> Group:
    """Armour squares go up the left edge and shells up the right, each above its number."""
    squares = "".join(box(-45, 6 - 10.5 * index, 10.5, 10.5) for index in range(min(armour, 6)))
    rounds = "".join(
        f"M45 {7 - 10.5 * index:g}v8.5h-9q-5 0-8-4.25q3-4.25 8-4.25z"
        for index in range(min(shells, 6))
    )
    return sprite(
        f"{name}-{armour}x{shells}",
        flat(TILE, "#d6d3e6"),
        *machine,
        *(inked(path, fill, 2.2) for path, fill in ((squares, SKY), (rounds, GOLD)) if path),
        inked("M-47 19H-19V34Q-19 43-33 48Q-47 43-47 34z", SKY, 3),
        Label(str(armour), -33, 32, 23),
        inked(circle(33, 33, 14), GOLD, 3),
        Label(str(shells), 33, 33, 23),
    )


def _glare(x: float, y: float) -> Group:
    eye = (inked(circle(0, 0, 9), WHITE, 2.6), flat(circle(0, 1, 5), BAD), line("M-11-11L10-5"))
    return Group(eye, x, y)


def turret(armour: int, shells: int) -> Group:
    return _guard(
        "turret",
        armour,
        shells,
        _ink("M-14 4H14L20 40H-20z", STEEL),
        line("M-14 17H14M-16 29H16M0 17V29", SLATE, 2.6),
        tube("M-8-16L-17-39M8-16L17-39", SILVER, 6, 3),
        _ink("M-23 4V-6A23 21 0 0 1 23-6V4z", SLATE),
        _ink(box(-26, 1, 52, 8, 4), ORANGE),
        _glare(0, -11),
    )


def tank(armour: int, shells: int) -> Group:
    return _guard(
        "guard-tank",
        armour,
        shells,
        tube("M4-20L21-37", SILVER, 7, 3),
        _ink("M-19-4V-12A17 17 0 0 1 15-12V-4z", OLIVE),
        _ink("M-29 12L-23-5H21L27 12z", OLIVE),
        _ink(box(-31, 8, 60, 20, 10), SLATE),
        line("M-20 18h.1M-7 18h.1M6 18h.1M19 18h.1", SILVER, 9),
        _glare(-2, -13),
    )


_PLAIN = {
    Kind.ROCK: ROCK,
    Kind.MINE: MINE,
    Kind.TELEPORT: TELEPORT,
    Kind.BUNKER: BUNKER,
    Kind.REACTOR: REACTOR,
}
_NUMBERED = {Kind.JETPACK: jetpack, Kind.CANNON: cannon, Kind.ROCKET: rocket, Kind.FACTORY: factory}


def drawn(tile: Tile, column: int = 0, row: int = 0) -> Group:
    return open_ground(column, row) if tile.kind is Kind.GROUND else _special(tile)


@lru_cache(maxsize=128)
def _special(tile: Tile) -> Group:
    if tile.side:
        return base(tile.side) if tile.kind is Kind.BASE else tesla(tile.side)
    if tile.kind in _NUMBERED:
        return _NUMBERED[tile.kind](tile.number)
    if tile.kind in _PLAIN:
        return _PLAIN[tile.kind]
    return (turret if tile.kind is Kind.TURRET else tank)(tile.number, tile.shells)
