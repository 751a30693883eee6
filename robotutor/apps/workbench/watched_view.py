"""A stand-in for a bot's view, which notes all that the bot asks of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

from robotutor.bots.views.view import Facts, View

MOST_NOTED = 40  # for one decision; past this the bot has the real view, at its full speed
_LONGEST_VALUE = 160

Seen = dict[str, str]  # each question as code, such as 'game.can("dig")', and its answer


class WatchedView:
    """Passes every question on to a view, or to a part of one, and notes the answer in ``seen``.

    It knows none of the view's names, so a new one needs no change here.
    """

    __slots__ = ("_path", "_real", "_seen")

    def __init__(self, real: object, path: str, seen: Seen) -> None:
        for name, value in ("_real", real), ("_path", path), ("_seen", seen):
            object.__setattr__(self, name, value)

    def __getattr__(self, name: str) -> Any:
        value, path = getattr(self._real, name), f"{self._path}.{name}"
        if name.startswith("_") or len(self._seen) >= MOST_NOTED:
            return value
        return self._watched_call(value, path) if callable(value) else self._noted(value, path)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._real, name, value)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So ``isinstance``, and the help for a mistake, see the real thing."""
        return type(self._real)

    def __repr__(self) -> str:
        return repr(self._real)

    def _watched_call(self, method: Callable[..., object], path: str) -> Callable[..., object]:
        @wraps(method)
        def call(*values: object, **named: object) -> object:
            given = [*map(written, values), *(f"{key}={written(named[key])}" for key in named)]
            return self._noted(method(*values, **named), f"{path}({', '.join(given)})")

        return call

    def _noted(self, value: object, path: str) -> object:
        if isinstance(value, View | Facts):
            return WatchedView(value, path, self._seen)
        if len(self._seen) < MOST_NOTED:
            self._seen[path] = written(value)
        return value


def written(value: object) -> str:
    """A value as a child would type it, cut short if it is long."""
    text = repr(round(value, 3) if isinstance(value, float) else value)
    text = text if '"' in text else text.replace("'", '"')
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}…"
