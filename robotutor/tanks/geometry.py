"""The geometry of points, walls and round hulls. Lengths are in steps, and y grows downwards.

Only + - * / and sqrt are used, as they give the very same answer on every device.
"""

from __future__ import annotations

from collections.abc import Mapping, Set
from math import inf, sqrt
from numbers import Real
from typing import Any, Final

from robotutor.arguments import listed, wrong
from robotutor.errors import InputError
from robotutor.i18n import Message, _

Point = tuple[float, float]
Wall = tuple[float, float, float, float]  # left, top, right, bottom

WIDTH: Final = 1.0  # T4: a tank takes up a disc one step across
RADIUS: Final = WIDTH / 2
SLACK: Final = 0.005  # lengths that differ by less than this (half a millimetre) are the same
_TOUCH: Final = WIDTH + SLACK
FURTHEST: Final = 1_000_000


def snapped(length: float) -> float:
    """A length rounded to a thousandth of a step, so that a position survives being written."""
    return round(length * 1000) / 1000


def distance(start: Point, end: Point) -> float:
    across, down = end[0] - start[0], end[1] - start[1]
    return sqrt(across * across + down * down)


def gap(one: Point, other: Point) -> float:
    """The distance from hull to hull between tanks centred on these points."""
    return distance(one, other) - WIDTH


def touching(one: Point, other: Point) -> bool:
    """T11: whether no gap is left between the hulls of tanks centred on these points."""
    across, down = other[0] - one[0], other[1] - one[1]
    return across * across + down * down <= _TOUCH * _TOUCH


def is_close(one: Point, other: Point) -> bool:
    """T8: whether the gap between two hulls is strictly less than one step."""
    return gap(one, other) < 1 - SLACK


def nearest_point(wall: Wall, point: Point) -> Point:
    """The point of a wall that is nearest to the given one."""
    left, top, right, bottom = wall
    x, y = point
    return (
        left if x < left else right if x > right else x,
        top if y < top else bottom if y > bottom else y,
    )


def ray_to_disc(start: Point, heading: Point, centre: Point, radius: float) -> float:
    """How far a ray goes before it meets a disc; inf if it never does. A heading is 1 long."""
    across, down = centre[0] - start[0], centre[1] - start[1]
    ahead = across * heading[0] + down * heading[1]
    aside = across * heading[1] - down * heading[0]
    if ahead <= 0 or abs(aside) > radius:
        return inf
    return ahead - sqrt(radius * radius - aside * aside)


def ray_to_wall(start: Point, heading: Point, wall: Wall) -> float:
    """How far a ray goes before it enters a wall; inf if it never does."""
    enters, leaves = 0.0, inf
    for origin, speed, low, high in (
        (start[0], heading[0], wall[0], wall[2]),
        (start[1], heading[1], wall[1], wall[3]),
    ):
        if speed:
            first, last = (low - origin) / speed, (high - origin) / speed
            if speed < 0:
                first, last = last, first
            if first > enters:
                enters = first
            if last < leaves:
                leaves = last
        elif not low < origin < high:
            return inf
    return enters if enters < leaves else inf


def checked_point(value: object, argument: str = "") -> Point:
    """The value as a point. Raises InputError, which names any ``argument``, unless it is one."""
    found = _numbers(value)
    if len(found) != 2:
        if argument:
            raise wrong(argument, value, _("two numbers, such as (2, 3.5)"))
        raise InputError(
            _("A point is two numbers, such as (2, 3.5), not {value}.", value=repr(value)[:40])
        )
    return found[0], found[1]


def checked_wall(value: object) -> Wall:
    """A wall from any two opposite corners."""
    found = _numbers(value)
    if len(found) != 4 or found[0] == found[2] or found[1] == found[3]:
        raise InputError(
            _(
                "A wall is two opposite corners, such as (4, 1, 5, 3), not {value}.",
                value=repr(value)[:40],
            )
        )
    (left, right), (top, bottom) = sorted(found[::2]), sorted(found[1::2])
    return left, top, right, bottom


def listed_points(argument: str, value: object) -> list[Point]:
    """An argument that is a list of points, each checked."""
    wanted = _("a list of points, such as [(2, 3.5)]")
    return [*map(checked_point, _rows(argument, value, 2, wanted))]


def listed_walls(value: object) -> list[Wall]:
    """The argument ``walls`` as a list, each wall checked."""
    wanted = _("a list of walls, such as [(4, 1, 5, 3)]")
    return [*map(checked_wall, _rows("walls", value, 4, wanted))]


def _rows(argument: str, value: object, length: int, wanted: Message) -> list[Any]:
    rows = listed(argument, value, wanted)
    if any(len(_numbers(row)) != length for row in rows):
        raise wrong(argument, value, wanted)
    return rows


def _numbers(value: Any) -> list[float]:
    """The numbers in a short sequence; none at all if it holds anything else."""
    if type(value) is not tuple and isinstance(value, bytes | Mapping | Set):
        return []
    try:
        items = list(value) if len(value) <= 4 else []
    except TypeError:
        return []
    numeric = all(isinstance(item, Real) for item in items)
    if numeric and all(abs(item) <= FURTHEST for item in items):  # false for NaN too
        return [float(item) for item in items]
    return []
