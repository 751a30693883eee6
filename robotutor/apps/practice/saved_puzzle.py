"""Keeping a practice puzzle, and the child's progress in it, between visits."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from robotutor.files import json_or_none
from robotutor.rule import RuleId
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import Store


class SavedPuzzle(NamedTuple):
    """What is needed to generate a puzzle again, and the child's attempt so far.

    The puzzle itself is never stored.
    """

    topic: str
    maker: str
    seed: int
    attempt: str | None = None  # the challenge's own draft

    @classmethod
    def from_draft(cls, draft: str | None) -> SavedPuzzle | None:
        """Read what ``draft`` wrote. None if it is missing or damaged."""
        match json_or_none(draft):
            case [str(topic), str(maker), int(seed), str() | None as attempt]:
                return cls(topic, maker, seed, attempt)
        return None

    def draft(self) -> str:
        """This as JSON text, to keep in the child's progress."""
        return json.dumps(self)


class PuzzleTracker(Tracker):
    """The progress tracker for one practice puzzle.

    Slips and successes count as in any challenge, but the stars last for one puzzle.
    """

    def __init__(self, store: Store, saved: SavedPuzzle) -> None:
        super().__init__(store)
        self._saved = saved
        self._stars = 0

    def stars(self, lesson_id: str) -> int:
        return self._stars

    def award(self, lesson_id: str, stars: int) -> None:
        self._stars = max(self._stars, stars)

    def finish(self, lesson_id: str, stars: int, rules: Iterable[RuleId]) -> None:
        self.award(lesson_id, stars)
        super().finish(lesson_id, 0, rules)

    def draft(self, lesson_id: str) -> str | None:
        return self._saved.attempt

    def keep_draft(self, lesson_id: str, text: str | None) -> None:
        self._saved = self._saved._replace(attempt=text)
        super().keep_draft(lesson_id, self._saved.draft())
