"""The package's errors: ``InputError`` for bad input, and its two special cases."""

from __future__ import annotations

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
