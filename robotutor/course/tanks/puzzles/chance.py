"""Random choices and small helpers for the puzzle makers.

All chance goes through ``random()``, which is the same on every Python.
"""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import Any

from robotutor.course.tanks.authoring import SIZE, table
from robotutor.dice import FACES
from robotutor.errors import Refusal
from robotutor.i18n import Words, joined
from robotutor.tanks import WEAPONS, Battle, Roll, sight
from robotutor.tanks.geometry import Point
from robotutor.tutor.challenges.puzzles import one_of

GUNS = tuple(weapon for weapon in WEAPONS if weapon.dice)
MARGIN = 0.2  # no answer may hang on a length finer than this, which the eye cannot judge


def between(chance: Random, low: float, high: float) -> float:
    """A random number from ``low`` to ``high``, to one decimal place."""
    return round(low + (high - low) * chance.random(), 1)


def anywhere(chance: Random, left: float = 0.6, right: float = SIZE[0] - 0.6) -> Point:
    """A random point on a lesson's table, between ``left`` and ``right``."""
    return between(chance, left, right), between(chance, 0.6, SIZE[1] - 0.6)


def faces(chance: Random, count: int) -> list[int]:
    """The faces of ``count`` random dice."""
    return [one_of(chance, FACES) for _die in range(count)]


def rolls(thrown: Iterable[int]) -> str:
    """The script that rolls these faces."""
    return "; ".join(str(Roll(face)) for face in thrown)


def listed(thrown: Iterable[int]) -> Words:
    """The faces as a list for a sentence, such as "3, 5"."""
    return joined(map(str, thrown), ", ")


def table_with_room(**pieces: Any) -> Battle | None:
    """The position that ``table`` makes of these pieces, or None if they overlap."""
    try:
        return table(**pieces)
    except Refusal:
        return None


def plain_to_see(battle: Battle, target: str) -> bool:
    """Whether red tank 1's view of the target stays the same if the target shifts a little."""
    (x, y), seen = battle.tank(target).at, battle.aim("red1", target).sight
    others = [tank.at for tank in battle.tanks if tank.name not in ("red1", target)]
    shifted = ((x - MARGIN, y), (x + MARGIN, y), (x, y - MARGIN), (x, y + MARGIN))
    return all(
        sight(battle.tank("red1").at, at, battle.table.walls, others) is seen for at in shifted
    )
