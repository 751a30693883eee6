"""Building an army: T1."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations_with_replacement

from robotutor.course.tanks.garage import Add, Garage, GarageField
from robotutor.course.tanks.garage.authoring import (
    ADD_THE_COINS,
    build,
    carries,
    has_tanks,
    price_of,
    priced,
    rolls_dice,
    spend_everything,
)
from robotutor.course.tanks.reasons.armies import Price, why_load
from robotutor.course.tanks.toys.sandbox import sandbox
from robotutor.i18n import _, ngettext
from robotutor.rule import Rule
from robotutor.tanks import (
    BUDGET,
    WEAPONS,
    army,
    cost,
)
from robotutor.tanks.weapons import LOCATOR, MOST_WEAPONS
from robotutor.tutor.challenges import YES_NO, Challenge, FindMistake, MarkAll, Predict, when
from robotutor.tutor.lesson import Chapter


def _adding(*names: str, tank: int = 0) -> str:
    rows = [weapon.name for weapon in WEAPONS]
    return "; ".join(str(Add(rows.index(name), tank)) for name in names)


def _most_dice(garage: Garage, most_weapons: int) -> int:
    """The most dice that the budget buys, with no more weapons than this."""
    return max(
        sum(weapon.dice for weapon in bought)
        for count in range(1, most_weapons + 1)
        for bought in combinations_with_replacement(garage.table, count)
        if cost((bought,)) <= garage.budget
    )


TOY = sandbox(
    _("Tap a card to put it on your tank. What can you buy with your points?"),
    Garage(),
    GarageField,
)

FIRST_TANK = Challenge(
    "first-tank",
    _("Give your tank a weapon. Then tap “The army is ready”."),
    Garage(),
    build(wrong=["ready"], guided=True),
    teaches=[Rule.ARMY],
    look=_("See the card where the arrow starts? Tap it."),
    look_at="card0",
    because=_("The tank is free. You only pay for what you put on it."),
)

_PAIR = Garage(army(["cannon", "locator"], ["light gun"]))
PRICE = Challenge(
    "price",
    _("How many points does this army cost?"),
    _PAIR,
    price_of(_PAIR),
    teaches=[Rule.ARMY],
    look=ADD_THE_COINS,
    look_at="red1 red2",
)

TWO_TANKS = Challenge(
    "two-tanks",
    _("Build an army of two tanks. Give one of them a locator."),
    Garage(),
    build(has_tanks(2), carries(LOCATOR), wrong=[f"{_adding('cannon', 'locator')}; ready"]),
    teaches=[Rule.ARMY],
    look=_("Give your first tank a weapon, then tap “New tank”."),
)

ONE_PURSE = Challenge(
    "one-purse",
    _("The budget is {budget} points. Can you afford this army?", budget=BUDGET),
    Garage(army(["rocket rack"], ["heavy cannon"], ["cannon"])),
    Predict(
        lambda book, garage: book.allows_army(garage.army, garage.budget),
        YES_NO,
        reason=lambda garage, _key: Price(garage, garage.budget),
    ),
    teaches=[Rule.ARMY],
    look=_("You can afford any one of them. But what do all three cost together?"),
    because=_("Together they cost more than the budget."),
)

_TOO_DEAR = Garage(army(["rocket rack", "light gun"], ["heavy cannon", "light gun"]))
TRIM = Challenge(
    "trim",
    _("This army costs too much! Make it cheaper, but keep both tanks and the rocket rack."),
    _TOO_DEAR,
    build(has_tanks(2), carries(_TOO_DEAR.army[0][0]), wrong=["ready", "remove 1 1; ready"]),
    teaches=[Rule.ARMY],
    look=_("Tap a weapon on a tank to take it off. Keep going until the bar turns gold."),
    look_at="slot0-1 slot1-1",
)

INSPECTION = Challenge(
    "inspection",
    _("There are plenty of points today. But which tanks still break the rules? Mark them all."),
    Garage(army(["light gun"] * 5, ["cannon"] * 4 + ["locator"], ["locator"]), budget=100),
    MarkAll(
        lambda book, garage: [
            garage.tank_name(tank)
            for tank, carried in enumerate(garage.army)
            if not book.allows_army((carried,), garage.budget)
        ],
        why_load,
    ),
    teaches=[Rule.ARMY],
    look=_("Count the weapons on each tank. Leave out the locators."),
    because=_("A tank needs one to four weapons. A locator on its own won't do."),
)

SHOPPING = Challenge(
    "shopping",
    _("Red is building an army, one card at a time. Can you spot the mistake?"),
    Garage(),
    FindMistake(_adding("locator", "locator", "light gun")),
    teaches=[Rule.ARMY],
    look=_("Is there anything that a tank can't have two of?"),
    look_at="red1",
)

NO_CHANGE = Challenge(
    "no-change",
    _("This junkyard has different prices. Can you spend every last point?"),
    Garage(budget=14, table=priced(4, 6, 9, 11)),
    spend_everything("add 4 1; ready"),
    teaches=[Rule.ARMY],
    look=_(
        "The biggest weapon leaves points you can't spend. Try cheaper ones. You can buy two the "
        "same!"
    ),
)

_BARGAINS = Garage(budget=17, table=priced(4, 5, 7, 11))
_BARGAIN_DICE = _most_dice(_BARGAINS, MOST_WEAPONS)
BARGAINS = Challenge(
    "bargains",
    ngettext(
        "With these prices, build an army that rolls {count} die.",
        "With these prices, build an army that rolls {count} dice.",
        _BARGAIN_DICE,
    ),
    _BARGAINS,
    build(rolls_dice(_BARGAIN_DICE), wrong=["add 3 1; add 3 1; ready"]),
    teaches=[Rule.ARMY],
    look=_("Which cards give you the most dice for your points? Try not to leave any points over."),
    because=_("Nobody could buy more dice with those points."),
)

_GIANT = Garage(budget=12, table=priced(1, 3, 5, 9))
_GIANT_DICE = _most_dice(_GIANT, MOST_WEAPONS)
GIANT = Challenge(
    "giant",
    ngettext(
        "Light guns are a bargain here. But can you get {count} die on just one tank?",
        "Light guns are a bargain here. But can you get {count} dice on just one tank?",
        _GIANT_DICE,
    ),
    _GIANT,
    replace(
        build(
            has_tanks(1),
            rolls_dice(_GIANT_DICE),
            wrong=[_adding(*["light gun"] * 5), "add 1 1; add 1 2"],
        ),
        spoiled=when(lambda garage: len(garage.army) > 1),
    ),
    teaches=[Rule.ARMY],
    look=_("Only four weapons fit on a tank. How many dice does each one need?"),
)


CORE = (
    TOY,
    FIRST_TANK,
    PRICE,
    TWO_TANKS,
    ONE_PURSE,
    INSPECTION,
)
BONUS = (
    TRIM,
    SHOPPING,
    NO_CHANGE,
    BARGAINS,
    GIANT,
)
CHAPTER = Chapter.with_bonus(_("Build an army"), CORE, BONUS)
