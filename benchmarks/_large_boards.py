"""Seeded RoboQuest boards of the largest size, such as a child might paint in the workshop."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from robotutor.roboquest import Board

SIDE = 26
_EVERYTHING = (
    *("mine", "rock", "reactor", "bunker", "teleport", "factory4", "jetpack2", "jetpack9"),
    *("cannon2", "cannon9", "rocket5", "turret3x2", "tank4x1"),
)


def filled(words: Sequence[str], seed: int = 1) -> Board:
    """Every cell is one of these words, but for a base in two corners and a mine in the middle."""
    choose = Random(seed).choice
    rows = [[choose(words) for _column in range(SIDE)] for _row in range(SIDE)]
    rows[0][:2], rows[-1][-2:] = ("base-red", "tesla-red"), ("tesla-blue", "base-blue")
    rows[1][0] = rows[-2][-1] = "reactor"
    rows[1][1] = rows[-2][-2] = "."  # so that no base is walled in
    rows[SIDE // 2][SIDE // 2] = "mine"
    return Board.parse("\n".join(map(" ".join, rows)))


def large_boards() -> dict[str, Board]:
    """By name: a mix like that of ``full``, every kind of tile with no gaps, and two extremes."""
    house = Board.house().tiles.values()
    return {
        "like full": filled([str(tile) for tile in house if not tile.side]),
        "no empty cell": filled(_EVERYTHING),
        "all teleports": filled(["teleport"]),
        "all jetpacks": filled(["jetpack9"]),
    }
