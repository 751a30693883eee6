"""The expert's guess at who will win, made from how many turns each robot still needs."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from robotutor.bots.roboquest.forecast import Forecast, Turns, forecast
from robotutor.bots.roboquest.reasons import Reason
from robotutor.roboquest import Board, Robot, Side, State
from robotutor.roboquest.effects import ORE_TO_WIN, damage

SPREAD = 1.0  # how far luck can move a race, for each square root of its length
NO_WEAPON_TURNS = 0.7  # what it is worth to have the weapon arm
TAKES_THE_SHOT = 0.3  # a robot that can shoot often has something better to do
RAID_WORKS = 0.15  # the owner often shoots a thief, and takes the ore back
MOST_LOOSE_ORE = 4  # cells considered
MOST_SMALL_CELLS = 100  # on a board with more, the tables are rough and the search is narrow


class RaceEstimate(NamedTuple):
    """An estimate of the ``turns`` that one robot needs to win, and its first ``errand``.

    ``round_trip`` is the turns to fetch one ore from home. ``raid`` is the turns to reach the
    enemy's ore, and then to win.
    """

    turns: float
    errand: Reason
    round_trip: float
    raid: tuple[float, float] | None


@lru_cache(maxsize=2048)
def chance_to_win(state: State, side: Side) -> float:
    """A side's estimated chance to win, for a state at the start of a turn.

    A robot with no enemy scores by its speed alone.
    """
    if state.winner:
        return float(state.winner is side)
    if state.enemy is None:
        return _ahead(_race(state, side).turns, 20)
    chance = _chance_of_mover(state)
    mover, target = state.robot, state.enemy_cell
    if mover.cell and target and mover.can_work_guns:
        tables = _tables(state, state.side, mover)
        if hit := tables.hit_chance(mover.cell, mover.ore, mover.can_shoot, target):
            gain = _chance_of_mover(damage(state, state.side.enemy, [])) - chance
            chance += TAKES_THE_SHOT * hit * max(gain, 0)
    return chance if side is state.side else 1 - chance


def errand(state: State, side: Side) -> Reason:
    """Where this robot should be heading."""
    own = _race(state, side)
    if own.raid and state.enemy:
        other = _race(state, side.enemy)
        if _raid(own, other, 0) > _ahead(own.turns, other.turns):
            return Reason.TOWARDS_ENEMY_BASE
    return own.errand


def _chance_of_mover(state: State) -> float:
    if state.winner:
        return float(state.winner is state.side)
    own, other = _race(state, state.side), _race(state, state.side.enemy)
    straight = _ahead(own.turns, other.turns + 0.5)
    gain = max(_raid(own, other, 0.5) - straight, 0)
    loss = max(_raid(other, own, -0.5) - (1 - straight), 0)
    return min(max(straight + RAID_WORKS * (gain - loss), 0.001), 0.999)


def _raid(thief: RaceEstimate, victim: RaceEstimate, head_start: float) -> float:
    """The thief must get there before the victim wins, and then win the longer race."""
    if thief.raid is None:
        return 0
    arrival, finish = thief.raid
    deadline = victim.turns + head_start
    return _ahead(arrival, deadline) * _ahead(finish, deadline + victim.round_trip)


def _ahead(own: float, other: float) -> float:
    """The chance to finish first. A square root, unlike exp, is the same on every device."""
    lead = (other - own) / (SPREAD * sqrt(own + other + 1))
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


def is_large(board: Board) -> bool:
    """Whether a board is too large to weigh every roll from every cell."""
    return len(board.tiles) > MOST_SMALL_CELLS


def errand_tables(state: State) -> list[Turns]:
    """The turns from each cell, for each errand that the robot whose turn it is could go on."""
    robot = state.robot
    tables = _tables(state, state.side, robot)
    if not robot.can_take_ore:
        return [tables.carry if robot.ore else tables.mend]
    return [tables.fetch, *map(tables.collect, _loose_ore(tables, state.ore))]


def _loose_ore(tables: Forecast, ore: tuple[str, ...]) -> list[str]:
    bases = tables.home, tables.board.base(tables.side.enemy)
    return [at for at in dict.fromkeys(ore) if at not in bases][:MOST_LOOSE_ORE]


def _tables(state: State, side: Side, robot: Robot) -> Forecast:
    if is_large(state.board):
        from robotutor.bots.roboquest.rough_forecast import rough_forecast  # few pages need it

        return rough_forecast(state.board, state.rules, side, robot.home)
    return forecast(state.board, state.rules, side, robot.home)


def _race(state: State, side: Side) -> RaceEstimate:
    robot = state.robot_of(side)
    return _race_of(_tables(state, side, robot), robot, state.ore)


@lru_cache(maxsize=2048)
def _race_of(tables: Forecast, robot: Robot, ore: tuple[str, ...]) -> RaceEstimate:
    cell, round_trip = robot.cell or robot.home, tables.fetch[robot.home]
    later = max(ORE_TO_WIN - ore.count(robot.home) - 1, 0) * round_trip
    later += NO_WEAPON_TURNS * (not robot.weapon_arm) + (not robot.on_board)
    if robot.ore:
        return RaceEstimate(tables.carry[cell] + later, Reason.TOWARDS_HOME, round_trip, None)
    if not robot.free_arm:
        return RaceEstimate(tables.mend[cell] + later, Reason.TOWARDS_REPAIR, round_trip, None)
    turns, plan, raid = tables.fetch[cell], Reason.TOWARDS_MINE, None
    enemy_base = tables.board.base(tables.side.enemy)
    for at in _loose_ore(tables, ore):
        if tables.collect(at)[cell] < turns:
            turns, plan = tables.collect(at)[cell], Reason.TOWARDS_ORE
    if enemy_base and enemy_base in ore:
        whole = tables.collect(enemy_base)[cell]
        raid = max(whole - tables.carry[enemy_base], 1), whole + later
    return RaceEstimate(turns + later, plan, round_trip, raid)
