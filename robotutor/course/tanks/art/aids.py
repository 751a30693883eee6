"""Drawings of measuring aids: rulers, rings, sight lines and trails.

Points are the table's own, in steps.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from robotutor.course.tanks.art.table import at
from robotutor.course.tanks.art.vehicles import RADIUS
from robotutor.picture.palette import GOLD, GOOD, INK, LEMON, ORANGE, SLATE, WHITE
from robotutor.picture.scene import UNIT, Group, Label
from robotutor.picture.shapes import (
    Part,
    Point,
    bearing,
    box,
    circle,
    flat,
    inked,
    line,
    number,
    polar,
    polygon,
    polyline,
)
from robotutor.tanks import Battle


def ruler(start: Point, end: Point, key: str = "ruler", first: int = 1) -> Group:
    """A ruler from one point to another, with its steps numbered from ``first``."""
    start, end = at(start), at(end)
    length, heading = math.dist(start, end), bearing(start, end)
    parts: list[Part] = []
    for index in range(math.ceil(length / UNIT - 1e-6)):
        left = index * UNIT
        width = min(UNIT, length - left)
        parts.append(inked(box(left, -13, width, 26, 3), LEMON if index % 2 else GOLD, 2.5))
        if ticks := "".join(f"M{left + tick} -13v6" for tick in range(10, int(width), 10)):
            parts.append(line(ticks, INK, 1.5))
        if width > 18:
            count = Label(str(first + index), size=19)
            parts.append(Group((count,), left + width / 2, 2, -heading))
    return Group(tuple(parts), *start, heading, key=key)


def reach(centre: Point, steps: int = 1, key: str = "reach") -> Group:
    """Rings that show how far the middle of a tank can get, one for every step."""
    rings = "".join(circle(0, 0, step * UNIT) for step in range(1, steps + 1))
    inside = flat(circle(0, 0, steps * UNIT), WHITE, 0.3)
    return Group((inside, line(rings, GOOD, 3.5, 10, 9)) if steps else (), *at(centre), key=key)


def close_ring(centre: Point, key: str = "close") -> Group:
    """A ring one step from a tank's hull. A tank that reaches into it is close."""
    ring = circle(0, 0, RADIUS + UNIT)
    return Group((flat(ring, ORANGE, 0.18), line(ring, ORANGE, 4, 0.1, 10)), *at(centre), key=key)


def sight_lines(battle: Battle, shooter: str, target: str, key: str = "sight") -> Group:
    """A beam from the shooter's middle: bright where it reaches the target, dark where not."""
    eye = at(battle.tank(shooter).at)
    parts: list[Part] = []
    for wedge in sorted(battle.wedges(shooter, target), key=lambda wedge: wedge.visible):
        first, last = at(wedge.first), at(wedge.last)
        beam, edges = polygon((eye, first, last)), polyline((first, eye, last))
        if wedge.visible:
            parts += flat(beam, LEMON, 0.85), line(edges, ORANGE, 3)
        else:
            parts += flat(beam, SLATE, 0.3), line(edges, SLATE, 3, 0.1, 9)
    return Group(tuple(parts), key=key)


def gap_line(battle: Battle, one: str, other: str, key: str = "gap") -> Group:
    """A ruler between two tanks, from hull to hull."""
    start, end = battle.tank(one).at, battle.tank(other).at
    heading, half = bearing(start, end), RADIUS / UNIT
    if not battle.gap(one, other):
        return Group((), key=key)
    return ruler(polar(half, heading, start), polar(-half, heading, end), key)


def trail(points: Sequence[Point], key: str = "trail") -> Group:
    """Track marks through the places where a tank has stood."""
    points = [at(point) for point in points]
    tracks = tuple(
        Group(
            (
                line(
                    "".join(f"M0 {y}h{number(math.dist(start, end))}" for y in (-24, 24)),
                    SLATE,
                    7,
                    2,
                    11,
                ),
            ),
            *start,
            bearing(start, end),
        )
        for start, end in pairwise(points)
    )
    stops = tuple(flat(circle(*point, 6), SLATE) for point in points[:-1])
    return Group((*tracks, *stops), opacity=0.4, key=key)
