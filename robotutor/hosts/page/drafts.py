"""The code in the book's cells, kept with each child's progress."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from robotutor.tutor.progress import Tracker
from robotutor.tutor.progress.lineage import checksum
from robotutor.tutor.progress.versions import CODE, aside_key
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


def keep_code(
    store: Store,
    cell: str,
    code: str | None,
    nickname: str | None = None,
    before: str | None = None,
) -> str:
    """Save the code that a child has typed over ``before``. None stands for the book's own code.

    Returns a warning if it cannot be saved, or else "".
    """
    tracker = _authors_tracker(store) if nickname is None else Tracker(store, nickname)
    save_typing(tracker, cell, code, None if before is None else checksum(before))
    return str(tracker.warning)


def save_typing(tracker: Tracker, cell: str, code: str | None, seen: int | None) -> str | None:
    """Save code that was typed over the code with the checksum ``seen``, in any host.

    Other code that has been saved meanwhile is put aside, and the key that it then has is returned.
    """
    key = CODE + cell
    rival = tracker.draft(key)
    if rival is None or rival == code or checksum(rival) == seen:
        tracker.revise(key, code)
        return None
    with tracker.editing_child() as child:
        child.put_aside(key)
    tracker.revise(key, code)
    return aside_key(key, rival)


def count_other_code(store: Store, cells: list[str]) -> list[int]:
    """How many other versions each of these cells has, as from another tab or device."""
    child = _authors_tracker(store).child
    return [len(child.others_of(CODE + cell)) for cell in cells]


def swap_code(store: Store, cell: str) -> str | None:
    """Put a cell's code aside in favour of its oldest other version, and return that."""
    with _authors_tracker(store).editing_child() as child:
        for other in child.others_of(CODE + cell)[:1]:
            child.bring_back(other)
        return child.draft(CODE + cell)


def _authors_tracker(store: Store) -> Tracker:
    return Tracker(store, _authors.get(store))
