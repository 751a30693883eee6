"""Actions and refusals, drawn on the board."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield.view import choice_marks, ending_marks, marks
from robotutor.errors import Refusal
from robotutor.picture.marks import COLOURS, arrow, line_of_fire, marked, tag, with_pieces
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.picture.shapes import Point, bearing, polar
from robotutor.roboquest.cells import cell_at, position
from robotutor.roboquest.tiles import GUNS
from robotutor.rule import Rule

_CLEARANCE = 22  # an arrow starts and ends this far from the middles of its cells
_LANE = 12  # arrows keep to the right, so that there and back do not hide each other


def _lane(start: str, end: str) -> tuple[Point, Point]:
    here, there = art.centre(start), art.centre(end)
    heading = bearing(here, there)
    side = polar(_LANE, heading + 90, here)
    length = max(_CLEARANCE, math.dist(here, there) - _CLEARANCE / 2)
    return polar(_CLEARANCE, heading, side), polar(length, heading, side)


def point_out(scene: Scene, state: rq.State, action: rq.Action, style: MarkStyle) -> Scene:
    """The scene with an action drawn on it, as an arrow, a line of fire or a marked cell."""
    key = f"point:{action}:{len(scene.pieces)}"
    match action:
        case rq.Step(cell) | rq.Fly(cell):
            return with_pieces(scene, arrow(_lane(state.cell, cell), style, key))
        case rq.Shoot() | rq.Fire() if state.enemy_cell:
            ends = art.centre(state.cell), art.centre(state.enemy_cell)
            return with_pieces(scene, line_of_fire(*ends, style, key))
        case rq.Roll() | rq.EndTurn() | rq.SkipConsole():
            return scene
    return marked(scene, [Mark(state.cell, style)])


def with_walk(
    scene: Scene, start: str, path: Sequence[str], style: MarkStyle, roll: int = 6
) -> Scene:
    """The scene with an arrow and a number for each step. Those past ``roll`` are marked wrong."""
    for n, step in enumerate(pairwise((start, *path)), 1):
        own = style if n <= roll else MarkStyle.WRONG
        scene = with_pieces(scene, arrow(_lane(*step), own, f"walk:{n}"))
    return marked(scene, [Mark(cell, MarkStyle.TRAIL, str(n)) for n, cell in enumerate(path, 1)])


def with_count(scene: Scene, start: str, end: str, reach: int) -> Scene:
    """The scene with the steps of a range counted out. Those past ``reach`` are marked wrong."""
    (column, row), (last_column, last_row) = position(start), position(end)
    cells = [start]
    while cells[-1] != end:
        if column != last_column:
            column += 1 if column < last_column else -1
        else:
            row += 1 if row < last_row else -1
        cells.append(cell_at(column, row))
    for count, step in enumerate(pairwise(cells), 1):
        style = MarkStyle.ZONE if count <= reach else MarkStyle.WRONG
        x, y = art.centre(step[1])
        number = tag(str(count), x - 28, y + 28, COLOURS[style], key=f"count:{count}:number")
        scene = with_pieces(scene, arrow(_lane(*step), style, f"count:{count}"), number)
    return scene


def show_refusal(scene: Scene, state: rq.State, refusal: Refusal, whole_walk: bool) -> Scene:
    """The scene with a cross on what is wrong, and marks on what would have been allowed."""
    allowed = _allowed(state, refusal, whole_walk)
    others = [mark for mark in allowed if mark.place not in refusal.places]
    return marked(scene, [*others, *marks(refusal.places, MarkStyle.WRONG)])


def _allowed(state: rq.State, refusal: Refusal, whole_walk: bool) -> list[Mark]:
    if state.phase is rq.Phase.WALK and whole_walk:
        return ending_marks(state.stops())
    aimed = state.phase is rq.Phase.ACT and state.enemy_cell in refusal.places
    if not aimed or refusal.rule in (Rule.JETPACK, Rule.ROCKS):
        return choice_marks(state)
    by_gun = state.tile.kind in GUNS and refusal.rule is not Rule.OWN_WEAPON
    zone = state.board.targets if by_gun else state.board.arm_targets
    return marks(zone(state.cell, state.rules), MarkStyle.ZONE)
