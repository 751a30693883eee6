"""The table as a fine grid of places, so that bots can find their way round walls and tanks.

A set of places is one whole number with a bit for each: a step from all of them is a few shifts.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import ceil, floor, isqrt, sqrt
from typing import Final

from robotutor.tanks.geometry import RADIUS, SLACK, WIDTH, Point
from robotutor.tanks.table import Table

Places = int

FINE: Final = 4  # places to a step
STRIDES: Final = (FINE, FINE // 2)  # a whole step where there is room, half a step where not


def clearance(radius: float, stride: int) -> float:
    """How far from a point a stride must start and end, never to come within ``radius`` of it."""
    half = stride / FINE / 2
    return sqrt(radius * radius + half * half) + 2 * SLACK


class Grid:
    """A table's grid of places for a tank's centre, FINE of them to a step.

    ``open`` has, for each of STRIDES, the places between which no wall stops such a stride.
    """

    def __init__(self, table: Table) -> None:
        self._columns = floor((table.width - WIDTH) * FINE) + 1
        self._rows = floor((table.height - WIDTH) * FINE) + 1
        self._pitch = self._columns + FINE  # with a margin, so that no step wraps round
        self._shifts = {
            stride: [(down * self._pitch, isqrt(stride**2 - down**2)) for down in range(stride + 1)]
            for stride in STRIDES
        }
        self.open = [self._open(table, stride) for stride in STRIDES]
        # Like the dark squares of a chessboard: few enough to weigh one by one.
        row = sum(1 << column for column in range(0, self._columns, FINE))
        lines = range(0, self._rows, FINE // 2)
        self.landmarks = sum(row << line * self._pitch + line % FINE for line in lines)

    def _open(self, table: Table, stride: int) -> Places:
        places = self._box(0, 0, table.width, table.height)
        room = RADIUS - SLACK / 10
        for left, top, right, bottom in table.walls:
            places &= ~self._box(left - room, top, right + room, bottom)
            places &= ~self._box(left, top - room, right, bottom + room)
            for corner in product((left, right), (top, bottom)):
                places &= ~self.disc(corner, clearance(RADIUS, stride))
        return places

    def disc(self, centre: Point, radius: float) -> Places:
        """The places within ``radius`` of a point."""
        x, y = centre
        places = 0
        for row in _between(y - radius, y + radius, self._rows):
            down = _length(row) - y
            half = sqrt(abs(radius * radius - down * down))
            places |= self._strip(x - half, x + half) << row * self._pitch
        return places

    def place(self, point: Point) -> Places:
        """The place that is exactly at this point, if there is one."""
        column, row = (point[0] - RADIUS) * FINE, (point[1] - RADIUS) * FINE
        if column % 1 or row % 1 or not (0 <= column < self._columns and 0 <= row < self._rows):
            return 0
        return 1 << int(row * self._pitch + column)

    def spread(self, places: Places, stride: int) -> Places:
        """The places within one stride of these, whatever stands in the way."""
        widened = [places]
        for _column in range(stride):
            places |= places << 1 | places >> 1
            widened.append(places)
        for shift, across in self._shifts[stride]:
            places |= widened[across] << shift | widened[across] >> shift
        return places

    def points(self, places: Places) -> Iterator[Point]:
        """The table's point for each of these places."""
        while places:
            index = places.bit_length() - 1
            places ^= 1 << index
            yield _length(index % self._pitch), _length(index // self._pitch)

    def _box(self, left: float, top: float, right: float, bottom: float) -> Places:
        strip = self._strip(left, right)
        return sum(strip << row * self._pitch for row in _between(top, bottom, self._rows))

    def _strip(self, left: float, right: float) -> Places:
        columns = _between(left, right, self._columns)
        return ((1 << len(columns)) - 1) << columns.start


grid_of = lru_cache(maxsize=8)(Grid)


def on_grid(x: float, y: float) -> Point:
    """The nearest point that lies on the grid's lines."""
    return round(x * FINE) / FINE, round(y * FINE) / FINE


def _length(index: int) -> float:
    return RADIUS + index / FINE


def _between(low: float, high: float, count: int) -> range:
    first, last = ceil((low - RADIUS) * FINE), floor((high - RADIUS) * FINE)
    return range(first if first > 0 else 0, last + 1 if last < count else count)
