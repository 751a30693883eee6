"""The package's errors: ``InputError`` for bad input, and its two special cases."""

from __future__ import annotations

import linecache
import traceback
from collections.abc import Iterable
from typing import TYPE_CHECKING

from robotutor.i18n import Message

if TYPE_CHECKING:
    from robotutor.rule import RuleId


class InputError(ValueError):
    """A file, name or number that cannot be used. The message names the cause and the place."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message

    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the user's own lines and the message, which our frames would bury."""
        lines = [
            f"{number}: {linecache.getline(frame.f_code.co_filename, number).strip()}"
            for frame, number in traceback.walk_tb(self.__traceback__)
            if frame.f_globals.get("__name__") == "__main__"
        ]
        return [*(f"---> {line}" for line in lines), f"{type(self).__name__}: {self}"]


class WrongKind(InputError, TypeError):
    """An argument of the wrong kind, such as a word where a number is needed."""


class Refusal(InputError):
    """An action that a rule forbids. ``places`` are the cells or pieces concerned."""

    def __init__(self, rule: RuleId, message: Message, places: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.rule = rule
        self.places = tuple(places)
        self.args = (rule, message, self.places)  # so that it survives pickling

    def __str__(self) -> str:
        return f"{self.message} ({self.rule})"
