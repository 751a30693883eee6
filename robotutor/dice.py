"""Six-sided dice: a roll as an action, and seeded rolls for games."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass

from robotutor.arguments import whole
from robotutor.errors import InputError
from robotutor.i18n import _

FACES = (1, 2, 3, 4, 5, 6)


def checked_face(value: object, argument: str = "") -> int:
    """The value, if a die can show it. numpy's integers are welcome; True and 2.5 are not.

    ``argument`` is its name in a call. A word from a file has none.
    """
    if argument and type(value) is not int:
        return whole(argument, value, FACES[0], FACES[-1])
    if not isinstance(value, bool | float) and value in FACES:
        return FACES[FACES.index(value)]
    raise InputError(
        _("A roll is a whole number from 1 to 6, not {value}.", value=repr(value)[:40])
    )


@dataclass(frozen=True, slots=True)
class Roll:
    """The action that the dice take: one die comes up ``face``."""

    face: int

    def __post_init__(self) -> None:
        object.__setattr__(self, "face", checked_face(self.face, "face"))

    def __str__(self) -> str:
        return f"roll {self.face}"


ROLLS = tuple(Roll(face) for face in FACES)


def seeded(seed: int | str) -> Iterator[Roll]:
    """Endless rolls that are the same for the same seed, on every device."""
    # Of the generator's methods, only random() is promised to stay the same between Pythons.
    chance = random.Random(seed).random
    while True:
        yield ROLLS[int(chance() * 6)]
