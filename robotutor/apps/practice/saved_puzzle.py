"""Keeping a practice puzzle, and the child's progress in it, between visits."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from robotutor.apps.practice.topics import maker_called
from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import _
from robotutor.rule import RuleId
from robotutor.tutor.challenges import PuzzleMaker
from robotutor.tutor.challenges.puzzles import FIRST_EDITION
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import Store


class SavedPuzzle(NamedTuple):
    """What is needed to generate a puzzle again, and the child's attempt so far.

    The puzzle itself is never stored.
    """

    topic: str
    maker: PuzzleMaker
    seed: int
    edition: int  # the maker's, when it made this puzzle
    link_seed: int | None = None  # the seed of the link that led to it, if that fixed one
    attempt: str | None = None  # the challenge's own draft

    @classmethod
    def from_draft(cls, draft: str) -> SavedPuzzle:
        """Read what ``draft`` wrote. Raises InputError if it is damaged or its maker is unknown."""
        match json_or_none(draft):
            case [str(topic), str(name), int(seed), str() | None as text]:
                maker, notes = maker_called(name), json_or_none(text or "{}")
                if maker and isinstance(notes, dict):
                    edition, link_seed = (
                        notes.pop("edition", FIRST_EDITION),
                        notes.pop("link", None),
                    )
                    if isinstance(edition, int) and isinstance(link_seed, int | None):
                        attempt = json.dumps(notes) if notes else None
                        return cls(topic, maker, seed, edition, link_seed, attempt)
        raise InputError(_("Sorry, I can’t open your last puzzle."))

    def draft(self) -> str:
        """This as JSON text, to keep in the child's progress."""
        # The first release reads a list of just four, but passes over what it does not know here.
        notes = json.loads(self.attempt or "{}") | {"edition": self.edition, "link": self.link_seed}
        return json.dumps([self.topic, self.maker.name, self.seed, json.dumps(notes)])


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
