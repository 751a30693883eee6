"""Puzzles about armies."""

from __future__ import annotations

from random import Random

from robotutor.course.tanks.garage import Garage
from robotutor.course.tanks.garage.authoring import (
    ADD_THE_COINS,
    price_of,
    priced,
    spend_everything,
)
from robotutor.course.tanks.puzzles.chance import GUNS
from robotutor.i18n import _, ngettext
from robotutor.rule import Rule
from robotutor.tanks.weapons import LOCATOR
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.puzzles import one_of

MOST_POINTS = 22


def price(chance: Random) -> Challenge:
    """A puzzle: what does this army cost?"""
    army = tuple(
        (
            *(one_of(chance, GUNS) for _gun in range(one_of(chance, (1, 2)))),
            *one_of(chance, ((), (LOCATOR,))),
        )
        for _tank in range(one_of(chance, (2, 3)))
    )
    garage = Garage(army)
    return Challenge(
        "price",
        _("How many points does this army cost?"),
        garage,
        price_of(garage, one_of(chance, range(7))),
        teaches=[Rule.ARMY],
        look=ADD_THE_COINS,
    )


def exact(chance: Random) -> Challenge | None:
    """A puzzle: build an army that costs exactly the budget."""
    prices = [one_of(chance, pair) for pair in ((4, 5), (6, 7), (8, 9), (10, 11))]
    budget = sum(one_of(chance, prices) for _gun in range(one_of(chance, (2, 3))))
    if budget in prices or budget > MOST_POINTS:
        return None
    return Challenge(
        "exact",
        ngettext(
            "Build an army that costs exactly {count} point.",
            "Build an army that costs exactly {count} points.",
            budget,
        ),
        Garage(budget=budget, table=priced(*prices)),
        spend_everything(),
        teaches=[Rule.ARMY],
        look=_("Pick one card. Which cards would use up the rest of your points?"),
    )
