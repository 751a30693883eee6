"""Reading a table with named columns, wherever it stands in a file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files.reading import read_rows
from robotutor.files.rows import SPACES, Row, sheet_cell
from robotutor.files.text import Source, on_line
from robotutor.files.words import closest, folded, shown, whole_number
from robotutor.i18n import _


class Entry(NamedTuple):
    """One row of a table.

    For each column, ``values`` has its text and ``places`` its cell, such as c3.
    """

    line: int
    values: dict[str, str]
    places: dict[str, str]


def read_table(source: Source | list[Row], columns: Mapping[str, Iterable[str]]) -> list[Entry]:
    """The rows under the headings. ``columns`` gives each column's name and its other names.

    Titles, blank rows and other columns are passed over. With no headings, the file must have
    just these columns, in this order.
    """
    rows = source if isinstance(source, list) else read_rows(source)
    rows = [_cut_at_spaces(row, len(columns)) for row in rows if any(row.cells)]
    names = {_plain(name): column for column in columns for name in (column, *columns[column])}
    headings = max(rows, key=lambda row: len(set(_named(row, names).values())), default=None)
    if headings is None:
        raise InputError(_("This file is empty."))
    found = len(set(_named(headings, names).values()))
    if found < min(2, len(columns)):
        return _without_headings(rows, list(columns))
    with on_line(headings.number):
        places = _places(headings, names)
    return [
        _entry(row, places, len(headings.cells))
        for row in rows
        if row.number > headings.number and _named(row, names) != _named(headings, names)
    ]


def _plain(heading: str) -> str:
    """A heading without its trimmings: ``Points (each):`` is ``points``."""
    return " ".join(re.findall(r"[^\W_]+", folded(heading[:100]).partition("(")[0]))


def _cut_at_spaces(row: Row, count: int) -> Row:
    """In ``light gun 1 3``, the last words are the other columns."""
    if row.separator == SPACES and len(row.cells) < count:
        return row._replace(cells=tuple(" ".join(row.cells).rsplit(" ", count - 1)))
    return row


def _named(row: Row, names: Mapping[str, str]) -> dict[int, str]:
    plain = {index: _plain(cell) for index, cell in enumerate(row.cells) if cell}
    return {index: names[name] for index, name in plain.items() if name in names}


def _places(headings: Row, names: Mapping[str, str]) -> dict[str, int]:
    named = _named(headings, names)
    places = {}
    for column in dict.fromkeys(names.values()):
        indexes = [index for index in named if named[index] == column]
        if len(indexes) > 1:
            first, second = (shown(headings.cells[index]) for index in indexes[:2])
            raise InputError(
                _(
                    "The columns “{first}” and “{second}” mean the same. Keep one of them.",
                    first=first,
                    second=second,
                )
            )
        if not indexes:
            others = [cell for index, cell in enumerate(headings.cells) if index not in named]
            raise _missing(column, others, [name for name in names if names[name] == column])
        places[column] = indexes[0]
    return places


def _missing(column: str, headings: list[str], spellings: list[str]) -> InputError:
    for heading in headings:
        if guess := closest(heading, spellings):
            return InputError(
                _(
                    "There is no column called “{word}”. Did you mean “{guess}”?",
                    word=shown(heading),
                    guess=guess,
                )
            )
    return InputError(_("The table needs a column called “{column}”.", column=column))


def _without_headings(rows: list[Row], columns: list[str]) -> list[Entry]:
    while len(rows) > 1 and _is_title(rows[0]):
        rows = rows[1:]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if len(used) != len(columns):
        raise InputError(
            _("Put these headings above the table: {columns}.", columns=", ".join(columns))
        )
    return [_entry(row, dict(zip(columns, used, strict=True)), used[-1] + 1) for row in rows]


def _is_title(row: Row) -> bool:
    if row.separator == SPACES:
        return all(whole_number(cell) is None for cell in row.cells)
    return sum(map(bool, row.cells)) == 1


def _entry(row: Row, places: Mapping[str, int], width: int) -> Entry:
    if any(row.cells[width:]):  # such as 2,5 in a file with commas: all after it has slipped
        raise InputError(_("Line {line} has more cells than there are headings.", line=row.number))
    cells = (*row.cells, *[""] * width)
    return Entry(
        row.number,
        {column: cells[index] for column, index in places.items()},
        {column: sheet_cell(index, row.number) for column, index in places.items()},
    )
