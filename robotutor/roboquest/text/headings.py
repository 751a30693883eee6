"""Finding and removing the title and the row and column labels that people write round a board."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from robotutor.errors import InputError
from robotutor.files import Row, folded, latin, on_line, remark_left_out, whole_number
from robotutor.files.rows import SPACES
from robotutor.i18n import _
from robotutor.roboquest.cells import COLUMNS, RUSSIAN_COLUMNS
from robotutor.roboquest.tiles import is_tile, resembles_tile

_MOST_TITLE_ROWS = 20
_WITH_SHORT_I = "абвгдежзийклмнопрстуфхцчшщ"


def _counts_up(labels: Sequence[str]) -> bool:
    """Whether these are a, b, c, or а, б, в, or 1, 2, 3, or a program's 0, 1, 2."""
    letters = [folded(label) for label in labels]
    numbers = [whole_number(label.rstrip(".:)")) for label in labels]
    count = len(labels)
    return count > 0 and (
        [latin(letter) for letter in letters] == list(COLUMNS[:count])
        or letters in (list(RUSSIAN_COLUMNS[:count]), list(_WITH_SHORT_I[:count]))
        or numbers in (list(range(1, count + 1)), list(range(count)))
    )


def _labelled_columns(row: Row) -> list[int]:
    """Where this row's column labels are, if it is such a row. Its corner may hold anything."""
    filled = [index for index, cell in enumerate(row.cells) if cell]
    if any(is_tile(row.cells[index]) for index in filled):
        return []
    if filled == [0] and row.cells[1:] and row.cells[0] == "1":
        return []  # the label of a first row that is all open ground
    for columns in (filled, filled[1:] if len(filled) > 2 else []):
        if _counts_up([row.cells[index] for index in columns]):
            return columns
    return []


def with_letters_on_top(rows: list[Row]) -> list[Row]:
    """The rows, with column letters that stand under the board, as in chess, moved above it."""
    filled = [row for row in rows if any(row.cells)]
    columns = _labelled_columns(filled[-1]) if filled[1:] else []
    if len(columns) < 2 or not filled[-1].cells[columns[-1]].isalpha():
        return rows
    rest = rows[: rows.index(filled[-1])]
    if any(map(_labelled_columns, rest[:_MOST_TITLE_ROWS])):
        return rest
    top = next((at for at, row in enumerate(rest) if any(map(resembles_tile, row.cells))), 0)
    while top and not any(map(str.isalpha, "".join(rest[top - 1].cells))):
        top -= 1  # a row of open ground
    return [*rest[:top], filled[-1], *rest[top:]]


def below_heading(rows: list[Row]) -> tuple[list[Row], list[int], str]:
    """The rows after any title and column labels, where those labels were, and their letters."""
    usual_length = Counter(len(row.cells) for row in reversed(rows)).most_common(1)
    start = 0
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if columns := _labelled_columns(row):
            _remark_titles(rows[:index])
            letters = "".join(filter(str.isalpha, (folded(row.cells[at]) for at in columns)))
            return rows[index + 1 :], [] if row.separator == SPACES else columns, letters
        if any(row.cells) and not _is_title(row, usual_length[0][0]):
            break
        if any(row.cells) or start:  # a blank row under a title is only a gap
            start = index + 1
    _remark_titles(rows[:start] if rows[start:] else [])
    return rows[start:] or rows, [], ""


def _remark_titles(rows: list[Row]) -> None:
    for row in rows:
        remark_left_out(row.number, *row.cells)


def without_end_note(row: Row) -> Row:
    """The row without a ``# note`` after its last cell. A # among cells may be meant as a rock."""
    mark = "(?:^| )#(?: |$)" if row.separator == SPACES else " # "
    for at, cell in enumerate(row.cells):
        if found := re.search(mark, cell):
            kept = (*row.cells[:at], *filter(None, [cell[: found.start()]]))
            note = " ".join((cell[found.start() :], *row.cells[at + 1 :])).split()
            is_a_row = any(is_tile(word) for each in kept for word in each.split())
            if is_a_row and not all(word == "#" or resembles_tile(word) for word in note):
                remark_left_out(row.number, *note)
                return row._replace(cells=kept)
            break
    return row


def without_side_notes(rows: list[Row], columns: list[int]) -> list[Row]:
    """The rows without any notes in a sheet's margin: several words, past a blank column."""
    filled = [(x, cell) for row in rows for x, cell in enumerate(row.cells) if cell]
    if not any(" " in cell for _x, cell in filled) or rows[0].separator == SPACES:
        return rows
    own = [x for x, cell in filled if " " not in cell or resembles_tile(cell)]
    width = max([*own, *columns], default=-1) + 1
    notes = [x for x, _cell in filled if x >= width]
    if not own or not notes or width in notes:
        return rows
    for row in rows:
        remark_left_out(row.number, *row.cells[width:])
    return [row._replace(cells=row.cells[:width]) for row in rows]


def _is_title(row: Row, usual_length: int) -> bool:
    """A first row of misspelt words must never pass for a title, and be lost."""
    words = [cell for cell in row.cells if cell]
    has_dots = any(not word.strip(".…") for word in words)  # Word makes … of three
    if words[0] == "1" or has_dots or usual_length == len(words) == 1:
        return False
    like_tiles = sum(map(resembles_tile, words))
    if row.separator == SPACES and len(words) != usual_length:
        return 2 * like_tiles <= len(words)
    return not like_tiles


def without_row_labels(rows: list[Row]) -> tuple[list[Row], bool]:
    """The labelled rows with their labels cut off, and whether there were any labels."""
    filled = [row for row in rows if any(row.cells)]
    if not filled:
        return rows, False
    body = list(filled)
    for end in 0, -1:
        while body[1:] and _is_caption(body[end]):
            body.pop(end)
    column, labels = _first_column(body)
    if _counts_up(labels):
        _remark_titles([row for row in filled if row not in body])
        return [row._replace(cells=row.cells[column + 1 :]) for row in body], True
    if any(whole_number(label) is not None for label in labels):
        wrong = next(row for at, row in enumerate(body, 1) if not _counts_up(labels[:at]))
        with on_line(wrong.number):
            raise InputError(_("Number all the rows 1, 2, 3 from the top, or number none."))
    return rows, False


def _first_column(rows: list[Row]) -> tuple[int, list[str]]:
    column = min(next(index for index, cell in enumerate(row.cells) if cell) for row in rows)
    return column, [row.cells[column] for row in rows]


def _is_caption(row: Row) -> bool:
    """Whether the row has no label, and nothing that may be meant as a cell."""
    words = [cell for cell in row.cells if cell]
    label = words[0].rstrip(".:)")
    is_labelled = whole_number(label) is not None or (len(label) == 1 and label.isalpha())
    return not is_labelled and not any(map(resembles_tile, words))
