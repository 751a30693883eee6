"""Where a tank can get to without touching anything, and the first step of the way."""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from typing import Final

from robotutor.bots.tanks.grid import STRIDES, Places, clearance, grid_of, on_grid
from robotutor.dice import FACES
from robotutor.tanks import Battle, Drive, Sight, Table
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import SLACK, WIDTH, Point, distance
from robotutor.tanks.view import line_of_sight

CLOSE_RANGE: Final = WIDTH + 1 - 2 * SLACK  # T8, between centres
_NEAR: Final = 1.8  # still close when moved to the grid
_WAYS: Final = [(1, 0), (0.866, 0.5), (0.5, 0.866)]
_CLOCK: Final = [way for x, y in _WAYS for way in [(x, y), (-y, x), (-x, -y), (y, -x)]]


class Routes:
    """Finds one tank's ways across the grid, while the ``others`` stand still."""

    def __init__(self, table: Table, others: tuple[Point, ...]) -> None:
        self.table, self.others, self.grid = table, others, grid_of(table)
        self._room = dict(zip(STRIDES, self.grid.open, strict=True))
        for stride, other in product(STRIDES, others):
            self._room[stride] &= ~self.grid.disc(other, clearance(WIDTH, stride))
        self.free = self._room[min(STRIDES)]

    def reach(self, start: Point, steps: int = max(FACES)) -> list[Places]:
        """The places within no steps, within one step, and so on."""
        within = [self.grid.place(start) & self.free, self._first_steps(start)]
        for _step in range(1, steps):
            within.append(self._stepped(within[-1]))
        return within

    def near(self, target: Point) -> Places:
        """A ring of free places that are close to a tank."""
        ring = 0
        for across, down in _CLOCK:
            ring |= self.grid.place(on_grid(target[0] + across * _NEAR, target[1] + down * _NEAR))
        return ring & self.free

    def step(self, start: Point, goals: Places, towards: Point) -> Drive | None:
        """The first step of a shortest way to any of the goals. None if there is no way."""
        firsts = self._first_steps(start) & ~self.grid.place(start)
        while not goals & firsts:
            wider = self._stepped(goals)
            if wider == goals:
                return None
            goals = wider
        best = min(self.grid.points(goals & firsts), key=lambda end: distance(end, towards))
        return step_towards(start, best)

    def _stepped(self, places: Places) -> Places:
        after = 0
        for stride, room in self._room.items():
            after |= self.grid.spread(places & room, stride) & room
        return after

    def _first_steps(self, start: Point) -> Places:
        if place := self.grid.place(start) & self.free:
            return self._stepped(place)
        # Off the grid or hard by something, a step has to be tried to be trusted.
        ends = self.grid.points(self.grid.disc(start, 1) & self.free)
        return sum(
            self.grid.place((x, y))
            for x, y in ends
            if not self.table.step(start, x - start[0], y - start[1], self.others)[1]
        )


routes_on = lru_cache(maxsize=16)(Routes)


def routes_for(battle: Battle, name: str) -> Routes:
    """The routes of the named tank, with every other tank standing where it is."""
    return routes_on(battle.table, tuple(tank.at for tank in battle.tanks if tank.name != name))


def approach(battle: Battle, target: str) -> Drive | None:
    """The picked tank's next step, round walls and tanks, to get close to a target and see it.

    None if it is there already, has no steps left, or has no way to go.
    """
    tank, goal = battle.active, battle.tank(target).at
    aim = battle.aim(tank.name, target)
    arrived = aim.close and aim.sight is not Sight.HIDDEN and not battle.touching(tank.name)
    if arrived or not battle.steps:
        return None
    routes = routes_for(battle, tank.name)
    return routes.step(tank.at, _lookouts(routes, goal), goal)


@lru_cache(maxsize=4)
def _lookouts(routes: Routes, target: Point) -> Places:
    """Close places from which a target is seen. In a tight corner, the ring may have none."""
    grid, walls = routes.grid, routes.table.walls
    for places in routes.near(target), grid.disc(target, CLOSE_RANGE) & routes.free:
        if lookouts := sum(
            grid.place(spot)
            for spot in grid.points(places)
            if line_of_sight(spot, target, walls, routes.others) is not Sight.HIDDEN
        ):
            return lookouts
    return 0
