"""How good a place is to end the turn in: the enemy's best answer, then our own next turn."""

from __future__ import annotations

from typing import Final

from robotutor.bots.tanks.chances import Judge, after_fire, after_ram, hit_chances, total
from robotutor.bots.tanks.openings import Opening, openings
from robotutor.dice import FACES
from robotutor.tanks import Table, Tank
from robotutor.tanks.geometry import Point, distance

HOPE: Final = 0.5  # our own next turn counts for less: the enemy moves first
EAGERNESS: Final = 0.004  # for each step nearer the enemy, so that two experts do meet
_TINY: Final = 1e-6


class Safety:
    """For one side, with the armour as it is now."""

    def __init__(self, table: Table, tanks: tuple[Tank, ...], side: str, judge: Judge) -> None:
        self._table, self._tanks, self._judge = table, tanks, judge
        self._armours = tuple(tank.armour for tank in tanks)
        self._now = judge.chance(self._armours)
        self._own = [index for index, tank in enumerate(tanks) if tank.side == side]
        self._enemies = [index for index, tank in enumerate(tanks) if tank.side != side]
        self._attacks: dict[tuple[int, int, Opening], float] = {}
        self._places: dict[tuple[int, Point], float] = {}
        self._exposures: dict[tuple[int, tuple[tuple[Opening, ...], ...]], float] = {}

    def factor(self, mover: int, at: Point) -> float:
        """What ending there multiplies our odds of winning by."""
        if (mover, at) not in self._places:
            key = mover, self._exposure(at)
            if key not in self._exposures:
                self._exposures[key] = self._weigh(*key)
            away = min([distance(at, self._tanks[enemy].at) for enemy in self._enemies])
            self._places[mover, at] = self._exposures[key] / (1 + EAGERNESS * away)
        return self._places[mover, at]

    def _exposure(self, at: Point) -> tuple[tuple[Opening, ...], ...]:
        return tuple([openings(self._table, self._tanks[enemy].at, at) for enemy in self._enemies])

    def _weigh(self, mover: int, exposure: tuple[tuple[Opening, ...], ...]) -> float:
        """Each side picks a tank, rolls, and then picks a target. Openings work both ways."""
        exposed = [
            exposure if own == mover else self._exposure(self._tanks[own].at) for own in self._own
        ]
        worst = min(
            total(map(min, zip(*self._rolls(enemy, self._own, against), strict=True)))
            for enemy, against in zip(self._enemies, zip(*exposed, strict=True), strict=True)
        ) / len(FACES)
        best = max(
            total(map(max, zip(*self._rolls(own, self._enemies, against), strict=True)))
            for own, against in zip(self._own, exposed, strict=True)
        ) / len(FACES)
        after = worst * (1 + HOPE * (best - self._now) / self._now)
        return _odds(after) / _odds(self._now)

    def _rolls(
        self, attacker: int, targets: list[int], exposure: tuple[tuple[Opening, ...], ...]
    ) -> list[list[float]]:
        return [
            [self._attack(attacker, target, opening) for opening in by_roll]
            for target, by_roll in zip(targets, exposure, strict=True)
        ]

    def _attack(self, attacker: int, target: int, opening: Opening) -> float:
        """Our chance once one tank has made the most of an opening."""
        key = attacker, target, opening
        if key not in self._attacks:
            futures = {self._armours: 1.0}
            if opening.modifier is not None:
                hits = hit_chances(self._tanks[attacker].weapons, opening.modifier)
                futures = after_fire(futures, target, hits)
            chance = self._judge.expected(futures)
            if opening.can_ram:
                ramming = self._judge.expected(after_ram(futures, attacker, target))
                chance = max(chance, ramming) if attacker in self._own else min(chance, ramming)
            self._attacks[key] = chance
        return self._attacks[key]


def _odds(chance: float) -> float:
    return (chance + _TINY) / (1 - chance + _TINY)
