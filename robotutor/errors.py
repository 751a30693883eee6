"""The package's errors: ``InputError`` for bad input, and its special cases."""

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

    @property
    def word(self) -> str | None:
        """The user's own word that was refused, if the message holds one."""
        return _value_in(self.message, ("word", "move", "thing", "words", "text", "name"))

    @property
    def guess(self) -> str | None:
        """What was probably meant by ``word``, if the message suggests something."""
        return _value_in(self.message, ("guess",))

    def _render_traceback_(self) -> list[str]:
        """What IPython shows: the user's own lines and the message, which our frames would bury."""
        lines = [
            f"{number}: {linecache.getline(frame.f_code.co_filename, number).strip()}"
            for frame, number in traceback.walk_tb(self.__traceback__)
            if frame.f_globals.get("__name__") == "__main__"
        ]
        return [*(f"---> {line}" for line in lines), f"{type(self).__name__}: {self}"]


def _value_in(message: Message, blanks: tuple[str, ...]) -> str | None:
    """The text in the first of these blanks that the message, or one inside it, fills."""
    values = dict(message.values)
    own = (value for blank in blanks if isinstance(value := values.get(blank), str))
    inner = (_value_in(value, blanks) for value in values.values() if isinstance(value, Message))
    return next(filter(None, (*own, *inner)), None)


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


class RefusedKind(Refusal, WrongKind):
    """An argument of the wrong kind that a rule forbids too, such as None for a tank's name."""
