"""Reading a user's file as text or as rows. Its content tells its format, and its name does not."""

from __future__ import annotations

import re

from robotutor.files.remarks import remark
from robotutor.files.rows import Row, parse_rows
from robotutor.files.text import Source, decoded, lines_of, read_bytes
from robotutor.files.words import shown
from robotutor.i18n import _

_ZIP = b"PK\x03\x04"
# Excel and Notepad save a ? for each letter that the system's code page lacks.
_LOST_WORD = re.compile(r"(?<![\w?!])\?{4,}")


def read_text(source: Source) -> str:
    """The text at a path or in some bytes. A workbook gives a line a row, with tabs between."""
    content = read_bytes(source)
    if content.startswith(_ZIP):
        return "\n".join("\t".join(row.cells).rstrip() for row in _workbook_rows(content))
    return _text(content)


def read_rows(source: Source, *, may_be_painted: bool = True) -> list[Row]:
    """The rows of a text, CSV, TSV or xlsx file.

    ``may_be_painted`` says that a colour could be meant in place of a word, as on a board.
    """
    content = read_bytes(source)
    if content.startswith(_ZIP):
        return _workbook_rows(content, may_be_painted)
    return parse_rows(_text(content))


def _text(content: bytes) -> str:
    text = decoded(content)
    if lost := _LOST_WORD.search(text):
        said = _(
            "Line {line} has “{word}”. If letters were lost in saving, save the original as UTF-8."
        )
        remark(said.with_values(line=len(lines_of(text[: lost.end()])), word=shown(lost[0])))
    return text


def _workbook_rows(content: bytes, may_be_painted: bool = True) -> list[Row]:
    from robotutor.files.workbook import workbook_rows  # zipfile and xml are slow to import

    return workbook_rows(content, may_be_painted)
