"""What a tank could fire at, ram and reach from each point of the table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from robotutor.bots.tanks.grid import Places
from robotutor.bots.tanks.routes import routes_on
from robotutor.tanks import Sight, Table
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import Point, is_close, touching
from robotutor.tanks.pieces import modifier
from robotutor.tanks.table import Obstacle
from robotutor.tanks.view import line_of_sight


class AttackSpot(NamedTuple):
    """A point of the table, with the shots and rams that a tank has from there."""

    at: Point
    shots: list[tuple[int, int]]  # each enemy in sight, with its modifier
    rams: list[tuple[int, Point]]  # each enemy that one step hits, with where that step ends


class AttackFinder:
    """Finds and caches one tank's shots, rams and reach, while the others stand still.

    Each enemy is its number and its place. ``rests`` are the places to consider ending a turn in,
    and ``rings`` those close to an enemy.
    """

    def __init__(
        self, table: Table, others: tuple[Point, ...], enemies: tuple[tuple[int, Point], ...]
    ) -> None:
        self.routes, self._enemies = routes_on(table, others), enemies
        self.rests = self.routes.grid.landmarks & self.routes.free
        self.rings = 0
        for _number, enemy in enemies:
            self.rings |= self.routes.near(enemy)
        self._spots: dict[Point, AttackSpot] = {}
        self._reaches: dict[Point, list[Places]] = {}

    def spot(self, at: Point) -> AttackSpot:
        """The shots and rams that the tank would have from this point."""
        if at not in self._spots:
            self._spots[at] = AttackSpot(at, [*self._shots(at)], [*self._rams(at)])
        return self._spots[at]

    def reach(self, start: Point) -> list[Places]:
        """The places within no steps of ``start``, within one step, and so on."""
        if start not in self._reaches:
            self._reaches[start] = self.routes.reach(start)
        return self._reaches[start]

    def _shots(self, at: Point) -> Iterator[tuple[int, int]]:
        table, others = self.routes.table, self.routes.others
        if any(touching(at, other) for other in others):
            return
        for number, enemy in self._enemies:
            sight = line_of_sight(at, enemy, table.walls, others)
            if sight is not Sight.HIDDEN:
                yield number, modifier(is_close(at, enemy), sight is Sight.COVER)

    def _rams(self, at: Point) -> Iterator[tuple[int, Point]]:
        table, others = self.routes.table, self.routes.others
        for number, enemy in self._enemies:
            if is_close(at, enemy):
                step = step_towards(at, enemy)
                end, stopper = table.step(at, step.across, step.down, others)
                touched = [other for other in others if touching(end, other)]
                if stopper is Obstacle.TANK and touched == [enemy]:
                    yield number, end
