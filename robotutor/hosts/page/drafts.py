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


def author(store: Store) -> str:
    """The nickname of the child whose code ``kept_code`` gave."""
    return _authors_tracker(store).nickname


def keep_code(store: Store, cell: str, code: str | None, nickname: str | None = None) -> str:
    """Save a child's code for a cell, or drop the draft if ``code`` is None.

    Returns a warning if it cannot be saved, or else "".
    """
    tracker = _authors_tracker(store) if nickname is None else Tracker(store, nickname)
    tracker.revise(CODE + cell, code)
    return str(tracker.warning)


def keep_unsent_code(
    store: Store, cell: str, code: str | None, nickname: str, before: str | None
) -> None:
    """Save code that was typed over ``before`` just as its page was left.

    Other code that has been saved for the cell since then is put aside.
    """
    tracker = Tracker(store, nickname)
    if tracker.draft(CODE + cell) not in (before, code):
        with tracker.editing_child() as child:
            child.put_aside(CODE + cell)
    tracker.revise(CODE + cell, code)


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
