"""The tags that load a page's scripts and styles, with all that it says when Python cannot."""

from __future__ import annotations

import json
from collections.abc import Sequence

from robotutor.hosts.html.speech import pronunciation
from robotutor.hosts.html.tags import tag
from robotutor.i18n import _, language

_WORDS = {
    "waking": _("Waking up…"),
    "sound": _("Sound"),
    "readAloud": _("Read aloud"),
    "retry": _("Try again"),
    "cannotLoad": _("This lesson could not load, so it cannot move yet. Check the connection."),
    "stopped": _("Something went wrong, and this lesson has stopped. Your saved work is safe."),
    "cannotSave": _("This browser cannot save your work. It will be gone when you leave."),
    "cannotRead": _("That file could not be read. Choose it again."),
    "oldBrowser": _(
        "This browser cannot run the lessons, so the pictures do not move. "
        "Try a newer browser, or solve them in your head and open the answer."
    ),
    "openedAsFile": _(
        "The lessons cannot move when the book is opened as a file. "
        "Double-click the starter that came with it, run “robotutor book” or "
        "“python3 run.py book”, or put its folder on a website."
    ),
}


def head_html(assets_url: str, chapters: Sequence[tuple[str, Sequence[object]]] = ()) -> str:
    """The tags for the head of a page, in the current language. ``assets_url`` may be relative.

    Each of ``chapters`` is a "module:function" with its arguments, as JSON can hold them. The
    worker calls it before it opens a lesson, so that it can add a teacher's chapter.
    """
    folder = assets_url.rstrip("/")
    # The script blocks, and comes before the styles, so Python sets off ahead of the first layout.
    return (
        settings_html(chapters)
        + tag("script", src=f"{folder}/start.js")
        + tag("link", rel="stylesheet", href=f"{folder}/lessons.css")
        + tag("link", rel="modulepreload", href=f"{folder}/page.js")
    )


def settings_html(chapters: Sequence[tuple[str, Sequence[object]]] = ()) -> str:
    """The one tag of ``head_html`` that a page needs to start a Python worker of its own."""
    settings = {
        "language": language(),
        "words": {name: str(words) for name, words in _WORDS.items()},
        "pronunciation": pronunciation(),
        "chapters": list(chapters),
    }
    return json_html("rt-settings", settings)


def json_html(element_id: str, value: object) -> str:
    """An element that holds a value as JSON, for a script to read."""
    embedded = json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")
    return tag("script", embedded, type="application/json", id=element_id)
