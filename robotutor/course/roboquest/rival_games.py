"""What the chapters' contests with a rival are made of: who wins one, and how it is played.

The engine plays them by all its rules. It is each contest's board and robots that keep the rules
of later chapters from coming up.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from functools import partial

from robotutor import roboquest as rq
from robotutor.bots.roboquest.routes import steps_to
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.roboquest.playfield.view import events_of
from robotutor.game import Move
from robotutor.i18n import Words, _
from robotutor.roboquest import Event, Happening, Kind, Phase
from robotutor.roboquest.tiles import GUARDS
from robotutor.rule import Rule
from robotutor.tutor.cast import Rival
from robotutor.tutor.play.rival_game import RivalGame

Aim = Callable[[rq.State], Sequence[str]]  # the cells where a robot would like to stop
Verdict = Callable[[Event, rq.State], rq.Side | None]  # the winner, given the state after an event

CARELESS = 0.35  # how often a rival steps without looking, so that a child who looks is ahead


def contest(
    goal: Words,
    start: rq.State,
    rival: Rival,
    aim: Aim,
    verdict: Verdict | None,
    *,
    teaches: Sequence[Rule],
    flags: Sequence[str] = (),
    shoots: bool = False,
) -> RivalGame:
    """The lesson named "contest". With no ``verdict``, it is won as any game is.

    The rival and the child's hints head for ``aim``, and fire only if ``shoots``.
    """
    can_blow_up = verdict is first_ore_home and start.board.find(Kind.REACTOR)
    return RivalGame(
        "contest",
        goal,
        start,
        rival,
        partial(_choose, aim, shoots),
        teaches=teaches,
        playfield=partial(RoboQuestField, far_taps=True, show_choices=True),
        winner_after=partial(_winner_after, verdict) if verdict else None,
        small_print=_("If your ore blows up, you lose.") if can_blow_up else "",
        flags=flags,
    )


def race(goal: Words, start: rq.State, rival: Rival, flag: str, *teaches: Rule) -> RivalGame:
    """The contest that is won by stopping on the flag."""

    def aim(state: rq.State) -> list[str]:
        jetpacks = state.board.find(Kind.JETPACK)
        return [flag, *(cell for cell in jetpacks if flag in state.board.flights(cell))]

    def verdict(event: Event, _after: rq.State) -> rq.Side | None:
        return event.side if event.kind is Happening.STOPPED and event.cell == flag else None

    return contest(goal, start, rival, aim, verdict, teaches=teaches, flags=[flag])


def first_ore_home(event: Event, _after: rq.State) -> rq.Side | None:
    """A robot wins by bringing an ore home, and loses by blowing one up."""
    return {Happening.DELIVERED: event.side, Happening.EXPLODED: event.side.enemy}.get(event.kind)


def first_to_hit_twice(event: Event, after: rq.State) -> rq.Side | None:
    """A robot that began with both arms loses when it has none."""
    is_beaten = event.kind is Happening.DAMAGED and not after.robot_of(event.side).can_work_guns
    return event.side.enemy if is_beaten else None


def first_with_both_arms(event: Event, after: rq.State) -> rq.Side | None:
    is_whole = event.kind is Happening.REPAIRED and not after.robot_of(event.side).missing_arms
    return event.side if is_whole else None


def for_ore(state: rq.State) -> list[str]:
    """Wherever there is ore to be had, or home for a robot that cannot take any."""
    home = state.robot.home
    if not state.robot.can_take_ore:
        return [home]
    return [*state.board.find(Kind.MINE), *(cell for cell in state.ore if cell != home)] or [home]


def for_a_shot(state: rq.State) -> list[str]:
    """Wherever the robot could fire at the other one."""
    stopped = state.afresh(state.side, Phase.ACT)
    shots = {rq.Shoot(), rq.Fire()}
    return [cell for cell in state.stops() if shots & set(stopped.moved_to(cell).actions())]


def for_arms(state: rq.State) -> list[str]:
    return [state.robot.home, *state.board.find(Kind.FACTORY)]


def _winner_after(verdict: Verdict, move: Move[rq.State]) -> rq.Side | None:
    return next(filter(None, (verdict(event, move.after) for event in events_of([move]))), None)


def _choose(aim: Aim, shoots: bool, state: rq.State) -> rq.Action:
    if state.phase is Phase.WALK:
        return _careless_step(state) or state.walk_to(_nearest(state, aim, _stops(state)))[0]
    shots = [rq.Fire(), rq.Shoot()]
    actions = [action for action in state.actions() if shoots or action not in shots]
    for wish in [rq.PickUp(), rq.Mine(), *shots]:
        if wish in actions:
            return wish
    flights = [action.cell for action in actions if isinstance(action, rq.Fly)]
    return rq.Fly(_nearest(state, aim, flights)) if flights else actions[0]


def _safe_stops(state: rq.State) -> list[str]:
    unharmed = (cell for cell, ending in state.stops().items() if ending is rq.Ending.STOP)
    return [cell for cell in unharmed if state.board[cell].kind not in GUARDS]


def _stops(state: rq.State) -> list[str]:
    return _safe_stops(state) or list(state.stops())


def _nearest(state: rq.State, aim: Aim, cells: Sequence[str]) -> str:
    """The first of the aim's cells that is among these, or else the one nearest to any."""
    wanted = aim(state)
    steps = steps_to(state, wanted)
    return next((cell for cell in wanted if cell in cells), min(cells, key=steps.__getitem__))


def _careless_step(state: rq.State) -> rq.Action | None:
    """Now and then, for a rival with no ore to hurry home with, the next step of any safe walk."""
    if state.side is rq.Side.RED or state.robot.ore or random.random() >= CARELESS:
        return None
    return state.walk_to(random.choice(_stops(state)))[0]
