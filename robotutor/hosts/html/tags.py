"""The one way in which our Python writes HTML: ``tag`` for elements, and ``text`` for words.

It imports only the standard library and ``i18n``, so that the web server can use it too.
"""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable
from html import escape

from robotutor.i18n import Words

DOCTYPE = "<!doctype html>"

Attribute = Words | float | bool | None

# These have no content and no closing tag.
_VOID_ELEMENTS = {
    *("area", "base", "br", "col", "embed", "hr", "img"),
    *("input", "link", "meta", "source", "track", "wbr"),
}


def text(words: Words) -> str:
    """Words as HTML: in the current language, and escaped so that they stay text."""
    return escape(str(words))


def tag(name: str, inside: str = "", /, **attributes: Attribute) -> str:
    """An HTML element. ``inside`` is markup, so words must pass through ``text`` first.

    Attributes are escaped here. ``class_`` and ``data_key`` give ``class`` and ``data-key``.
    An attribute that is None or False is left out, and one that is True has no value.
    """
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += "" if value is True else f'="{escape(str(value))}"'
    return f"<{opening}>" if name in _VOID_ELEMENTS else f"<{opening}>{inside}</{name}>"


def header_row(titles: Iterable[Words]) -> str:
    """A table's row of column headings, if it has any. A blank one is a plain cell."""
    cells = (tag("th", text(title), scope="col") if str(title) else tag("td") for title in titles)
    return tag("tr", row) if (row := "".join(cells)) else ""


def table_rows(rows: Iterable[Iterable[str]]) -> str:
    """The rows of a table's body. Each cell is given as markup."""
    return "".join(tag("tr", "".join(tag("td", cell) for cell in row)) for row in rows)


def data_address(media_type: str, content: bytes) -> str:
    """A ``data:`` address, which holds a whole file."""
    return f"data:{media_type};base64,{b64encode(content).decode()}"


def svg_address(svg: str) -> str:
    """The ``data:`` address of an SVG picture."""
    return data_address("image/svg+xml", svg.encode(errors="replace"))
