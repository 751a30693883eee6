"""T9: how much of a target is seen from the shooter's centre.

The target fills a wedge of the view. What a ray meets first can change only where it passes a
wall's corner or grazes a hull, so the wedge is cut there, and one ray speaks for each slice.
A ray is named by its slope: how far it strays aside for each step towards the target.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import groupby, pairwise
from math import sqrt
from typing import Final, NamedTuple

from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.tanks.geometry import (
    RADIUS,
    Point,
    Wall,
    checked_point,
    checked_wall,
    distance,
    ray_to_disc,
    ray_to_wall,
)

HAIRLINE: Final = 1e-9  # a slice thinner than this is a rounding error, not a chink


class Sight(StrEnum):
    CLEAR = "clear"
    COVER = "cover"
    HIDDEN = "hidden"


class Wedge(NamedTuple):
    """The slice of the view between two points on the target's hull."""

    visible: bool
    first: Point
    last: Point


def sight(
    shooter: Point, target: Point, walls: Iterable[Wall] = (), others: Iterable[Point] = ()
) -> Sight:
    """Whether a target is ``"clear"``, in ``"cover"`` or ``"hidden"``. Lengths are in steps."""
    shooter, target = checked_point(shooter), checked_point(target)
    if distance(shooter, target) <= RADIUS:
        raise InputError(_("The shooter and the target cannot stand in the same place."))
    return line_of_sight(
        shooter, target, [*map(checked_wall, walls)], [*map(checked_point, others)]
    )


def line_of_sight(
    shooter: Point, target: Point, walls: Sequence[Wall], others: Sequence[Point]
) -> Sight:
    """``sight`` for places that are already checked."""
    seen = {visible for visible, _low, _high in _slices(shooter, target, walls, others)}
    return Sight.COVER if len(seen) == 2 else Sight.CLEAR if True in seen else Sight.HIDDEN


def wedges(
    shooter: Point, target: Point, walls: Sequence[Wall] = (), others: Sequence[Point] = ()
) -> tuple[Wedge, ...]:
    """The seen and unseen parts of the target, from one edge to the other, for drawing."""
    far = distance(shooter, target)
    axis = (target[0] - shooter[0]) / far, (target[1] - shooter[1]) / far

    def on_hull(slope: float) -> Point:
        heading = _heading(axis, slope)
        reach = ray_to_disc(shooter, heading, target, RADIUS + HAIRLINE)
        return shooter[0] + heading[0] * reach, shooter[1] + heading[1] * reach

    runs = groupby(_slices(shooter, target, walls, others), key=lambda piece: piece[0])
    merged = [(visible, list(run)) for visible, run in runs]
    return tuple(Wedge(seen, on_hull(run[0][1]), on_hull(run[-1][2])) for seen, run in merged)


def _slices(
    shooter: Point, target: Point, walls: Sequence[Wall], others: Sequence[Point]
) -> Iterator[tuple[bool, float, float]]:
    """For each slice of the target's wedge: is it seen, and the slopes of its two sides."""
    x, y = shooter
    far = distance(shooter, target)
    axis = along_x, along_y = (target[0] - x) / far, (target[1] - y) / far
    edge = RADIUS / sqrt(far * far - RADIUS * RADIUS)
    cuts: list[Point] = []  # as (ahead, aside)
    near_walls, near_tanks = [], []
    for wall in walls:
        left, top, right, bottom = wall[0] - x, wall[1] - y, wall[2] - x, wall[3] - y
        if _crosses_lane(left, top, right, bottom, axis, far):
            near_walls.append(wall)
            for across, down in (left, top), (right, top), (left, bottom), (right, bottom):
                cuts.append((across * along_x + down * along_y, down * along_x - across * along_y))
    for other in others:
        across, down = other[0] - x, other[1] - y
        ahead, aside = across * along_x + down * along_y, down * along_x - across * along_y
        if -RADIUS < ahead < far + RADIUS and abs(aside) < 2 * RADIUS:
            near_tanks.append(other)
            tangent = sqrt(max(ahead * ahead + aside * aside - RADIUS * RADIUS, 0))
            for turn in RADIUS, -RADIUS:
                cuts.append((ahead * tangent - aside * turn, aside * tangent + ahead * turn))
    if not cuts:
        yield True, -edge, edge
        return
    slopes = sorted([aside / ahead for ahead, aside in cuts if abs(aside) < edge * ahead])
    for low, high in pairwise([-edge, *slopes, edge]):
        if high - low > HAIRLINE:
            heading = _heading(axis, (low + high) / 2)
            yield _reaches(shooter, heading, target, near_walls, near_tanks), low, high


def _crosses_lane(
    left: float, top: float, right: float, bottom: float, axis: Point, far: float
) -> bool:
    """Might this wall, measured from the shooter, reach into the tank-wide lane to the target?"""
    along_x, along_y = axis
    size_x, size_y = abs(along_x), abs(along_y)
    middle_x, middle_y = (left + right) / 2, (top + bottom) / 2
    half_x, half_y = (right - left) / 2, (bottom - top) / 2
    if abs(middle_y * along_x - middle_x * along_y) >= RADIUS + half_x * size_y + half_y * size_x:
        return False
    spread = half_x * size_x + half_y * size_y
    return -spread < middle_x * along_x + middle_y * along_y < far + spread


def _heading(axis: Point, slope: float) -> Point:
    length = sqrt(1 + slope * slope)
    return (axis[0] - slope * axis[1]) / length, (axis[1] + slope * axis[0]) / length


def _reaches(
    shooter: Point, heading: Point, target: Point, walls: list[Wall], others: list[Point]
) -> bool:
    reach = ray_to_disc(shooter, heading, target, RADIUS)
    for wall in walls:
        if ray_to_wall(shooter, heading, wall) < reach:
            return False
    return all(ray_to_disc(shooter, heading, other, RADIUS) >= reach for other in others)
