"""The link to a running room's teacher's view, noted beside its file for a second start to find.

The note holds the key, so it is as private as the room's file. A killed room leaves its note
behind, so one is believed only while the room's file is in use.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import sleep

from robotutor.club.room.database import RoomInUse
from robotutor.club.room.room import Room
from robotutor.club.room.route import TEACHERS_HOST
from robotutor.errors import InputError

_LINK = re.compile(rf"(http://{re.escape(TEACHERS_HOST)}:\d+/room/teacher#key=[\w-]+)\n")
_TRIES, _SECONDS_BETWEEN = 20, 0.1  # the other window may itself have only just started


def teachers_link(room: Room, port: int) -> str:
    return f"http://{TEACHERS_HOST}:{port}/room/teacher#key={room.settings.key}"


@contextmanager
def noting_link(room_file: Path, room: Room, port: int) -> Iterator[None]:
    """Keep the note for the length of a ``with`` block, even if the key is changed."""
    note, noted = _note_of(room_file), ""

    def renew() -> None:
        nonlocal noted
        if (link := teachers_link(room, port)) != noted:
            noted = link
            with suppress(OSError):  # the room works without it
                note.unlink(missing_ok=True)
                note.touch(0o600, exist_ok=False)
                note.write_text(f"{link}\n", encoding="utf-8")

    renew()
    room.watchers.add(renew)
    try:
        yield
    finally:
        room.watchers.discard(renew)
        with suppress(OSError):
            note.unlink()


def link_of_open_room(room_file: Path, refusal: InputError) -> str | None:
    """The running room's link, if that room is why its file met with this ``refusal``."""
    if not isinstance(refusal, RoomInUse):
        return None
    for _try in range(_TRIES):
        with suppress(OSError, ValueError):
            if found := _LINK.fullmatch(_note_of(room_file).read_text(encoding="utf-8")):
                return found[1]
        sleep(_SECONDS_BETWEEN)
    return None


def _note_of(room_file: Path) -> Path:
    return Path(f"{room_file.resolve()}-link")
