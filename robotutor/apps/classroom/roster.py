"""The children of a club, gathered from their progress files."""

from __future__ import annotations

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files import remarks_about, shown
from robotutor.i18n import Words, _
from robotutor.tutor.inputs import File
from robotutor.tutor.progress import Child, Progress, read_progress, written
from robotutor.tutor.progress.model import GUEST, checked_nickname

MOST_PUPILS = 200


class Pupil(NamedTuple):
    """A child's name in the report, and that child's progress."""

    name: Words
    child: Child


class Roster:
    """The pupils found in the progress files that were added so far.

    A nickname is one child, whichever files it is in. Each file's guest is a separate child.
    """

    def __init__(self) -> None:
        self._named: dict[str, Pupil] = {}
        self._guests: dict[tuple[str, str], Pupil] = {}
        self.kept: list[list[str]] = []  # each file's name, digest and progress, less the drafts

    @classmethod
    def of_kept(cls, kept: list[list[str]]) -> Roster:
        """The roster that had this ``kept``."""
        roster = cls()
        for file_name, digest, text in kept:
            roster._add(file_name, digest, read_progress(text).children)
        return roster

    @property
    def pupils(self) -> list[Pupil]:
        """The pupils sorted by name, with the guests last."""
        by_name = sorted(self._named, key=lambda key: (key.replace("ё", "е"), key))
        return [*(self._named[key] for key in by_name), *self._guests.values()]

    def add(self, file: File) -> None:
        """Add all the children in a progress file, or raise InputError and add none.

        Adding the same file again changes nothing.
        """
        with remarks_about(file.name):
            found = read_progress(file.content).children
        children = {name: replace(child, drafts={}, revisions={}) for name, child in found.items()}
        self._add(file.name, sha256(file.content).hexdigest(), children)

    def _add(self, file_name: str, digest: str, children: dict[str, Child]) -> None:
        kept = [file_name, digest, written(Progress(children))]
        guest = children.pop(GUEST, Child())
        named = [(checked_nickname(nickname), child) for nickname, child in children.items()]
        guests = {}
        if guest.stars or guest.slips or guest.successes:
            # Every guest's export has the same name, so the contents have to tell them apart.
            name = _("Guest {number} ({file})", number=len(self._guests) + 1, file=shown(file_name))
            guests[file_name, digest] = Pupil(name, guest)
        if not named and not guests:
            raise InputError(_("There is no progress in this file yet."))
        nicknames = {*self._named, *(nickname.casefold() for nickname, _child in named)}
        if len(nicknames) + len(self._guests | guests) > MOST_PUPILS:
            raise InputError(_("This page shows {most} children at most.", most=MOST_PUPILS))
        for key, pupil in guests.items():
            self._guests.setdefault(key, pupil)
        for nickname, child in named:
            pupil = self._named.setdefault(nickname.casefold(), Pupil(nickname, Child()))
            pupil.child.absorb(child)
        if kept not in self.kept:
            self.kept.append(kept)
