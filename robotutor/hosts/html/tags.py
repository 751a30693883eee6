"""Writing HTML so that text stays text."""

from __future__ import annotations

from html import escape

from robotutor.i18n import Words


def text(words: Words) -> str:
    return escape(str(words))


def tag(name: str, inside: str = "", /, **attributes: Words | float | bool | None) -> str:
    """An element around markup. ``class_`` and ``data_key`` give ``class`` and ``data-key``.

    An attribute that is None or False is left out, and one that is True has no value.
    """
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.rstrip("_").replace("_", "-")
            opening += "" if value is True else f'="{escape(str(value))}"'
    return f"<{opening}>" if name in ("input", "link") else f"<{opening}>{inside}</{name}>"
