"""The names of the sides and of the cells. As in a spreadsheet, ``c2`` is column 3, row 2."""

from __future__ import annotations

import re
from enum import StrEnum
from string import ascii_lowercase

from robotutor.arguments import wrong
from robotutor.errors import InputError
from robotutor.files import folded, latin, shown
from robotutor.i18n import _

COLUMNS = ascii_lowercase
LARGEST = len(COLUMNS)


class Side(StrEnum):
    """One of the two players. It equals the string ``"red"`` or ``"blue"``."""

    RED = "red"
    BLUE = "blue"

    @property
    def enemy(self) -> Side:
        return Side.BLUE if self is Side.RED else Side.RED

    def __repr__(self) -> str:
        return repr(self.value)


_SIDES = {"red": Side.RED, "blue": Side.BLUE, "красный": Side.RED, "синий": Side.BLUE}


def checked_side(name: object, argument: str = "side") -> Side:
    """The side with this name, in either language. Raises InputError for any other."""
    if not isinstance(name, str):
        raise wrong(argument, name, _('a side, "red" or "blue"'))
    if folded(name) in _SIDES:
        return _SIDES[folded(name)]
    raise InputError(_("A side is “red” or “blue”, not “{name}”.", name=shown(name)))


def checked_cell(name: object, argument: str = "cell") -> str:
    """A cell's name in small Latin letters, however it was typed."""
    if not isinstance(name, str):
        raise wrong(argument, name, _('a cell in quotes, such as "c3"'))
    tidy = latin(folded(name))
    if re.fullmatch(r"[a-z][1-9][0-9]?", tidy):
        return tidy
    raise InputError(
        _("“{name}” is not a cell. Write a letter and a number, like c3.", name=shown(name))
    )


def cell_at(x: int, y: int) -> str:
    """The name of the cell in column ``x`` and row ``y``, both counted from 0."""
    return f"{COLUMNS[x]}{y + 1}"


def position(cell: str) -> tuple[int, int]:
    """A cell's column and row, both counted from 0: the reverse of ``cell_at``."""
    return ord(cell[0]) - ord("a"), int(cell[1:]) - 1


def offset(start: str, end: str) -> tuple[int, int]:
    """How many columns and how many rows lie between two cells."""
    (start_x, start_y), (end_x, end_y) = position(start), position(end)
    return abs(end_x - start_x), abs(end_y - start_y)
