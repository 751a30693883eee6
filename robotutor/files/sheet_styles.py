"""How a workbook's cells look, and remarks on looks that may mean something but are not read."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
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
    fonts = sheet_styles.iterfind("{*}fonts/{*}font")
    struck_out = {number for number, font in enumerate(fonts) if _is_struck_out(font)}
    return {
        str(number): Style(
            format_letters(int(each.get("numFmtId", 0)), codes.get(each.get("numFmtId"))),
            colours.get(int(each.get("fillId", 0)), ""),
            int(each.get("fontId", 0)) in struck_out,
        )
        for number, each in enumerate(sheet_styles.iterfind("{*}cellXfs/{*}xf"))
    }


def _is_struck_out(font: Element) -> bool:
    return any(strike.get("val", "1") in ("1", "true") for strike in font.iterfind("{*}strike"))


def has_struck_out_part(string: Element) -> bool:
    """Whether some of a cell's text is struck out, as an old number is beside the new one."""
    return any(map(_is_struck_out, string.iterfind("{*}r/{*}rPr")))


def _colour(fill: Element) -> str:
    if fill.find("{*}gradientFill") is not None:
        return "gradient"
    pattern = fill.find("{*}patternFill[@patternType]")
    if pattern is None or (kind := pattern.attrib["patternType"]) == "none":
        return ""
    ink = pattern.find("{*}fgColor")
    colour = {} if ink is None else ink.attrib  # with none, it is black
    return "" if colour in _WHITE else f"{kind} {sorted(colour.items())}"


def title_place(cells: dict[Place, str]) -> Place | None:
    """The cell of several words that stands alone in the first written row, if there is one."""
    top = min((row for (row, _column), text in cells.items() if text), default=0)
    places = [place for place, text in cells.items() if text and place[0] == top]
    return places[0] if len(places) == 1 and " " in cells[places[0]] else None


def remark_on_struck_out(cells: dict[Place, str], styles: dict[Place, Style]) -> None:
    """Remark on the first text that is struck out, in whole or in part."""
    for (row, column), text in cells.items():
        if text and styles[row, column].is_struck_out:
            said = _("Struck-out words are read too, such as {cell}: “{words}”.")
            remark(said.with_values(cell=sheet_cell(column, row), words=shown(text)))
            break


def remark_on_colours(cells: dict[Place, str], styles: dict[Place, Style]) -> None:
    """Remark on the first blank that stands out by its colour, as if that stood for a word."""
    colours = {place: style.colour for place, style in styles.items() if style.colour}
    if not colours:
        return
    words = {place: text for place, text in cells.items() if text not in ("", ".")}
    written = [place for place, text in cells.items() if text]
    whole = _Box.round([*written, *colours])
    grounds = _grounds(colours, words, whole)
    stripes = _stripes(colours, words, whole, _Box.round(written or colours))
    if title := title_place(cells):
        band = title[0], colours.get(title)
        stripes.update(place for place, colour in colours.items() if (place[0], colour) == band)
    for (row, column), colour in colours.items():
        if (row, column) not in words and (row, column) not in stripes and colour not in grounds:
            said = _("Colours are not read, so a cell such as {cell} counts as empty.")
            remark(said.with_values(cell=sheet_cell(column, row)))
            break


class _Box(NamedTuple):
    """A rectangle of cells."""

    rows: range
    columns: range

    @classmethod
    def round(cls, places: Iterable[Place]) -> _Box:
        return cls(*(range(min(side), max(side) + 1) for side in zip(*places, strict=True)))

    @property
    def area(self) -> int:
        return len(self.rows) * len(self.columns)

    def holds(self, place: Place) -> bool:
        return place[0] in self.rows and place[1] in self.columns


def _grounds(colours: dict[Place, str], words: dict[Place, str], whole: _Box) -> set[str]:
    """The colour of most blanks: in the sheet, and in a board that has a title or labels."""
    blanks = {place: colour for place, colour in colours.items() if place not in words}

    def commonest(box: _Box) -> str:
        painted = Counter(colour for place, colour in blanks.items() if box.holds(place))
        plain = box.area - sum(map(box.holds, words)) - painted.total()
        return max(painted, key=painted.__getitem__) if max(painted.values()) > plain else ""

    if not blanks:
        return set()
    [(likeliest, _count)] = Counter(blanks.values()).most_common(1)
    its = _Box.round(place for place, colour in colours.items() if colour == likeliest)
    if min(map(len, its)) == 1 < min(map(len, whole)):
        return set()  # one line is no ground, however few blanks there are
    words_on_it = {text for place, text in words.items() if its.holds(place)}
    is_board = len(words_on_it) > 1 and its.area > whole.area / 4
    return {commonest(whole), commonest(its) if is_board else ""}


def _stripes(
    colours: dict[Place, str], words: dict[Place, str], whole: _Box, written: _Box
) -> set[Place]:
    """The cells of rows and columns that are all of one colour.

    A stripe through the table, in a colour that no word has, may be a wall and does not count.
    """
    under_words = {colours.get(place) for place in words}
    stripes: set[Place] = set()
    for axis in (0, 1):
        counts = Counter((place[axis], colour) for place, colour in colours.items())
        stripes.update(
            place
            for place, colour in colours.items()
            if counts[place[axis], colour] == len(whole[1 - axis])
            if colour in under_words or place[axis] not in written[axis][1:-1]
        )
    return stripes
