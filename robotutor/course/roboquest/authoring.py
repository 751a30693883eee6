"""The helpers with which RoboQuest challenges are written: questions and tasks.

A script is a list of actions as text, such as ``"step b1; roll 4"``.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.goals import event, stops_on
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.roboquest.playfield.narration import NAMES
from robotutor.course.roboquest.reasons import why_flight, why_stop, why_target
from robotutor.course.roboquest.reasons.questions import DieTried, NotTheSmallest, OpeningRolls
from robotutor.course.roboquest.rulebook import RoboQuestRulebook, weapon_at
from robotutor.dice import FACES
from robotutor.errors import Refusal
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.picture.scene import Scene
from robotutor.roboquest import Happening
from robotutor.roboquest.tiles import read_tile
from robotutor.tutor.challenges import (
    YES_NO,
    Chance,
    Do,
    Goal,
    MarkAll,
    Option,
    Predict,
    any_of,
    when,
)
from robotutor.tutor.challenges.reason import Reason

TRUE_RULES = RoboQuestRulebook()


def in_one_turn(done: Goal, *dice: int, wrong: Sequence[str] = (), guided: bool = False) -> Do:
    """The task of reaching the goal ``done`` in this turn, with these dice to come.

    The try is over as soon as the turn is, or when all that is left is to end it. See ``Do`` for
    the other arguments.
    """
    spent = when(lambda state: state.actions() == (rq.EndTurn(),))
    ends = any_of(spent, event(Happening.TURN_ENDED))
    return Do(done, dice, ends=ends, guided=guided, wrong=wrong)


def reach(cell: str, *wrong: str, guided: bool = False) -> Do:
    """The task of stopping on this cell in this turn. ``wrong`` are scripts that must fail."""
    return in_one_turn(stops_on(cell), wrong=wrong, guided=guided)


def with_dice(done: Goal, *dice: int, wrong: Sequence[str] = ()) -> Do:
    """The task of reaching the goal ``done`` over several turns, with all the dice in view."""
    return Do(done, dice, dice_shown=True, wrong=wrong)


def why_no_hit(state: rq.State, cell: str) -> Words | None:
    """Why the robot's best weapon could not hit an enemy on this cell, or None if it could."""
    if state.board[cell].kind is rq.Kind.ROCK:
        return _("No robot can stand on a rock.")
    aimed = state.with_robot(state.side.enemy, rq.Robot(cell))
    try:
        aimed.apply(best_shot(state))
    except Refusal as refusal:
        return refusal.message
    return None


def best_shot(state: rq.State) -> rq.Action:
    """The action of firing the cannon or rocket under the robot, or else its own arm."""
    return rq.Shoot() if weapon_at(state) is rq.Weapon.ARM else rq.Fire()


EVERY_STOP = MarkAll(lambda book, state: book.stops(state), why_stop)
EVERY_TARGET = MarkAll(lambda book, state: book.targets(state), why_target)
EVERY_FLIGHT = MarkAll(lambda book, state: book.flights(state), why_flight)


def foresee(
    script: str, question: Callable[[rq.State], object], options: Sequence[Option] = ()
) -> Predict:
    """The task of predicting what ``question`` gives for the state after the script.

    With no options, the answer is a cell.
    """
    return Predict(lambda book, state: question(book.after(state, script)), options, script)


def is_allowed(script: str) -> Predict:
    """The task of saying yes or no: do the rules allow this script?"""
    return Predict(lambda book, state: book.allows(state, script), YES_NO, tried=script)


def chance_of(script: str, test: Callable[[rq.State], bool], label: Words, icon: Scene) -> Chance:
    """A ``BetterChance`` choice: how likely the test is to hold after the script and its dice."""

    def chance(book: RoboQuestRulebook, state: rq.State) -> Fraction:
        return book.chance(book.after(state, script), test)

    return Chance(label, chance, icon)


def icon_of(word: str) -> Scene:
    """The picture of the cell that a board file calls by this word."""
    return art.tile_icon(read_tile(word))


def is_damaged(side: str) -> Callable[[rq.State], bool]:
    """A test of whether this side's robot, which began with both arms, has lost one."""
    return lambda state: bool(state.robot_of(side).missing_arms)


def arms_of(side: str) -> Callable[[rq.State], object]:
    """A question for ``foresee``: which arms does this side's robot lack? See ``arm_options``."""
    return lambda state: state.robot_of(side).missing_arms


def arm_options(side: str) -> tuple[Option, ...]:
    """The four answers to ``arms_of``, each with a picture of the robot."""
    looks = (
        (rq.Robot(""), _("Both arms")),
        (rq.Robot("", free_arm=False), _("Only the weapon arm")),
        (rq.Robot("", weapon_arm=False), _("Only the free arm")),
        (rq.Robot("", free_arm=False, weapon_arm=False), _("No arms")),
    )
    return tuple(
        Option(robot.missing_arms, label, art.robot_icon(side, robot)) for robot, label in looks
    )


def die_options() -> tuple[Option, ...]:
    """An answer for each face of a die."""
    return tuple(Option(face, str(face), icons.die(face)) for face in FACES)


def lowest_die(test: Callable[[rq.State], bool], script: str = "") -> Predict:
    """The task of naming the smallest face that makes the test hold, if rolled after the script."""

    def answer(book: RoboQuestRulebook, state: rq.State) -> int | None:
        outcomes = ((face, book.after(state, f"{script}; roll {face}")) for face in FACES)
        return next((face for face, outcome in outcomes if test(outcome)), None)

    def reason(state: rq.State, face: int) -> Reason:
        tried = DieTried(tuple(RoboQuestField().played(state, f"{script}; roll {face}")))
        return NotTheSmallest(tried) if test(tried.moves[-1].after) else tried

    return Predict(answer, die_options(), reason=reason)


def has_ore(state: rq.State) -> bool:
    """Whether Red carries ore."""
    return state.robot_of(rq.Side.RED).ore


def where_red_is(state: rq.State) -> str | None:
    """Red's cell, or None while it is off the board."""
    return state.robot_of(rq.Side.RED).cell


def where_ore_lies(state: rq.State) -> str | None:
    """The cell of the first ore that lies on the board, or None."""
    return next(iter(state.ore), None)


STARTERS = (
    *(Option(side, NAMES[side], art.robot_icon(side)) for side in rq.Side),
    Option(None, _("Roll again"), icons.ROLL),
)


def who_starts(red: int, blue: int) -> Predict:
    """The task of saying who starts, for a challenge whose opening is these two rolls."""
    return Predict(
        lambda _book, state: None if state.phase is rq.Phase.OPENING_ROLL else state.side,
        STARTERS,
        reason=lambda state, _key: OpeningRolls(state, red, blue),
    )
