"""What it took to solve a challenge, and the stars that this earns. Dice never count."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace

from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import _
from robotutor.tutor.progress import MOST_STARS

LAST_HINT = 3
MANY_MISTAKES = 3
MOST_CHOICES = 500

PUZZLE_IS_NEW = _("This puzzle is new. It has changed since you were last here.")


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

    def draft(self, choices: list[str], position: int | None = None) -> str:
        """An unfinished challenge as text for the progress file: this effort and the choices.

        ``position`` is a checksum of the position in which they were made.
        """
        kept = {"mistakes": self.mistakes, "hints": self.hints, "choices": choices}
        return json.dumps(kept if position is None else kept | {"position": position})

    @classmethod
    def from_draft(cls, draft: str, position: int) -> tuple[Effort, list[str]]:
        """The effort and the choices in a draft.

        Raises InputError if it is damaged, or names another position. The first release named none.
        """
        match json_or_none(draft):
            case {"position": int(made_in)} if made_in != position:
                raise InputError(PUZZLE_IS_NEW)
            case {"mistakes": int(mistakes), "hints": int(hints), "choices": list(choices)} if (
                mistakes >= 0 and 0 <= hints <= LAST_HINT and len(choices) <= MOST_CHOICES
            ):
                return cls(mistakes, hints), [str(choice) for choice in choices]
        raise InputError(_("I can't open your last try, so let's start this puzzle again."))
