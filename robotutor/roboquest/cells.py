"""The names of the sides and of the cells. As in a spreadsheet, ``c2`` is column 3, row 2."""

from __future__ import annotations

import re
from enum import StrEnum
from functools import lru_cache
from string import ascii_lowercase

from robotutor.arguments import wrong
from robotutor.errors import InputError
from robotutor.files import folded, latin, remark, shown
from robotutor.i18n import _

COLUMNS = ascii_lowercase
RUSSIAN_COLUMNS = "абвгдежзиклмнопрстуфхцчшщэ"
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


def in_latin_letters(name: str, labels: str, width: int) -> str:
    """A cell's name that has a Russian letter, by the column labels of a board this wide.

    ``в`` is the third column under ``а б в``, and the second under ``a b c``, as it looks like B.
    With no labels to go by, it is read by its looks, with a remark.
    """
    found = re.fullmatch(r"([а-я])([1-9][0-9]?)", folded(name))
    if found is None:
        return name
    letter, row = found.groups()
    by_looks, place = latin(letter) + row, RUSSIAN_COLUMNS.find(letter)
    if letter in labels:
        cell = COLUMNS[labels.index(letter)] + row
        if by_looks.isascii() and by_looks != cell:
            said = _("“{name}” is read as {cell}, by the labels of the board's columns.")
            remark(said.with_values(name=shown(name), cell=cell))
        return cell
    by_order = COLUMNS[place] + row if 0 <= place < width else by_looks
    if not by_looks.isascii():
        said = _("“{name}” has a Russian letter. Use a, b, c, or label the columns а, б, в.")
        raise InputError(said.with_values(name=shown(name)))
    if "б" in labels:
        said = _("No column is labelled as in “{name}”, so it is read as {cell}.")
        remark(said.with_values(name=shown(name), cell=by_looks))
    elif not labels and by_order != by_looks:
        said = _(
            "“{name}” could be either {cell} or {other}, and is read as {cell}. "
            "Use Latin letters, or label the board's columns."
        )
        remark(said.with_values(name=shown(name), cell=by_looks, other=by_order))
    return by_looks


def cell_at(x: int, y: int) -> str:
    """The name of the cell in column ``x`` and row ``y``, both counted from 0."""
    return f"{COLUMNS[x]}{y + 1}"


@lru_cache(maxsize=len(COLUMNS) ** 2)
def position(cell: str) -> tuple[int, int]:
    """A cell's column and row, both counted from 0: the reverse of ``cell_at``."""
    return ord(cell[0]) - ord("a"), int(cell[1:]) - 1


def offset(start: str, end: str) -> tuple[int, int]:
    """How many columns and how many rows lie between two cells."""
    (start_x, start_y), (end_x, end_y) = position(start), position(end)
    return abs(end_x - start_x), abs(end_y - start_y)
