"""The worker's copy of the browser's storage, which a worker cannot reach for itself."""

from __future__ import annotations

from typing import TypedDict

from robotutor.tutor.progress import merged, tracker
from robotutor.tutor.store import MemoryStore


class Write(TypedDict):
    """One write for the page to make in the browser's storage.

    ``before`` is the text that it replaces, so that the page can tell if another tab wrote.
    """

    key: str
    text: str
    before: str | None


class PageStore(MemoryStore):
    """A store in memory that is kept in step with the browser's storage.

    Each request brings what has changed in the browser, and each reply takes our writes back.
    """

    def __init__(self) -> None:
        super().__init__()
        self._before: dict[str, str | None] = {}

    def write(self, key: str, text: str) -> None:
        self._before.setdefault(key, self.read(key))
        super().write(key, text)

    def catch_up(self, changes: dict[str, str | None], can_save: bool) -> None:
        """Take in what has changed in the browser's storage. None means that a key is gone."""
        self.can_save = can_save
        for key, text in changes.items():
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text

    def write_again(self, key: str, ours: str, before: str | None) -> None:
        """Repeat a write that crossed with another tab's, keeping the progress of both."""
        theirs = self.read(key)
        if theirs and key in (tracker.KEY, tracker.SPARE_KEY):
            ours = merged(ours, theirs, before, for_spare=key == tracker.SPARE_KEY)
        self.write(key, ours)

    def take_writes(self) -> list[Write]:
        """The writes made since the last call."""
        before, self._before = self._before, {}
        return [{"key": key, "text": self.texts[key], "before": old} for key, old in before.items()]
