"""Notes for the page to pass on to a classroom's room. Its other half is static/room-members.js.

Python never talks to a room and holds no token. It knows only which nicknames have joined one.
"""

from __future__ import annotations

import json

from robotutor.files import json_or_none
from robotutor.tutor.store import Store

JOINED_KEY = "room"  # pairs of a nickname, and whether that child's club is meeting here now
NOTES_KEY = "room-notes"


def is_in_room(store: Store, nickname: str) -> bool:
    """Whether this child has joined the club that meets at this address now."""
    return [nickname, True] in _list_at(store, JOINED_KEY)


def has_joined(store: Store, nickname: str) -> bool:
    """Whether this child has joined any club that meets at this address."""
    return is_in_room(store, nickname) or [nickname, False] in _list_at(store, JOINED_KEY)


def leave_note(store: Store, nickname: str, **news: object) -> None:
    """Note something that the child's room must hear of. A child with no room leaves none."""
    notes = _list_at(store, NOTES_KEY)
    # The page may not yet have read of the child's new nickname.
    is_renamed = any(isinstance(note, dict) and note.get("renamed") == nickname for note in notes)
    if is_renamed or has_joined(store, nickname):
        store.write(NOTES_KEY, json.dumps([*notes, {"nickname": nickname, **news}]))


def _list_at(store: Store, key: str) -> list[object]:
    found = json_or_none(store.read(key) or "[]")
    return found if isinstance(found, list) else []
