"""How good a place is to end the turn in: the enemy's best answer, then our own next turn."""

from __future__ import annotations

from typing import Final

from robotutor.bots.tanks.chances import WinEstimator, after_fire, after_ram, hit_chances, total
from robotutor.bots.tanks.openings import Opening, openings
from robotutor.dice import FACES
from robotutor.tanks import Table, Tank
from robotutor.tanks.geometry import Point, distance

HOPE: Final = 0.5  # our own next turn counts for less: the enemy moves first
EAGERNESS: Final = 0.004  # for each step nearer the enemy, so that two experts do meet
_TINY: Final = 1e-6

Exposure = tuple[tuple[Opening, ...], ...]  # for each enemy, its opening for each roll


class AttackValues:
    """Our chance to win once one tank has made the most of an opening against another.

    It does not depend on where the tanks stand.
    """

    def __init__(self, tanks: tuple[Tank, ...], side: str, all_tanks_act: bool) -> None:
        self.estimator = WinEstimator(tanks, side, all_tanks_act)
        self.armours = tuple(tank.armour for tank in tanks)
        self.own = [index for index, tank in enumerate(tanks) if tank.side == side]
        self.enemies = [index for index, tank in enumerate(tanks) if tank.side != side]
        self._tanks = tanks
        self._known: dict[tuple[int, int, Opening], float] = {}
        self._rows: dict[tuple[int, int, tuple[Opening, ...]], list[float]] = {}

    def by_roll(self, attacker: int, target: int, row: tuple[Opening, ...]) -> list[float]:
        """Our chance to win after each of the attacker's openings, one for each roll."""
        key = attacker, target, row
        if (found := self._rows.get(key)) is None:
            found = self._rows[key] = [self._after(attacker, target, opening) for opening in row]
        return found

    def _after(self, attacker: int, target: int, opening: Opening) -> float:
        key = attacker, target, opening
        if key not in self._known:
            futures = {self.armours: 1.0}
            if opening.modifier is not None:
                hits = hit_chances(self._tanks[attacker].weapons, opening.modifier)
                futures = after_fire(futures, target, hits)
            chance = self.estimator.expected(futures)
            if opening.can_ram:
                ramming = self.estimator.expected(after_ram(futures, attacker, target))
                chance = max(chance, ramming) if attacker in self.own else min(chance, ramming)
            self._known[key] = chance
        return self._known[key]


class SafetyMap:
    """Rates the places where one tank, the ``mover``, could end its turn as others stand still."""

    def __init__(
        self, table: Table, others: tuple[Point, ...], mover: int, attack_values: AttackValues
    ) -> None:
        self._table, self._mover, self._attack_values = table, mover, attack_values
        places = {index + (index >= mover): at for index, at in enumerate(others)}
        self._enemies = [places[enemy] for enemy in attack_values.enemies]
        self._now = attack_values.estimator.chance(attack_values.armours)
        self._factors: dict[Point, float] = {}
        self._weighed: dict[Exposure, float] = {}
        # For each enemy and roll: the worst it can do without touching the mover. And our best.
        self._threats = [[self._now] * len(FACES) for _enemy in self._enemies]
        self._hope = self._now
        for own in attack_values.own:
            if own != mover:
                self._threats, self._hope = self._with(own, self._exposure(places[own]))

    def factor(self, at: Point) -> float:
        """What ending the turn there multiplies our odds of winning by."""
        if at not in self._factors:
            exposure = self._exposure(at)
            if exposure not in self._weighed:
                threats, hope = self._with(self._mover, exposure)
                worst = min(map(total, threats)) / len(FACES)
                after = worst * (1 + HOPE * (hope - self._now) / self._now)
                self._weighed[exposure] = _odds(after) / _odds(self._now)
            away = min([distance(at, enemy) for enemy in self._enemies])
            self._factors[at] = self._weighed[exposure] / (1 + EAGERNESS * away)
        return self._factors[at]

    def _exposure(self, at: Point) -> Exposure:
        return tuple([openings(self._table, enemy, at) for enemy in self._enemies])

    def _with(self, own: int, exposure: Exposure) -> tuple[list[list[float]], float]:
        """Each side picks a tank, rolls, and then picks a target. Openings work both ways."""
        by_roll = self._attack_values.by_roll
        threats = []
        attacks = [self._now] * len(FACES)
        for enemy, row, known in zip(
            self._attack_values.enemies, exposure, self._threats, strict=True
        ):
            threats.append([*map(min, known, by_roll(enemy, own, row))])
            attacks = [*map(max, attacks, by_roll(own, enemy, row))]
        return threats, max(self._hope, total(attacks) / len(FACES))


def _odds(chance: float) -> float:
    return (chance + _TINY) / (1 - chance + _TINY)
