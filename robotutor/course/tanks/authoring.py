"""The helpers with which Tank Battle challenges are written: tables and usual tasks.

A script is a list of actions as text, such as ``"fire 1 blue1; roll 5"``.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from robotutor.course.tanks.garage import Garage, GarageField
from robotutor.course.tanks.goals import covers
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.course.tanks.playfield.pointing import MEASURED_BY_CIRCLES
from robotutor.course.tanks.reasons.table import why_flag, why_view
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.tanks import Battle, Roll, parse_action, position
from robotutor.tutor.challenges import (
    Challenge,
    Chance,
    Do,
    MarkAll,
    Option,
    Predict,
    numbers,
)
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.script import read_script

SIZE = (7, 4)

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
    circles = not MEASURED_BY_CIRCLES.isdisjoint(challenge.teaches)
    return TankField(challenge.flags, challenge.aids, steering, foretold, circles)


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
    return Do(covers(flag), guided=guided, wrong=wrong)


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
