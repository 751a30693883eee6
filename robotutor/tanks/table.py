"""The table with its walls, and how far a tank can drive on it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from math import inf, sqrt
from typing import Final, NamedTuple

from robotutor.errors import InputError
from robotutor.game import svg_of
from robotutor.i18n import _
from robotutor.tanks.geometry import (
    RADIUS,
    SLACK,
    WIDTH,
    Point,
    Wall,
    checked_point,
    checked_wall,
    distance,
    nearest_point,
    ray_to_disc,
    ray_to_wall,
    snapped,
)

LARGEST_TABLE: Final = 40
MOST_WALLS: Final = 40
STEP_CM: Final = 10
SCRAPE: Final = 0.001  # a hull may scrape a wall by this much, so a gap one step wide is passable


class Obstacle(StrEnum):
    """What can stop a tank's step, or keep it from standing somewhere."""

    WALL = "wall"
    EDGE = "edge"
    TANK = "tank"


class Table(NamedTuple):
    """The playing area: its size in steps, its walls and its starting places.

    ``starts`` holds, for each side, the places of its first, second and third tank.
    """

    width: float
    height: float
    walls: tuple[Wall, ...] = ()
    starts: tuple[tuple[Point, ...], ...] = ()
    step_cm: float = STEP_CM

    @classmethod
    def of(
        cls,
        size: Point,
        walls: Iterable[Wall] = (),
        starts: Iterable[Iterable[Point]] = (),
        step_cm: float = STEP_CM,
    ) -> Table:
        """Make a table from checked values, with every length rounded to a thousandth."""
        width, height = snapped_point(size)
        if not (1 <= width <= LARGEST_TABLE and 1 <= height <= LARGEST_TABLE):
            raise InputError(_("A table is 1 to {most} steps each way.", most=LARGEST_TABLE))
        if not 1 <= step_cm <= 50:
            raise InputError(_("A step is 1 to 50 cm long."))
        built = tuple(checked_wall([*map(snapped, checked_wall(wall))]) for wall in walls)
        if len(built) > MOST_WALLS:
            raise InputError(_("A table has room for {most} walls at most.", most=MOST_WALLS))
        places = tuple(tuple(map(snapped_point, side)) for side in starts)
        return cls(width, height, built, places, snapped(step_cm))

    def in_the_way(self, centre: Point) -> Obstacle | None:
        """What keeps a tank from standing here, if anything."""
        room = RADIUS - SLACK
        x, y = centre
        if not (room <= x <= self.width - room and room <= y <= self.height - room):
            return Obstacle.EDGE
        if any(distance(centre, nearest_point(wall, centre)) < room for wall in self.walls):
            return Obstacle.WALL
        return None

    def step(
        self, start: Point, across: float, down: float, others: Sequence[Point] = ()
    ) -> tuple[Point, Obstacle | None]:
        """T4, T11: where a straight step ends, and what stopped it, if anything did."""
        x, y = start
        end_x, end_y = x + across, y + down
        reach = length = sqrt(across * across + down * down)
        heading = across / length, down / length
        stopper = None
        if not RADIUS <= end_x <= self.width - RADIUS or not (
            RADIUS <= end_y <= self.height - RADIUS
        ):
            room = min(_to_edge(x, heading[0], self.width), _to_edge(y, heading[1], self.height))
            if room < reach - SCRAPE:
                reach, stopper = room, Obstacle.EDGE
        middle_x, middle_y = x + across / 2, y + down / 2
        span_x, span_y = abs(across) / 2 + RADIUS, abs(down) / 2 + RADIUS
        for wall in self.walls:
            left, top, right, bottom = wall
            if left - span_x < middle_x < right + span_x and (
                top - span_y < middle_y < bottom + span_y
            ):
                room = _to_wall(start, heading, wall)
                if room < reach - SCRAPE:
                    reach, stopper = room, Obstacle.WALL
        for other in others:
            if ray_to_disc(start, heading, other, WIDTH + SLACK) <= reach:
                reach, stopper = min(reach, _to_tank(start, heading, other)), Obstacle.TANK
        if stopper:
            reach = max(reach, 0)
            end_x, end_y = x + heading[0] * reach, y + heading[1] * reach
        return (snapped(end_x), snapped(end_y)), stopper

    def _repr_svg_(self) -> str:
        return svg_of(self)


def snapped_point(value: object) -> Point:
    """The value as a checked point, rounded to a thousandth of a step."""
    x, y = checked_point(value)
    return snapped(x), snapped(y)


def _to_edge(place: float, speed: float, size: float) -> float:
    if not speed:
        return inf
    return ((size - RADIUS if speed > 0 else RADIUS) - place) / speed


def _to_wall(start: Point, heading: Point, wall: Wall) -> float:
    """A hull meets a wall when its centre meets the wall grown by a radius, corners rounded."""
    near_x, near_y = nearest_point(wall, start)
    if (near_x - start[0]) * heading[0] + (near_y - start[1]) * heading[1] <= 0:
        return inf  # driving along it or away
    left, top, right, bottom = wall
    grown = (left - RADIUS, top - RADIUS, right + RADIUS, bottom + RADIUS)
    room = ray_to_wall(start, heading, grown)
    if room == inf:
        return inf
    x, y = start[0] + heading[0] * room, start[1] + heading[1] * room
    if left <= x <= right or top <= y <= bottom:
        return room
    corner = nearest_point(wall, (x, y))
    if ray_to_disc(start, heading, corner, RADIUS - SCRAPE) == inf:
        return inf
    return ray_to_disc(start, heading, corner, RADIUS)


def _to_tank(start: Point, heading: Point, other: Point) -> float:
    """How far to the touch. A hull that only grazes the other stops right beside it."""
    beside = (other[0] - start[0]) * heading[0] + (other[1] - start[1]) * heading[1]
    return min(beside, ray_to_disc(start, heading, other, WIDTH))
