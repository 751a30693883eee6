"""A board or a position as a Scene. What never changes is drawn once for each board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from robotutor.course.roboquest.art import cells, names, robots
from robotutor.course.roboquest.art.robots import ORE, Mood
from robotutor.i18n import Words, joined, pgettext
from robotutor.picture.marks import tag
from robotutor.picture.palette import CLAY, FRAME, FRAME_LETTERS, GOLD, INK, WHITE
from robotutor.picture.scene import UNIT, Group, Label, Scene, Shape, Spot
from robotutor.picture.shapes import (
    Part,
    Point,
    box,
    circle,
    ellipse,
    flat,
    inked,
    put,
    sprite,
    sticker,
)
from robotutor.picture.text import printed
from robotutor.roboquest import Board, Kind, Robot, Side, State, Tile
from robotutor.roboquest.cells import COLUMNS, position
from robotutor.tutor.playfield import Outfit

MARGIN = 32  # above and to the left, for the letters and the numbers
RIM = 10

_LOOSE_ORE = sprite("loose-ore", *sticker(*ORE.children, rim=7))
_ON_A_PICTURE = 0.82  # a robot's size there; a glow sets it off from what is behind it
_GLOW = sprite(
    "glow", *(flat(ellipse(0, -2, reach, reach + 3), WHITE, 0.3) for reach in (44, 39, 34))
)
# A guard needs none, as its numbers tell all, and they stay in view.
_REMINDED_OF = frozenset(Kind) - {Kind.GROUND, Kind.TURRET, Kind.TANK}
_POINTER = sprite("pointer", *sticker(inked("M-9-7H9L0 7z", GOLD, 3), rim=2))


def centre(cell: str) -> Point:
    """The middle of a cell, in the scene of any board."""
    column, row = position(cell)
    return MARGIN + (column + 0.5) * UNIT, MARGIN + (row + 0.5) * UNIT


def robot_key(side: str) -> str:
    """The key of a side's robot among a scene's pieces."""
    return f"robot:{side}"


def draw(
    shown: State | Board,
    *,
    moods: Mapping[str, Mood] | None = None,
    outfits: Mapping[str, Outfit] | None = None,
    show_turn: bool = False,
    draggable: bool = False,
) -> Scene:
    """The scene of a board or a position.

    Each cell is a spot. The pieces are "robot:red", "robot:blue" and, say, "ore:c3".

    ``moods`` gives a side's robot a face for the moment, and ``show_turn`` points at whose turn
    it is. If ``draggable``, a robot follows a finger that starts on its cell. ``outfits`` are
    the prizes that each side wears.
    """
    if isinstance(shown, Board):
        return _empty(shown)
    empty = _empty(shown.board)
    standing = _standing(shown)
    told: dict[str, list[Words]] = {}
    pieces = []
    switched_off = shown.board.find(Kind.TESLA, shown.side.enemy) if shown.tesla_off else ()
    for cell in switched_off:
        pieces.append(put(cells.tesla(shown.side.enemy, False), *centre(cell), key=f"off:{cell}"))
        told[cell] = [pgettext("cell", "switched off")]
    for side, robot, cell in standing:
        mood = (moods or {}).get(side) or (Mood.CHEERING if side == shown.winner else None)
        x, y, scale = _stance(shown, side, cell)
        drawing = robots.drawn(side, robot, mood, (outfits or {}).get(side, frozenset()))
        if scale == _ON_A_PICTURE:
            drawing = Group((_GLOW, drawing))
        pieces.append(put(drawing, x, y, scale, key=robot_key(side)))
        told.setdefault(cell, []).append(names.robot_name(side, robot))
    covered = [
        cell
        for _side, _robot, cell in standing
        if shown.board[cell].kind in _REMINDED_OF and cell not in switched_off
    ]
    for cell in dict.fromkeys(covered):
        pieces.append(put(_reminder(shown.board[cell]), *centre(cell), key=f"under:{cell}"))
    for cell, count in Counter(shown.ore).items():
        alone = cell not in told and shown.board.tiles[cell].kind is Kind.GROUND
        x, y = centre(cell)
        pieces.append(put(_heap(count, alone), x + 33 * (cell in covered), y, key=f"ore:{cell}"))
        told.setdefault(cell, []).append(names.ore_name(count))
    if show_turn and shown.robot.cell and not shown.winner:
        x, y, scale = _stance(shown, shown.side, shown.robot.cell)
        pieces.append(put(_POINTER, x, y - 50 * scale - 9, key="turn"))
    drags = {cell: robot_key(side) for side, _robot, cell in standing if draggable}
    places = (joined((names.robot_name(side, robot), cell), ": ") for side, robot, cell in standing)
    return replace(
        empty,
        name=names.board_name(shown.board.width, shown.board.height, *places),
        pieces=tuple(pieces),
        spots=tuple(_spots(empty, told, drags)),
        text=printed(shown),
    )


def _standing(state: State) -> list[tuple[Side, Robot, str]]:
    both = ((Side.RED, state.red), (Side.BLUE, state.blue))
    return [(side, robot, robot.cell) for side, robot in both if robot and robot.cell]


def _stance(state: State, side: Side, cell: str) -> tuple[float, float, float]:
    """A robot's place and size. It leaves room for the other robot and the cell's numbers."""
    x, y = centre(cell)
    if state.red and state.blue and state.red.cell == state.blue.cell:
        return (x - 22, y - 14, 0.66) if side is Side.RED else (x + 22, y + 2, 0.66)
    if state.board.tiles[cell].kind is Kind.GROUND:
        return x, y + 2, 0.96
    return x, y - 10, _ON_A_PICTURE


def _spots(empty: Scene, told: dict[str, list[Words]], drags: dict[str, str]) -> Iterator[Spot]:
    for spot in empty.spots:
        if spot.key in told:
            name = joined((spot.name, *told[spot.key]), ", ")
            yield replace(spot, name=name, drags=drags.get(spot.key, ""))
        else:
            yield spot


@lru_cache(maxsize=32)
def _reminder(tile: Tile) -> Group:
    """A small copy of the picture that a robot is standing on, in the cell's corner."""
    picture = cells.bare(tile).children
    return Group((inked(circle(-31, 31, 19), WHITE, 2.5), Group(picture, -31, 30.5, scale=0.33)))


@lru_cache(maxsize=32)
def _heap(count: int, alone: bool) -> Group:
    """The ore on a cell: in its middle if there is room, or else along its lower edge."""
    size, y, gap = (0.56, 4, 30) if alone else (0.37, 32, 25)
    shown = count if count <= 2 else 1
    left = -gap * (shown - 1) / 2 if alone else -30
    parts = [put(_LOOSE_ORE, left + gap * index, y, size) for index in range(shown)]
    if count > shown:
        parts.append(tag(f"×{count}", left + 24, y + (24 if alone else 2), size=19))
    return Group(tuple(parts))


@lru_cache(maxsize=16)
def _empty(board: Board) -> Scene:
    across, down = board.width * UNIT, board.height * UNIT
    width, height = MARGIN + across + RIM, MARGIN + down + RIM
    frame: list[Part] = [
        Shape(box(1.5, 1.5, width - 3, height - 3, 20), FRAME, INK, 3),
        flat(box(MARGIN - 2, MARGIN - 2, across + 4, down + 4, 13), CLAY),
    ]
    for column, letter in enumerate(COLUMNS[: board.width]):
        frame.append(Label(letter, MARGIN + (column + 0.5) * UNIT, 14, 25, FRAME_LETTERS))
    for row in range(board.height):
        size = 24 if row < 9 else 20
        frame.append(Label(str(row + 1), 16, MARGIN + (row + 0.5) * UNIT, size, FRAME_LETTERS))
    tiles = tuple(
        put(cells.drawn(tile, *position(cell)), *centre(cell)) for cell, tile in board.tiles.items()
    )
    spots = tuple(
        Spot(
            cell,
            joined((cell, names.tile_name(tile)), ", "),
            centre(cell)[0] - UNIT / 2,
            centre(cell)[1] - UNIT / 2,
            is_cell=True,
            numbers=cells.numbers(tile),
        )
        for cell, tile in board.tiles.items()
    )
    name = names.board_name(board.width, board.height)
    return Scene(
        width, height, name, (Group(tuple(frame)), Group(tiles)), (), spots, printed(board)
    )
