"""The studio's Board tab."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from robotutor.apps.challenge_file import is_challenge_file
from robotutor.apps.workshop.design import Design
from robotutor.apps.workshop.page import Tab, why_unplayable
from robotutor.course.roboquest import art
from robotutor.errors import InputError
from robotutor.files import MOST_BYTES
from robotutor.i18n import _, joined
from robotutor.picture import icons
from robotutor.roboquest import Board, Kind, Tile
from robotutor.tutor.frame import Block, Button, Buttons, FileField, Frame, TextField
from robotutor.tutor.inputs import Enter, Input, Press, Upload

SMALLEST, LARGEST = 3, 12  # on a bigger board, the cells are too small for a finger

LineT = TypeVar("LineT")

_SIZES = {
    "narrower": (_("Narrower"), -1, 0),
    "wider": (_("Wider"), 1, 0),
    "shorter": (_("Shorter"), 0, -1),
    "taller": (_("Taller"), 0, 1),
}
_STARTS = {"fresh": _("Empty board"), "short": _("Short board"), "full": _("Full board")}
_UNDO_HELPS = _("“Undo” brings your last board back.")


def resized(board: Board, across: int, down: int) -> Board:
    """The board with a column (``across``) or a row (``down``) added for 1, or removed for -1.

    It comes or goes in the middle, so that the corners keep their bases.
    """
    ground = Tile(Kind.GROUND)
    rows = tuple(_stretched(row, across, ground) for row in board.rows)
    return Board(_stretched(rows, down, (ground,) * len(rows[0])))


def _stretched(line: tuple[LineT, ...], by: int, filler: LineT) -> tuple[LineT, ...]:
    middle = len(line) // 2
    return (*line[:middle], *[filler] * by, *line[middle + (by < 0) :])


def _can_change(length: int, by: int) -> bool:
    return by == 0 or (length < LARGEST if by > 0 else length > SMALLEST)


class BoardTab(Tab):
    """The tab for the board as a whole: its size, a fresh start, typing it and opening a file."""

    title = _("Board")
    typing = False
    refused = ""  # what was typed stays in its box until it is mended

    def frame(self) -> Frame:
        board = self.design_store.design.board
        size = _("Your board is {width} by {height}.", width=board.width, height=board.height)
        return Frame(
            _("Change the size, type a board in words, or open a file."),
            None if self.typing else art.draw(board),
            joined([size, why_unplayable(board)]),
            blocks=tuple(self._blocks(board)),
        )

    def _blocks(self, board: Board) -> Iterator[Block]:
        typing = Button("typing", _("Type it"), icons.PENCIL, pressed=self.typing)
        if self.typing:
            text = self.refused or str(board)
            yield Buttons((self.undo_button(), typing))
            yield TextField("board", _("The board in words"), _("Use this board"), text, lines=9)
            return
        sizes = (
            Button(key, label, enabled=self._fits(across, down))
            for key, (label, across, down) in _SIZES.items()
        )
        yield Buttons((self.undo_button(), typing, *sizes))
        yield Buttons(tuple(Button(*start) for start in _STARTS.items()))
        yield FileField("board", _("Open a board file"), most_bytes=MOST_BYTES)

    def _fits(self, across: int, down: int) -> bool:
        board = self.design_store.design.board
        return _can_change(board.width, across) and _can_change(board.height, down)

    def take(self, given: Input) -> Frame | None:
        design = self.design_store.design
        match given:
            case Press("typing"):
                self.typing, self.refused = not self.typing, ""
            case Press(key) if key in _SIZES and self._fits(*_SIZES[key][1:]):
                self.design_store.change(design.on(resized(design.board, *_SIZES[key][1:])))
            case Press(key) if key in _STARTS:
                board = Design.fresh().board if key == "fresh" else Board.house(key)
                return self._begin_with(Design(board, design.name))
            case Enter("board", text):
                self.refused = text[:MOST_BYTES]
                self.design_store.change(design.on(Board.parse(text)))
                self.typing, self.refused = False, ""
            case Upload("board", (file, *_others)):
                if is_challenge_file(file.content):
                    raise InputError(
                        _("This file has puzzles in it. Open it under “From a friend”.")
                    )
                return self._begin_with(Design.of_file(file.content))
        return None

    def _begin_with(self, design: Design) -> Frame:
        self.design_store.change(design)
        return self.saying(_UNDO_HELPS)
