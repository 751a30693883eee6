"""Reading an xlsx workbook. Only the standard library is used, so it runs in the browser."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from robotutor.errors import InputError
from robotutor.files.rows import MOST_COLUMNS, MOST_ROWS, Row, sheet_cell, tidied, too_many_cells
from robotutor.files.text import MOST_BYTES, unreadable
from robotutor.i18n import _

MOST_UNPACKED = 4_000_000

_DAMAGE = (
    zipfile.BadZipFile, zlib.error, ParseError, EOFError, LookupError, OSError, OverflowError,
    RuntimeError, ValueError,
)  # fmt: skip


def workbook_rows(content: bytes) -> list[Row]:
    """The rows of the first visible sheet that holds a table, and not just a note."""
    try:
        book = _Workbook(zipfile.ZipFile(io.BytesIO(content)))
        chosen: dict[tuple[int, int], str] = {}
        for cells in map(book.cells, book.visible_sheets()):
            if len({column for (_row, column), text in cells.items() if text}) > 1:
                return _in_rows(cells)
            chosen = chosen if any(chosen.values()) else cells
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

    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.room = MOST_UNPACKED
        self.links = list(self._part("xl/_rels/workbook.xml.rels"))
        self.strings = [
            _text(item)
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

    def visible_sheets(self) -> Iterator[Element]:
        targets = {link.attrib["Id"]: _target(link) for link in self.links}
        for sheet in self._part("xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
            if sheet.get("state", "visible") == "visible":
                links = {name.rpartition("}")[2]: value for name, value in sheet.items()}
                yield self._part(targets[links["id"]])

    def cells(self, sheet: Element) -> dict[tuple[int, int], str]:
        """The text at each (row, column). A blank that has a colour or a border is here too."""
        cells = {}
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
                elif text:
                    raise too_many_cells()
        return cells

    def _value(self, cell: Element, column: int, row: int) -> str:
        value = cell.findtext("{*}v") or ""
        match cell.get("t"):
            case "s" if value:
                return self.strings[int(value)]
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
        return value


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


def _in_rows(cells: dict[tuple[int, int], str]) -> list[Row]:
    height = max((row for row, _column in cells), default=0)
    width = max((column + 1 for _row, column in cells), default=0)
    rows = [
        Row(number, tuple(cells.get((number, column), "") for column in range(width)))
        for number in range(1, height + 1)
    ]
    return [row._replace(cells=()) if re.match("#.", row.cells[0]) else row for row in rows]
