"""The helpers with which challenges about an army are written."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from robotutor.course.tanks.garage import Garage
from robotutor.course.tanks.reasons import Price
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import Words, _
from robotutor.tanks import WEAPONS, Weapon, cost
from robotutor.tutor.challenges import Do, Predict, numbers, when

ADD_THE_COINS = _("Add up the numbers on all the gold coins.")


def priced(*points: int) -> tuple[Weapon, ...]:
    """A weapon table such as another club's: the first few house weapons, at these prices."""
    return tuple(
        weapon._replace(points=price) for weapon, price in zip(WEAPONS, points, strict=False)
    )


def build(
    test: Callable[[Garage], bool], missing: Words, wrong: Sequence[str] = (), guided: bool = False
) -> Do:
    """The task of building an army that passes this test, and declaring it ready."""
    return Do(
        when(lambda garage: garage.ready and test(garage)),
        missing=missing,
        wrong=wrong,
        guided=guided,
    )


def spend_everything(*wrong: str) -> Do:
    """The task of building an army that costs the whole budget. ``wrong`` scripts must fail."""
    return build(lambda garage: not garage.points_left, _("Some points are not spent."), wrong)


def price_of(garage: Garage, below: int = 4) -> Predict:
    """The task of saying what the army costs. Up to ``below`` of the answers are too low."""

    def least_budget(book: TankRulebook, shown: Garage) -> int:
        return bisect_left(range(cost(shown.army)), True, key=partial(book.allows_army, shown.army))

    least = max(1, cost(garage.army) - below)
    return Predict(
        least_budget, numbers(least, least + 6), reason=lambda shown, _key: Price(shown.army)
    )
