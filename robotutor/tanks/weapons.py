"""Weapons, the house weapon table, and T1: what makes an army."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final, NamedTuple, Self

from robotutor.arguments import check_text, listed, number, plain, refused_by, whole, within, wrong
from robotutor.errors import InputError, Refusal
from robotutor.files import closest, folded, latin, shown
from robotutor.i18n import LANGUAGES, Message, Words, _, joined, pgettext, speaking
from robotutor.rule import Rule

BUDGET: Final = 15
MOST_TANKS: Final = 3
MOST_WEAPONS: Final = 4
MOST_DICE: Final = 12
MOST_POINTS: Final = 999
LONGEST_NAME: Final = 40
A_WEAPON_TABLE: Final = _("a list of weapons, such as tanks.WEAPONS")


class _Row(NamedTuple):
    name: str
    dice: int
    points: int


class Weapon(_Row):
    """A kind of weapon: its name, the ``dice`` that it rolls and the ``points`` that it costs.

    It is one row of the weapon table. The one with no dice is the locator.
    """

    __slots__ = ()

    def __new__(cls, name: str, dice: int, points: int) -> Self:
        check_text("name", name)
        dice, points = whole("dice", dice, floats=True), whole("points", points, floats=True)
        return super().__new__(cls, str(name), dice, points)

    @property
    def is_locator(self) -> bool:
        return not self.dice

    @property
    def title(self) -> Words:
        """The name to show: the house names are translated, a teacher's stay as written."""
        return _TITLES.get(self.name, self.name)


Army = tuple[tuple[Weapon, ...], ...]  # for each tank, what it carries

LOCATOR: Final = Weapon("locator", 0, 1)
WEAPONS: Final = (
    Weapon("light gun", 1, 4),
    Weapon("cannon", 2, 6),
    Weapon("heavy cannon", 3, 7),
    Weapon("rocket rack", 4, 8),
    LOCATOR,
)
_TITLES: Final = {
    "light gun": pgettext("tank weapon", "light gun"),
    "cannon": pgettext("tank weapon", "cannon"),
    "heavy cannon": pgettext("tank weapon", "heavy cannon"),
    "rocket rack": pgettext("tank weapon", "rocket rack"),
    "locator": pgettext("tank weapon", "locator"),
}


def weapon(
    name: str | Weapon, table: Sequence[Weapon] = WEAPONS, argument: str = "weapons"
) -> Weapon:
    """The row of the table with this name, in either language and any letter case."""
    if isinstance(name, Weapon):
        return checked_weapon(name)
    check_weapon_kind(argument, name)
    if row := find_weapon(str(name), table):
        return row
    titles = {spelling: row.title for row in table for spelling in spellings(row)}
    if guess := closest(str(name), titles):
        raise InputError(
            _(
                "There is no weapon called “{name}”. Did you mean “{guess}”?",
                name=shown(name),
                guess=titles[guess],
            )
        )
    raise InputError(
        _(
            "There is no weapon called “{name}”. Choose from: {known}.",
            name=shown(name),
            known=joined((row.title for row in table), ", "),
        )
    )


def check_weapon_kind(argument: str, value: object) -> None:
    """Raise WrongKind unless this is a weapon, its name or its title."""
    if not isinstance(value, str | Weapon | Message):
        raise wrong(argument, value, _('weapons by name, such as "cannon"'))


def find_weapon(name: str, table: Sequence[Weapon]) -> Weapon | None:
    """The row of the table with this name, in either language, or None."""
    for row in table:
        if row.name == name:
            return row
    wanted = latin(folded(name))
    return next((row for row in table if wanted in map(latin, spellings(row))), None)


def checked_weapon(row: Weapon) -> Weapon:
    """The weapon, if its name, dice and points are within the limits. Raises InputError if not."""
    name, dice, points = row
    tidy = isinstance(name, str) and name.isprintable() and name == name.strip()
    if not (tidy and 0 < len(name) <= LONGEST_NAME):
        raise InputError(_("A weapon's name has 1 to {most} letters.", most=LONGEST_NAME))
    if type(dice) is not int or not 0 <= dice <= MOST_DICE:
        raise InputError(_("A weapon has 1 to {most} dice. A locator has none.", most=MOST_DICE))
    if type(points) is not int or not 0 <= points <= MOST_POINTS:
        raise InputError(_("A weapon costs 0 to {most} points.", most=MOST_POINTS))
    return row


def spellings(row: Weapon) -> list[str]:
    """The weapon's name in every language, folded for comparing."""
    found = []
    for code in LANGUAGES:
        with speaking(code):
            found.append(folded(str(row.title)))
    return found


def army(*tanks: Iterable[str | Weapon], table: Sequence[Weapon] = WEAPONS) -> Army:
    """An army from names, a list for each tank: ``army(["cannon", "locator"], ["cannon"])``."""
    rows = _listed_weapons("table", table)
    lists = [as_list(each) for each in tanks]
    for names in lists:
        if any(type(name) in (list, tuple) for name in names):
            wanted = _(
                'a list for each tank with no outer list, as in army(["cannon"], ["cannon"])'
            )
            raise wrong("tanks", names, wanted)
    return tuple(tuple(weapon(name, rows, "tanks") for name in names) for names in lists)


def _listed_weapons(argument: str, value: object) -> list[Weapon]:
    """An argument that is a weapon table, as a list."""
    return listed(argument, value, A_WEAPON_TABLE, Weapon)


def _checked_army(tanks: Any) -> Army:
    if type(tanks) is tuple and all(
        type(carried) is tuple and {*map(type, carried)} <= {Weapon} for carried in tanks
    ):
        return tanks  # the garage's solver asks about thousands of these
    wanted = _('an army, such as tanks.army(["cannon"]) makes')
    with refused_by(Rule.ARMY), within("tanks", tanks, wanted):
        return tuple(
            tuple(_listed_weapons("tanks", each)) for each in listed("tanks", tanks, wanted)
        )


def as_list(given: Any) -> list[Any]:
    """The value as a list. One thing by itself, such as a name or a tank, is a list of one."""
    given = plain(given)
    alone = isinstance(given, str) or hasattr(given, "_fields") or not isinstance(given, Iterable)
    return [given] if alone else list(given)


def cost(tanks: Army) -> int:
    """T1: the sum of the points of all the weapons carried."""
    return sum(item.points for carried in _checked_army(tanks) for item in carried)


def check_army(tanks: Army, budget: int = BUDGET, side: str = "red") -> None:
    """T1: raises a Refusal with the reason, unless this army may start a game."""
    tanks, budget = _checked_army(tanks), number("budget", budget)
    check_text("side", side)
    names = [f"{side}{place}" for place in range(1, len(tanks) + 1)]
    if not tanks:
        raise Refusal(Rule.ARMY, _("An army needs at least one tank."))
    if len(tanks) > MOST_TANKS:
        raise Refusal(Rule.ARMY, _("An army has three tanks at most."), names[MOST_TANKS:])
    for name, carried in zip(names, tanks, strict=True):
        locators = sum(item.is_locator for item in carried)
        if len(carried) == locators:
            raise Refusal(Rule.ARMY, _("Every tank needs a weapon that can fire."), [name])
        if len(carried) - locators > MOST_WEAPONS:
            raise Refusal(Rule.ARMY, _("A tank starts with four weapons at most."), [name])
        if locators > 1:
            raise Refusal(Rule.ARMY, _("A tank can carry only one locator."), [name])
    if cost(tanks) > budget:
        reason = _(
            "This army costs {cost}, but the budget is only {budget}.",
            cost=cost(tanks),
            budget=budget,
        )
        raise Refusal(Rule.ARMY, reason, names)
