"""The exact odds of a whole duel of two tanks, beside icepool giving the same fractions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from time import process_time
from typing import Any

import icepool  # type: ignore[import-untyped]

from benchmarks.result import Result
from robotutor import odds, tanks

Load = Sequence[tanks.Weapon]

DUELS = tanks.army(
    ["cannon"], ["heavy cannon", "locator"], ["rocket rack", "cannon", "locator"], ["light gun"]
)


def icepool_volley(weapons: Load, modifier: int) -> Any:
    """Written from the rule sheet, with none of our own odds."""
    hit: Any = icepool.d6 + modifier >= 4
    locator = any(weapon.is_locator for weapon in weapons)
    total: Any = icepool.Die([0])
    for dice in (weapon.dice for weapon in weapons if weapon.dice):
        damage = dice @ hit
        if locator:
            damage = damage.map(lambda hits, *, most=dice: hits + hit if hits < most else hits)
        total += damage
    return total


def icepool_duel(
    mine: Load, theirs: Load, armour: tuple[int, int] = (10, 10), modifier: int = 0
) -> Fraction:
    """A recursion over the armour left, several times as fast as icepool's own Markov solver."""
    mine_deal, theirs_deal = icepool_volley(mine, modifier), icepool_volley(theirs, modifier)
    rounds = icepool.tupleize(mine_deal, theirs_deal).reroll([(0, 0)], depth="inf")
    known: dict[tuple[int, int], Any] = {}

    def wins(left: int, right: int) -> Any:
        if right <= 0 or left <= 0:
            return right <= 0
        if (left, right) not in known:
            after = rounds.map(lambda dealt, taken: wins(left - taken, right - dealt), star=True)
            known[left, right] = after.simplify()
        return known[left, right]

    return Fraction(wins(*armour).probability(True))


def _timed(duel: Callable[[Load, Load], Fraction]) -> tuple[float, list[Fraction]]:
    start = process_time()
    chances = [duel(mine, theirs) for mine in DUELS for theirs in DUELS]
    return (process_time() - start) / len(chances), chances


def measure() -> Iterator[Result]:
    # odds.duel keeps nothing between calls, so every call of ours is a cold one.
    ours, our_chances = _timed(lambda mine, theirs: odds.duel(mine, theirs)["win"])
    theirs, their_chances = _timed(icepool_duel)
    if our_chances != their_chances:
        raise AssertionError("icepool gives other fractions")
    detail = f"{ours * 1000:.2f} ms a duel against {theirs * 1000:.1f} ms"
    yield Result("times as fast as icepool at a whole duel", theirs / ours, 10, detail=detail)
