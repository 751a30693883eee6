"""What it took to solve a challenge, and the stars that this earns. Dice never count."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

from robotutor.files import json_or_none
from robotutor.tutor.progress import MOST_STARS

LAST_HINT = 3
MANY_MISTAKES = 3
MOST_CHOICES = 500


@dataclass(frozen=True)
class Effort:
    """The number of mistakes made and hints taken at one challenge."""

    mistakes: int = 0
    hints: int = 0

    def with_mistake(self) -> Effort:
        return replace(self, mistakes=self.mistakes + 1)

    def with_hint(self) -> Effort:
        return replace(self, hints=min(self.hints + 1, LAST_HINT))

    def stars(self, above_par: bool) -> int:
        """The stars that a solution earns: at least one.

        The first two hints, the rule and where to look, are free.
        """
        lost = (
            self.mistakes > 0,
            self.mistakes >= MANY_MISTAKES,
            self.hints == LAST_HINT,
            above_par,
        )
        return max(1, MOST_STARS - sum(lost))

    def draft(self, choices: list[str]) -> str:
        """An unfinished challenge as text for the progress file: this effort and the choices."""
        return json.dumps({"mistakes": self.mistakes, "hints": self.hints, "choices": choices})

    @classmethod
    def from_draft(cls, draft: str | None) -> tuple[Effort, list[str]]:
        """The effort and the choices in a draft; a fresh start if it is missing or damaged."""
        match json_or_none(draft):
            case {"mistakes": int(mistakes), "hints": int(hints), "choices": list(choices)} if (
                mistakes >= 0 and 0 <= hints <= LAST_HINT and len(choices) <= MOST_CHOICES
            ):
                return cls(mistakes, hints), [str(choice) for choice in choices]
        return cls(), []
