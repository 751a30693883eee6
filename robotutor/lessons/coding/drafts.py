"""The code in the book's cells, kept with each child's progress."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from robotutor.lessons.progress import Tracker
from robotutor.lessons.store import Store

PREFIX = "code:"

# Whose code the page's editors were given. Another tab may switch to another child meanwhile.
_authors: WeakKeyDictionary[Store, str] = WeakKeyDictionary()


def kept_code(store: Store, cells: list[str]) -> list[str | None]:
    tracker = Tracker(store)
    _authors[store] = tracker.nickname
    return [tracker.draft(PREFIX + cell) for cell in cells]


def keep_code(store: Store, cell: str, code: str | None) -> str:
    """None drops the draft. Gives a warning if it cannot be saved, or else ""."""
    tracker = Tracker(store)
    author = _authors.get(store)
    nickname = author if author in tracker.progress.children else tracker.nickname
    # Not keep_draft: that would make the cell, which is no lesson, the place to carry on from.
    with tracker.editing() as progress:
        drafts = progress.child(nickname).drafts
        if code is None:
            drafts.pop(PREFIX + cell, None)
        else:
            drafts[PREFIX + cell] = code
    return str(tracker.warning)
