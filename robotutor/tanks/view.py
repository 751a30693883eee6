"""T9: how much of a target is seen from the shooter's centre.

The target fills a wedge of the view. Each wall or tank in front of it casts a shadow over part
of that wedge. Places are measured from the shooter, so far *ahead* and so far *aside*, and a ray
is named by its slope: how far it strays aside for each step ahead.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import chain, pairwise
from math import inf, sqrt
from typing import Final, NamedTuple

from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.tanks.geometry import (
    RADIUS,
    WIDTH,
    Point,
    Wall,
    checked_point,
    distance,
    listed_points,
    listed_walls,
    nearest_point,
    ray_to_disc,
)

Slopes = tuple[float, float]  # from the lowest to the highest

HAIRLINE: Final = 1e-9  # a slice thinner than this is a rounding error, not a chink
_NO_SHADOW: Final = inf, inf


class Sight(StrEnum):
    """How much of a target is seen: all of it, a part, or none."""

    CLEAR = "clear"
    COVER = "cover"
    HIDDEN = "hidden"


_CLEAR, _COVER, _HIDDEN = Sight  # an enum's members are slow to look up


class Wedge(NamedTuple):
    """The slice of the view between two points on the target's hull."""

    visible: bool
    first: Point
    last: Point


def sight(
    shooter: Point, target: Point, walls: Iterable[Wall] = (), others: Iterable[Point] = ()
) -> Sight:
    """Whether a target is ``"clear"``, in ``"cover"`` or ``"hidden"``. Lengths are in steps."""
    shooter, target = checked_point(shooter, "shooter"), checked_point(target, "target")
    if distance(shooter, target) <= RADIUS:
        raise InputError(_("The shooter and the target cannot stand in the same place."))
    return line_of_sight(shooter, target, listed_walls(walls), listed_points("others", others))


def line_of_sight(
    shooter: Point, target: Point, walls: Sequence[Wall], others: Sequence[Point]
) -> Sight:
    """How much of a target is seen: as ``sight``, but for places that are already checked."""
    edge, shadows = _shadows(shooter, target, walls, others)
    if not shadows:
        return _CLEAR
    return _COVER if _chinks(edge, shadows) else _HIDDEN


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

    edge, shadows = _shadows(shooter, target, walls, others)
    cuts = [-edge, *chain.from_iterable(_chinks(edge, shadows)), edge]
    return tuple(
        Wedge(bool(index % 2), on_hull(low), on_hull(high))
        for index, (low, high) in enumerate(pairwise(cuts))
        if high - low > HAIRLINE
    )


def _chinks(edge: float, shadows: list[Slopes]) -> list[Slopes]:
    """The parts of the wedge that no shadow falls on."""
    chinks = []
    dark_to = -edge
    for low, high in sorted(shadows):
        if low - dark_to > HAIRLINE:
            chinks.append((dark_to, low))
        if high > dark_to:
            dark_to = high
    if edge - dark_to > HAIRLINE:
        chinks.append((dark_to, edge))
    return chinks


def _shadows(
    shooter: Point, target: Point, walls: Sequence[Wall], others: Sequence[Point]
) -> tuple[float, list[Slopes]]:
    """The slope of the wedge's edge, and the shadows that fall in the wedge."""
    x, y = shooter
    along_x, along_y = target[0] - x, target[1] - y
    far = sqrt(along_x * along_x + along_y * along_y)
    along_x, along_y = along_x / far, along_y / far
    edge = RADIUS / sqrt(far * far - RADIUS * RADIUS)
    inner = edge - HAIRLINE
    cast = []
    for left, top, right, bottom in walls:
        left, top, right, bottom = left - x, top - y, right - x, bottom - y
        aside = (top + bottom) * along_x - (left + right) * along_y
        breadth = (right - left) * abs(along_y) + (bottom - top) * abs(along_x)
        if abs(aside) - breadth < WIDTH:  # it reaches into the tank-wide lane
            low, high = _wall_shadow((left, top, right, bottom), along_x, along_y, far)
            if low < inner and high > -inner:
                if low <= -edge and high >= edge:
                    return edge, [(low, high)]  # all is dark, so no other shadow matters
                cast.append((low, high))
    for other in others:
        across, down = other[0] - x, other[1] - y
        aside = down * along_x - across * along_y
        if -WIDTH < aside < WIDTH and other != target:
            low, high = _tank_shadow(across * along_x + down * along_y, aside, far)
            if low < inner and high > -inner:
                cast.append((low, high))
    return edge, cast


def _tank_shadow(ahead: float, aside: float, far: float) -> Slopes:
    """Of two hulls on one ray, the one whose centre is nearer is met first."""
    square = ahead * ahead + aside * aside
    if square >= far * far:
        return _NO_SHADOW
    if square < RADIUS * RADIUS:
        return -inf, inf
    tangent = sqrt(square - RADIUS * RADIUS)
    return _between(
        ahead * tangent + aside * RADIUS,
        aside * tangent - ahead * RADIUS,
        ahead * tangent - aside * RADIUS,
        aside * tangent + ahead * RADIUS,
    )


def _wall_shadow(wall: Wall, along_x: float, along_y: float, far: float) -> Slopes:
    """The wall is measured from the shooter."""
    left, top, right, bottom = wall
    target_x, target_y = along_x * far, along_y * far
    near_x, near_y = nearest_point(wall, (target_x, target_y))
    # A line through the wall's nearest point parts it from the target. If the shooter is on
    # the target's side of that line, every ray meets the target first.
    out_x, out_y = target_x - near_x, target_y - near_y
    if (out_x or out_y) and out_x * near_x + out_y * near_y <= 0:
        return _NO_SHADOW
    # The two corners of its outline, by where the shooter stands.
    if left >= 0:
        first_x, first_y = (left if top <= 0 else right), top
        last_x, last_y = (left if bottom >= 0 else right), bottom
    elif right <= 0:
        first_x, first_y = (right if bottom >= 0 else left), bottom
        last_x, last_y = (right if top <= 0 else left), top
    elif top >= 0:
        first_x, first_y = right, top
        last_x, last_y = left, top
    elif bottom <= 0:
        first_x, first_y = left, bottom
        last_x, last_y = right, bottom
    else:
        return -inf, inf
    return _between(
        first_x * along_x + first_y * along_y,
        first_y * along_x - first_x * along_y,
        last_x * along_x + last_y * along_y,
        last_y * along_x - last_x * along_y,
    )


def _between(ahead: float, aside: float, last_ahead: float, last_aside: float) -> Slopes:
    """The slopes from one side of an outline round to the other, which may lie behind."""
    if ahead <= 0 and last_ahead <= 0:
        pressed_against_it = ahead == last_ahead == 0 and aside < 0
        return (-inf, inf) if pressed_against_it else _NO_SHADOW
    return aside / ahead if ahead > 0 else -inf, last_aside / last_ahead if last_ahead > 0 else inf


def _heading(axis: Point, slope: float) -> Point:
    length = sqrt(1 + slope * slope)
    return (axis[0] - slope * axis[1]) / length, (axis[1] + slope * axis[0]) / length
