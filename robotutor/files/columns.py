"""Putting the cells of a table that is typed with spaces under their headings."""

from __future__ import annotations

from robotutor.files.rows import SPACES, Row
from robotutor.files.words import folded

BLANKS = ("", "-", "--", "none", "no", "n/a", "na", "нет")  # what people write for "nothing"


def cut_at_spaces(row: Row, count: int) -> Row:
    """In ``light gun 1 3``, the last words are the other columns."""
    if row.separator == SPACES and len(row.cells) < count:
        return row._replace(cells=tuple(" ".join(row.cells).rsplit(" ", count - 1)), spans=())
    return row


def lined_up(row: Row, ruler: Row, count: int) -> Row:
    """The row with a blank for each gap, if its cells stand under those of ``ruler``.

    Any other row is cut at its spaces into ``count`` cells.
    """
    cut = cut_at_spaces(row, count)
    is_whole = len(row.cells) < count == len(cut.cells) and all(map(_is_figure, cut.cells[1:]))
    if is_whole or not 1 < len(row.spans) < len(ruler.spans):
        return cut
    cells = [""] * len(ruler.spans)
    for cell, (start, end) in zip(row.cells, row.spans, strict=False):
        above = [at for at, span in enumerate(ruler.spans) if start <= span[1] and span[0] <= end]
        if len(above) != 1 or cells[above[0]]:
            return cut
        cells[above[0]] = cell
    return row._replace(cells=tuple(cells))


def _is_figure(cell: str) -> bool:
    return folded(cell) in BLANKS or any(map(str.isdigit, cell))
