"""The goals of RoboQuest's "do it" challenges. Each can say what a failed try lacked."""

from __future__ import annotations

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield.view import events_of
from robotutor.course.roboquest.reasons import why_target
from robotutor.course.roboquest.reasons.questions import OreAtHome
from robotutor.course.roboquest.reasons.ranges import NotFired
from robotutor.game import Moves
from robotutor.i18n import _
from robotutor.roboquest import Happening
from robotutor.rule import Rule
from robotutor.tutor.challenges.goals import (
    Explained,
    Goal,
    any_of,
    first_needs,
    needed,
    shortfall,
)
from robotutor.tutor.challenges.reason import Reason


def event(kind: Happening, **details: object) -> Goal:
    """The goal that a move makes this happen, with these values of the event's fields."""
    return lambda move: any(
        found.kind is kind and all(getattr(found, name) == details[name] for name in details)
        for found in events_of([move])
    )


def stops_on(cell: str) -> Goal:
    """The goal that a robot stops on this cell."""
    never = _("You needed to stop on {cell}.", cell=cell)
    return needed(event(Happening.STOPPED, cell=cell), never, Rule.EXACT_MOVE)


def visits(cell: str) -> Goal:
    """The goal that a robot steps, hops or flies to this cell."""
    ways = (Happening.STEPPED, Happening.TELEPORTED, Happening.FLEW)
    gets_there = any_of(*(event(way, target=cell) for way in ways))
    return needed(gets_there, _("You needed to go through {cell}.", cell=cell), Rule.EXACT_MOVE)


def wins(side: rq.Side) -> Goal:
    """The goal that this side wins the game."""
    return Explained(event(Happening.WON, side=side), lambda moves: _ore_short(moves, side))


def _ore_short(moves: Moves, side: rq.Side) -> Reason | None:
    at_home = OreAtHome(moves[-1].after, side)
    return at_home if at_home.to_go else None


def _why_no_shot(moves: Moves) -> Reason | None:
    """Whether the robot could have fired from where it last stopped, and if not, why not."""
    if any(map(event(Happening.SHOT), moves)):
        return None
    states = (state for move in reversed(moves) for state in (move.after, move.before))
    stop = next((state for state in states if state.phase is rq.Phase.ACT), None)
    if stop is None or stop.enemy_cell is None or stop.side != moves[0].before.side:
        return shortfall([_FIRES_AT_ALL], moves)
    if any(isinstance(action, rq.Shoot | rq.Fire) for action in stop.actions()):
        return NotFired(stop.cell, stop.enemy_cell)
    if stop.robot.missing_arms:  # the arm may be what was lacking, and not the range
        return shortfall([_FIRES_AT_ALL], moves)
    return why_target(stop, stop.enemy_cell)


_FIRES_AT_ALL = needed(event(Happening.SHOT), _("You didn't take a shot."), Rule.ONE_ACTION)
FIRES = Explained(event(Happening.SHOT), _why_no_shot)
HITS = first_needs(
    FIRES,
    needed(event(Happening.SHOT, success=True), _("You didn't score a hit."), Rule.OWN_WEAPON),
)
FINDS_ORE = event(Happening.MINE_ROLL, success=True)
DIGS = first_needs(
    needed(event(Happening.MINE_ROLL), _("You didn't dig."), Rule.MINE),
    needed(FINDS_ORE, _("You didn't find any ore."), Rule.MINE),
)
PICKS_UP = needed(event(Happening.PICKED_UP), _("You didn't pick up any ore."), Rule.LOOSE_ORE)
STEALS = needed(event(Happening.STOLE), _("You didn't steal any ore."), Rule.LOOSE_ORE)
GETS_ORE = needed(any_of(FINDS_ORE, PICKS_UP, STEALS), _("You didn't get any ore."), Rule.MINE)
DELIVERS = needed(event(Happening.DELIVERED), _("You didn't bring any ore home."), Rule.VICTORY)
WINS = wins(rq.Side.RED)
