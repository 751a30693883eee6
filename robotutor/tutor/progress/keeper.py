"""``DraftKeeper``: the reading and saving of a draft that must never be lost unasked."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.tutor.progress.tracker import Tracker

WorkT = TypeVar("WorkT")


class _Reading(NamedTuple, Generic[WorkT]):
    """What came of reading a draft: the work in it, or else why there is none."""

    work: WorkT | None
    problem: Words = ""


class DraftKeeper(Generic[WorkT]):
    """Keeps one draft of a child's, and the others of its kind that were put aside.

    ``read`` gives the work in a draft's text, or raises InputError. A draft that it cannot read is
    put aside before another takes its place, since a newer book or a teacher may yet open it.
    The key is a lesson's id, unless ``is_lesson`` is False: then it is no place to carry on from.
    """

    def __init__(
        self, tracker: Tracker, key: str, read: Callable[[str], WorkT], is_lesson: bool = True
    ) -> None:
        self._tracker, self._key, self._read = tracker, key, read
        self._is_lesson = is_lesson
        self._readings: dict[str, _Reading[WorkT]] = {}  # by text, as a game is slow to read

    @property
    def work(self) -> WorkT | None:
        """The work in the draft as it is stored now, or None if it is missing or unreadable."""
        return self._reading(self._tracker.draft(self._key)).work

    @property
    def problem(self) -> Words:
        """Why the draft cannot be read, or ""."""
        problem = self._reading(self._tracker.draft(self._key)).problem
        return problem and joined([problem, _("A copy of it is kept.")])

    def keep(self, text: str, work: WorkT) -> None:
        """Save this text, which holds this work, as the draft."""
        before = self._tracker.draft(self._key)
        if self.problem:
            self.put_aside()
        self._readings.pop(before or "", None)
        self._readings[text] = _Reading(work)
        if self._is_lesson:
            self._tracker.keep_draft(self._key, text)
        else:
            self._tracker.revise(self._key, text)

    def put_aside(self) -> None:
        """Move the draft to a key of its own, where no later work takes its place."""
        if self._tracker.draft(self._key):
            with self._tracker.editing_child() as child:
                child.put_aside(self._key)

    def other(self, wanted: Callable[[WorkT], bool] = lambda _work: True) -> str | None:
        """The key of the oldest draft put aside that can be read and is wanted, or None."""
        child = self._tracker.child
        for stored in child.others_of(self._key):
            work = self._reading(child.drafts[stored]).work
            if work is not None and wanted(work):
                return stored
        return None

    def bring_back(self, other: str, keep_present: bool = True) -> None:
        """Make the draft under this key from ``other`` the present one, and put that one aside."""
        if not (keep_present or self.problem):
            self._tracker.revise(self._key, None)
        with self._tracker.editing_child() as child:
            child.bring_back(other)

    def _reading(self, text: str | None) -> _Reading[WorkT]:
        if not text:
            return _Reading(None)
        if text not in self._readings:
            try:
                self._readings[text] = _Reading(self._read(text))
            except InputError as error:
                self._readings[text] = _Reading(None, error.message)
        return self._readings[text]
