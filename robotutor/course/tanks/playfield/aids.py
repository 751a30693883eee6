"""Visual aids that are laid on the table: rulers, lines of sight, flags and arrows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil, dist, hypot

from robotutor.course.tanks import art
from robotutor.course.tanks.art.scenery import RIM
from robotutor.course.tanks.playfield.position import Flag, Past, latest_first
from robotutor.course.tanks.playfield.steering import WAYS, Way, end_of
from robotutor.course.tanks.playfield.words import flag_name
from robotutor.i18n import Words, _
from robotutor.picture import signs
from robotutor.picture.marks import marked, tag, with_pieces
from robotutor.picture.palette import GOOD, INK, WHITE
from robotutor.picture.scene import UNIT, Group, Mark, MarkStyle, Scene, Spot
from robotutor.picture.shapes import bearing, circle, flat, line, polar, put
from robotutor.tanks import Battle, events
from robotutor.tanks.geometry import RADIUS

Aid = Callable[[Battle], Iterable[Group]]

_CHOICE = Group((line(circle(0, 0, 58), WHITE, 14), line(circle(0, 0, 58), GOOD, 7)))
# A phone shows a table about 330 px wide, and a finger needs 44 px of that.
_ARROW_SHARE = 44 / 330
_MOST_ARROW_ROOM = 140  # any more, and the end of a step would lie outside its arrow's spot
_FLAG_ROOM = 84


def _between(
    one: str, other: str, drawing: Callable[[Battle, str, str, str], Group], kind: str
) -> Aid:
    def laid(battle: Battle) -> Iterator[Group]:
        if {one, other} <= {tank.name for tank in battle.tanks}:
            yield drawing(battle, one, other, f"{kind}:{one}:{other}")

    return laid


def ruler(one: str, other: str) -> Aid:
    """An aid: the step ruler, laid from one tank's hull to the other's."""
    return _between(one, other, art.gap_line, "ruler")


def view(shooter: str, target: str) -> Aid:
    """An aid: the lines of sight from the shooter to the target."""
    return _between(shooter, target, art.sight_lines, "view")


def ruler_to(name: str, flag: Flag) -> Aid:
    """An aid: the step ruler from a tank's hull to a flag, showing the steps needed to cover it."""

    def laid(battle: Battle) -> Iterator[Group]:
        for tank in battle.tanks:
            if tank.name == name and not flag.is_under(tank.at):
                hull = polar(RADIUS, bearing(tank.at, flag.at), tank.at)
                yield art.ruler(hull, flag.at, f"ruler:{flag.key}")

    return laid


def close_ring(name: str) -> Aid:
    """An aid: a ring one step from this tank's hull. A tank that reaches into it is close."""
    return lambda battle: [art.close_ring(tank.at) for tank in battle.tanks if tank.name == name]


def along_the_shot(battle: Battle, shooter: str, target: str) -> list[str]:
    """The tanks whose circles a shot depends on: these two, and any that may be in the way."""
    start, end = battle.tank(shooter).at, battle.tank(target).at
    length = dist(start, end)
    # A tank in the way is within a step of the line, so a path through it is little longer.
    return [
        tank.name
        for tank in battle.tanks
        if dist(start, tank.at) + dist(tank.at, end) <= hypot(length, 1) + 1
    ]


def with_flags(scene: Scene, flags: Sequence[Flag], past: Past) -> Scene:
    """The scene with the flags on it. A flag that a tank has stood on gets a tick."""
    drives = (
        event for event in latest_first(past if flags else ()) if isinstance(event, events.Drove)
    )
    stops = [drive.end for drive in drives]
    for flag in flags:
        x, y = art.at(flag.at)
        label = (tag(flag.label, -24, 16, INK, 20),) if flag.label else ()
        foot = flat(circle(0, 0, 17), WHITE, 0.8), flat(circle(0, 0, 6), INK)
        planted = Group((*foot, put(signs.FLAG, 15, -26, 0.62), *label), x, y, key=flag.key)
        name: Words = flag_name(flag)
        if any(map(flag.is_under, stops)):
            name = _("{flag}: taken", flag=name)
            scene = with_pieces(
                scene, put(signs.RIGHT, x + 34, y - 44, 0.36, key=f"{flag.key}:taken")
            )
        spot = Spot(
            flag.key,
            name,
            x - _FLAG_ROOM / 2,
            y - _FLAG_ROOM / 2,
            _FLAG_ROOM,
            _FLAG_ROOM,
        )
        scene = replace(with_pieces(scene, planted, beneath=True), spots=(spot, *scene.spots))
    return scene


def with_choices(scene: Scene, tanks: Sequence[str]) -> Scene:
    """The scene with a green ring round each tank that may be tapped.

    A plain mark would be hidden beneath the tank.
    """
    spots = filter(None, map(scene.spot, tanks))
    rings = (put(_CHOICE, *spot.centre, key=f"choice:{spot.key}") for spot in spots)
    return marked(
        with_pieces(scene, *rings, beneath=True), [Mark(name, MarkStyle.OPTION) for name in tanks]
    )


def with_arrows(scene: Scene, battle: Battle, half: bool) -> Scene:
    """The scene with up to eight arrows round the driving tank, which is made draggable."""
    tank, table = battle.active, battle.table
    arrows, spots = [], []
    for way in WAYS:
        across, down = end_of(tank.at, way.step())
        if 0 < across < table.width and 0 < down < table.height:
            spot = _arrow_spot(battle, way)
            # A slanting step ends where three spots meet, so its arrow lies further out.
            x, y = spot.centre if way.degrees % 90 else art.at((across, down))
            arrows.append(put(signs.ARROW, x, y, 0.24 if half else 0.36, way.degrees, way.key))
            spots.append(spot)
    others = (
        replace(spot, drags=art.tank_key(tank.name)) if spot.key == tank.name else spot
        for spot in scene.spots
    )
    return replace(with_pieces(scene, *arrows, beneath=True), spots=(*spots, *others))


def _arrow_spot(battle: Battle, way: Way) -> Spot:
    """An arrow's square in a grid of three by three, which has the tank in its middle.

    The table's edge cuts it short.
    """
    x, y = art.at(battle.active.at)
    width, height = (side * UNIT + 2 * RIM for side in (battle.table.width, battle.table.height))
    room = min(max(ceil(width * _ARROW_SHARE), UNIT), _MOST_ARROW_ROOM)
    column, row = map(round, polar(1, way.degrees))
    left, top = x + (column - 0.5) * room, y + (row - 0.5) * room
    right, bottom = min(left + room, width), min(top + room, height)
    left, top = max(left, 0), max(top, 0)
    return Spot(way.key, _("step {way}", way=way.name), left, top, right - left, bottom - top)
