"""The expert's search. A plan is a whole turn: drive to a spot, fire, then ram or drive on.

The work is bounded by the spots that six steps can reach, never by the clock.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from robotutor.bots.tanks.attacks import AttackFinder, AttackSpot
from robotutor.bots.tanks.chances import Futures, Prospects, after_fire, after_ram, hit_chances
from robotutor.bots.tanks.safety import AttackValues, SafetyMap
from robotutor.tanks import Battle, Weapon
from robotutor.tanks.geometry import Point

RAM_DOUBT: Final = 0.85  # a ram is left to the dice, so it must look clearly better
_FUEL: Final = 1e-9  # of two plans that are worth the same, the one with fewer steps is taken


class Plan(NamedTuple):
    """One way to play out a turn, and its value. Tanks are indexes into ``battle.tanks``."""

    value: float
    spot: Point  # where it fires from, or starts its ram
    target: int | None  # what it fires at
    modifier: int
    rammed: int | None
    rest: Point  # where the turn ends


# What these learn holds for every step of a turn, and no answer depends on their being kept.
_finder = lru_cache(maxsize=4)(AttackFinder)
_attack_values = lru_cache(maxsize=4)(AttackValues)
_safety_map = lru_cache(maxsize=4)(SafetyMap)


class Planner:
    """What the search needs for one tank's turn: its attacks, its safety and the win estimate."""

    def __init__(self, battle: Battle, name: str) -> None:
        tank = battle.tank(name)
        self.mover, self.start = battle.tanks.index(tank), tank.at
        unplaced = tuple(each._replace(at=(0, 0)) for each in battle.tanks)
        attack_values = _attack_values(unplaced, tank.side, battle.rules.all_tanks_act)
        others = tuple(other.at for other in battle.tanks if other is not tank)
        enemies = tuple((enemy, battle.tanks[enemy].at) for enemy in attack_values.enemies)
        self.finder = _finder(battle.table, others, enemies)
        self.factor = _safety_map(battle.table, others, self.mover, attack_values).factor
        self.estimator = attack_values.estimator
        self.now: Futures = {attack_values.armours: 1.0}


class Search:
    """The search among plans of up to ``most`` steps, with these weapons still to fire."""

    def __init__(
        self, planner: Planner, weapons: tuple[Weapon, ...], futures: Futures, most: int
    ) -> None:
        self._planner, self._weapons, self._futures = planner, weapons, futures
        self._armed = any(weapon.dice for weapon in weapons)
        self._known: dict[tuple[int | None, int, int | None], Prospects] = {}
        finder, grid = planner.finder, planner.finder.routes.grid
        reach = finder.reach(planner.start)
        rests = grid.points(reach[most] & finder.rests)
        self._rests = sorted(
            ((planner.factor(at), grid.place(at), at) for at in rests), reverse=True
        )
        lookouts = finder.rings | finder.rests if self._armed else finder.rings
        self._spots = [(0, finder.spot(planner.start))] + [
            (used, finder.spot(at))
            for used in range(1, most + 1)
            for at in grid.points(reach[used] & ~reach[used - 1] & lookouts)
        ]
        self._aims = {spot.at: self._aim(spot) for _used, spot in self._spots}

    def best(self, steps: int) -> Plan:
        """The plan with the highest value that takes at most this many steps."""
        plans = (
            plan
            for used, spot in self._spots
            if not used or (used <= steps and (spot.rams or (self._armed and spot.shots)))
            for plan in self._plans(spot, used, steps - used)
        )
        return max(plans, key=lambda plan: plan.value)

    def _aim(self, spot: AttackSpot) -> tuple[int | None, int]:
        if not (self._armed and spot.shots):
            return None, 0
        return max(spot.shots, key=lambda shot: self._prospects(shot[0], shot[1], None).value(1))

    def _plans(self, spot: AttackSpot, used: int, spare: int) -> Iterator[Plan]:
        target, bonus = self._aims[spot.at]
        factor, rest = self._refuge(spot.at, spare)
        value = self._prospects(target, bonus, None).value(factor)
        yield Plan(value - used * _FUEL, spot.at, target, bonus, None, rest)
        for rammed, end in spot.rams if spare else ():
            prospects = self._prospects(target, bonus, rammed)
            value = prospects.value(self._planner.factor(end) * RAM_DOUBT)
            yield Plan(value - (used + 1) * _FUEL, spot.at, target, bonus, rammed, end)

    def _refuge(self, start: Point, steps: int) -> tuple[float, Point]:
        """The best place to end the turn within so many steps, and its factor."""
        staying = self._planner.factor(start)
        within = self._planner.finder.reach(start)[steps] if steps else 0
        for factor, place, at in self._rests if within else ():
            if factor <= staying:
                break
            if place & within:
                return factor, at
        return staying, start

    def _prospects(self, target: int | None, bonus: int, rammed: int | None) -> Prospects:
        key = target, bonus, rammed
        if key not in self._known:
            futures = self._futures
            if target is not None:
                futures = after_fire(futures, target, hit_chances(self._weapons, bonus))
            if rammed is not None:
                futures = after_ram(futures, self._planner.mover, rammed)
            self._known[key] = self._planner.estimator.prospects(futures)
        return self._known[key]
