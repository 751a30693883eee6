"""Writing CSV that a spreadsheet opens by a double click, and in which users' text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable

from robotutor.i18n import Words, language

Value = Words | int | float

# Excel follows the system's number format. Where 0,5 is a half, it splits rows at semicolons.
_DECIMAL_COMMA = {"ru"}
# A formula; or a name such as "007", "1/2" or "TRUE", which would become a number, date or truth.
_NOT_TAKEN_AS_TEXT = re.compile(
    r"\s*[=+\-@＝＋－＠]|[\t\r\n']|[\s\d.,:/%e+-]*\d[\s.%]*$|(true|false|истина|ложь)$",
    re.IGNORECASE,
)


def csv_bytes(rows: Iterable[Iterable[Value]]) -> bytes:
    """The rows as a CSV file, in the number format of the current language.

    Give numbers as numbers: any other value is kept as text.

    Text that a spreadsheet would run or convert gets an apostrophe in front. All text is quoted,
    and the byte order mark tells Excel that it is UTF-8.
    """
    separator, point = (";", ",") if language() in _DECIMAL_COMMA else (",", ".")
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_cell(value, point) for value in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def _cell(value: Value, point: str) -> str | int | float:
    if isinstance(value, float) and point != ".":
        return str(value).replace(".", point)
    if isinstance(value, int | float):
        return value
    # A spreadsheet set to the other separator ignores our quotes, and may start a cell in mid-text.
    text = re.sub(r"(?<=[,;\t\r\n])(?=[\s\"]*[=+\-@])", "'", str(value))
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text) else text
