"""Checks of Tank Battle's reasons against its rules. Each raises AssertionError on a false fact."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from robotutor import odds, tanks
from robotutor.course.tanks.playfield import Flag
from robotutor.course.tanks.reasons import armies, endings, table
from robotutor.tanks.match import battle_of
from robotutor.tutor.challenges.reason import Reason
from tools.replies.refusals import refusal_of

PLENTY_OF_STEPS = 20


def says_to_mark(reason: Reason, state: Any, spot: str) -> bool:
    """Whether the reason, whose facts must be true, says that the spot is in the answer."""
    match reason:
        case table.StraightDrive():
            return _gets_there(reason, state)
        case table.View():
            refusal = refusal_of(state, tanks.Fire(0, spot))
            assert refusal is None or refusal.rule is reason.rule
            return refusal is None
        case table.Closeness():
            assert reason.is_close == (state.gap("red1", spot) < 0.99)
            return reason.is_close
        case table.StartGap():
            assert reason.fits == (5 <= round(state.gap("red1", spot), 2) <= 6)
            return not reason.fits
        case armies.Load():
            assert reason.name == spot
            return bool(reason.fault)
    raise AssertionError(f"Nothing checks {reason}")


def _gets_there(reason: table.StraightDrive, battle: tanks.Battle) -> bool:
    """The tank is driven straight at the goal, with steps to spare."""
    driven, steps = battle._replace(steps=PLENTY_OF_STEPS), 0
    while not (driven.rolling if reason.is_ram else Flag(*reason.goal).is_under(driven.active.at)):
        driven, steps = driven.apply(driven.towards(reason.goal))[0], steps + 1
    assert (steps, reason.steps) == (reason.needed, battle.steps)
    assert not reason.is_ram or driven.tank(driven.rolling[1]).at == reason.goal
    return steps <= battle.steps


def check_option(reason: Reason, state: Any, key: object, right: object) -> None:
    """Check the reason against an option with this key, where the rules give ``right``."""
    match reason:
        case armies.Price(garage, budget):
            total = tanks.cost(state.army)
            assert (garage, sum(reason.points)) == (state, total)
            assert right == (total <= budget if budget else total)
        case endings.NextStart(winner):
            assert (state.battle.decider, winner or "lots") == (None, right)
        case endings.WorstRam(boxes):
            ends = odds.ram(boxes, tanks.ARMOUR)
            assert isinstance(right, int)
            assert boxes == key
            assert bool(reason.left) == (not ends["lose"] + ends["both"]) == (boxes > right)
        case _:
            raise AssertionError(f"Nothing checks {reason}")


def check_lacking(reason: Reason, states: Sequence[Any]) -> None:
    """Check what a failed try is said to lack. ``states`` are all its positions, in order."""
    last = states[-1]
    match reason:
        case table.OffTheFlag(battle, _name, flag):
            assert battle == last
            assert not any(flag.is_under(own.at) for own in last.tanks_of("red"))
        case table.InView(battle, own, other):
            assert battle == last
            assert last.aim(other, own).sight is not tanks.Sight.HIDDEN
        case table.Closeness(battle, own, other):
            assert battle in states
            assert (reason.is_close, battle.gap(own, other) < 0.99) == (False, False)
        case endings.StillStanding(left):
            assert left == tuple(battle_of(last).tanks_of("blue"))
            assert battle_of(last).winner != "red"
        case endings.WeakerTrophy(taken, best):
            assert taken == last.trophy
            assert best.dice == max(each.dice for each in states[0].loadouts["blue1"]) > taken.dice
        case armies.TankCount(garage, wanted):
            assert (garage, len(last.army) == wanted) == (last, False)
        case armies.TooFewDice(garage, wanted):
            assert (garage, last.dice < wanted) == (last, True)
        case armies.PointsLeft(garage, wanted):
            assert (garage, wanted) == (last, last.budget)
            assert tanks.cost(last.army) < wanted
        case _:
            raise AssertionError(f"Nothing checks {reason}")
