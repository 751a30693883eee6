"""Changes that several rules share: winning, dropping ore, damage, repair (R2, R15, R21, R22)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor.roboquest.cells import Side
from robotutor.roboquest.events import Event, Happening
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.robot import Part
from robotutor.roboquest.tiles import Kind
from robotutor.rule import Rule

if TYPE_CHECKING:
    from robotutor.roboquest.state import State

ORE_TO_WIN = 2

Log = list[Event]


def crown_winner(state: State, log: Log) -> State:
    """R2: end the game if a base has two ore. Its owner wins, however they got there."""
    for base in state.board.find(Kind.BASE):
        owner = state.board.tiles[base].side
        if owner and state.ore.count(base) >= ORE_TO_WIN:
            log.append(Event(Happening.WON, Rule.VICTORY, owner, base))
            return state.afresh(state.side, Phase.OVER)._replace(winner=owner)
    return state


def put_down_ore(state: State, side: Side, kind: Happening, rule: Rule, log: Log) -> State:
    """Put the ore that a robot carries, if any, on its cell, and check for a win."""
    robot = state.robot_of(side)
    if not robot.ore or robot.cell is None:
        return state
    log.append(Event(kind, rule, side, robot.cell))
    state = state.with_robot(side, robot._replace(ore=False))
    return crown_winner(state._replace(ore=tuple(sorted((*state.ore, robot.cell)))), log)


def _drop_ore(state: State, side: Side, log: Log) -> State:
    """R15: the ore stays where the robot stood."""
    return put_down_ore(state, side, Happening.DROPPED, Rule.DROPPING, log)


def damage(state: State, side: Side, log: Log) -> State:
    """R21: take one part off a robot that is hit. R15: the ore falls with the free arm."""
    robot = state.robot_of(side)
    part = robot.next_to_lose
    log.append(Event(Happening.DAMAGED, Rule.DAMAGE, side, robot.cell, part=part))
    return _drop_ore(state, side, log).with_robot(side, robot.without_part(part))


def send_home(state: State, kind: Happening, rule: Rule, log: Log) -> State:
    """R13-R15: move this turn's robot to its base. Any ore that it carries stays behind."""
    state = _drop_ore(state, state.side, log)
    log.append(Event(kind, rule, state.side, state.cell, state.robot.home))
    return state.moved_to(state.robot.home)


def regain(state: State, part: Part, rule: Rule, log: Log) -> State:
    """R21-R23: give one part back to this turn's robot."""
    robot = state.robot.with_part(part)
    log.append(Event(Happening.REPAIRED, rule, state.side, robot.cell, part=part))
    return state.with_robot(state.side, robot)
