"""The table of a written tank challenge, on which a player can also aim at the walls' corners.

A teacher's walls may need a finer angle than the eight arrows give. Each such step has a spot, so
the keyboard can ask for whatever the solver finds.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.playfield.input_reader import InputReader
from robotutor.course.tanks.playfield.position import Past, Position, can_drive
from robotutor.course.tanks.playfield.steering import HALF, NEAR_ENOUGH
from robotutor.game import Action
from robotutor.i18n import Message, _
from robotutor.picture.marks import with_pieces
from robotutor.picture.palette import INK, WHITE
from robotutor.picture.scene import Group, Scene, Spot
from robotutor.picture.shapes import circle, flat
from robotutor.tanks import Battle, Drive, Table
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import RADIUS, SLACK, Point, distance
from robotutor.tanks.match import battle_of
from robotutor.tutor.inputs import Input, Tap

MOST_CORNERS = 6  # the nearest ones

_CLEAR = RADIUS + SLACK
_SPOT_ROOM = 50
_DOT = flat(circle(0, 0, 9), WHITE, 0.9), flat(circle(0, 0, 5), INK)
# By the way in which a corner points: a step that passes it, and one to the place beside it.
_NAMES = {
    (-1, -1): (_("past the top left corner of wall {n}"), _("to the top left of wall {n}")),
    (1, -1): (_("past the top right corner of wall {n}"), _("to the top right of wall {n}")),
    (-1, 1): (_("past the bottom left corner of wall {n}"), _("to the bottom left of wall {n}")),
    (1, 1): (_("past the bottom right corner of wall {n}"), _("to the bottom right of wall {n}")),
}


class Corner(NamedTuple):
    """A wall's corner. ``beside`` is where a tank stands clear of both of its sides."""

    wall: int
    at: Point
    outwards: tuple[int, int]
    beside: Point


class CornerStep(NamedTuple):
    """A step that is aimed by a corner, and the key, name and place of its spot."""

    step: Drive
    key: str
    way: Message
    at: Point


@lru_cache(maxsize=8)
def corners_of(table: Table) -> tuple[Corner, ...]:
    """The corners that a tank has room to drive round."""
    corners = []
    for number, (left, top, right, bottom) in enumerate(table.walls, 1):
        for across, down in _NAMES:
            x, y = left if across < 0 else right, top if down < 0 else bottom
            beside = x + across * RADIUS, y + down * RADIUS
            if table.in_the_way(beside) is None:
                corners.append(Corner(number, (x, y), (across, down), beside))
    return tuple(corners)


def corner_steps(battle: Battle) -> Iterator[CornerStep]:
    """For each near corner, the step that just clears it and the step to the place beside it."""
    start = battle.active.at
    corners = sorted(corners_of(battle.table), key=lambda corner: distance(start, corner.at))
    for corner in corners[:MOST_CORNERS]:
        key = f"corner{corner.wall}-{list(_NAMES).index(corner.outwards)}"
        past, beside = (name.with_values(n=corner.wall) for name in _NAMES[corner.outwards])
        if step := _step_past(start, corner):
            yield CornerStep(step, f"{key}-past", past, corner.at)
        if distance(start, corner.beside) >= NEAR_ENOUGH:
            yield CornerStep(step_towards(start, corner.beside), key, beside, corner.beside)


def _step_past(start: Point, corner: Corner) -> Drive | None:
    """A whole step along the line on which the hull just misses the corner, if there is one."""
    far = distance(start, corner.at)
    ahead_x, ahead_y = (corner.at[0] - start[0]) / far, (corner.at[1] - start[1]) / far
    sine = min(_CLEAR / far, 1)
    cosine = sqrt(1 - sine * sine)
    for side in (1, -1):
        across = ahead_x * cosine - side * ahead_y * sine
        down = ahead_y * cosine + side * ahead_x * sine
        if min(-side * down * corner.outwards[0], side * across * corner.outwards[1]) > -SLACK:
            return Drive(across, down)
    return None


class _CornerReader(InputReader):
    """Reads a tap on a corner's spot too."""

    def _tapped_table(self, battle: Battle, spot: str, point: Point) -> Drive:
        for step, key, _way, _at in corner_steps(battle):
            if key == spot:
                return step_towards((0, 0), (step.across, step.down), HALF) if self.half else step
        return super()._tapped_table(battle, spot, point)

    def offered_steps(self, battle: Battle) -> Iterator[tuple[Drive, tuple[Input, ...]]]:
        yield from super().offered_steps(battle)
        for step, key, _way, at in corner_steps(battle):
            yield step, (Tap(key, *art.at(at)),)


class CornerField(TankField):
    """A ``TankField`` with a dot on each near corner of a wall, and one beside it."""

    def __post_init__(self) -> None:
        self.driver = _CornerReader(self.flags)

    def draw(self, state: Position, past: Past = ()) -> Scene:
        scene, battle = super().draw(state, past), battle_of(state)
        if not (self.steering and can_drive(battle)):
            return scene
        dots, spots = [], []
        for _step, key, way, at in corner_steps(battle):
            x, y = art.at(at)
            dots.append(Group(_DOT, x, y, key=key))
            left, top = x - _SPOT_ROOM / 2, y - _SPOT_ROOM / 2
            spots.append(Spot(key, _("step {way}", way=way), left, top, _SPOT_ROOM, _SPOT_ROOM))
        # Under the other spots, so that a finger never misses an arrow, a flag or a tank for them.
        return replace(with_pieces(scene, *dots, beneath=True), spots=(*spots, *scene.spots))

    def describe(self, state: Position, action: Action) -> Message:
        battle = battle_of(state)
        if can_drive(battle) and action not in dict(InputReader(self.flags).offered_steps(battle)):
            for step, _key, way, _at in corner_steps(battle):
                if step == action:
                    return _("Take a step {way}.", way=way)
        return super().describe(state, action)
