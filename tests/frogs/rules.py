"""The rules of Frog Race. Two frogs jump along stones 0 to 9, and two stones are wet."""

from __future__ import annotations

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from robotutor.dice import ROLLS, Roll
from robotutor.errors import InputError, Refusal
from robotutor.game import DICE, svg_of
from robotutor.i18n import _

SIDES = ("green", "yellow")
LAST = 9
WET = (3, 6)


class FrogRule(StrEnum):
    JUMP = "F1"
    WET = "F2"
    FINISH = "F3"


@dataclass(frozen=True)
class Jump:
    stone: int

    def __str__(self) -> str:
        return f"jump {self.stone}"


class Landed(NamedTuple):
    rule: FrogRule
    side: str
    stone: int


class Race(NamedTuple):
    """A position: each frog's stone, whose turn it is, and its roll, which is 0 until it rolls."""

    green: int = 0
    yellow: int = 0
    side: str = "green"
    roll: int = 0

    def stone_of(self, side: str) -> int:
        return self.green if side == "green" else self.yellow

    @property
    def winner(self) -> str | None:
        return next((side for side in SIDES if self.stone_of(side) == LAST), None)

    @property
    def decider(self) -> str | None:
        if self.winner:
            return None
        return self.side if self.roll else DICE

    @property
    def reach(self) -> range:
        """F1: the stones that the roll reaches. A frog may also stay where it is."""
        here = self.stone_of(self.side)
        return range(here, min(here + self.roll, LAST) + 1)

    def actions(self) -> tuple[Roll | Jump, ...]:
        if self.decider == self.side:
            return tuple(Jump(stone) for stone in self.reach if stone not in WET)
        return ROLLS if self.decider else ()

    def apply(self, action: Roll | Jump) -> tuple[Race, tuple[Landed, ...]]:
        if self.decider != (DICE if isinstance(action, Roll) else self.side):
            raise Refusal(FrogRule.JUMP, _("Roll once, and then jump once."))
        if isinstance(action, Roll):
            return self._replace(roll=action.face), ()
        if action.stone not in self.reach:
            raise Refusal(FrogRule.JUMP, _("Your roll does not get there."), [str(action.stone)])
        if action.stone in WET:
            raise Refusal(FrogRule.WET, _("That stone is wet."), [str(action.stone)])
        rule = FrogRule.FINISH if action.stone == LAST else FrogRule.JUMP
        return self.landed_on(action.stone), (Landed(rule, self.side, action.stone),)

    def landed_on(self, stone: int) -> Race:
        if self.side == "green":
            return Race(stone, self.yellow, "yellow")
        return Race(self.green, stone, "green")

    def __str__(self) -> str:
        return f"green {self.green}, yellow {self.yellow}, turn {self.side}, roll {self.roll}"

    def _repr_svg_(self) -> str:
        return svg_of(self)


def parse_state(text: str) -> Race:
    pattern = r"green ([0-9]), yellow ([0-9]), turn (green|yellow), roll ([0-6])"
    if found := re.fullmatch(pattern, text.strip()):
        return Race(int(found[1]), int(found[2]), found[3], int(found[4]))
    raise InputError(_("This is not a position of Frog Race."))


def parse_action(text: str) -> Roll | Jump:
    if found := re.fullmatch(r"(roll|jump) ([0-9])", text):
        return Roll(int(found[2])) if found[1] == "roll" else Jump(int(found[2]))
    raise InputError(_("This is not a move of Frog Race."))
