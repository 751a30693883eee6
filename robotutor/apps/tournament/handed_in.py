"""The bots that children have handed in to a classroom's room, as entries for a tournament."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import _
from robotutor.tournament.entrants import EntryList
from robotutor.tournament.referee import contest_games

FIELD = "room"  # where web/src/tournament/handed-in.js sends what the room gave


class _Bot(NamedTuple):
    name: str
    game: str
    source: str
    look: str


class HandedIn:
    """Each child's bots, by game. A child has one entry: for the game in hand, if they have one."""

    def __init__(self, bots: Iterable[object] = ()) -> None:
        self._bots: dict[str, dict[str, _Bot]] = {}
        self._entered: set[int] = set()
        for bot in bots:
            match bot:
                case {"nickname": str(who), "game": str(game), "source": str(source), **rest}:
                    name = f"{who} - {rest['name']}" if rest.get("name") else who
                    look = str(rest.get("robot", ""))
                    self._bots.setdefault(who, {})[game] = _Bot(name, game, source, look)

    @classmethod
    def read(cls, text: str) -> HandedIn:
        """The bots in the room's answer. Raises InputError if that is a refusal, or has none."""
        found = json_or_none(text)
        if not isinstance(found, list):
            raise InputError(
                _("The bots did not come. Open the tournament from the teacher's view again.")
            )
        if not found:
            raise InputError(_("Nobody has handed in a bot yet."))
        return cls(found)

    @property
    def kept(self) -> list[Any]:
        """The bots, and their numbers in the list, as plain data for JSON."""
        return [{who: list(own.values()) for who, own in self._bots.items()}, sorted(self._entered)]

    @classmethod
    def of_kept(cls, kept: list[Any]) -> HandedIn:
        """The bots that had this ``kept``."""
        made, (children, entered) = cls(), kept
        for who, own in dict(children).items():
            made._bots[who] = {bot.game: bot for bot in map(_Bot._make, own)}
        made._entered = set(entered)
        return made

    def enter(self, entries: EntryList) -> None:
        """Put the bots in a list, in the place of those that were put there before."""
        if not self._bots:
            return
        if entries.chosen_game is None:
            votes = Counter(game for own in self._bots.values() for game in own)
            games = (game.name for game in contest_games())
            entries.chosen_game = max(games, key=votes.__getitem__)
        for number in self._entered:
            entries.remove(number)
        others = set(entries.names)
        for own in self._bots.values():
            entries.add_code(*(own.get(entries.game) or next(iter(own.values()))))
        self._entered = set(entries.names) - others
