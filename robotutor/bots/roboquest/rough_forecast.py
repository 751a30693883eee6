"""The expert's tables for a large board, made from distances alone.

Most of a game there is spent on the road, where distance is as good a guide as every roll is.
"""

from __future__ import annotations

from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import fsum
from typing import Final

from robotutor.bots.roboquest.forecast import FAR_TURNS, Forecast, Goals, Turns
from robotutor.dice import FACES
from robotutor.roboquest import Kind
from robotutor.roboquest.cells import offset, position
from robotutor.roboquest.ranges import can_fly
from robotutor.roboquest.walking import Walker

STEP_TURNS: Final = len(FACES) / sum(FACES)
LANDING_TURNS: Final = 1.5  # to stop on one cell exactly, from close by


class RoughForecast(Forecast):
    """A forecast whose tables each take one pass over the board."""

    def _learn_moves(self) -> None:
        board = self.board
        self._jetpacks = [
            (cell, *position(cell), board.tiles[cell].number) for cell in board.find(Kind.JETPACK)
        ]

    def _best_shots(self, cell: str, ore: bool, points: dict[str, float]) -> float:
        """A roll is taken to reach each cell that it would on an empty board."""
        away = [(sum(offset(cell, post)), chance) for post, chance in points.items()]
        return fsum(
            max((chance for steps, chance in away if steps in range(roll, 0, -2)), default=0)
            for roll in FACES
        )

    def _solve(self, goals: Goals, ore: bool = False) -> Turns:
        """Dijkstra's search, outwards from the goals."""
        board, walker = self.board, Walker(self.board, self.side, ore)
        waiting = [
            (after + (1 if walker.may_stop_early(cell) else LANDING_TURNS / chance), cell)
            for cell, (chance, after) in goals.items()
            if chance
        ]
        heapify(waiting)
        turns: Turns = {}
        unflown, has_teleported = self._jetpacks, False
        while waiting:
            cost, cell = heappop(waiting)
            if cell in turns or walker.mishap(cell):
                continue
            turns[cell] = cost
            ways = board.neighbours[cell]
            if board.tiles[cell].kind is Kind.TELEPORT:
                # The first teleport has led to all the others. The cells beside one come first.
                ways, has_teleported = ways[:4] if has_teleported else ways, True
            for there in ways:
                if there not in turns:
                    heappush(waiting, (cost + STEP_TURNS, there))
            x, y = position(cell)
            if flying := {
                jetpack
                for jetpack, column, row, reach in unflown
                if abs(column - x) + abs(row - y) <= reach
                and can_fly(board, jetpack, cell, self.rules)
            }:
                unflown = [each for each in unflown if each[0] not in flying]
                for jetpack in flying:
                    heappush(waiting, (cost + LANDING_TURNS, jetpack))
        return dict.fromkeys(board.cells, max(turns.values(), default=0) + FAR_TURNS) | turns


rough_forecast = lru_cache(maxsize=8)(RoughForecast)
