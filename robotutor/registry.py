"""The list of registered games, for the layers that must not import any game.

``records`` finds a game's parsers here, and a position finds its picture. A game is added by
``tutor.game.register``.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from robotutor.errors import InputError
from robotutor.i18n import _


class KnownGame(Protocol):
    """The part of ``tutor.game.Game`` that the layers under ``tutor`` need."""

    @property
    def name(self) -> str: ...

    def owns(self, thing: object) -> bool: ...

    def parse_state(self, text: str) -> Any: ...

    def parse_action(self, text: str) -> Any: ...

    def svg(self, thing: Any) -> str: ...


_games: list[KnownGame] = []
_loaders: list[Callable[[], object]] = []


def load_when_needed(loader: Callable[[], object]) -> None:
    """Have ``loader`` called whenever the games are asked for. It imports what registers them.

    An import happens only once, and one that was interrupted is tried again.
    """
    _loaders.append(loader)


def add(game: KnownGame) -> None:
    """Add a game, unchecked. A game's author calls ``tutor.game.register`` instead."""
    _games.append(game)


def games() -> list[KnownGame]:
    """Every game, in the order in which they were registered."""
    for loader in _loaders:
        loader()
    return _games


def game_of(thing: object) -> KnownGame:
    """The game that a position or a board belongs to. Raises InputError if there is none."""
    for game in games():
        if game.owns(thing):
            return game
    raise InputError(_("“{kind}” is not a part of any game.", kind=type(thing).__name__))
