"""Reading text, CSV and xlsx files as people write them in Notepad, Excel or LibreOffice.

It remarks on what it leaves out or guesses, writes CSV and matches typed words.
It knows no game, and may use only ``i18n``, ``rule``, ``errors``, ``dice`` and ``game``.
"""

from robotutor.files.json_text import json_or_none
from robotutor.files.reading import read_rows, read_text
from robotutor.files.remarks import (
    FileRemark,
    gathered_remarks,
    remark,
    remark_comment,
    remark_left_out,
    remarks_about,
)
from robotutor.files.rows import Row, parse_rows, sheet_cell
from robotutor.files.table import Entry, read_table
from robotutor.files.text import MOST_BYTES, Source, lines_of, on_line
from robotutor.files.words import closest, cyrillic, folded, latin, printable, shown, whole_number

__all__ = [
    "MOST_BYTES",
    "Entry",
    "FileRemark",
    "Row",
    "Source",
    "closest",
    "cyrillic",
    "folded",
    "gathered_remarks",
    "json_or_none",
    "latin",
    "lines_of",
    "on_line",
    "parse_rows",
    "printable",
    "read_rows",
    "read_table",
    "read_text",
    "remark",
    "remark_comment",
    "remark_left_out",
    "remarks_about",
    "sheet_cell",
    "shown",
    "whole_number",
]
