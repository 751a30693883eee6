"""A made-up puzzle is never stored: its ticket makes it again."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from robotutor.files import json_or_none
from robotutor.rule import RuleId
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import Store


class SavedPuzzle(NamedTuple):
    topic: str
    maker: str
    seed: int
    attempt: str | None = None  # the challenge's own draft

    @classmethod
    def from_draft(cls, draft: str | None) -> SavedPuzzle | None:
        match json_or_none(draft):
            case [str(topic), str(maker), int(seed), str() | None as attempt]:
                return cls(topic, maker, seed, attempt)
        return None

    def draft(self) -> str:
        return json.dumps(self)


class PuzzleTracker(Tracker):
    """Slips and successes count as in any challenge, but the stars last for one puzzle."""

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
