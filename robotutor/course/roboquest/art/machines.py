"""Drawings of the cells that have numbers: jetpack, cannon, rocket, factory and the guards.

The numbers sit in the bottom corners, so that a robot does not hide them.
"""

from __future__ import annotations

from robotutor.course.roboquest.art.ground import TILE, ink
from robotutor.picture import palette
from robotutor.picture.effects import ROCKET
from robotutor.picture.palette import (
    BAD,
    BARK,
    GOLD,
    LEMON,
    OLIVE,
    ORANGE,
    RUST,
    SILVER,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    WOOD,
)
from robotutor.picture.scene import Group, Label
from robotutor.picture.shapes import (
    Part,
    box,
    burst,
    circle,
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


def _badge(text: object, x: float = 32) -> Group:
    size = 26 if len(str(text)) == 1 else 19
    return Group((inked(circle(0, 0, 15), WHITE, 3), Label(str(text), 0, 0, size)), x, 32)


def jetpack(reach: int) -> Group:
    bottle = Group(
        (
            inked("M-8 16Q-13 29 0 42Q13 29 8 16z", ORANGE, 2.6),
            flat("M-4 18Q-6 26 0 33Q6 26 4 18z", LEMON),
            ink("M-7 8H7L10 18H-10z", SLATE),
            ink("M-12 10V-24Q-12-36 0-42Q12-36 12-24V10z", WHITE),
            ink("M-12-23Q-12-36 0-42Q12-36 12-23z", palette.TEAL),
            line("M6-16V4", SILVER, 4),
        )
    )
    return sprite(
        f"jetpack-{reach}",
        flat(TILE, SKY),
        ink("M-28-16L-42 6L-28 4zM22-16L36 6L22 4z", GOLD),
        ink(box(-14, -20, 22, 24, 3), STEEL),
        put(bottle, -18),
        put(bottle, 12),
        _badge(reach),
    )


def cannon(reach: int) -> Group:
    barrel = (
        ink("M-22-15L34-10V10L-22 15A15 15 0 0 1-22-15z", SLATE),
        line("M-22-8L26-5", STEEL, 4),
        ink(box(31, -14, 10, 28, 4), GOLD),
    )
    spokes = "".join(polygon((polar(13, turn, (-13, 21)), (-13, 21))) for turn in range(0, 360, 60))
    return sprite(
        f"cannon-{reach}",
        flat(TILE, "#ffd9ad"),
        shadow(-8, 39, 32, 5),
        Group(barrel, -2, -9, -30),
        ink(circle(-13, 21, 19), WOOD),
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
        ink("M-22 34L-8 6H4L10 34z", STEEL),
        ink(box(-38, 31, 56, 10, 4), SLATE),
        put(ROCKET, -12, -17, 1, -42),
        put(ROCKET, 12, -3, 1, -42),
        _badge(reach),
    )


def factory(needed: int) -> Group:
    roll = f"{needed}+" if needed < 6 else str(needed)
    return sprite(
        f"factory-{needed}",
        flat(TILE, LEMON),
        inked("M-22-33Q-27-44-15-44Q-8-49-2-43Q10-44 7-36Q-4-29-22-33z", WHITE, 2.6),
        ink(box(-36, -32, 14, 36, 2), SLATE),
        ink("M-40 39V-4L-14-20V-4L12-20V-4L38-20V39z", RUST),
        inked(burst(-10, 17, 17, 12.5, 9), GOLD, 2.6),
        inked(circle(-10, 17, 5.5), RUST, 2.6),
        inked(box(16, 2, 14, 10, 2), SKY, 2.6),
        Group((inked(box(14, 18, 33, 29, 7), WHITE, 3), Label(roll, 30.5, 32.5, 21))),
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
        *guard_numbers(armour, shells).children,
    )


def guard_numbers(armour: int, shells: int) -> Group:
    """A guard's two numbers: its armour on a shield, and its shells on a disc."""
    parts = (
        inked("M-47 19H-19V34Q-19 43-33 48Q-47 43-47 34z", SKY, 3),
        Label(str(armour), -33, 32, 23),
        inked(circle(33, 33, 14), GOLD, 3),
        Label(str(shells), 33, 33, 23),
    )
    return Group(parts)


def _glare(x: float, y: float) -> Group:
    eye = (inked(circle(0, 0, 9), WHITE, 2.6), flat(circle(0, 1, 5), BAD), line("M-11-11L10-5"))
    return Group(eye, x, y)


def turret(armour: int, shells: int) -> Group:
    return _guard(
        "turret",
        armour,
        shells,
        ink("M-14 4H14L20 40H-20z", STEEL),
        line("M-14 17H14M-16 29H16M0 17V29", SLATE, 2.6),
        tube("M-8-16L-17-39M8-16L17-39", SILVER, 6, 3),
        ink("M-23 4V-6A23 21 0 0 1 23-6V4z", SLATE),
        ink(box(-26, 1, 52, 8, 4), ORANGE),
        _glare(0, -11),
    )


def tank(armour: int, shells: int) -> Group:
    return _guard(
        "guard-tank",
        armour,
        shells,
        tube("M4-20L21-37", SILVER, 7, 3),
        ink("M-19-4V-12A17 17 0 0 1 15-12V-4z", OLIVE),
        ink("M-29 12L-23-5H21L27 12z", OLIVE),
        ink(box(-31, 8, 60, 20, 10), SLATE),
        line("M-20 18h.1M-7 18h.1M6 18h.1M19 18h.1", SILVER, 9),
        _glare(-2, -13),
    )
