"""The helpers with which Tank Battle challenges are written: tables, goals and usual questions.

A script is a list of actions as text, such as ``"fire 1 blue1; roll 5"``.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from robotutor.course.tanks.garage import Garage, GarageField
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.course.tanks.reasons import why_flag, why_view
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.tanks import Battle, EndTurn, Roll, Sight, events, parse_action, position
from robotutor.tutor.challenges import (
    Challenge,
    Chance,
    Do,
    Goal,
    MarkAll,
    Option,
    Predict,
    happened,
    numbers,
    when,
)
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.script import read_script

SIZE = (7, 4)
NOT_WON = _("You have not won the battle.")
NOT_HIDDEN = _("You must fire, and then be out of sight.")
FLAG_MISSED = _("Your turn is over, and the flag is not yours.")
SHOT_OVER = happened(events.ShotLanded)
WON = happened(events.BattleEnded, winner="red")

# A lesson's table is small, so that the tanks are big. Red always plays.
table = partial(position, size=SIZE)


def playfield_for(challenge: Challenge) -> TankField | GarageField:
    """The table with the challenge's flags and aids on it, or the garage for one about an army."""
    task = challenge.task
    if isinstance(challenge.position, Garage):
        return GarageField(building=not isinstance(task, Predict | MarkAll))
    sequel = read_script(task.then if isinstance(task, Predict) else "", parse_action)
    foretold = [action.face for action in sequel if isinstance(action, Roll)]
    steering = isinstance(task, Do) and not challenge.on_paper
    return TankField(challenge.flags, challenge.aids, steering, foretold)


def covers(flag: Flag) -> Goal:
    """The goal that one of Red's tanks stands on the flag."""
    return when(lambda battle: any(flag.is_under(own.at) for own in battle.tanks_of("red")))


def rams(*names: str) -> Goal:
    """The goal that the dice of a ram on exactly these tanks have been rolled."""
    return lambda move: move.before.rolling[1:] == names and not move.after.rolling


def ends_turn(test: Callable[[Battle], bool]) -> Goal:
    """The goal that Red chooses to end the turn, in a position that passes this test."""
    return lambda move: isinstance(move.action, EndTurn) and test(move.before)


def damage_to(name: str, script: str, most: int = 6) -> Predict:
    """The task of predicting how many boxes, from 0 to ``most``, the script costs this tank.

    The script is acted out afterwards.
    """
    return Predict(lambda book, battle: book.damage(battle, script, name), numbers(0, most), script)


def flags_in_reach(flags: Sequence[Flag]) -> MarkAll:
    """The task of marking every flag that the picked tank gets to by driving straight for it."""

    def reason(battle: Battle, place: str) -> Reason | None:
        return next((why_flag(battle, flag) for flag in flags if flag.key == place), None)

    return MarkAll(
        lambda book, battle: [flag.key for flag in flags if book.reaches(battle, flag)], reason
    )


TARGETS = MarkAll(lambda book, battle: book.targets(battle), why_view)


def drive_to(flag: Flag, *wrong: str, guided: bool = False) -> Do:
    """The task of covering the flag in this turn. ``wrong`` are scripts that must fail."""
    return Do(covers(flag), guided=guided, missing=FLAG_MISSED, wrong=wrong)


def shot_with(modifier: int) -> Goal:
    """The goal that a shot is completed with this modifier on its dice, whether or not it hits."""
    return happened(events.ShotLanded, modifier=modifier)


def hidden_from(name: str) -> Goal:
    """The goal that Red ends the turn where the named tank cannot see Red's first tank."""
    return ends_turn(lambda battle: battle.aim(name, "red1").sight is Sight.HIDDEN)


def by_ram() -> Chance:
    """A ``BetterChance`` choice: the chance that a ram destroys Blue and leaves Red standing."""
    return Chance(
        _("Ram it"), lambda book, battle: book.ram(battle, "red1", "blue1")["win"], icons.RIGHT
    )


def by_fire(shooter: str = "red1", label: Words = "") -> Chance:
    """A ``BetterChance`` choice: the chance that firing all weapons destroys Blue's first tank."""
    return Chance(
        label or _("Shoot it"),
        lambda book, battle: book.shoots_down(battle, shooter, "blue1"),
        icons.TARGET,
    )


WINNERS = (
    Option("red", _("Red wins")),
    Option("blue", _("Blue wins")),
    Option("draw", _("It is a draw")),
    Option("on", _("The battle goes on")),
)


def outcome_of(script: str) -> Predict:
    """The task of predicting whether the script ends the battle, and who wins."""

    def outcome(book: TankRulebook, battle: Battle) -> str:
        after = book.after(battle, script)
        return "on" if after.decider else after.winner or "draw"

    return Predict(outcome, WINNERS, script)
