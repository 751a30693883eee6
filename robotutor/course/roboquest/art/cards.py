"""Small scenes that stand beside a board: one cell, one robot, one arm, a player's card."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from robotutor.course.roboquest.art import cells, names, robots
from robotutor.course.roboquest.art.robots import FREE_ARM, ORE, WEAPON_ARM, Mood
from robotutor.i18n import _, joined
from robotutor.picture.icons import icon
from robotutor.picture.palette import INK, PAPER, SIDES, STEEL, WHITE
from robotutor.picture.scene import Group, Scene, Shape
from robotutor.picture.shapes import box, circle, put
from robotutor.roboquest import Part, Robot, State, Tile
from robotutor.roboquest.effects import ORE_TO_WIN

ORE_ICON = icon(ORE)


def tile_icon(tile: Tile) -> Scene:
    return replace(icon(cells.drawn(tile)), name=names.tile_name(tile), text=str(tile))


def robot_icon(side: str, robot: Robot | None = None, mood: Mood | None = None) -> Scene:
    """The icon of a side's robot. Without ``robot``, it has both arms."""
    drawing = robots.drawn(side, robot or Robot(""), mood)
    name = names.robot_name(side, robot)
    return replace(icon(drawing, 0.96), name=name, text=name)


@cache
def arm_icon(arm: Part) -> Scene:
    drawing, x = (FREE_ARM, 12) if arm is Part.FREE_ARM else (WEAPON_ARM, -14)
    return icon(Group((put(drawing, x, -2),)), 2.4)


def robot_card(state: State, side: str) -> Scene:
    """A player's card, with the robot and the ore on its base. It has a bold edge in its turn."""
    robot, score, paint = state.robot_of(side), state.score(side), SIDES[side]
    edge, pen = (paint.main, 7) if side == (state.winner or state.side) else (INK, 2.5)
    width = 124 + 58 * ORE_TO_WIN
    parts: list[Shape | Group] = [Shape(box(4, 4, width - 8, 108, 22), PAPER, edge, pen)]
    mood = Mood.CHEERING if side == state.winner else None if robot.on_board else Mood.DIZZY
    figure = put(robots.drawn(side, robot, mood), 60, 61, 0.96)
    parts.append(figure if robot.on_board else replace(figure, opacity=0.35))
    for index in range(ORE_TO_WIN):
        x = 140 + 58 * index
        parts.append(Shape(circle(x, 58, 25), WHITE, STEEL, 2.5, (5, 6)))
        if index < score:
            parts.append(put(ORE, x, 58, 0.55))
    tally = _("ore on the base: {score} of {goal}", score=score, goal=ORE_TO_WIN)
    name = joined((names.robot_name(side, robot), tally), "; ")
    return Scene(width, 116, name, (), (Group(tuple(parts), key=f"card:{side}"),), text=name)
