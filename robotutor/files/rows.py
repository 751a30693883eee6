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
_LONGEST_COMMENT = 1000
_TAB = 8
_QUOTED = re.compile(r'"[^"]*"')


class Row(NamedTuple):
    """One row of cells from a file, with the mark that separated them.

    ``number`` is the line, or the spreadsheet's row. An empty line has no cells at all, and
    nor has a comment, whose own are in ``comment``. ``spans`` tell where each cell begins and ends
    in a line that is typed with spaces.
    """

    number: int
    cells: tuple[str, ...]
    separator: str = ","
    comment: tuple[str, ...] = ()
    spans: tuple[tuple[int, int], ...] = ()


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
    plain = ["" if _is_remark(line) else line for line in lines]
    separator = _separator(plain if any(plain) else lines)
    if separator == SPACES:
        rows = [spaced_row(number, line) for number, line in enumerate(plain, 1)]
    else:
        rows = _separated(plain, separator)
    rows = [row if plain[row.number - 1] else _commented(row, lines) for row in rows]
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


def _commented(row: Row, lines: list[str]) -> Row:
    """An empty row with the cells of its comment, which a reader may have to remark on."""
    line = lines[row.number - 1]
    if not line.lstrip().startswith("#"):
        return row
    if row.separator == SPACES:
        whole = spaced_row(row.number, line)
    else:
        (whole,) = _separated([line[:_LONGEST_COMMENT]], row.separator)
    return row._replace(cells=(), comment=whole.cells[:MOST_COLUMNS], spans=whole.spans)


def spaced_row(number: int, line: str) -> Row:
    """The row of a line whose cells are parted by a tab, or by two spaces or more."""
    cells, column = {}, 0
    for part in line.split("\t"):
        for found in re.finditer(r"\S+(?:\s\S+)*", part):
            if cell := _unquoted(found[0]):
                cells[column + found.start(), column + found.end()] = cell
        column = ((column + len(part)) // _TAB + 1) * _TAB
    return Row(number, tuple(cells.values()), SPACES, spans=tuple(cells))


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
