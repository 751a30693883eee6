"""A robot and its parts: R3 and R21."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

DEFENCE = 3


class Part(StrEnum):
    """A part of a robot, in the order in which hits take them."""

    FREE_ARM = "free arm"
    WEAPON_ARM = "weapon arm"
    BODY = "body"

    def __repr__(self) -> str:
        return repr(self.value)


ARMS = (Part.FREE_ARM, Part.WEAPON_ARM)


class Robot(NamedTuple):
    """One robot: its cell, which arms it has, and whether it carries ore.

    ``cell`` is None while it is off the board. ``home`` is its base, or on a board with no base,
    the cell that it set out from.
    """

    cell: str | None
    free_arm: bool = True
    weapon_arm: bool = True
    ore: bool = False
    home: str = ""

    @property
    def on_board(self) -> bool:
        return self.cell is not None

    @property
    def can_shoot(self) -> bool:
        """R3: whether it has the arm that shoots."""
        return self.weapon_arm

    @property
    def can_take_ore(self) -> bool:
        """R3: whether it has an empty free arm, which can carry one ore."""
        return self.free_arm and not self.ore

    @property
    def can_work_guns(self) -> bool:
        """R3: whether it can fire a cannon or a rocket, for which either arm will do."""
        return self.free_arm or self.weapon_arm

    @property
    def missing_arms(self) -> tuple[Part, ...]:
        return tuple(arm for arm in ARMS if not self.has(arm))

    @property
    def next_to_lose(self) -> Part:
        """R21: the part that the next hit takes. The free arm goes first, and the body last."""
        return next(part for part in Part if self.has(part))

    def has(self, part: Part) -> bool:
        if part is Part.BODY:
            return self.on_board
        return self.free_arm if part is Part.FREE_ARM else self.weapon_arm

    def with_part(self, part: Part) -> Robot:
        """The robot with this part back. With its body back, it stands on its home cell."""
        if part is Part.FREE_ARM:
            return self._replace(free_arm=True)
        if part is Part.WEAPON_ARM:
            return self._replace(weapon_arm=True)
        return self._replace(cell=self.home)

    def without_part(self, part: Part) -> Robot:
        """The robot with this part lost. Without its body, it is off the board."""
        if part is Part.FREE_ARM:
            return self._replace(free_arm=False, ore=False)
        if part is Part.WEAPON_ARM:
            return self._replace(weapon_arm=False)
        return self._replace(cell=None)
