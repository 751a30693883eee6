"""How a workbook's cells look, and remarks on looks that may mean something but are not read."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple
from xml.etree.ElementTree import Element

from robotutor.files.number_formats import format_letters
from robotutor.files.remarks import remark
from robotutor.files.rows import sheet_cell
from robotutor.files.words import shown
from robotutor.i18n import _

Place = tuple[int, int]  # row and column

_WHITE = ({"theme": "0"}, {"indexed": "9"}, {"rgb": "FFFFFFFF"}, {"rgb": "00FFFFFF"})


class Style(NamedTuple):
    """A cell's look: its ``format_letters``, a name for its colour if any, and its type."""

    letters: str = ""
    colour: str = ""
    is_struck_out: bool = False


def styles_in(sheet_styles: Element) -> dict[str, Style]:
    """The styles of a workbook's styles.xml, by the numbers that its cells give."""
    codes = {
        each.get("numFmtId"): each.get("formatCode")
        for each in sheet_styles.iterfind("{*}numFmts/{*}numFmt")
    }
    colours = dict(enumerate(map(_colour, sheet_styles.iterfind("{*}fills/{*}fill"))))
    struck_out = {
        number
        for number, font in enumerate(sheet_styles.iterfind("{*}fonts/{*}font"))
        for strike in font.iterfind("{*}strike")
        if strike.get("val", "1") in ("1", "true")
    }
    return {
        str(number): Style(
            format_letters(int(each.get("numFmtId", 0)), codes.get(each.get("numFmtId"))),
            colours.get(int(each.get("fillId", 0)), ""),
            int(each.get("fontId", 0)) in struck_out,
        )
        for number, each in enumerate(sheet_styles.iterfind("{*}cellXfs/{*}xf"))
    }


def _colour(fill: Element) -> str:
    colour = fill.find("{*}patternFill[@patternType='solid']/{*}fgColor")
    return "" if colour is None or colour.attrib in _WHITE else str(sorted(colour.items()))


def remark_on_looks(cells: dict[Place, str], styles: dict[Place, Style]) -> None:
    """Remark on the first struck-out text, and on a cell that is painted in place of a word."""
    for (row, column), text in cells.items():
        if text and styles[row, column].is_struck_out:
            said = _("Struck-out words are read too, such as {cell}: “{words}”.")
            remark(said.with_values(cell=sheet_cell(column, row), words=shown(text)))
            break
    if painted := _painted_blanks(cells, styles):
        row, column = painted[0]
        said = _("Colours are not read, so a cell such as {cell} counts as empty.")
        remark(said.with_values(cell=sheet_cell(column, row)))


def _painted_blanks(cells: dict[Place, str], styles: dict[Place, Style]) -> list[Place]:
    """The blanks that stand out by their colour. A background or a whole stripe does not."""
    colours = {place: style.colour for place, style in styles.items() if style.colour}
    if not colours:
        return []
    words = {place for place, text in cells.items() if text not in ("", ".")}
    seen = (place for place, text in cells.items() if text or place in colours)
    height, width = (max(side) - min(side) + 1 for side in zip(*seen, strict=True))
    blanks = {place: colour for place, colour in colours.items() if place not in words}
    counts = Counter({"": height * width - len(words) - len(blanks)})
    counts.update(blanks.values())
    background = max(counts, key=counts.__getitem__)
    in_row = Counter((row, colour) for (row, _column), colour in colours.items())
    in_column = Counter((column, colour) for (_row, column), colour in colours.items())
    return [
        (row, column)
        for (row, column), colour in blanks.items()
        if colour != background and in_row[row, colour] < width
        if in_column[column, colour] < height
    ]
