"""A table, a battle or a match as a Scene."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from robotutor.course.tanks.art import scenery, vehicles
from robotutor.course.tanks.art.scenery import RIM
from robotutor.course.tanks.art.vehicles import RADIUS
from robotutor.i18n import Message, _, joined, pgettext
from robotutor.picture.palette import INK, ORANGE, SIDES, WHITE
from robotutor.picture.scene import UNIT, Group, Label, Scene, Spot
from robotutor.picture.shapes import Part, Point, bearing, box, flat, line, number, put
from robotutor.picture.text import printed
from robotutor.tanks import ARMOUR, Battle, Match, Phase, Table, Tank
from robotutor.tanks.geometry import nearest_point
from robotutor.tutor.playfield import Outfit

_NAMES = {
    "red": pgettext("piece", "red tank {number}"),
    "blue": pgettext("piece", "blue tank {number}"),
    "green": pgettext("piece", "green tank {number}"),
    "yellow": pgettext("piece", "yellow tank {number}"),
}
_CLOSE_ENOUGH = 1.15  # steps between two tanks, from which it matters just where each one ends
_AT_A_WALL = 0.2
_BAR_OFFSET = 52


class Pose(NamedTuple):
    """Where a tank's hull and its turret point, in degrees."""

    heading: float
    aim: float

    @property
    def behind(self) -> int:
        """1 if there is room for a label below the tank, clear of its guns, and -1 if above."""
        return -1 if 20 < self.aim % 360 < 160 else 1


def at(point: Point) -> Point:
    """The scene's coordinates for a point of the table, which is given in steps."""
    return round(RIM + point[0] * UNIT, 2), round(RIM + point[1] * UNIT, 2)


def on_table(x: float, y: float) -> Point:
    """The table's point, in steps, for a tap on the scene: the reverse of ``at``."""
    return round((x - RIM) / UNIT, 3), round((y - RIM) / UNIT, 3)


def tank_key(name: str) -> str:
    """The key of the named tank among a scene's pieces."""
    return f"tank:{name}"


def tank_name(name: str) -> Message:
    """The words for a tank: "red1" is "red tank 1"."""
    return _NAMES[name[:-1]].with_values(number=name[-1])


def draw(
    shown: Match | Battle | Table,
    *,
    poses: Mapping[str, Pose] | None = None,
    outfits: Mapping[str, Outfit] | None = None,
    draggable: bool = False,
    loose_walls: bool = False,
    show_armour: bool = True,
) -> Scene:
    """The scene of a table, a battle or a match.

    A tank "red1" is the spot "red1" and the piece "tank:red1". The picked one glows, and one that
    is near something has its circle drawn.

    A tank is ``at_rest`` unless ``poses`` has it. If ``draggable``, a tank follows a finger.
    ``loose_walls`` do too, and are the spots and pieces "wall0" and so on. ``outfits`` are the
    prizes that each side wears.
    """
    battle = shown.battle if isinstance(shown, Match) else shown
    table = battle if isinstance(battle, Table) else battle.table
    empty = _empty(table._replace(walls=()) if loose_walls else table)
    pieces, spots = _loose_walls(table) if loose_walls else ([], [])
    told, crowded = [], []
    if isinstance(battle, Battle):
        for tank in battle.tanks:
            x, y = at(tank.at)
            pose = (poses or {}).get(tank.name) or at_rest(tank, battle)
            parts: list[Part] = []
            if tank.name == battle.picked:
                parts.append(put(vehicles.GLOW, angle=round(pose.heading), key="glow"))
            outfit = (outfits or {}).get(tank.side, frozenset())
            parts += vehicles.drawn(tank, *pose, outfit).children
            if show_armour:
                parts.append(put(_bar(tank.side, tank.armour), 0, pose.behind * _BAR_OFFSET))
            pieces.append(Group(tuple(parts), x, y, key=tank_key(tank.name)))
            drags = tank_key(tank.name) if draggable else ""
            told.append(_spoken(tank))
            spots.append(Spot(tank.name, tank_name(tank.name), x - RADIUS, y - RADIUS, drags=drags))
        crowded = [tank.name for tank in battle.tanks if _is_near_something(tank, battle)]
    name = joined((empty.name, *told), "; ")
    scene = replace(empty, name=name, pieces=tuple(pieces), spots=tuple(spots), text=printed(shown))
    return with_circles(scene, crowded)


def with_circles(scene: Scene, names: Iterable[str] | None = None) -> Scene:
    """The scene with a circle under each named tank, or under all: the room that it takes up."""
    wanted = (spot.key for spot in scene.spots) if names is None else names
    sides = {tank_key(name): name[:-1] for name in wanted}

    def circled(piece: Group) -> Group:
        if piece.key not in sides:
            return piece
        ring = vehicles.footprint(sides[piece.key])
        rest = piece.children[1:] if piece.children[0] is ring else piece.children
        return replace(piece, children=(ring, *rest))

    return replace(scene, pieces=tuple(map(circled, scene.pieces)))


def _is_near_something(tank: Tank, battle: Battle) -> bool:
    """Whether a tank is near another, or at a wall or the edge, or could be with its next step."""
    others = (other for other in battle.tanks if other is not tank)
    if any(battle.gap(tank.name, other.name) <= _CLOSE_ENOUGH for other in others):
        return True
    (x, y), table = tank.at, battle.table
    walls = (math.dist(tank.at, nearest_point(wall, tank.at)) for wall in table.walls)
    room = min(x, y, table.width - x, table.height - y, *walls) - RADIUS / UNIT
    drives = tank.name == battle.picked and battle.phase is Phase.ACT and battle.steps > 0
    return room <= (1 if drives else _AT_A_WALL)


def at_rest(tank: Tank, battle: Battle) -> Pose:
    """The pose of a tank that has not moved: square to the table, its guns on the nearest enemy."""
    places = [enemy.at for enemy in battle.enemies_of(tank.side)]
    nearest = min(places, key=lambda place: math.dist(place, tank.at), default=tank.at)
    aim = bearing(tank.at, nearest)
    return Pose(90 * round(aim / 90), aim)


def ghost(tank: Tank, point: Point, key: str = "ghost") -> Group:
    """A pale tank in its circle, where this one would stand had it driven to ``point``."""
    heading = bearing(tank.at, point)
    parts = vehicles.footprint(tank.side), *vehicles.drawn(tank, heading, heading).children
    return Group(parts, *at(point), opacity=0.45, key=key)


def _spoken(tank: Tank) -> Message:
    x, y = (number(round(length, 1)) for length in tank.at)
    return _(
        "{tank}, armour {armour}, {x} across and {y} down",
        tank=tank_name(tank.name),
        armour=tank.armour,
        x=x,
        y=y,
    )


@lru_cache(maxsize=64)
def _bar(side: str, armour: int) -> Group:
    """A slim bar of the armour that is left, with its number."""
    count = Label(str(armour), -20, 0, 22, INK, "end", WHITE)
    return Group((put(armour_bar(side, armour, 54, 9), -16), count))


@lru_cache(maxsize=256)
def armour_bar(side: str, left: int, width: float, height: float, fresh: int = 0) -> Group:
    """Ten boxes in a bar, from the middle of its left end. ``fresh`` more have just been lost."""
    each, top = width / ARMOUR, -height / 2
    joints = "".join(
        f"M{number(each * index)} {number(top)}v{number(height)}" for index in range(1, ARMOUR)
    )
    outline = box(0, top, width, height, 2)
    return Group(
        (
            flat(outline, WHITE),
            flat(box(each * left, top, each * fresh, height), ORANGE, 0.5),
            flat(box(0, top, each * left, height), SIDES[side].main),
            line(joints, INK, height / 12),
            line(outline, INK, 2),
        )
    )


def _loose_walls(table: Table) -> tuple[list[Group], list[Spot]]:
    pieces, spots = [], []
    for index, (left, top, right, bottom) in enumerate(table.walls):
        key, width, height = f"wall{index}", (right - left) * UNIT, (bottom - top) * UNIT
        x, y = at(((left + right) / 2, (top + bottom) / 2))
        pieces.append(put(scenery.wall(round(width, 1), round(height, 1)), x, y, key=key))
        # A thin wall is still easy to catch with a finger.
        across, down = max(width, UNIT), max(height, UNIT)
        name = pgettext("piece", "wall {number}", number=index + 1)
        spots.append(Spot(key, name, x - across / 2, y - down / 2, across, down, drags=key))
    return pieces, spots


@lru_cache(maxsize=16)
def _empty(table: Table) -> Scene:
    width, height = table.width * UNIT, table.height * UNIT
    name = _(
        "A Tank Battle table, {width} by {height}",
        width=number(table.width),
        height=number(table.height),
    )
    walls = tuple(replace(piece, key="") for piece in _loose_walls(table)[0])
    ground = (scenery.meadow(width, height), Group(walls))
    return Scene(width + 2 * RIM, height + 2 * RIM, name, ground)
