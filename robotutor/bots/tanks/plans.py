"""The expert's search. A plan is a whole turn: drive to a spot, fire, then ram or drive on.

The work is bounded by the spots that six steps can reach, never by the clock.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from robotutor.bots.tanks.chances import Futures, Judge, after_fire, after_ram, hit_chances
from robotutor.bots.tanks.ground import Places
from robotutor.bots.tanks.routes import routes_on
from robotutor.bots.tanks.safety import Safety
from robotutor.tanks import Battle, Sight, Table, Tank, Weapon
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import Point, is_close, touching
from robotutor.tanks.pieces import modifier
from robotutor.tanks.table import Obstacle
from robotutor.tanks.view import line_of_sight

RAM_DOUBT: Final = 0.85  # a ram is left to the dice, so it must look clearly better
_FUEL: Final = 1e-9  # of two plans that are worth the same, the one with fewer steps is taken


class Plan(NamedTuple):
    """Tanks are given by their place in ``battle.tanks``."""

    value: float
    spot: Point  # where it fires from, or starts its ram
    target: int | None  # what it fires at
    modifier: int
    rammed: int | None
    rest: Point  # where the turn ends


class Spot(NamedTuple):
    at: Point
    shots: list[tuple[int, int]]  # each target in sight, with its modifier
    rams: list[tuple[int, Point]]  # each enemy that one step hits, with where that step ends
    reach: list[Places]


class Scout:
    """The lie of the land for one tank while the others stand still. It lasts a whole turn."""

    def __init__(self, table: Table, others: tuple[Point, ...], enemies: tuple[Point, ...]) -> None:
        self.routes, self._enemies = routes_on(table, others), enemies
        self.rests = self.routes.ground.landmarks & self.routes.free
        self.lookouts = self.rests
        for enemy in enemies:
            self.lookouts |= self.routes.near(enemy)
        self._spots: dict[Point, Spot] = {}

    def spot(self, at: Point) -> Spot:
        """Its enemies are counted among the enemies alone."""
        if at not in self._spots:
            self._spots[at] = Spot(at, [*self._shots(at)], [*self._rams(at)], self.routes.reach(at))
        return self._spots[at]

    def _shots(self, at: Point) -> Iterator[tuple[int, int]]:
        table, others = self.routes.table, self.routes.others
        if any(touching(at, other) for other in others):
            return
        for number, enemy in enumerate(self._enemies):
            between = [other for other in others if other != enemy]
            sight = line_of_sight(at, enemy, table.walls, between)
            if sight is not Sight.HIDDEN:
                yield number, modifier(is_close(at, enemy), sight is Sight.COVER)

    def _rams(self, at: Point) -> Iterator[tuple[int, Point]]:
        table, others = self.routes.table, self.routes.others
        for number, enemy in enumerate(self._enemies):
            if is_close(at, enemy):
                step = step_towards(at, enemy)
                end, stopper = table.step(at, step.across, step.down, others)
                touched = [other for other in others if touching(end, other)]
                if stopper is Obstacle.TANK and touched == [enemy]:
                    yield number, end


_scout_for = lru_cache(maxsize=4)(Scout)


@lru_cache(maxsize=4)
def _judge_for(kinds: tuple[Tank, ...], side: str, all_tanks_act: bool) -> Judge:
    return Judge(kinds, side, all_tanks_act)


_safety_for = lru_cache(maxsize=4)(Safety)


class Planner:
    """Plans for one tank of a battle, wherever on the table it has got to."""

    def __init__(self, battle: Battle, name: str) -> None:
        tank = battle.tank(name)
        self._mover = battle.tanks.index(tank)
        self._enemies = [battle.tanks.index(enemy) for enemy in battle.enemies_of(tank.side)]
        others = tuple(other.at for other in battle.tanks if other is not tank)
        enemies = tuple(battle.tanks[enemy].at for enemy in self._enemies)
        self.scout = _scout_for(battle.table, others, enemies)
        # Where this tank stands is blanked out, so that what is learnt holds for all its steps.
        lifted = tuple(each._replace(at=(0, 0)) if each is tank else each for each in battle.tanks)
        kinds = tuple(each._replace(at=(0, 0)) for each in battle.tanks)
        self.judge = _judge_for(kinds, tank.side, battle.rules.all_tanks_act)
        self._safety = _safety_for(battle.table, lifted, tank.side, self.judge)
        self.now: Futures = {tuple(each.armour for each in battle.tanks): 1.0}

    def best(
        self, start: Point, steps: range, weapons: tuple[Weapon, ...], futures: Futures
    ) -> list[Plan]:
        """The best plan for each of these numbers of steps, with these weapons still to fire."""
        here, ground = self.scout.spot(start), self.scout.routes.ground
        armed = any(weapon.dice for weapon in weapons)
        rests = sorted(
            (
                (self.factor(at), ground.place(at), at)
                for at in ground.points(here.reach[steps[-1]] & self.scout.rests)
            ),
            reverse=True,
        )
        worths: dict[tuple[int | None, int, int | None], _Worth] = {}

        def worth(target: int | None, bonus: int, rammed: int | None) -> _Worth:
            if (target, bonus, rammed) not in worths:
                after = futures
                if target is not None:
                    after = after_fire(after, target, hit_chances(weapons, bonus))
                if rammed is not None:
                    after = after_ram(after, self._mover, rammed)
                worths[target, bonus, rammed] = self.worth(after)
            return worths[target, bonus, rammed]

        def plans(spot: Spot, used: int, spare: int) -> Iterator[Plan]:
            shots = [(self._enemies[number], bonus) for number, bonus in spot.shots if armed]
            target, bonus = max(
                shots, key=lambda shot: worth(*shot, None).value(1), default=(None, 0)
            )
            factor, rest = next(
                ((factor, at) for factor, place, at in rests if place & spot.reach[spare]),
                (-1.0, spot.at),
            )
            if (spot is here or rest is spot.at) and self.factor(spot.at) >= factor:
                factor, rest = self.factor(spot.at), spot.at
            value = worth(target, bonus, None).value(factor) - used * _FUEL
            yield Plan(value, spot.at, target, bonus, None, rest)
            for number, end in spot.rams if spare else ():
                rammed = self._enemies[number]
                value = (
                    worth(target, bonus, rammed).value(self.factor(end) * RAM_DOUBT)
                    - (used + 1) * _FUEL
                )
                yield Plan(value, spot.at, target, bonus, rammed, end)

        stages = [[here]]
        for used in range(1, steps[-1] + 1):
            fresh = here.reach[used] & ~here.reach[used - 1] & self.scout.lookouts
            spots = map(
                self.scout.spot, ground.points(fresh if armed else fresh & ~self.scout.rests)
            )
            stages.append([spot for spot in spots if spot.rams or (armed and spot.shots)])
        return [
            max(
                (
                    plan
                    for used in range(most + 1)
                    for spot in stages[used]
                    for plan in plans(spot, used, most - used)
                ),
                key=lambda plan: plan.value,
            )
            for most in steps
        ]

    def factor(self, rest: Point) -> float:
        return self._safety.factor(self._mover, rest)

    def worth(self, futures: Futures) -> _Worth:
        settled = going_on = hoped = 0.0
        for armours, chance in futures.items():
            value = self.judge.chance(armours)
            if value in (0, 1) or not any(armours):
                settled += chance * value
            else:
                going_on += chance
                hoped += chance * value
        return _Worth(settled, going_on, hoped / going_on if going_on else 0.5)


class _Worth(NamedTuple):
    settled: float  # what we get from battles that end in this turn
    going_on: float  # the chance that the battle goes on
    chance: float  # our chance if it does, wherever the tanks stand

    def value(self, factor: float) -> float:
        tilted = self.chance * factor
        return self.settled + self.going_on * tilted / (tilted + 1 - self.chance)
