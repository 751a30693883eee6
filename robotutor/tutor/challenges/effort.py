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
    mistakes: int = 0
    hints: int = 0

    def with_mistake(self) -> Effort:
        return replace(self, mistakes=self.mistakes + 1)

    def with_hint(self) -> Effort:
        return replace(self, hints=min(self.hints + 1, LAST_HINT))

    def stars(self, above_par: bool) -> int:
        """Reading the rule and being told where to look are free. Finishing earns at least one."""
        lost = (
            self.mistakes > 0,
            self.mistakes >= MANY_MISTAKES,
            self.hints == LAST_HINT,
            above_par,
        )
        return max(1, MOST_STARS - sum(lost))

    def draft(self, choices: list[str]) -> str:
        """A challenge in mid-air, as it is kept in the progress file."""
        return json.dumps({"mistakes": self.mistakes, "hints": self.hints, "choices": choices})

    @classmethod
    def from_draft(cls, draft: str | None) -> tuple[Effort, list[str]]:
        match json_or_none(draft):
            case {"mistakes": int(mistakes), "hints": int(hints), "choices": list(choices)} if (
                mistakes >= 0 and 0 <= hints <= LAST_HINT and len(choices) <= MOST_CHOICES
            ):
                return cls(mistakes, hints), [str(choice) for choice in choices]
        return cls(), []
