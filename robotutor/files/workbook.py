"""Reading an xlsx workbook. Only the standard library is used, so it runs in the browser."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from robotutor.errors import InputError
from robotutor.files.number_formats import as_date, as_number
from robotutor.files.remarks import gathered_remarks, remark
from robotutor.files.rows import MOST_COLUMNS, MOST_ROWS, Row, sheet_cell, tidied, too_many_cells
from robotutor.files.sheet_styles import (
    Place,
    Style,
    has_struck_out_part,
    remark_on_colours,
    remark_on_struck_out,
    styles_in,
    title_place,
)
from robotutor.files.text import MOST_BYTES, unreadable
from robotutor.files.words import shown
from robotutor.i18n import _

MOST_UNPACKED = 4_000_000

_DRAWING = re.compile(r"xl/drawings/\w+\.xml")
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, OSError, OverflowError,
    RuntimeError, ValueError,
)  # fmt: skip


Cells = dict[Place, str]


def workbook_rows(content: bytes, may_be_painted: bool) -> list[Row]:
    """The rows of the first visible sheet that holds a table, and not just a note."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if not any(name.startswith(("xl/", "[Content_Types]")) for name in archive.namelist()):
            raise InputError(_("This is a zip archive. Unpack it, and choose a file from inside."))
        book = _Workbook(archive, may_be_painted)
        sheets = book.visible_sheets()
        chosen: Cells = {}
        chosen_name, notes = "", []
        for name, part in sheets.items():
            with gathered_remarks() as said:
                cells = book.cells(part)
            is_table = len({column for (_row, column), text in cells.items() if text}) > 1
            if is_table or not any(chosen.values()):
                chosen, chosen_name, notes = cells, name, said
            if is_table:
                break
        for name, part in sheets.items():
            if name != chosen_name and book.may_have_text(part):
                other = _("Only the sheet “{name}” is read. “{other}” is left out.")
                notes.append(other.with_values(name=shown(chosen_name), other=shown(name)))
        for note in notes:
            remark(note)
        return _in_rows(chosen)
    except InputError:
        raise
    except _DAMAGE:
        raise unreadable() from None


def _too_big() -> InputError:
    return InputError(_("This workbook holds too much. Copy just your table into a new one."))


class _NoDoctype(TreeBuilder):
    """An XML tree builder that refuses any document with a DOCTYPE."""

    def doctype(self, *_declaration: object) -> None:
        raise unreadable()  # no spreadsheet writes one, and its entities can grow without end


class _Workbook:
    """An open xlsx archive, which unpacks at most MOST_UNPACKED bytes in all."""

    def __init__(self, archive: zipfile.ZipFile, may_be_painted: bool) -> None:
        self.archive = archive
        self.may_be_painted = may_be_painted
        self.room = MOST_UNPACKED
        self.links = list(self._part("xl/_rels/workbook.xml.rels"))
        self.outline = self._part("xl/workbook.xml")
        self.from_1904 = any(
            each.get("date1904") in ("1", "true") for each in self.outline.iterfind("{*}workbookPr")
        )
        self._has_text: dict[str, bool] = {}
        self.strings = [
            (_text(item), has_struck_out_part(item))
            for link in self.links
            if link.attrib["Type"].endswith("/sharedStrings")
            for item in self._part(_target(link))
        ]

    def _part(self, name: str) -> Element:
        entry = self.archive.getinfo(name)
        # Only these two ways of packing can be unpacked a measured amount at a time.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise unreadable()
        self.room -= entry.file_size
        if self.room < 0:
            raise _too_big()
        parser = XMLParser(target=_NoDoctype())
        with self.archive.open(entry) as part:
            parser.feed(part.read(entry.file_size))
        root: Element = parser.close()
        return root

    def visible_sheets(self) -> dict[str, str]:
        """Each visible sheet's name, and its part of the archive."""
        targets = {link.attrib["Id"]: _target(link) for link in self.links}
        sheets = {}
        for sheet in self.outline.iterfind("{*}sheets/{*}sheet"):
            if sheet.get("state", "visible") == "visible":
                links = {name.rpartition("}")[2]: value for name, value in sheet.items()}
                sheets[links.get("name", "")] = targets[links["id"]]
        return sheets

    def may_have_text(self, part: str) -> bool:
        """Whether a sheet has anything in it, or cannot be read to find out."""
        if part not in self._has_text:
            with suppress(*_DAMAGE), gathered_remarks():
                self.cells(part)
        return self._has_text.get(part, True)

    @contextmanager
    def _aside(self, room: int) -> Iterator[None]:
        """For parts that the cells can do without: they have this room, and may be damaged."""
        kept, self.room = self.room, room
        try:
            with suppress(*_DAMAGE):
                yield
        finally:
            self.room = kept

    @cached_property
    def _styles(self) -> dict[str, Style]:
        """Damaged or huge styles do not spoil the cells."""
        with self._aside(MOST_UNPACKED):
            return styles_in(self._part("xl/styles.xml"))
        return {}

    @cached_property
    def _has_text_box(self) -> bool:
        """Some programs give every sheet a drawing, so look inside them."""
        with self._aside(self.room):
            names = filter(_DRAWING.fullmatch, self.archive.namelist())
            return any(self._part(name).find(".//{*}txBody//{*}t") is not None for name in names)
        return False

    def cells(self, part: str) -> Cells:
        """The text of a sheet's cells. A blank that has a colour or a border is here too."""
        sheet, cells, styles = self._part(part), {}, {}
        number = letters = 0
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            number, column = int(row.get("r", number + 1)), -1
            for cell in row.iterfind("{*}c"):
                column = _column(cell.attrib["r"]) if "r" in cell.attrib else column + 1
                text = self._value(cell, column, number)
                letters += len(text)
                if letters > MOST_BYTES:  # one long string can be shared by every cell
                    raise _too_big()
                if 1 <= number <= MOST_ROWS and column < MOST_COLUMNS:
                    cells[number, column] = tidied(text)
                    styles[number, column] = self._style(cell)
                elif text:
                    raise too_many_cells()
        self._has_text[part] = any(cells.values())
        if sheet.find("{*}legacyDrawing") is not None or (
            sheet.find("{*}drawing") is not None and self._has_text_box
        ):
            remark(_("Only the cells' own text is read. Notes and text boxes are left out."))
        _remark_unread(sheet, cells)
        remark_on_struck_out(cells, styles)
        if self.may_be_painted:
            remark_on_colours(cells, styles)
        return cells

    def _style(self, cell: Element) -> Style:
        style = self._styles.get(cell.get("s", "0"), Style())
        if cell.get("t") == "s" and (number := cell.findtext("{*}v")):
            is_struck_out = self.strings[int(number)][1]
        else:
            is_struck_out = any(map(has_struck_out_part, cell.iterfind("{*}is")))
        return style._replace(is_struck_out=True) if is_struck_out else style

    def _value(self, cell: Element, column: int, row: int) -> str:
        value = cell.findtext("{*}v") or ""
        match cell.get("t"):
            case "s" if value:
                return self.strings[int(value)][0]
            case "inlineStr":
                return "".join(map(_text, cell.iterfind("{*}is")))
            case "b":
                return "TRUE" if value == "1" else "FALSE"
            case "n" | None if not value and cell.find("{*}f") is not None:
                raise InputError(
                    _(
                        "Cell {cell} has a formula with no result. "
                        "Open the file in a spreadsheet and save it again.",
                        cell=sheet_cell(min(column, MOST_COLUMNS), row),
                    )
                )
            case "n" | None if value:
                with suppress(ValueError):
                    place = sheet_cell(min(column, MOST_COLUMNS), row)
                    return self._number(float(value), self._style(cell).letters, place)
        return value

    def _number(self, number: float, letters: str, place: str) -> str:
        if date := as_date(number, letters, self.from_1904):
            said = _(
                "Cell {cell} holds a date or a time, and is read as “{date}”. "
                "To keep it as you type it, put an apostrophe first."
            )
            remark(said.with_values(cell=place, date=date))
        return date or as_number(number, letters)


def _remark_unread(sheet: Element, cells: Cells) -> None:
    """Remark on what makes a sheet look other to its author than its cells' text does."""
    rows = {row.get("r") for row in sheet.iterfind("{*}sheetData/{*}row") if _is_hidden(row)}
    columns = {
        column
        for span in filter(_is_hidden, sheet.findall("{*}cols/{*}col")[:MOST_COLUMNS])
        for column in range(MOST_COLUMNS)
        if int(span.attrib["min"]) <= column + 1 <= int(span.attrib["max"])
    }
    for (row, column), text in cells.items():
        if text and (str(row) in rows or column in columns):
            said = _("Hidden cells are read too, such as {cell}: “{words}”.")
            remark(said.with_values(cell=sheet_cell(column, row), words=shown(text)))
            break
    merged = [each.get("ref", "").lower() for each in sheet.iterfind("{*}mergeCells/{*}mergeCell")]
    if title := title_place(cells):  # one that is spread along its row hides nothing
        along = re.compile(f"{sheet_cell(title[1], title[0])}:[a-z]+{title[0]}")
        merged = [block for block in merged if not along.fullmatch(block)]
    if merged:
        said = _("Merged cells ({cells}) are read as their top left cell, and the rest as blank.")
        remark(said.with_values(cells=shown(", ".join(merged))))


def _is_hidden(part: Element) -> bool:
    return part.get("hidden") in ("1", "true")


def _target(link: Element) -> str:
    return posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")


def _text(item: Element) -> str:
    """A string, which comes in several runs if part of it is bold or coloured."""
    runs = (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t"))
    return "".join(run.text or "" for run in runs).replace("_x000D_", "")


def _column(reference: str) -> int:
    column = 0
    for letter in re.findall("^[A-Z]{1,3}", reference)[0]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return column - 1


def _extent(cells: Cells) -> tuple[int, int]:
    """How many rows and columns the table takes, counted from the sheet's corner.

    It ends with its last text, or with the last strip of coloured or ruled blanks along its edge.
    A stray blank is no part of it.
    """
    filled = [place for place, text in cells.items() if text]
    if not filled:
        return 0, 0
    rows, columns = (range(min(side), max(side) + 1) for side in zip(*filled, strict=True))
    height, width = rows.stop, columns.stop
    while _is_strip([(height, column) in cells for column in columns]):
        height += 1
    while _is_strip([(row, width) in cells for row in rows]):
        width += 1
    return height - 1, width


def _is_strip(formatted: list[bool]) -> bool:
    return sum(formatted) >= max(len(formatted) / 2, min(2, len(formatted)))


def _in_rows(cells: Cells) -> list[Row]:
    height, width = _extent(cells)
    rows = [
        Row(number, tuple(cells.get((number, column), "") for column in range(width)))
        for number in range(1, height + 1)
    ]
    return [
        row._replace(cells=(), comment=row.cells) if re.match("#.", row.cells[0]) else row
        for row in rows
    ]
