"""Walking: R4-R8, and the cells that cut a walk short (R13, R14)."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from robotutor.roboquest.cells import Side
from robotutor.roboquest.tiles import Kind

if TYPE_CHECKING:
    from robotutor.roboquest.board import Board

Path = tuple[str, ...]


class Ending(StrEnum):
    """How a walk ends: a plain stop, zapped by a Tesla, or blown up by a reactor."""

    STOP = "stop"
    ZAPPED = "zapped"
    BOOM = "boom"

    def __repr__(self) -> str:
        return repr(self.value)


class Walker(NamedTuple):
    """A robot on a board, reduced to the facts that decide where it can walk or land."""

    board: Board
    side: Side
    ore: bool = False
    tesla_off: bool = False

    def mishap(self, cell: str) -> Ending | None:
        """R13, R14: the harm that comes of entering a cell, or None if it is safe.

        The enemy's Tesla zaps whoever enters, and a reactor blows up ore.
        """
        tile = self.board.tiles[cell]
        if tile.kind is Kind.TESLA and tile.side != self.side and not self.tesla_off:
            return Ending.ZAPPED
        if tile.kind is Kind.REACTOR and self.ore:
            return Ending.BOOM
        return None

    def may_stop_early(self, cell: str) -> bool:
        """R7: whether a walk may end here with steps left, as it may on either base."""
        return self.board.tiles[cell].kind is Kind.BASE

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        """R5: the cells to step on next: any neighbour but the one just left."""
        return [there for there in self.board.neighbours[cell] if there != came_from]

    def steps(self, cell: str, came_from: str | None, steps_left: int) -> list[str]:
        """R4: the next steps after which the walk can still be finished."""
        ways = self.ways_on(cell, came_from)
        return [there for there in ways if self._can_finish(there, cell, steps_left - 1)]

    def _can_finish(self, cell: str, came_from: str, steps_left: int) -> bool:
        if steps_left == 0 or self.may_stop_early(cell) or self.mishap(cell):
            return True
        ways = self.ways_on(cell, came_from)
        return any(self._can_finish(there, cell, steps_left - 1) for there in ways)

    def walks(self, start: str, came_from: str | None, steps: int) -> dict[str, Path]:
        """Every cell where the walk can end, with the cells stepped on to get there."""
        ends: dict[str, Path] = {start: ()} if self.may_stop_early(start) else {}
        reached: dict[str, dict[str | None, Path]] = {start: {came_from: ()}}
        for steps_left in reversed(range(steps)):
            onward: dict[str, dict[str | None, Path]] = {}
            for cell, arrivals in reached.items():
                for behind, path in arrivals.items():
                    for there in self.ways_on(cell, behind):
                        ways_in = onward.setdefault(there, {})
                        # Two ways into a cell open every way out of it: more add nothing.
                        if len(ways_in) < 2 and cell not in ways_in:
                            ways_in[cell] = (*path, there)
            reached = {}
            for cell, arrivals in onward.items():
                cut_short = self.mishap(cell)
                if cut_short or steps_left == 0 or self.may_stop_early(cell):
                    ends.setdefault(cell, next(iter(arrivals.values())))
                if not cut_short:
                    reached[cell] = arrivals
        return ends
