"""The helpers with which challenges about an army are written."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from robotutor.course.tanks.garage import Garage
from robotutor.course.tanks.reasons.armies import PointsLeft, Price, TankCount, TooFewDice
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.course.tanks.weapon_words import handled
from robotutor.game import Moves
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import WEAPONS, Weapon, cost
from robotutor.tutor.challenges import Do, Predict, numbers, when
from robotutor.tutor.challenges.goals import Explained, Goal, all_of, at_the_end
from robotutor.tutor.challenges.reason import Reason

ADD_THE_COINS = _("Add up the numbers on all the gold coins.")


def priced(*points: int) -> tuple[Weapon, ...]:
    """A weapon table such as another club's: the first few house weapons, at these prices."""
    return tuple(
        weapon._replace(points=price) for weapon, price in zip(WEAPONS, points, strict=False)
    )


def build(*goals: Goal, wrong: Sequence[str] = (), guided: bool = False) -> Do:
    """The task of building an army that meets all these goals, and declaring it ready."""
    return Do(all_of(when(lambda garage: garage.ready), *goals), wrong=wrong, guided=guided)


def _army_that(test: Callable[[Garage], bool], otherwise: Callable[[Garage], Reason]) -> Goal:
    def lacking(moves: Moves) -> Reason | None:
        return None if test(moves[-1].after) else otherwise(moves[-1].after)

    return Explained(when(test), lacking)


def has_tanks(count: int) -> Goal:
    """The goal that the army has just so many tanks."""
    return _army_that(lambda garage: len(garage.army) == count, partial(TankCount, wanted=count))


def rolls_dice(count: int) -> Goal:
    """The goal that the army rolls so many dice, or more."""
    return _army_that(lambda garage: garage.dice >= count, partial(TooFewDice, wanted=count))


def carries(weapon: Weapon) -> Goal:
    """The goal that a tank of the army carries this weapon."""
    return at_the_end(
        lambda garage: any(weapon in carried for carried in garage.army),
        _("Your army still needs a {weapon}.", weapon=handled(weapon)),
        Rule.ARMY,
    )


def spend_everything(*wrong: str) -> Do:
    """The task of building an army that costs the whole budget. ``wrong`` scripts must fail."""
    spent = _army_that(
        lambda garage: not garage.points_left, lambda garage: PointsLeft(garage, garage.budget)
    )
    return build(spent, wrong=wrong)


def price_of(garage: Garage, below: int = 4) -> Predict:
    """The task of saying what the army costs. Up to ``below`` of the answers are too low."""

    def least_budget(book: TankRulebook, shown: Garage) -> int:
        return bisect_left(range(cost(shown.army)), True, key=partial(book.allows_army, shown.army))

    least = max(1, cost(garage.army) - below)
    return Predict(least_budget, numbers(least, least + 6), reason=lambda shown, _key: Price(shown))
