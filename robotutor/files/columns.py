"""A table's columns: their known headings, and putting cells typed with spaces under them."""

from __future__ import annotations

from robotutor.files.rows import SPACES, Row
from robotutor.files.words import folded

BLANKS = ("", "-", "--", "none", "no", "n/a", "na", "нет")  # what people write for "nothing"
# The reader of boards needs these too, to tell a weapon table that it is given by mistake.
WEAPON_COLUMNS = {
    "name": (
        "weapon",
        "weapons",
        "weapon name",
        "название",
        "оружие",
        "орудие",
        "имя",
        "наименование",
    ),
    "dice": ("die", "number of dice", "кубики", "кубик", "кубиков", "число кубиков", "кости"),
    "points": ("point", "cost", "price", "очки", "очков", "баллы", "цена", "стоимость"),
}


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
    if not 1 < len(row.spans) < len(ruler.spans):
        return cut
    cells = [""] * len(ruler.spans)
    for cell, (start, end) in zip(row.cells, row.spans, strict=False):
        above = [at for at, span in enumerate(ruler.spans) if start <= span[1] and span[0] <= end]
        if len(above) != 1 or cells[above[0]]:
            return cut
        cells[above[0]] = cell
    # “Mark 2” with a gap after it is a name, but a carelessly spaced “gun 1  4” is a whole row.
    is_whole = len(row.cells) < count == len(cut.cells) and all(map(_is_figure, cut.cells[1:]))
    is_in_place = bool(cells[-1]) or row.spans[-1][0] in dict(ruler.spans)
    if is_whole and (" " in row.cells[-1] or not is_in_place):
        return cut
    return row._replace(cells=tuple(cells))


def _is_figure(cell: str) -> bool:
    return folded(cell) in BLANKS or any(map(str.isdigit, cell))
