"""What a screen reader calls the cells and the pieces."""

from __future__ import annotations

from robotutor.i18n import Message, Words, _, joined, ngettext, pgettext
from robotutor.roboquest import Kind, Robot, Tile

_KINDS = {
    Kind.GROUND: pgettext("cell", "open ground"),
    Kind.ROCK: pgettext("cell", "rock"),
    Kind.MINE: pgettext("cell", "mine"),
    Kind.TELEPORT: pgettext("cell", "teleport"),
    Kind.BUNKER: pgettext("cell", "bunker"),
    Kind.REACTOR: pgettext("cell", "reactor"),
    Kind.JETPACK: pgettext("cell", "jetpack with range {number}"),
    Kind.CANNON: pgettext("cell", "cannon with range {number}"),
    Kind.ROCKET: pgettext("cell", "rocket with range {number}"),
    Kind.FACTORY: pgettext("cell", "factory that needs {number}"),
    Kind.TURRET: pgettext("cell", "turret with armour {number} and {shells}"),
    Kind.TANK: pgettext("cell", "tank with armour {number} and {shells}"),
}
_OWNED = {
    (Kind.BASE, "red"): pgettext("cell", "red base"),
    (Kind.BASE, "blue"): pgettext("cell", "blue base"),
    (Kind.TESLA, "red"): pgettext("cell", "red Tesla"),
    (Kind.TESLA, "blue"): pgettext("cell", "blue Tesla"),
}
_ROBOTS = {"red": pgettext("piece", "red robot"), "blue": pgettext("piece", "blue robot")}
_ARMS = {
    (False, True): pgettext("piece", "{robot} with no free arm"),
    (True, False): pgettext("piece", "{robot} with no weapon arm"),
    (False, False): pgettext("piece", "{robot} with no arms"),
}


def tile_name(tile: Tile) -> Message:
    if tile.side:
        return _OWNED[tile.kind, tile.side]
    shells = ngettext("{count} shell", "{count} shells", tile.shells)
    return _KINDS[tile.kind].with_values(number=tile.number, shells=shells)


def robot_name(side: str, robot: Robot | None = None) -> Message:
    """The spoken name of a side's robot. With ``robot``, also what it lacks and what it carries."""
    name = _ROBOTS[side]
    if robot is None:
        return name
    if not robot.on_board:
        return pgettext("piece", "{robot}, off the board", robot=name)
    if arms := _ARMS.get((robot.free_arm, robot.weapon_arm)):
        name = arms.with_values(robot=name)
    return pgettext("piece", "{robot}, carrying ore", robot=name) if robot.ore else name


def ore_name(count: int) -> Message:
    return ngettext("{count} piece of ore", "{count} pieces of ore", count)


def board_name(width: int, height: int, *robots: Words) -> Message:
    """The spoken name of a board: its size, and then the words for each robot on it."""
    size = _("A RoboQuest board, {width} by {height}", width=width, height=height)
    return joined((size, *robots), "; ")
