"""A table, a battle or a match as a Scene."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from robotutor.course.tanks.art import scenery, vehicles
from robotutor.course.tanks.art.scenery import RIM
from robotutor.course.tanks.art.vehicles import RADIUS
from robotutor.i18n import Message, _, joined, pgettext
from robotutor.picture.palette import GOLD, INK, SKY, WHITE
from robotutor.picture.scene import UNIT, Group, Label, Scene, Spot
from robotutor.picture.shapes import Point, bearing, circle, inked, line, number, put, sprite
from robotutor.picture.text import printed
from robotutor.tanks import Battle, Match, Table, Tank

_NAMES = {
    "red": pgettext("piece", "red tank {number}"),
    "blue": pgettext("piece", "blue tank {number}"),
    "green": pgettext("piece", "green tank {number}"),
    "yellow": pgettext("piece", "yellow tank {number}"),
}
_HALO = sprite("halo", line(circle(0, 0, 55), WHITE, 13), line(circle(0, 0, 55), GOLD, 7, 13, 11.7))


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
    headings: Mapping[str, float] | None = None,
    draggable: bool = False,
    loose_walls: bool = False,
    show_armour: bool = True,
) -> Scene:
    """The scene of a table, a battle or a match.

    A tank "red1" is the spot "red1" and the piece "tank:red1". The picked one has a halo.

    A tank faces its nearest enemy, unless ``headings`` gives its degrees. If ``draggable``, a
    tank follows a finger. ``loose_walls`` do too, and are the spots and pieces "wall0" and so on.
    """
    battle = shown.battle if isinstance(shown, Match) else shown
    table = battle if isinstance(battle, Table) else battle.table
    empty = _empty(table._replace(walls=()) if loose_walls else table)
    pieces, spots = _loose_walls(table) if loose_walls else ([], [])
    told = []
    if isinstance(battle, Battle):
        for tank in battle.tanks:
            x, y = at(tank.at)
            heading = (headings or {}).get(tank.name, _facing(tank, battle))
            parts = [_HALO] if tank.name == battle.picked else []
            parts.append(vehicles.drawn(tank, heading))
            parts += [_shield(tank.armour)] if show_armour else []
            pieces.append(Group(tuple(parts), x, y, key=tank_key(tank.name)))
            drags = tank_key(tank.name) if draggable else ""
            told.append(_spoken(tank))
            spots.append(Spot(tank.name, tank_name(tank.name), x - RADIUS, y - RADIUS, drags=drags))
    name = joined((empty.name, *told), "; ")
    return replace(empty, name=name, pieces=tuple(pieces), spots=tuple(spots), text=printed(shown))


def ghost(tank: Tank, point: Point, key: str = "ghost") -> Group:
    """A pale tank where this one would stand, had it driven to ``point``."""
    drawing = vehicles.drawn(tank, bearing(tank.at, point))
    return replace(put(drawing, *at(point), key=key), opacity=0.45)


def _facing(tank: Tank, battle: Battle) -> float:
    places = [enemy.at for enemy in battle.enemies_of(tank.side)]
    nearest = min(places, key=lambda place: math.dist(place, tank.at), default=tank.at)
    return bearing(tank.at, nearest)


def _spoken(tank: Tank) -> Message:
    x, y = (number(round(length, 1)) for length in tank.at)
    return _(
        "{tank}, armour {armour}, {x} across and {y} down",
        tank=tank_name(tank.name),
        armour=tank.armour,
        x=x,
        y=y,
    )


@lru_cache(maxsize=16)
def _shield(armour: int) -> Group:
    outline = inked("M-16-15H16V2Q16 13 0 19Q-16 13-16 2z", SKY if armour > 3 else GOLD, 3)
    return Group((outline, Label(str(armour), 0, 0, 24 if armour < 10 else 20, INK)), 36, 36)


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
