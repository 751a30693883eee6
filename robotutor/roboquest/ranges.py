"""How far shots and flights reach, and what it takes to hit: R10, R16-R19."""

from __future__ import annotations

import math
from enum import StrEnum
from typing import TYPE_CHECKING, NoReturn

from robotutor.arguments import wrong
from robotutor.dice import checked_face
from robotutor.i18n import _
from robotutor.roboquest.cells import offset
from robotutor.roboquest.robot import DEFENCE
from robotutor.roboquest.tiles import Kind
from robotutor.rule import HouseRules, Rule

if TYPE_CHECKING:
    from robotutor.roboquest.board import Board

ARM_RANGE = 1
ROCKET_HITS_FROM = 5


class Weapon(StrEnum):
    """What a robot shoots with: its weapon arm, or the cannon or rocket on its cell."""

    ARM = "arm"
    CANNON = "cannon"
    ROCKET = "rocket"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        names = ", ".join(repr(each.value) for each in cls)
        raise wrong("Weapon", value, _("one of {names}", names=names))

    @property
    def rule(self) -> Rule:
        return {"arm": Rule.OWN_WEAPON, "cannon": Rule.CANNONS, "rocket": Rule.ROCKETS}[self]

    @property
    def needs(self) -> int:
        """R16-R18: the lowest die that hits. Rockets need 5; the rest must beat the defence."""
        return ROCKET_HITS_FROM if self is Weapon.ROCKET else DEFENCE + 1

    def hits(self, die: int) -> bool:
        """Whether a die that shows this face is a hit."""
        return checked_face(die, "die") >= self.needs

    def is_blind_at(self, distance: float) -> bool:
        """R18: whether this is too near. A rocket flies over its own cell and those beside it."""
        return self is Weapon.ROCKET and distance <= 1


def distance(start: str, end: str, rules: HouseRules) -> float:
    """R17: the steps between two cells, across cell sides and straight over any rocks (R6).

    With the house rule ``straight_lines_only``, it is infinite unless they share a row or a column.
    """
    across, down = offset(start, end)
    if rules.straight_lines_only and across and down:
        return math.inf
    return across + down


def shot_distance(board: Board, start: str, end: str, rules: HouseRules) -> float:
    """R8: the distance that a shot travels. Teleports shorten it only under that house rule."""
    direct = distance(start, end, rules)
    if not rules.shoot_through_teleports:
        return direct
    ways_in, ways_out = (_nearest_teleports(board, cell, rules) for cell in (start, end))
    hops = [
        before + 1 + after
        for before, entry in ways_in
        for after, way_out in ways_out
        if entry != way_out
    ]
    return min([direct, *hops])


def _nearest_teleports(board: Board, cell: str, rules: HouseRules) -> list[tuple[float, str]]:
    """Two are enough, as a hop has two ends."""
    return sorted((distance(cell, port, rules), port) for port in board.find(Kind.TELEPORT))[:2]


def reach(board: Board, cell: str, weapon: Weapon) -> int:
    """The range of a weapon that is fired from this cell."""
    return ARM_RANGE if weapon is Weapon.ARM else board.tiles[cell].number


def is_sheltered(board: Board, cell: str) -> bool:
    """R19: whether the cell is a bunker, where nobody can be shot."""
    return board.tiles[cell].kind is Kind.BUNKER


def can_hit(board: Board, weapon: Weapon, start: str, target: str, rules: HouseRules) -> bool:
    """R16-R19: whether this weapon on ``start`` may fire at a robot on ``target``."""
    away = shot_distance(board, start, target, rules)
    in_range = away <= reach(board, start, weapon) and not weapon.is_blind_at(away)
    return in_range and not is_sheltered(board, target)


def can_fly(board: Board, jetpack: str, end: str, rules: HouseRules) -> bool:
    """R10: whether a jetpack can fly to ``end``: any other cell in range, but no rock (R6)."""
    in_range = 0 < distance(jetpack, end, rules) <= board.tiles[jetpack].number
    return in_range and board.tiles[end].kind is not Kind.ROCK
