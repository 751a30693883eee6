"""A RoboQuest board, over as many sheets as it takes for the pieces to fit its cells."""

from __future__ import annotations

import math
from itertools import pairwise, product

from robotutor.club.paper.booklet import HEIGHT, TOP, WIDTH, Booklet, cut_line
from robotutor.course.roboquest.art import draw
from robotutor.course.roboquest.art.board import MARGIN, RIM
from robotutor.i18n import Words, _
from robotutor.picture.scene import UNIT, Group
from robotutor.picture.shapes import box
from robotutor.roboquest import Board

SMALLEST_CELL, LARGEST_CELL = 25, 36
_FRAME = (MARGIN + RIM) / UNIT  # in cells


def add_board(booklet: Booklet, board: Board, title: Words) -> None:
    scene = draw(board)
    columns, widest = _split(board.width, WIDTH)
    rows, tallest = _split(board.height, HEIGHT - TOP)
    scale = min(widest, tallest, LARGEST_CELL) / UNIT
    sheets = list(product(pairwise(rows), pairwise(columns)))
    for sheet, ((top, bottom), (left, right)) in enumerate(sheets, 1):
        width, height = (right - left) * scale, (bottom - top) * scale
        x = (WIDTH - width) / 2
        cells = [
            spot.key for spot in scene.spots if left <= spot.x < right and top <= spot.y < bottom
        ]
        advice = _("Put each robot on its own base. The rule card tells the rest.")
        if len(sheets) > 1:
            advice = _(
                "Sheet {sheet} of {sheets}: cells {first} to {last}. "
                "Cut along the dashes, and tape the sheets edge to edge.",
                sheet=sheet,
                sheets=len(sheets),
                first=cells[0],
                last=cells[-1],
            )
        booklet.page(title, advice)
        with booklet.within(x, TOP, width, height):
            booklet.draw(Group(scene.ground, x - left * scale, TOP - top * scale, scale=scale))
        if len(sheets) > 1:
            booklet.draw(cut_line(box(x, TOP, width, height)))


def _split(cells: int, room: float) -> tuple[list[float], float]:
    """Where the sheets begin and end in the scene, and the largest cell that they have room for."""
    sheets = math.ceil(cells / int(room / SMALLEST_CELL - _FRAME))
    joins = [MARGIN + UNIT * math.ceil(cells * sheet / sheets) for sheet in range(1, sheets)]
    return [0, *joins, MARGIN + UNIT * cells + RIM], room / (math.ceil(cells / sheets) + _FRAME)
