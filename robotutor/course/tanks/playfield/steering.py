"""Working out a tank's step from a tap, a drag or an arrow. Taps are forgiving; drags are exact."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotutor.course.tanks.playfield.position import Flag, can_drive
from robotutor.i18n import Message, pgettext
from robotutor.picture.shapes import bearing, polar
from robotutor.tanks import Battle, Drive, events
from robotutor.tanks.driving import step_towards
from robotutor.tanks.geometry import Point, distance

HALF = 0.5
SHORT_TAP = 0.7  # a tap nearer than this is a short step, even on an arrow's spot
NEARLY_WHOLE = 0.8  # a tap this far from the tank's middle is meant as a whole step
NEAR_ENOUGH = 0.1  # a drag does not spend a step on less than this


class Way(NamedTuple):
    """One of the eight arrows round a tank."""

    degrees: int
    name: Message

    @property
    def key(self) -> str:
        return f"way{self.degrees}"

    def step(self, length: float = 1) -> Drive:
        return Drive(*polar(length, self.degrees))


WAYS = (
    Way(0, pgettext("tank way", "right")),
    Way(45, pgettext("tank way", "down and right")),
    Way(90, pgettext("tank way", "down")),
    Way(135, pgettext("tank way", "down and left")),
    Way(180, pgettext("tank way", "left")),
    Way(225, pgettext("tank way", "up and left")),
    Way(270, pgettext("tank way", "up")),
    Way(315, pgettext("tank way", "up and right")),
)


def nearest_way(step: Drive) -> Way:
    return WAYS[round(bearing((0, 0), (step.across, step.down)) / 45) % len(WAYS)]


def length_of(step: Drive) -> float:
    return distance((0, 0), (step.across, step.down))


def end_of(start: Point, step: Drive) -> Point:
    """Where a step from ``start`` ends, if nothing stops it."""
    return start[0] + step.across, start[1] + step.down


def tapped_step(start: Point, point: Point, longest: float) -> Drive:
    """One step towards a tap on the open table."""
    far = distance(start, point)
    if NEARLY_WHOLE <= far < 1:
        return Drive(*polar(longest, bearing(start, point)))
    return step_towards(start, point, longest)


def straight_to(battle: Battle, point: Point, flags: Sequence[Flag] = ()) -> Iterator[Drive]:
    """Steps in a line, until the tank arrives, runs out of steps or is stopped.

    A tank that is dropped on a flag has arrived as soon as it covers that flag.
    """
    wanted = [flag for flag in flags if flag.is_under(point)]
    while True:
        step = battle.towards(point)
        yield step
        battle, happened = battle.apply(step)
        if any(isinstance(event, events.Drove) and event.stopped_by for event in happened):
            return
        if not can_drive(battle) or distance(battle.active.at, point) < NEAR_ENOUGH:
            return
        if wanted and all(flag.is_under(battle.active.at) for flag in wanted):
            return
