"""Splitting text into rows of cells, at tabs, semicolons, commas, bars or spaces."""

from __future__ import annotations

import csv
import re
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files.text import lines_of
from robotutor.files.words import folded
from robotutor.i18n import _

MOST_ROWS = 2000
MOST_COLUMNS = 200

SPACES = " "
_SEPARATORS = "\t;,|"  # in a tie the first wins, as commas also stand inside numbers
_QUOTED = re.compile(r'"[^"]*"')


class Row(NamedTuple):
    """One row of cells from a file, with the mark that separated them.

    ``number`` is the line, or the spreadsheet's row. An empty line has no cells at all.
    """

    number: int
    cells: tuple[str, ...]
    separator: str = ","


def sheet_cell(column: int, row: int) -> str:
    """A spreadsheet's name for a cell: column 2, counted from 0, of row 5 is ``c5``."""
    rounds, letter = divmod(column, 26)
    return f"{chr(ord('a') + rounds - 1) if rounds else ''}{chr(ord('a') + letter)}{row}"


def too_many_cells() -> InputError:
    """The error for a table with too many rows or columns."""
    return InputError(
        _(
            "This table is too big. The limit is {rows} rows and {columns} columns.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )
    )


def tidied(cell: str) -> str:
    """A cell's text on one line, with no space round it. With nothing visible, it is blank."""
    return " ".join(cell.split()) if folded(cell) else ""


def parse_rows(text: str) -> list[Row]:
    """The rows of a CSV, a TSV, or columns lined up with spaces. ``#`` begins a comment line."""
    lines = lines_of(text)
    while lines and not lines[-1].strip(" "):
        lines.pop()
    if len(lines) > MOST_ROWS:
        raise too_many_cells()
    lines = ["" if _is_remark(line) else line for line in lines]
    separator = _separator(lines)
    rows = _spaced(lines) if separator == SPACES else _separated(lines, separator)
    if any(any(row.cells[MOST_COLUMNS:]) for row in rows):
        raise too_many_cells()
    return [row._replace(cells=row.cells[:MOST_COLUMNS]) for row in rows]


def _is_remark(line: str) -> bool:
    """A comment, Excel's ``sep=;``, or a Markdown table's ruler or fence."""
    line = line.strip()
    if line.startswith("#"):
        return not re.match(r"#[,;\t]", line)  # there it heads a column of numbers
    return bool(re.fullmatch(r"sep=.?|```\w*", line)) or ("---" in line and not line.strip("|-: "))


def _separator(lines: list[str]) -> str:
    """The mark that most lines have. One that only a title has does not count."""
    bare = [_QUOTED.sub("_", line) for line in lines if line.strip(" ")]
    counts = {mark: sum(mark in line for line in bare) for mark in _SEPARATORS}
    best = max(counts, key=counts.__getitem__)
    if counts[best] and (2 * counts[best] > len(bare) or best in bare[-1]):
        return best
    return SPACES


def _spaced(lines: list[str]) -> list[Row]:
    return [
        Row(number, tuple(filter(None, map(_unquoted, re.split(r"\s{2,}|\t", line)))), SPACES)
        for number, line in enumerate(lines, 1)
    ]


def _unquoted(cell: str) -> str:
    return tidied(cell[1:-1] if _QUOTED.fullmatch(cell) else cell)


def _separated(lines: list[str], separator: str) -> list[Row]:
    if separator == "|":
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    reader = csv.reader(
        (line.strip(" ") + "\n" for line in lines), delimiter=separator, skipinitialspace=True
    )
    rows: list[Row] = []
    number = 1
    try:
        for cells in reader:
            spanned = lines[number - 1 : reader.line_num]
            if len(spanned) > 1 and "".join(spanned).count('"') % 2:
                raise _open_quote(number)
            rows.append(Row(number, tuple(map(tidied, cells)), separator))
            number = reader.line_num + 1
    except csv.Error:
        raise _open_quote(number) from None
    return rows


def _open_quote(line: int) -> InputError:
    return InputError(
        _("Line {line}: a cell is too long, or its closing quote is missing.", line=line)
    )
