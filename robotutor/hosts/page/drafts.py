"""The code in the book's cells, kept with each child's progress."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from robotutor.hosts.page.former_keys import FORMER_KEYS
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import Store

PREFIX = "code:"

# Whose code the page's editors were given. Another tab may switch to another child meanwhile.
_authors: WeakKeyDictionary[Store, str] = WeakKeyDictionary()


def cell_key(slug: str, name: str) -> str:
    """The key of a chapter's editable cell. An exercise's code is kept under its lesson id."""
    return f"{slug}/cell/{name}"


def _draft_keys(cell: str) -> list[str]:
    """The keys under which a cell's code may be among the drafts. It is saved under the first."""
    return [PREFIX + key for key in (cell, FORMER_KEYS.get(cell)) if key]


def kept_code(store: Store, cells: list[str]) -> list[str | None]:
    """The child's own code for each of these cells, or None where it is unchanged."""
    tracker = Tracker(store)
    _authors[store] = tracker.nickname
    drafts = tracker.child.drafts
    return [
        next((drafts[key] for key in _draft_keys(cell) if key in drafts), None) for cell in cells
    ]


def keep_code(store: Store, cell: str, code: str | None) -> str:
    """Save a child's code for a cell, or drop the draft if ``code`` is None.

    Returns a warning if it cannot be saved, or else "".
    """
    tracker = Tracker(store)
    author = _authors.get(store)
    nickname = author if author in tracker.progress.children else tracker.nickname
    # Not keep_draft: that would make the cell, which is no lesson, the place to carry on from.
    with tracker.editing() as progress:
        drafts = progress.child(nickname).drafts
        for key in _draft_keys(cell):
            drafts.pop(key, None)
        if code is not None:
            drafts[PREFIX + cell] = code
    return str(tracker.warning)
