"""A quarter of a page with one puzzle in it. The picture takes the room that the words leave."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotutor.club.paper.booklet import HEIGHT, TEXT, TOP, WIDTH, Booklet, outlined
from robotutor.club.paper.lettering import LEADING, height_of, width_of
from robotutor.i18n import Words
from robotutor.picture.palette import GOLD
from robotutor.picture.scene import Scene
from robotutor.picture.shapes import box, circle

PER_PAGE = 4
_GAP, _PADDING = 4, 3.5
_WIDTH = (WIDTH - _GAP) / 2
_INSIDE = _WIDTH - 2 * _PADDING
_NUMBER = 10
_TICK_BOX = 4
_CODE_ROW, _NUMBER_BOX = 7, 6
_FIGURES = 22  # the height of any pictures after the first


class Paragraph(NamedTuple):
    """Words, and beneath them any answers that get a box to tick."""

    words: Words
    choices: Sequence[Words] = ()

    @property
    def height(self) -> float:
        return height_of(self.words, TEXT, _INSIDE) + sum(map(_height, _rows(self.choices)))


class PuzzleBox(NamedTuple):
    """What one puzzle's box holds. The first scene is the main picture, and the rest are small.

    If the code ``is_mixed`` up, each of its lines gets a box for its number.
    """

    goal: Words
    scenes: Sequence[Scene]
    paragraphs: Sequence[Paragraph]
    code: str = ""
    is_mixed: bool = False


def add_box(booklet: Booklet, index: int, puzzle: PuzzleBox, below: float = TOP) -> None:
    """Draw a puzzle in one quarter of the page ``below`` a height. ``index`` counts from 0."""
    height = (HEIGHT - below - _GAP) / 2
    left, top = index % 2 * (_WIDTH + _GAP), below + index // 2 * (height + _GAP)
    x = left + _PADDING
    booklet.draw(outlined(box(left, top, _WIDTH, height, 4)))
    booklet.draw(outlined(circle(x + 4, top + _PADDING + 4, 4), GOLD))
    booklet.label(str(index + 1), x + 4, top + _PADDING + 4, 5, anchor="middle")
    y = booklet.write(puzzle.goal, x + _NUMBER, top + _PADDING, _INSIDE - _NUMBER, bold=True)
    y = max(y, top + _PADDING + 8) + 2

    end = top + height - _PADDING - sum(paragraph.height for paragraph in puzzle.paragraphs)
    if puzzle.code:
        y = _add_code(booklet, puzzle, x, y + 4)
    if puzzle.scenes:
        _add_pictures(booklet, puzzle.scenes, x, y, end - 2)
    for paragraph in puzzle.paragraphs:
        _add_paragraph(booklet, paragraph, x, end)
        end += paragraph.height


def _add_code(booklet: Booklet, puzzle: PuzzleBox, x: float, y: float) -> float:
    """Write the code from the middle of its first line, and return the height at which it ends."""
    for line in puzzle.code.splitlines():
        indent = 2 * (len(line) - len(line.lstrip()))
        if puzzle.is_mixed:
            booklet.draw(outlined(box(x, y - _NUMBER_BOX / 2, _NUMBER_BOX, _NUMBER_BOX, 0.8)))
            indent += _NUMBER_BOX + 2
        booklet.label(line.strip(), x + indent, y, 4.5, _INSIDE - indent)
        y += _CODE_ROW
    return y


def _add_pictures(
    booklet: Booklet, scenes: Sequence[Scene], x: float, top: float, bottom: float
) -> None:
    main, *figures = scenes
    floor = bottom - (_FIGURES if figures else 0)
    booklet.place(main, x, top, _INSIDE, floor - top)
    for place, figure in enumerate(figures):
        room = _INSIDE / len(figures)
        booklet.place(figure, x + place * room, floor + 1, room, _FIGURES - 1)


def _add_paragraph(booklet: Booklet, paragraph: Paragraph, x: float, y: float) -> None:
    y = booklet.write(paragraph.words, x, y, _INSIDE)
    for row in _rows(paragraph.choices):
        start = x
        for label in row:
            middle = y + 2 + TEXT * LEADING / 2
            booklet.draw(outlined(box(start, middle - _TICK_BOX / 2, _TICK_BOX, _TICK_BOX, 0.8)))
            booklet.write(label, start + _TICK_BOX + 1.5, y + 2, _INSIDE - _TICK_BOX - 1.5)
            start += _room(label)
        y += _height(row)


def _rows(labels: Sequence[Words]) -> Iterator[list[Words]]:
    """As many answers side by side as there is room for."""
    row: list[Words] = []
    for label in labels:
        if row and sum(map(_room, (*row, label))) > _INSIDE:
            yield row
            row = []
        row.append(label)
    if row:
        yield row


def _room(label: Words) -> float:
    return _TICK_BOX + 1.5 + width_of(label, TEXT, bold=False) + 4


def _height(row: Sequence[Words]) -> float:
    return 2 + max(height_of(label, TEXT, _INSIDE - _TICK_BOX - 1.5) for label in row)
