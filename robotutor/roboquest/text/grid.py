"""A board as a grid of words: finding it among a file's rows, and writing it out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from robotutor.errors import InputError
from robotutor.files import Row, remark, remark_comment, shown
from robotutor.files.other_kinds import naming_other_kinds, weapon_table_for_board
from robotutor.files.rows import SPACES
from robotutor.i18n import _
from robotutor.roboquest.cells import COLUMNS, LARGEST, cell_at
from robotutor.roboquest.text.headings import (
    below_heading,
    with_letters_on_top,
    without_end_note,
    without_row_labels,
    without_side_notes,
)
from robotutor.roboquest.tiles import DOTS, Tile, is_tile, read_tile

Tiles = tuple[tuple[Tile, ...], ...]

_MOST_WORDS = 4 * LARGEST * LARGEST  # ample for the largest board with labels and a title


def read_grid(rows: list[Row]) -> tuple[Tiles, str]:
    """The board in a file's rows, without its title and margins, and its columns' letters."""
    with naming_other_kinds(rows, weapon_table_for_board):
        return _read_grid(rows)


def _read_grid(rows: list[Row]) -> tuple[Tiles, str]:
    for row in rows:
        if row.comment and _is_like_a_row(" ".join(row.comment).split()):
            remark_comment(row.number, *row.comment)
    rows = [row for row in rows if row.cells]
    if sum(len(cell.split()) for row in rows for cell in row.cells) > _MOST_WORDS:
        raise _too_big()
    rows = [without_end_note(row) for row in rows]
    if _is_typed_with_spaces(rows):
        rows = [Row(row.number, _words(row), SPACES) for row in rows if any(row.cells)]
    rows, columns, letters = below_heading(with_letters_on_top(rows))
    rows, labels = without_row_labels(without_side_notes(rows, columns))
    rows = _cut_out(rows, columns, labels)
    tiles = tuple(
        tuple(_tile(word, cell_at(x, y), row.number) for x, word in enumerate(row.cells))
        for y, row in enumerate(rows)
    )
    if not (columns and labels) and _has_blank_edge(rows):
        said = _(
            "The blank cells at the edge are read as open ground, so the board is {width} by "
            "{height}. To set its size, put dots in its corners."
        )
        remark(said.with_values(width=len(tiles[0]), height=len(tiles)))
    return tiles, letters


def _is_like_a_row(words: list[str]) -> bool:
    """Whether a comment may be a row, in which # is a rock, a label or a formula's error."""
    rest = [word for word in words[: 2 * LARGEST] if not word.startswith("#")]
    return len(words) > 1 and all(map(is_tile, rest))


def _has_blank_edge(rows: list[Row]) -> bool:
    sides = ([row.cells[at] for row in rows] for at in (0, -1))
    return not all(map(any, (rows[0].cells, rows[-1].cells, *sides)))


def _too_big() -> InputError:
    return InputError(_("A board has at most {most} rows and {most} columns.", most=LARGEST))


def _tile(word: str, cell: str, line: int) -> Tile:
    try:
        return read_tile(word)
    except InputError as error:
        raise InputError(
            _("Cell {cell}, line {line}: {reason}", cell=cell, line=line, reason=error.message)
        ) from None


def _words(row: Row) -> tuple[str, ...]:
    """A single space parts two cells, unless it stands inside one, as in ``base red``."""
    words: list[str] = []
    for cell in row.cells:
        parts = cell.split()
        words += [cell] if parts[1:] and is_tile(cell) and not all(map(is_tile, parts)) else parts
    return tuple(words)


def _has_dots(rows: list[Row]) -> bool:
    return any(cell in DOTS for row in rows for cell in row.cells)


def _is_typed_with_spaces(rows: list[Row]) -> bool:
    """Tabs count as spaces where they only line the words up, and mark no blank cells."""
    if not rows or rows[0].separator != "\t":
        return all(row.separator == SPACES for row in rows)
    worded = [row for row in rows if any(map(is_tile, _words(row)[-1:]))]
    if len({len(_words(row)) for row in worded}) != 1:
        return False
    if all(len(_words(row)) == sum(map(bool, row.cells)) for row in worded):
        return _has_dots(worded) and len({len(row.cells) for row in worded}) > 1
    return True


def _cut_out(rows: list[Row], columns: list[int], labelled: bool) -> list[Row]:
    """The board's rectangle. Blanks round it are open ground, unless dots or labels bound it."""
    filled = [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row.cells) if cell]
    if not filled:
        raise InputError(_("There is no board here. Write its cells in rows, like: . rock mine"))
    across, down = zip(*filled, strict=True)
    left, right = 0, max(len(row.cells) for row in rows)
    dotted = _has_dots(rows)
    if columns:
        left = 0 if labelled else min(columns[0], *across)
        right = max(left + len(columns), max(across) + 1)
    elif dotted or right > LARGEST:
        left, right = 0 if labelled else min(across), max(across) + 1
    if not labelled and (dotted or len(rows) > LARGEST):
        rows = rows[min(down) : max(down) + 1]
    if max(right - left, len(rows)) > LARGEST:
        raise _too_big()
    rows = [row._replace(cells=row.cells[left:right]) for row in rows]
    no_blanks = all(all(row.cells) for row in rows if any(row.cells))
    if rows[0].separator == SPACES or (dotted and no_blanks and not labelled):
        _check_even(rows)
    return [row._replace(cells=(*row.cells, *[""] * LARGEST)[: right - left]) for row in rows]


def _check_even(rows: list[Row]) -> None:
    """Where open ground is written out, a missing cell is a slip and is not guessed at."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    for y, row in enumerate(rows):
        if not any(row.cells):
            raise InputError(
                _("Line {line} is blank. Delete it, or fill it with dots.", line=row.number)
            )
        if len(row.cells) != width:
            for at, each in enumerate(rows[: y + 1]):  # a wrong word may be the cause
                for x, word in enumerate(each.cells):
                    _tile(word, cell_at(x, at), each.number)
            raise InputError(
                _(
                    "Row {row}, line {line}: “{words}” should have as many cells as the other "
                    "rows: {width}, not {length}.",
                    row=y + 1,
                    line=row.number,
                    words=shown(" ".join(row.cells)),
                    width=width,
                    length=len(row.cells),
                )
            )


def written(rows: Sequence[Sequence[str]]) -> str:
    """A grid of words as aligned text, with column letters above and row numbers beside."""
    table = [["", *COLUMNS[: len(rows[0])]]]
    table += [[str(number), *row] for number, row in enumerate(rows, 1)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
