"""The few plans that the expert searches on a large board, where a turn may have thousands."""

from __future__ import annotations

from collections.abc import Callable
from heapq import nsmallest
from typing import Final

from robotutor.bots.roboquest.outlook import errand_tables
from robotutor.bots.roboquest.rough_forecast import LANDING_TURNS, STEP_TURNS
from robotutor.roboquest import Action, Fly, Kind, Phase, State
from robotutor.roboquest.cells import offset
from robotutor.roboquest.legal import as_actions
from robotutor.roboquest.tiles import GUARDS, GUNS
from robotutor.roboquest.walking import Walker

MOST_CELLS: Final = 8  # to end a walk on
MOST_FLIGHTS: Final = 4
MOST_TELEPORTS: Final = 4  # to come out of
SHOT_TURNS: Final = 1  # roughly what a shot gains, or a guard costs


def shortlist(state: State) -> list[tuple[Action, ...]]:
    """Each choice that stays in place, and then the most promising walks or flights, best first."""
    if state.phase is Phase.WALK:
        promise = _promise(state)
        walker = _FewTeleports(*state.walker)
        walker.exits = nsmallest(MOST_TELEPORTS, state.board.find(Kind.TELEPORT), key=promise)
        paths = walker.walks(state.cell, state.came_from, state.steps_left)
        ends = nsmallest(MOST_CELLS, paths, key=promise)
        return [as_actions(walker, end, paths[end], state.steps_left) for end in ends]
    actions = state.actions()
    staying = [action for action in actions if not isinstance(action, Fly)]
    flights = {action.cell: action for action in actions if isinstance(action, Fly)}
    ends = nsmallest(MOST_FLIGHTS, flights, key=_promise(state)) if flights else []
    return [(action,) for action in (*staying, *map(flights.__getitem__, ends))]


class _FewTeleports(Walker):
    """A walker that leaves a teleport only on foot, or by way of a few ``exits``."""

    exits: list[str]

    def ways_on(self, cell: str, came_from: str | None) -> list[str]:
        ways = self.board.neighbours[cell]
        if self.board.tiles[cell].kind is Kind.TELEPORT:
            ways = (*ways[:4], *self.exits)  # the cells beside it come first
        return [there for there in ways if there not in (cell, came_from)]


def _promise(state: State) -> Callable[[str], float]:
    """A quick guess at the turns that are left after a stop on a cell."""
    tables, robot, enemy = errand_tables(state), state.robot, state.enemy_cell
    tiles, is_digging = state.board.tiles, robot.can_take_ore
    at_goal = min(min(table.values()) for table in tables)

    def turns_after(cell: str) -> float:
        turns, tile = min([table[cell] for table in tables]), tiles[cell]
        if is_digging:
            is_goal = tile.kind is Kind.MINE or (cell in state.ore and cell != robot.home)
        else:
            is_goal = cell == robot.home or (tile.kind is Kind.FACTORY and not robot.ore)
        if is_goal:
            return turns - LANDING_TURNS
        if tile.kind is Kind.JETPACK and cell not in state.used_jetpacks:
            # Never ahead of the goal itself, or the robot would fly round and round it.
            return max(turns - tile.number * STEP_TURNS, at_goal)
        if enemy and sum(offset(cell, enemy)) <= (tile.number if tile.kind in GUNS else 1):
            turns -= SHOT_TURNS
        return turns + SHOT_TURNS * (tile.kind in GUARDS)

    return turns_after
