"""Reading a user's file as text or as rows. Its content tells its format, and its name does not."""

from __future__ import annotations

from robotutor.files.rows import Row, parse_rows
from robotutor.files.text import Source, decoded, read_bytes

_ZIP = b"PK\x03\x04"


def read_text(source: Source) -> str:
    """The text at a path or in some bytes. A workbook gives a line a row, with tabs between."""
    content = read_bytes(source)
    if content.startswith(_ZIP):
        return "\n".join("\t".join(row.cells).rstrip() for row in _workbook_rows(content))
    return decoded(content)


def read_rows(source: Source) -> list[Row]:
    """The rows of a text, CSV, TSV or xlsx file."""
    content = read_bytes(source)
    return _workbook_rows(content) if content.startswith(_ZIP) else parse_rows(decoded(content))


def _workbook_rows(content: bytes) -> list[Row]:
    from robotutor.files.workbook import workbook_rows  # zipfile and xml are slow to import

    return workbook_rows(content)
