"""The goals of Tank Battle's "do it" challenges. Each can say what a failed try lacked.

Red is always the child's side.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from robotutor.course.tanks.art import tank_name
from robotutor.course.tanks.playfield import Flag
from robotutor.course.tanks.playfield.words import flag_name
from robotutor.course.tanks.reasons.endings import StillStanding, WeakerTrophy
from robotutor.course.tanks.reasons.table import Closeness, InView, OffTheFlag
from robotutor.game import Move, Moves
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import Battle, EndTurn, Sight, Weapon, events
from robotutor.tanks.geometry import distance
from robotutor.tanks.match import battle_of
from robotutor.tutor.challenges.goals import (
    Explained,
    Goal,
    first_needs,
    happened,
    needed,
    when,
)
from robotutor.tutor.challenges.reason import Reason


def _is_covered(flag: Flag) -> Goal:
    return when(lambda battle: any(flag.is_under(own.at) for own in battle.tanks_of("red")))


def _off_the_flag(flag: Flag, moves: Moves) -> Reason | None:
    battle = moves[-1].after
    own = min(battle.tanks_of("red"), key=lambda tank: distance(tank.at, flag.at), default=None)
    return OffTheFlag(battle, own.name, flag) if own and not flag.is_under(own.at) else None


def covers(flag: Flag) -> Goal:
    """The goal that one of Red's tanks stands on the flag."""
    return Explained(_is_covered(flag), lambda moves: _off_the_flag(flag, moves))


def visits(flag: Flag) -> Goal:
    """As ``covers``, for a flag that the tank may leave again."""
    never = _("You missed {flag}.", flag=flag_name(flag))
    return needed(_is_covered(flag), never, Rule.STEPS)


def parks_on(flag: Flag) -> Goal:
    """The goal that Red chooses to end the turn on the flag."""
    parked = _ends_turn(lambda battle: flag.is_under(battle.active.at))
    return Explained(parked, lambda moves: _off_the_flag(flag, moves))


def _ends_turn(test: Callable[[Battle], bool]) -> Goal:
    return lambda move: isinstance(move.action, EndTurn) and test(move.before)


def _is_ram_over(move: Move[Any]) -> bool:
    return bool(move.before.rolling[1:]) and not move.after.rolling


RAMS = needed(_is_ram_over, _("You didn't bump into another tank."), Rule.RAM)


def rams(*names: str) -> Goal:
    """The goal that the dice of a ram on exactly these tanks have been rolled."""
    never = _("You didn't bump both tanks with the same step.") if names[1:] else None
    never = never or _("You didn't bump into {tank}.", tank=tank_name(names[0]))
    return needed(
        lambda move: _is_ram_over(move) and move.before.rolling[1:] == names, never, Rule.RAM
    )


FIRES = needed(happened(events.Fired), _("You didn't fire."), Rule.WHEN_TO_FIRE)
SHOT_OVER = first_needs(FIRES, happened(events.ShotLanded))


def fires_at(name: str) -> Goal:
    """The goal that a weapon is fired at this tank."""
    never = _("You didn't fire at {tank}.", tank=tank_name(name))
    return needed(happened(events.Fired, target=name), never, Rule.WHEN_TO_FIRE)


def shot_with(modifier: int) -> Goal:
    """The goal that a shot is completed with this modifier on its dice, whether or not it hits."""
    return happened(events.ShotLanded, modifier=modifier)


def _fired_from_afar(moves: Moves) -> Reason | None:
    shots = (
        Closeness(move.before, event.tank, event.target)
        for move in moves
        for event in move.events
        if isinstance(event, events.Fired) and not event.aim.close
    )
    return next(shots, None)


CLOSE_SHOT = first_needs(FIRES, Explained(shot_with(+1), _fired_from_afar))


def hidden_from(name: str) -> Goal:
    """The goal that Red ends the turn where the named tank cannot see Red's first tank."""

    def is_hidden(battle: Battle) -> bool:
        return battle.aim(name, "red1").sight is Sight.HIDDEN

    def seen(moves: Moves) -> Reason | None:
        battle = moves[-1].after
        are_left = {name, "red1"} <= {tank.name for tank in battle.tanks}
        return InView(battle, "red1", name) if are_left and not is_hidden(battle) else None

    return Explained(_ends_turn(is_hidden), seen)


def _blue_armour(battle: Battle) -> list[int]:
    return [tank.armour for tank in battle.tanks_of("blue")]


def _damages_blue(move: Move[Any]) -> bool:
    return SHOT_OVER(move) and _blue_armour(move.after) != _blue_armour(move.before)


def _destroys_blue(move: Move[Any]) -> bool:
    return len(_blue_armour(move.after)) < len(_blue_armour(move.before))


def _still_standing(moves: Moves) -> Reason | None:
    left = tuple(battle_of(moves[-1].after).tanks_of("blue"))
    return StillStanding(left) if left else None


HITS = first_needs(FIRES, needed(_damages_blue, _("None of your shots hit."), Rule.SHOT))
DESTROYS = Explained(_destroys_blue, _still_standing)
_RED_WINS = happened(events.BattleEnded, winner="red")
WON = first_needs(
    Explained(_RED_WINS, _still_standing),
    needed(_RED_WINS, _("You need a tank left to win."), Rule.WINNER),
)


def mounts_trophy(best: Weapon) -> Goal:
    """The goal that this weapon, the loser's strongest, is mounted on Red's first tank."""

    def weaker(moves: Moves) -> Reason | None:
        taken = (
            event.weapon
            for move in moves
            for event in move.events
            if isinstance(event, events.TrophyTaken)
        )
        return next((WeakerTrophy(each, best) for each in taken if each.dice < best.dice), None)

    mounted = happened(events.TrophyPlaced, weapon=best, tank="red1")
    never = _("You didn't put the trophy on your tank.")
    return first_needs(Explained(mounted, weaker), needed(mounted, never, Rule.TROPHY))
