"""The pictures and outputs that a notebook stores, as HTML that can run and fetch nothing."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Mapping
from typing import Any

from pygments import highlight  # type: ignore[import-untyped]
from pygments.formatters.html import HtmlFormatter  # type: ignore[import-untyped]
from pygments.lexers.python import PythonLexer  # type: ignore[import-untyped]

from robotutor.club.site.notebook.file import Cell
from robotutor.hosts.html.tags import data_address, svg_address, tag, text
from robotutor.i18n import Message, _, joined
from robotutor.runner.screen import MOST_LETTERS

_SVG = "image/svg+xml"
_BITMAPS = ("image/png", "image/jpeg", "image/gif", "image/webp")
_WIDGET = "application/vnd.jupyter.widget-view+json"


def picture_address(data: Mapping[str, Any]) -> str:
    """The ``data:`` address of the picture in an output or an attachment, or "" if it has none.

    In an ``img``, even an SVG runs no script and loads nothing.
    """
    if data.get(_SVG, "").lstrip().startswith("<"):
        return svg_address(data[_SVG])
    for kind in (_SVG, *_BITMAPS):
        try:
            if content := b64decode(data.get(kind, "")):
                return data_address(kind, content)
        except ValueError:
            continue
    return ""


def plain_text(data: Mapping[str, Any]) -> str:
    """An output's text, cut to length, or "" if it only names a widget or a piece of HTML."""
    plain: str = data.get("text/plain", "")
    if plain.startswith("<IPython.") or (_WIDGET in data and _SVG not in data):
        return ""
    return plain if len(plain) <= MOST_LETTERS else f"{plain[:MOST_LETTERS]}…"


def still_cell_html(cell: Cell, reason: Message) -> str:
    """A cell that cannot run in the book: why not, what it showed when saved, and its code."""
    outputs = "".join(map(_output_html, cell.outputs))
    why = joined([reason, _("Here is what it showed there.") if outputs else ""])
    inside = (
        tag("p", text(why), class_="why")
        + (tag("div", outputs, class_="cell_output") if outputs else "")
        + highlight(cell.source, PythonLexer(), HtmlFormatter())
    )
    return tag("div", tag("div", inside, class_="cell", tabindex=0), class_="spread stored")


def preformatted(words: str) -> str:
    return tag("div", tag("pre", text(words)), class_="highlight")


def _output_html(data: Mapping[str, Any]) -> str:
    plain = plain_text(data)
    if address := picture_address(data):
        return tag("img", src=address, alt=plain or _("A picture"))
    return preformatted(plain) if plain.strip() else ""
