"""Which actions are legal. ``refusals`` has the reasons why the others are not."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from robotutor.dice import ROLLS
from robotutor.roboquest import actions as act
from robotutor.roboquest import ranges
from robotutor.roboquest.phase import ROLLING, Phase
from robotutor.roboquest.ranges import Weapon
from robotutor.roboquest.tiles import GUNS, Kind

if TYPE_CHECKING:
    from robotutor.roboquest.board import Board
    from robotutor.roboquest.state import State
    from robotutor.roboquest.walking import Path, Walker
    from robotutor.rule import HouseRules

Actions = tuple[act.Action, ...]

_step_to = cache(act.Step)
_fly_to = cache(act.Fly)
_END_TURN = act.EndTurn()


def actions(state: State) -> Actions:
    """The legal actions in a state, in a fixed order."""
    phase = state.phase
    if phase is Phase.WALK:
        return walking_actions(state)
    if phase in ROLLING:
        return ROLLS
    if phase is Phase.ACT:
        return _after_stopping(state)
    if phase is Phase.CONSOLE:
        return (act.UseConsole(), act.SkipConsole())
    if phase is Phase.CHOOSE_ARM:
        return _repairs(state)
    return (act.Rebuild(),) if phase is Phase.REBUILD else ()


def walking_actions(state: State) -> Actions:
    """The legal steps of the walk under way, and Stop if the robot is on a base."""
    return _walking_actions(state.walker, state.cell, state.came_from, state.steps_left)


@lru_cache(maxsize=8192)
def _walking_actions(walker: Walker, cell: str, came_from: str | None, steps_left: int) -> Actions:
    steps = tuple(map(_step_to, walker.steps(cell, came_from, steps_left)))
    return (*steps, act.Stop()) if walker.may_stop_early(cell) else steps


@lru_cache(maxsize=2048)
def walks(walker: Walker, start: str, came_from: str | None, steps: int) -> dict[str, act.Walk]:
    """For every cell where a walk can end, the actions of one such walk."""
    paths = sorted(walker.walks(start, came_from, steps).items())
    return {end: as_actions(walker, end, path, steps) for end, path in paths}


def as_actions(walker: Walker, end: str, path: Path, steps: int) -> act.Walk:
    """The steps along a path to ``end``, and Stop if it ends on a base with steps left."""
    walk: act.Walk = tuple(map(_step_to, path))
    return (*walk, act.Stop()) if len(path) < steps and walker.may_stop_early(end) else walk


def _after_stopping(state: State) -> Actions:
    """R9: the cell's action, or shoot, or pick up ore, or do nothing."""
    choices = _cell_actions(state)
    if state.robot.can_shoot and _can_hit_enemy(state, Weapon.ARM):
        choices += (act.Shoot(),)
    if state.cell in state.ore and state.robot.can_take_ore and not state.on_own_base:  # R12
        choices += (act.PickUp(),)
    return (*choices, _END_TURN)


def _cell_actions(state: State) -> Actions:
    kind, robot = state.tile.kind, state.robot
    if kind is Kind.JETPACK and state.cell not in state.used_jetpacks:  # R10
        return _flights(state.board, state.cell, state.rules)
    if kind is Kind.MINE and robot.can_take_ore:  # R11
        return (act.Mine(),)
    if kind in GUNS and robot.can_work_guns and _can_hit_enemy(state, Weapon(kind)):  # R17, R18
        return (act.Fire(),)
    if state.on_own_base:  # R22
        return _repairs(state)
    if kind is Kind.FACTORY and robot.missing_arms:  # R23
        return (act.UseFactory(),)
    return ()


@lru_cache(maxsize=64)
def _flights(board: Board, jetpack: str, rules: HouseRules) -> Actions:
    return tuple(map(_fly_to, board.flights(jetpack, rules)))


def _repairs(state: State) -> Actions:
    return tuple(map(act.Repair, state.robot.missing_arms))


def _can_hit_enemy(state: State, weapon: Weapon) -> bool:
    target = state.enemy_cell
    return target is not None and ranges.can_hit(
        state.board, weapon, state.cell, target, state.rules
    )
