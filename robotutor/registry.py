"""The games that have joined, for the layers that must not import any of them.

``records`` finds a game's parsers here, and a position finds its picture. A game joins through
``tutor.game.register``.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from robotutor.errors import InputError
from robotutor.i18n import _


class KnownGame(Protocol):
    """The part of ``tutor.game.Game`` that the first layers need."""

    @property
    def name(self) -> str: ...

    def owns(self, thing: object) -> bool: ...

    def parse_state(self, text: str) -> Any: ...

    def parse_action(self, text: str) -> Any: ...

    def svg(self, thing: Any) -> str: ...


_games: list[KnownGame] = []
_loaders: list[Callable[[], object]] = []


def load_when_needed(loader: Callable[[], object]) -> None:
    """Have ``loader`` called once, before the games are first asked for. It registers some."""
    _loaders.append(loader)


def add(game: KnownGame) -> None:
    _games.append(game)


def games() -> list[KnownGame]:
    """Every game, in the order in which they joined."""
    while _loaders:
        _loaders.pop()()
    return _games


def game_of(thing: object) -> KnownGame:
    """The game that a position or a board belongs to."""
    for game in games():
        if game.owns(thing):
            return game
    raise InputError(_("“{kind}” is not a part of any game.", kind=type(thing).__name__))
