"""Reading a table with named columns, wherever it stands in a file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files.columns import cut_at_spaces, lined_up
from robotutor.files.remarks import gathered_remarks, remark, remark_comment, remark_left_out
from robotutor.files.rows import SPACES, Row, sheet_cell, spaced_row
from robotutor.files.text import on_line
from robotutor.files.words import closest, folded, shown, whole_number
from robotutor.i18n import _


class Entry(NamedTuple):
    """One row of a table.

    For each column, ``values`` has its text and ``places`` its cell, such as c3.
    """

    line: int
    values: dict[str, str]
    places: dict[str, str]


def read_table(read: list[Row], columns: Mapping[str, Iterable[str]]) -> list[Entry]:
    """The rows under the headings. ``columns`` gives each column's name and its other names.

    Titles and other columns are left out, with a remark. With no headings, the file must have
    just these columns, in this order.
    """
    names = _names(columns)
    count = len(columns)
    rows = [row for row in (_uncommented(row, count) for row in read) if any(row.cells)]
    if not rows:
        raise InputError(_("This file is empty."))
    headings = _headings(rows, names) or _commented_headings(read, rows[0], names)
    if headings is None:
        return _without_headings(rows, names)
    with on_line(headings.number):
        places = _places(headings, names)
    for row in rows:
        if row.number < headings.number:
            remark_left_out(row.number, *row.cells)
    rows = [
        row
        for row in rows
        if row.number > headings.number and not _repeats(cut_at_spaces(row, count), headings, names)
    ]
    if _is_lined_up_with_tabs(rows, headings, places):
        headings, *rows = (
            spaced_row(row.number, "\t".join(row.cells)) for row in (headings, *rows)
        )
        with gathered_remarks():
            places = _places(headings, names)
    rows = [lined_up(row, headings, count) for row in rows]
    _remark_other_columns(rows, headings, places)
    return [_entry(row, places, len(headings.cells)) for row in rows]


def has_headings(rows: list[Row], columns: Mapping[str, Iterable[str]]) -> bool:
    """Whether one of these rows is the headings of a table with such columns."""
    return bool(rows) and _headings(rows, _names(columns)) is not None


def _names(columns: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {_plain(name): column for column in columns for name in (column, *columns[column])}


def _uncommented(row: Row, count: int) -> Row:
    """``#1 gun,1,4`` is a row. Any other comment that looks like a row gets a remark."""
    whole = row._replace(cells=row.comment)
    cells = cut_at_spaces(whole, count).cells if row.comment else ()
    figures = sum(whole_number(cell) is not None for cell in cells[1:])
    if not figures or len(cells) < count:
        return row
    is_filled = figures > 1 or len(row.comment) >= count
    if is_filled and re.match(r"#\d", cells[0]):
        return whole
    remark_comment(row.number, *row.comment)
    return row


def _headings(rows: list[Row], names: Mapping[str, str]) -> Row | None:
    """The row that names most columns exactly, or else one that names all in longer words."""
    count = len(set(names.values()))
    rows = [cut_at_spaces(row, count) for row in rows]
    best = max(rows, key=lambda row: len(set(_named(row, names).values())))
    if len(set(_named(best, names).values())) >= min(2, count):
        return best
    return next((row for row in rows if _names_all(row, names)), None)


def _commented_headings(rows: list[Row], first: Row, names: Mapping[str, str]) -> Row | None:
    """Headings such as ``# name, points, dice``, as programs write them above a table."""
    for row in rows:
        if row.comment and row.number < first.number:
            cells = (row.comment[0].lstrip("# "), *row.comment[1:])
            headings = cut_at_spaces(row._replace(cells=cells), len(set(names.values())))
            if len(_named(headings, names)) == len(set(names.values())):
                return headings
    return None


def _repeats(row: Row, headings: Row, names: Mapping[str, str]) -> bool:
    named = _named(row, names)
    return row.cells == headings.cells or (len(named) > 1 and named == _named(headings, names))


def _is_lined_up_with_tabs(rows: list[Row], headings: Row, places: Mapping[str, int]) -> bool:
    """Whether tabs only line the cells up, so that counting them puts cells under no heading."""
    if headings.separator != "\t":
        return False
    headed = {index for index, cell in enumerate(headings.cells) if cell}
    filled = [{index for index, cell in enumerate(row.cells) if cell} for row in rows]
    has_slipped = any(
        len(own) >= len(places) and own - headed and set(places.values()) - own for own in filled
    )
    is_ragged = len({len(row.cells) for row in (headings, *rows)}) > 1
    return has_slipped and is_ragged and all(len(own) <= len(headed) for own in filled)


def _remark_other_columns(rows: list[Row], headings: Row, places: Mapping[str, int]) -> None:
    for index, heading in enumerate(headings.cells):
        filled = [row for row in rows if any(row.cells[index : index + 1])]
        numbers = [whole_number(row.cells[index]) for row in filled]
        if index in places.values() or not filled or (not index and None not in numbers):
            continue  # a first column of numbers only counts the rows
        if heading:
            remark(_("The column “{word}” is left out.", word=shown(heading)))
        else:
            for row in filled:
                remark_left_out(row.number, row.cells[index])


def _plain(heading: str) -> str:
    """A heading without its trimmings: ``Points (each):`` is ``points``."""
    return " ".join(re.findall(r"[^\W_]+", folded(heading[:100]).partition("(")[0]))


def _named(row: Row, names: Mapping[str, str]) -> dict[int, str]:
    plain = {index: _plain(cell) for index, cell in enumerate(row.cells) if cell}
    return {index: names[name] for index, name in plain.items() if name in names}


def _loosely_named(row: Row, names: Mapping[str, str]) -> dict[int, str]:
    """The columns that have no exact heading, but one such as ``Dice per shot``."""
    exact = _named(row, names)
    missing = set(names.values()) - set(exact.values())
    loose = {}
    for index, cell in enumerate(row.cells):
        meant = missing.intersection(map(names.get, _plain(cell).split() if cell else ()))
        if index not in exact and len(meant) == 1:
            loose[index] = meant.pop()
    return loose


def _names_all(row: Row, names: Mapping[str, str]) -> bool:
    named = _named(row, names) | _loosely_named(row, names)
    return set(named.values()) == set(names.values())


def _places(headings: Row, names: Mapping[str, str]) -> dict[str, int]:
    loose = _loosely_named(headings, names)
    named = _named(headings, names) | loose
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
        if indexes[0] in loose:
            said = _("The column “{word}” is read as “{column}”.")
            remark(said.with_values(word=shown(headings.cells[indexes[0]]), column=column))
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


def _without_headings(rows: list[Row], names: Mapping[str, str]) -> list[Entry]:
    columns = list(dict.fromkeys(names.values()))
    while len(rows) > 1 and _is_title(cut_at_spaces(rows[0], len(columns))):
        title, *rows = rows
        _check_not_headings(title, names)
        remark_left_out(title.number, *title.cells)
    if rows[1:]:
        _check_not_headings(rows[0], names)
    ruler = max(rows, key=lambda row: len(row.spans))
    rows = [lined_up(row, ruler, len(columns)) for row in rows]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    if len(used) != len(columns):
        said = _("Put these headings above the table: {columns}.", columns=", ".join(columns))
        with on_line(rows[0].number):
            raise InputError(said)
    said = _("No headings are known here, so the columns are read as: {columns}.")
    remark(said.with_values(columns=", ".join(columns)))
    return [_entry(row, dict(zip(columns, used, strict=True)), used[-1] + 1) for row in rows]


def _check_not_headings(row: Row, names: Mapping[str, str]) -> None:
    """Raise InputError for a row of headings that are not known.

    Among spaces such a row may be a title, so it passes unless it has a column out of its order.
    """
    columns = list(dict.fromkeys(names.values()))
    words = [cell for cell in row.cells if cell]
    if len(words) < len(columns) or any(re.search(r"\d", word) for word in words):
        return
    named = _named(row, names) | _loosely_named(row, names)
    if row.separator == SPACES and all(columns.index(named[at]) == at for at in named):
        return
    unknown = [cell for index, cell in enumerate(row.cells) if cell and index not in named]
    known = (", ".join(name for name in names if names[name] == column) for column in columns)
    said = _("These headings are not known: {words}. Use one from each group: {known}.")
    with on_line(row.number):
        raise InputError(
            said.with_values(words=shown(", ".join(unknown or words)), known=" / ".join(known))
        )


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
