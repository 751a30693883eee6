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
        "Start it with the command “robotutor book” or “python3 run.py book”, "
        "or put its folder on a website."
    ),
}


def head_html(assets_url: str, chapters: Sequence[tuple[str, Sequence[object]]] = ()) -> str:
    """The tags for the head of a page, in the current language. ``assets_url`` may be relative.

    Each of ``chapters`` is a "module:function" with its arguments, as JSON can hold them. The
    worker calls it before it opens a lesson, so that it can add a teacher's chapter.
    """
    folder = assets_url.rstrip("/")
    settings = {
        "language": language(),
        "words": {name: str(words) for name, words in _WORDS.items()},
        "pronunciation": pronunciation(),
        "chapters": list(chapters),
    }
    embedded = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
    return (
        tag("link", rel="stylesheet", href=f"{folder}/lessons.css")
        + tag("script", embedded, type="application/json", id="rt-settings")
        + tag("script", src=f"{folder}/start.js", async_=True)
        + tag("link", rel="modulepreload", href=f"{folder}/page.js")
    )
