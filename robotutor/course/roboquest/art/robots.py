"""Drawings of the two robots and their ore.

Red is round and rides a wheel; Blue is square and has tracks.
"""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from functools import cache, lru_cache

from robotutor.course.roboquest.art import outfits
from robotutor.picture import palette
from robotutor.picture.palette import GOLD, INK, MINT, PINK, SIDES, SILVER, SLATE, TEAL, WHITE
from robotutor.picture.scene import Group
from robotutor.picture.shapes import (
    Part,
    box,
    burst,
    circle,
    ellipse,
    flat,
    inked,
    line,
    put,
    shadow,
    sprite,
    sticker,
    tube,
)
from robotutor.roboquest import Robot
from robotutor.tutor.playfield import Outfit

_PEN = 3.2


class Mood(StrEnum):
    """The expression on a robot's face."""

    HAPPY = "happy"
    WORRIED = "worried"
    SAD = "sad"
    DIZZY = "dizzy"
    CHEERING = "cheering"


ORE = sprite(
    "ore",
    inked("M-22-34H22L42-8L0 40L-42-8z", TEAL, 7),
    flat("M-20-30H0L-14-8H-37z", WHITE, 0.85),
    flat("M0-30L14-8L0 33L-14-8z", MINT),
    flat("M14-8H37L0 34z", INK, 0.2),
)

WEAPON_ARM = sprite(
    "weapon-arm",
    tube("M0 0Q5 9 13 7", SILVER, 4.5, 2.8),
    inked(box(18, -4, 11, 8, 2), GOLD, 2.8),
    inked(box(6, -7, 16, 14, 5), SLATE, 2.8),
    line("M11-2H16", palette.LEMON, 2.6),
)
_WRIST = tube("M0 0Q-8 9-15 4", SILVER, 4.5, 2.8)
FREE_ARM = sprite("free-arm", _WRIST, tube("M-24-7A7 7 0 1 0-12-7", GOLD, 3.6, 2.6))
_CARRYING = Group((_WRIST, put(ORE, -17, -13, 0.37, -10), tube("M-26-4Q-17 7-8-4", GOLD, 3.6, 2.6)))


@lru_cache(maxsize=256)
def robot(
    side: str,
    *,
    weapon_arm: bool = True,
    free_arm: bool = True,
    ore: bool = False,
    mood: Mood | None = None,
    outfit: Outfit = frozenset(),
) -> Group:
    """The drawing of a robot, as big as a cell. With no ``mood``, lost arms make it sadder."""
    mood = mood or (Mood.SAD, Mood.WORRIED, Mood.HAPPY)[weapon_arm + free_arm]
    right = put(WEAPON_ARM, 15, 10) if weapon_arm else _stump(1)
    left = put(_CARRYING if ore else FREE_ARM, -15, 10) if free_arm else _stump(-1)
    trunk = body(side, outfit), head(side, mood, outfit), *_worn(outfits.IN_FRONT, outfit)
    parts: tuple[Part, ...] = (right, *trunk, left) if ore else (right, left, *trunk)
    name = "-".join([f"robot-{side}-{weapon_arm:d}{free_arm:d}{ore:d}-{mood}", *sorted(outfit)])
    parts = (*outfits.behind(side, outfit), *parts)
    return sprite(name, shadow(0, 39, 27, 6), *sticker(*parts, rim=3))


def drawn(side: str, shown: Robot, mood: Mood | None = None, outfit: Outfit = frozenset()) -> Group:
    """The drawing of a robot in a game, with the arms and the ore that it has."""
    return robot(
        side,
        weapon_arm=shown.weapon_arm,
        free_arm=shown.free_arm,
        ore=shown.ore,
        mood=mood,
        outfit=outfit,
    )


def _worn(drawings: Mapping[str, tuple[Part, ...]], outfit: Outfit) -> tuple[Part, ...]:
    return tuple(part for name, parts in drawings.items() if name in outfit for part in parts)


def side_sign(side: str, radius: float, x: float = 0, y: float = 0) -> str:
    """The shape that stands for a side where no robot is drawn: a disc or a square."""
    if side == "red":
        return circle(x, y, radius)
    return box(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius)


def body(side: str, outfit: Outfit = frozenset()) -> Group:
    """The drawing of a robot below the neck, without its arms."""
    paint = SIDES[side]
    if side == "red":
        return Group(
            (
                inked(circle(0, 30, 10), SLATE, _PEN),
                flat(circle(0, 32, 3.5), SILVER),
                inked("M-14 0H14Q20 8 18 16Q15 28 0 28T-18 16Q-20 8-14 0z", paint.main, _PEN),
                *_worn(outfits.ON_BODY, outfit),
                inked(side_sign(side, 5.5, 0, 16), WHITE, 2.2),
            )
        )
    return Group(
        (
            inked(box(-16, 2, 32, 26, 3), paint.main, _PEN),
            *_worn(outfits.ON_BODY, outfit),
            inked(side_sign(side, 5.5, 0, 15), WHITE, 2.2),
            inked(box(-21, 26, 42, 13, 6.5), SLATE, _PEN),
            line("M-13 32.5h.1M0 32.5h.1M13 32.5h.1", SILVER, 5),
        )
    )


def head(side: str, mood: Mood = Mood.HAPPY, outfit: Outfit = frozenset()) -> Group:
    """The drawing of a robot's head, with the neck at the origin."""
    paint = SIDES[side]
    plate = next(
        (each for name, each in outfits.FACE_COLOURS.items() if name in outfit), palette.PAPER
    )
    skull: tuple[Part, ...]
    if side == "red":
        aerials = line("M0-36V-42", INK, _PEN), inked(circle(0, -43, 4.2), GOLD, 2.6)
        skull = (
            inked(ellipse(0, -16, 25, 21), paint.main, _PEN),
            flat(ellipse(0, -14, 20, 15), plate),
            line("M-13-30Q-9-33-4-33", paint.light, 2.4),
        )
    else:
        aerials = (
            line("M-7-35L-14-43M7-35L14-43", INK, _PEN),
            inked(box(-18, -47, 6.5, 6.5) + box(11.5, -47, 6.5, 6.5), GOLD, 2.6),
        )
        skull = (
            inked(box(-24, -35, 48, 39, 5), paint.main, _PEN),
            flat(box(-19, -29, 38, 28, 4), plate),
        )
    hat, pattern = _worn(outfits.HATS, outfit), _worn(outfits.ON_HEAD, outfit)
    return Group((*(() if hat else aerials), *skull, *pattern, put(_face(mood), 0, -16), *hat))


def _stump(way: int) -> Group:
    """Where an arm was: a loose spring and a spark."""
    spring = f"M{17 * way} 12l{4 * way}-4 {2 * way} 8 {4 * way}-7 {2 * way} 7"
    return Group((line(spring, INK, 2.4), flat(burst(33 * way, 8, 6.5, 2.6, 4), palette.ORANGE)))


@cache
def _face(mood: Mood) -> Group:
    cheeks = flat(ellipse(-13.5, 6, 3.6, 2.4) + ellipse(13.5, 6, 3.6, 2.4), PINK)
    eyes = (
        flat(ellipse(-8, -2, 4, 5.2) + ellipse(8, -2, 4, 5.2), INK),
        flat(circle(-6.8, -4, 1.6) + circle(9.2, -4, 1.6), WHITE),
    )
    brows = line("M-13-8L-6-10.5M13-8L6-10.5", INK, 1.8)
    features: dict[Mood, tuple[Part, ...]] = {
        Mood.HAPPY: (*eyes, line("M-5.5 7Q0 13 5.5 7", INK, 2.6)),
        Mood.WORRIED: (*eyes, brows, line("M-4.5 9.5H4.5", INK, 2.6)),
        Mood.SAD: (*eyes, brows, line("M-5 11Q0 5.5 5 11", INK, 2.6)),
        Mood.DIZZY: (
            line("M-12-6l8 8m0-8l-8 8M4-6l8 8m0-8l-8 8", INK, 2.6),
            line("M-6 10l3-2 3 2 3-2 3 2", INK, 2.2),
        ),
        Mood.CHEERING: (
            line("M-12-1Q-8-8-4-1M4-1Q8-8 12-1", INK, 2.8),
            flat("M-7 4H7A7 8.5 0 0 1-7 4z", INK),
            flat(ellipse(0, 10, 3.4, 1.9), PINK),
        ),
    }
    return sprite(f"face-{mood}", cheeks, *features[mood])
