"""The code in the book's cells, kept with each child's progress."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from robotutor.tutor.progress import Tracker
from robotutor.tutor.progress.versions import CODE
from robotutor.tutor.store import Store

# Whose code the page's editors were given. Another tab may switch to another child meanwhile.
_authors: WeakKeyDictionary[Store, str] = WeakKeyDictionary()


def cell_key(slug: str, name: str) -> str:
    """The key of a chapter's editable cell. An exercise's code is kept under its lesson id."""
    return f"{slug}/cell/{name}"


def kept_code(store: Store, cells: list[str]) -> list[str | None]:
    """The child's own code for each of these cells, or None where it is unchanged."""
    tracker = Tracker(store)
    _authors[store] = tracker.nickname
    return [tracker.draft(CODE + cell) for cell in cells]


def keep_code(store: Store, cell: str, code: str | None) -> str:
    """Save a child's code for a cell, or drop the draft if ``code`` is None.

    Returns a warning if it cannot be saved, or else "".
    """
    tracker = _authors_tracker(store)
    tracker.revise(CODE + cell, code)
    return str(tracker.warning)


def has_other_code(store: Store, cells: list[str]) -> list[bool]:
    """Whether each of these cells has another version, such as one from another device."""
    child = _authors_tracker(store).child
    return [bool(child.others_of(CODE + cell)) for cell in cells]


def swap_code(store: Store, cell: str) -> str | None:
    """Put a cell's code aside in favour of its oldest other version, and return that."""
    with _authors_tracker(store).editing_child() as child:
        for other in child.others_of(CODE + cell)[:1]:
            child.bring_back(other)
        return child.draft(CODE + cell)


def _authors_tracker(store: Store) -> Tracker:
    return Tracker(store, _authors.get(store))
