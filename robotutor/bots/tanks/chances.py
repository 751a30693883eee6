"""The expert's estimate of its chance to win, from the armour that each tank has left.

Shots and rams are weighed with their exact odds. Only the worth of what they leave is a guess.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt
from typing import Final, NamedTuple

from robotutor.dice import FACES
from robotutor.odds import volley_ways
from robotutor.tanks import Tank, Weapon
from robotutor.tanks.pieces import armour_left

Armours = tuple[int, ...]  # of each tank, in the battle's order
Futures = dict[Armours, float]  # what the dice may leave, with the chance of each
Hits = Sequence[float]  # the chance of damage 0, 1, 2 and so on

RAM_DIE: Final = [0, *(1 / len(FACES) for _face in FACES)]
RAMMING: Final = 0.5  # any tank can ram, which is worth about this much damage a turn
LAST_BOX: Final = 1.0  # a tank with one box left still fights in full, so it counts for more
DRAW: Final = 0.02  # better than a loss, but the expert plays to win
LUCK: Final = 0.8  # how widely the dice scatter a battle's result


@lru_cache(maxsize=256)
def hit_chances(weapons: tuple[Weapon, ...], modifier: int) -> Hits:
    """The chance of damage 0, 1, 2 and so on when all these weapons fire."""
    ways = volley_ways(weapons, modifier)
    return [count / sum(ways) for count in ways]


def after_fire(futures: Futures, target: int, hits: Hits) -> Futures:
    """The armours that may be left, with their chances, once tank ``target`` is fired at."""
    after: Futures = defaultdict(float)
    for armours, chance in futures.items():
        head, boxes, tail = armours[:target], armours[target], armours[target + 1 :]
        for damage, share in enumerate(hits):
            if share:
                after[(*head, armour_left(boxes, damage), *tail)] += chance * share
    return after


def after_ram(futures: Futures, one: int, other: int) -> Futures:
    """The armours that may be left, with their chances, once two tanks have rammed.

    Where one of the two is already destroyed, there is no ram.
    """
    both = {
        armours: chance for armours, chance in futures.items() if armours[one] and armours[other]
    }
    after = after_fire(after_fire(both, one, RAM_DIE), other, RAM_DIE)
    for armours, chance in futures.items():
        if armours not in both:
            after[armours] += chance
    return after


def total(numbers: Iterable[float]) -> float:
    """The numbers added up one by one.

    It is not ``sum``: that rounds differently from Python 3.12 on, and a seeded game must repeat.
    """
    so_far = 0.0
    for number in numbers:
        so_far += number
    return so_far


class Prospects(NamedTuple):
    """The value of what a turn's dice may leave, before it is known where the turn ends."""

    settled: float  # our share of the battles that end in this turn
    going_on: float  # the chance that the battle goes on
    chance: float  # our chance if it does

    def value(self, factor: float) -> float:
        """Our chance to win, with our odds in a battle that goes on multiplied by ``factor``."""
        tilted = self.chance * factor
        return self.settled + self.going_on * tilted / (tilted + 1 - self.chance)


class WinEstimator:
    """Estimates one side's chance to win from the armour that each tank has left.

    An army is as strong as the damage that it deals while it lasts.
    """

    def __init__(self, tanks: Sequence[Tank], side: str, all_tanks_act: bool) -> None:
        self._all_tanks_act = all_tanks_act
        armies: dict[str, list[tuple[float, int]]] = {side: []}
        for index, tank in enumerate(tanks):
            hits = hit_chances(tank.weapons, 0)
            power = RAMMING + total(damage * chance for damage, chance in enumerate(hits))
            armies.setdefault(tank.side, []).append((power, index))
        self._own, *self._rivals = (sorted(army) for army in armies.values())
        self._known: dict[Armours, float] = {}

    def chance(self, armours: Armours) -> float:
        """The chance to win with these armours: exactly 1 if it is won, and 0 if it is lost."""
        if armours not in self._known:
            self._known[armours] = self._guess(armours)
        return self._known[armours]

    def expected(self, futures: Futures) -> float:
        """The chance to win, averaged over the futures."""
        return total([chance * self.chance(armours) for armours, chance in futures.items()])

    def prospects(self, futures: Futures) -> Prospects:
        """The futures' value, split into the battles that end now and those that go on."""
        settled = going_on = hoped = 0.0
        for armours, chance in futures.items():
            value = self.chance(armours)
            if value in (0, 1) or not any(armours):
                settled += chance * value
            else:
                going_on += chance
                hoped += chance * value
        return Prospects(settled, going_on, hoped / going_on if going_on else 0.5)

    def _guess(self, armours: Armours) -> float:
        own, own_scatter = self._strength(self._own, armours)
        odds_against = 0.0
        for army in self._rivals:
            rival, scatter = self._strength(army, armours)
            if rival and not own:
                return 0.0
            if rival:
                lead = (own - rival) / (LUCK * sqrt(own_scatter + scatter))
                # Close to the odds that a bell curve gives, using sqrt alone.
                root = sqrt(1 + lead * lead / 4) - lead / 2
                odds_against += root * root * root
        return 1 / (1 + odds_against) if own else DRAW

    def _strength(self, army: list[tuple[float, int]], armours: Armours) -> tuple[float, float]:
        """The best-armed tank is hunted first, so the weaker ones are the last to fire."""
        strength = scatter = firing = 0.0
        for power, index in army:
            if armours[index]:
                firing = firing + power if self._all_tanks_act else power
                strength += (armours[index] + LAST_BOX) * firing
                scatter += (armours[index] + LAST_BOX) * firing * firing
        return strength, scatter
