"""The exact chances of shots, guards, rams and duels, as fractions.

>>> shot(dice=1, locator=True)
{0: Fraction(1, 4), 1: Fraction(3, 4)}
>>> print(guard(armour=3, shells=2))
3/8
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import comb, gcd
from numbers import Integral, Real
from typing import Final

from robotutor.arguments import MOST_DICE, plain, whole, wrong, yes_or_no
from robotutor.dice import FACES
from robotutor.errors import InputError, WrongKind
from robotutor.i18n import _
from robotutor.roboquest.robot import DEFENCE
from robotutor.tanks.pieces import ARMOUR, armour_left, is_hit, modifier
from robotutor.tanks.weapons import Weapon, check_weapon_kind
from robotutor.tanks.weapons import weapon as weapon_called

__all__ = ["average", "duel", "guard", "ram", "shot", "volley"]

Weapons = str | Weapon | Iterable[str | Weapon]
Ways = list[int]  # for damage 0, 1, 2 and so on: in how many equally likely ways it comes about

# By whether my tank is still there, and whether theirs is.
RAM_ENDINGS: Final = {
    (True, False): "win",
    (False, True): "lose",
    (False, False): "both",
    (True, True): "neither",
}
MOST_CARRIED: Final = 20


def shot(
    dice: int, near: bool = False, cover: bool = False, locator: bool = False
) -> dict[int, Fraction]:
    """T6-T9: the chance of each damage from one weapon. A locator rolls one miss again."""
    dice, locator = whole("dice", dice, 1, MOST_DICE), yes_or_no("locator", locator)
    return _chances(shot_ways(dice, checked_modifier(near, cover), locator))


def volley(weapons: Weapons, near: bool = False, cover: bool = False) -> dict[int, Fraction]:
    """The chance of each damage when a tank fires all it has: ``volley(["cannon", "locator"])``."""
    return _chances(volley_ways(_carried("weapons", weapons), checked_modifier(near, cover)))


def average(chances: Mapping[int, Fraction]) -> Fraction:
    """The damage to expect from a ``shot`` or a ``volley``."""
    if not isinstance(chances, Mapping) or not all(
        isinstance(damage, Integral) and isinstance(chance, Real)
        for damage, chance in chances.items()
    ):
        raise wrong("chances", chances, _("the odds of a shot, as in average(shot(2))"))
    return sum((damage * chance for damage, chance in chances.items()), Fraction())


def guard(armour: int, shells: int, armed: bool = True) -> Fraction:
    """R20: the chance that a robot which stops on a turret or a tank takes damage."""
    armour, shells = whole("armour", armour, 1, 6), whole("shells", shells, 1, MOST_DICE)
    switched_off = _above(armour) if yes_or_no("armed", armed) else Fraction()
    return (1 - switched_off) * (1 - (1 - _above(DEFENCE)) ** shells)


def ram(mine: int, theirs: int) -> dict[str, Fraction]:
    """T11: the chance of each ending of a ram, given each tank's armour.

    The endings tell who is destroyed: ``"win"`` is theirs alone, ``"lose"`` is mine alone, and the
    others are ``"both"`` and ``"neither"``.
    """
    mine, theirs = whole("mine", mine, 1, ARMOUR), whole("theirs", theirs, 1, ARMOUR)
    endings = Counter(
        RAM_ENDINGS[armour_left(mine, my_die) > 0, armour_left(theirs, their_die) > 0]
        for my_die, their_die in product(FACES, FACES)
    )
    return {name: Fraction(endings[name], endings.total()) for name in RAM_ENDINGS.values()}


def duel(
    mine: Weapons,
    theirs: Weapons,
    my_armour: int = ARMOUR,
    their_armour: int = ARMOUR,
    near: bool = False,
    cover: bool = False,
) -> dict[str, Fraction]:
    """The chances to ``"win"`` and to ``"lose"`` a duel between two tanks that stand still.

    They fire all they have, turn about, until one is destroyed. Mine fires first. ``near`` and
    ``cover`` hold for both.
    """
    my_armour = whole("my_armour", my_armour, 1, ARMOUR)
    their_armour = whole("their_armour", their_armour, 1, ARMOUR)
    bonus = checked_modifier(near, cover)
    my_ways = volley_ways(_carried("mine", mine), bonus)
    their_ways = volley_ways(_carried("theirs", theirs), bonus)
    if len(my_ways) == len(their_ways) == 1:
        raise InputError(_("Neither tank can fire, so this duel never ends. Give one a weapon."))
    wins, certain = duel_table(my_ways, their_ways, my_armour, their_armour)
    win = Fraction(wins[my_armour][their_armour], certain)
    return {"win": win, "lose": 1 - win}


def duel_table(
    my_ways: Ways, their_ways: Ways, my_armour: int, their_armour: int
) -> tuple[list[list[int]], int]:
    """The chances to win a duel, firing first, for every pair of armours up to these.

    It gives ``wins[mine][theirs]`` as whole numbers, and what they are out of.

    A round in which both miss changes nothing, so it is left out of the count. Each other round
    costs a box, which bounds the denominator: all the sums are done in whole numbers.
    """
    their_total = sum(their_ways)
    telling = sum(my_ways) * their_total - my_ways[0] * their_ways[0]
    certain = telling ** (my_armour + their_armour - 1)
    my_hits, their_hits = list(enumerate(my_ways))[1:], list(enumerate(their_ways))[1:]
    wins = [[0] * (their_armour + 1) for _boxes in range(my_armour + 1)]
    for mine in range(1, my_armour + 1):
        replies = [certain * their_total]  # my wins when it is their go, by their armour
        for theirs in range(1, their_armour + 1):
            struck = sum(ways * wins[armour_left(mine, hit)][theirs] for hit, ways in their_hits)
            striking = sum(ways * replies[armour_left(theirs, hit)] for hit, ways in my_hits)
            wins[mine][theirs] = (striking + my_ways[0] * struck) // telling
            replies.append(their_ways[0] * wins[mine][theirs] + struck)
    return wins, certain


def shot_ways(dice: int, bonus: int, locator: bool) -> Ways:
    """For each damage from one weapon, the number of equally likely ways to roll it."""
    good = sum(is_hit(face, bonus) for face in FACES)
    bad = len(FACES) - good
    ways = [
        comb(dice, damage) * good**damage * bad ** (dice - damage) for damage in range(dice + 1)
    ]
    if locator:
        stays = [*(count * bad for count in ways[:-1]), ways[-1] * len(FACES)]
        gains = [0, *(count * good for count in ways[:-1])]
        ways = [stayed + gained for stayed, gained in zip(stays, gains, strict=True)]
    common = gcd(*ways)
    return [count // common for count in ways]


def volley_ways(weapons: Sequence[Weapon], bonus: int) -> Ways:
    """For each damage from all these weapons, the number of equally likely ways to roll it."""
    locator = any(weapon.is_locator for weapon in weapons)
    total = [1]
    for weapon in weapons:
        before, total = total, [0] * (len(total) + weapon.dice)
        for damage, ways in enumerate(shot_ways(weapon.dice, bonus, locator)):
            for so_far, count in enumerate(before):
                total[so_far + damage] += count * ways
    return total


def checked_modifier(near: object, cover: object) -> int:
    """What is added to each die, from a child's ``near`` and ``cover`` arguments."""
    return modifier(yes_or_no("near", near), yes_or_no("cover", cover))


def _above(number: int) -> Fraction:
    return Fraction(sum(face > number for face in FACES), len(FACES))


def _chances(ways: Ways) -> dict[int, Fraction]:
    total = sum(ways)
    return {damage: Fraction(count, total) for damage, count in enumerate(ways)}


def _carried(name: str, value: object) -> list[Weapon]:
    """What one tank carries: a weapon or its name, or a list of them."""
    items = [value] if isinstance(value, str | Weapon) else plain(value)
    if isinstance(items, Iterable):
        found = [item for item, _count in zip(items, range(MOST_CARRIED + 1), strict=False)]
        if len(found) <= MOST_CARRIED:
            for item in found:
                check_weapon_kind(name, item)
            return [weapon_called(item) for item in found]
    raise (InputError if isinstance(items, Iterable) else WrongKind)(
        _(
            'Give {name} a list of up to {most} weapons, such as ["cannon", "locator"].',
            name=name,
            most=MOST_CARRIED,
        )
    )
