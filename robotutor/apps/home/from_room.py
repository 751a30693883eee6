"""Taking in what a classroom's room says about a joined child. static/room-link.js calls these."""

from __future__ import annotations

from dataclasses import replace

from robotutor.errors import InputError
from robotutor.tutor.progress import Progress, Tracker
from robotutor.tutor.progress.format import read_child
from robotutor.tutor.room_notes import is_in_room, leave_note
from robotutor.tutor.store import Store


def take_work(store: Store, nickname: str, work: object, with_drafts: bool) -> None:
    """Merge in the room's copy of a child's work.

    New drafts make the lessons open afresh, so they are left out while the child is busy.
    """
    if not is_in_room(store, nickname):  # erased or renamed since it was fetched
        return
    child = read_child(nickname, work)
    if not with_drafts:
        child = replace(child, drafts={}, revisions={})
    with Tracker(store).editing() as progress:
        if not progress.children:  # the join page leaves damaged progress to us
            progress.switch_to(nickname)
        progress.absorb(Progress({nickname: child}))


def take_nickname(store: Store, old: str, new: str) -> bool:
    """Give a child the nickname that they have in the room, unless another child here has it."""
    tracker = Tracker(store)
    if old not in tracker.progress.children:
        return False
    try:
        with tracker.editing() as progress:
            progress.rename(old, new)
    except InputError:
        return False
    leave_note(store, old, renamed=new)
    return True
