"""What a tank could do to one that stands at some point, for each roll that it might get.

This is a quick guess: it minds the walls but not the other tanks, which will have moved.
"""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple

from robotutor.bots.tanks.grid import Grid, Places, grid_of
from robotutor.bots.tanks.routes import CLOSE_RANGE, routes_on
from robotutor.dice import FACES
from robotutor.tanks import Sight, Table
from robotutor.tanks.geometry import RADIUS, Point, Wall, is_close
from robotutor.tanks.pieces import modifier
from robotutor.tanks.view import line_of_sight

_MOST_VIEWPOINTS: Final = 4  # for each roll: this bounds the work on any table


class Opening(NamedTuple):
    """What an attacker can do after one roll: its shot's modifier, and whether it can ram."""

    modifier: int | None  # None if the target stays hidden
    can_ram: bool


@lru_cache(maxsize=1024)
def openings(table: Table, attacker: Point, target: Point) -> tuple[Opening, ...]:
    """The attacker's opening against the target for each roll, from 1 to 6."""
    close = _close_to(grid_of(table), target)
    found = []
    seen = Sight.HIDDEN
    was_close = is_close(attacker, target)
    for within, viewpoints in _advance(table, attacker):
        for viewpoint in viewpoints:
            if seen is Sight.CLEAR:
                break
            sight = _sight(table.walls, viewpoint, target)
            seen = seen if sight is Sight.HIDDEN else sight
        gets_close = bool(within & close)
        bonus = None if seen is Sight.HIDDEN else modifier(gets_close, seen is Sight.COVER)
        found.append(Opening(bonus, was_close and seen is Sight.CLEAR))
        was_close = gets_close
    return tuple(found)


@lru_cache(maxsize=32)
def _advance(table: Table, start: Point) -> list[tuple[Places, list[Point]]]:
    """For each roll: the places in reach, and a few of the new ones to look from."""
    routes = routes_on(table, ())
    reach = routes.reach(start)
    stages = []
    for roll in FACES:
        fresh = [*routes.grid.points(reach[roll] & ~reach[roll - 1] & routes.grid.landmarks)]
        thinned = fresh[:: len(fresh) // _MOST_VIEWPOINTS + 1] + fresh[-1:]
        stages.append((reach[roll], thinned))
    stages[0][1].append(start)
    return stages


@lru_cache(maxsize=256)
def _close_to(grid: Grid, target: Point) -> Places:
    return grid.disc(target, CLOSE_RANGE)


@lru_cache(maxsize=4096)
def _sight(walls: tuple[Wall, ...], viewpoint: Point, target: Point) -> Sight:
    if abs(viewpoint[0] - target[0]) <= RADIUS >= abs(viewpoint[1] - target[1]):
        return Sight.CLEAR
    return line_of_sight(viewpoint, target, walls, ())
