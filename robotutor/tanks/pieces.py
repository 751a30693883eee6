"""Tanks, phases, aims and shots: the values in a battle, and the sums for hits and armour."""

from __future__ import annotations

from enum import StrEnum
from math import inf
from typing import Any, Final, NamedTuple

from robotutor.arguments import plain, whole
from robotutor.dice import FACES
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.tanks.geometry import Point
from robotutor.tanks.view import Sight
from robotutor.tanks.weapons import Weapon

SIDES: Final = ("red", "blue", "green", "yellow")
ARMOUR: Final = 10  # T10
HITS_FROM: Final = 4  # T6


class Phase(StrEnum):
    """What a battle or a match is waiting for."""

    LOTS = "lots"  # a die: the lot of ``side``
    PICK = "pick"  # Pick
    STEPS = "steps"  # a die: how many steps
    ACT = "act"  # Drive, Fire or EndTurn
    SHOT = "shot"  # a die: the next of the weapon's
    LOCATOR = "locator"  # Reroll or Keep
    REROLL = "reroll"  # a die: the locator's
    RAM = "ram"  # a die: the damage to the next tank in ``rolling``
    OVER = "over"
    TROPHY = "trophy"  # Take
    MOUNT = "mount"  # Mount or PutAside
    BREAK = "break"  # NextBattle, when there is no trophy to take


class Tank(NamedTuple):
    """One tank on the table. ``at`` is its centre, and ``armour`` the boxes that it has left."""

    name: str  # its side and its number, such as "red1"
    side: str
    at: Point
    weapons: tuple[Weapon, ...] = ()
    armour: int = ARMOUR

    @property
    def number(self) -> int:
        return int(self.name[-1])

    @property
    def dice(self) -> int:
        """How many dice all its weapons roll together."""
        return sum(weapon.dice for weapon in self.weapons)

    @property
    def has_locator(self) -> bool:
        return any(weapon.is_locator for weapon in self.weapons)


class Aim(NamedTuple):
    """How a shooter sees a target: whether it is close, and how much of it is in sight."""

    close: bool
    sight: Sight

    @property
    def modifier(self) -> int:
        """What is added to each die of a shot at this target."""
        return modifier(self.close, self.sight is Sight.COVER)


class Shot(NamedTuple):
    """A shot whose dice are being rolled. ``weapon`` and ``reroll`` are places in a row, from 0."""

    weapon: int
    target: str
    modifier: int
    reroll: int | None = None


def modifier(close: bool, cover: bool) -> int:
    """T8, T9: what is added to each die: +1 if close, -1 if in cover. They add up."""
    return int(close) - int(cover)


def hits(face: int, modifier: int = 0) -> bool:
    """Whether a die that shows this face does damage. An array of faces gives an array."""
    if not _is_array_within(face, FACES[0], FACES[-1]):
        face = whole("face", face, FACES[0], FACES[-1], floats=True)
    is_switch = isinstance(plain(modifier), bool)  # hits(3, close) adds 1 if the target is close
    if not is_switch and not _is_array_within(modifier, -inf, inf):
        modifier = whole("modifier", modifier, floats=True)
    return is_hit(face, modifier)


def _is_array_within(value: Any, least: float, most: float) -> bool:
    """Whether this is one of numpy's arrays, with only whole numbers in this range."""
    if (
        not getattr(value, "ndim", 0)
        or getattr(getattr(value, "dtype", None), "kind", "?") not in "biuf"
    ):
        return False
    return bool(((least <= value) & (value <= most) & (value % 1 == 0)).all())


def is_hit(face: int, modifier: int) -> bool:
    """T6: whether a die does one damage, as it does if it makes 4 or more with the modifier."""
    return face + modifier >= HITS_FROM


def checked_armour(value: object) -> int:
    """The value, if it is a whole number from 1 to 10. Raises InputError if not."""
    if type(value) is not int:
        return whole("armour", value, 1, ARMOUR)
    if 1 <= value <= ARMOUR:
        return value
    raise InputError(
        _("Armour is a whole number from 1 to 10, not {value}.", value=repr(value)[:40])
    )


def armour_left(armour: int, damage: int) -> int:
    """T10: the boxes left after damage, one box for each. With none the tank is destroyed."""
    return max(armour - damage, 0)
