"""What can befall a robot and its ore, whatever the cause: R2, R15, R21 and R22."""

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
    """R2: two ore on a base win for its owner, however they got there."""
    for base in state.board.find(Kind.BASE):
        owner = state.board.tiles[base].side
        if owner and state.ore.count(base) >= ORE_TO_WIN:
            log.append(Event(Happening.WON, Rule.VICTORY, owner, base))
            return state.afresh(state.side, Phase.OVER)._replace(winner=owner)
    return state


def put_down_ore(state: State, side: Side, kind: Happening, rule: Rule, log: Log) -> State:
    """The ore in a robot's arm, if any, goes on the cell where the robot stands."""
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
    """R21: one hit takes one part. R15: the ore falls with the free arm."""
    robot = state.robot_of(side)
    part = robot.next_to_lose
    log.append(Event(Happening.DAMAGED, Rule.DAMAGE, side, robot.cell, part=part))
    return _drop_ore(state, side, log).with_robot(side, robot.without_part(part))


def send_home(state: State, kind: Happening, rule: Rule, log: Log) -> State:
    """R13-R15: a cell sends the robot home, but not its ore."""
    state = _drop_ore(state, state.side, log)
    log.append(Event(kind, rule, state.side, state.cell, state.robot.home))
    return state.moved_to(state.robot.home)


def regain(state: State, part: Part, rule: Rule, log: Log) -> State:
    """R21-R23: one part comes back."""
    robot = state.robot.with_part(part)
    log.append(Event(Happening.REPAIRED, rule, state.side, robot.cell, part=part))
    return state.with_robot(state.side, robot)
