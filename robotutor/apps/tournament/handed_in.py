"""The bots that children have handed in to a classroom's room, as entries for a tournament."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import _
from robotutor.tournament.entrants import EntryList, bot_file
from robotutor.tournament.referee import contest_games
from robotutor.tutor.inputs import File

FIELD = "room"  # where web/src/tournament/handed-in.js sends what the room gave


class HandedIn:
    """Each child's bots, by game. A child has one entry: for the game in hand, if they have one."""

    def __init__(self, bots: Iterable[object] = ()) -> None:
        self._files: dict[str, dict[str, File]] = {}
        self._entered: set[int] = set()
        for bot in bots:
            match bot:
                case {"nickname": str(who), "game": str(game), "source": str(source), **rest}:
                    name = f"{who} - {rest['name']}" if rest.get("name") else who
                    look = str(rest.get("robot", ""))
                    self._files.setdefault(who, {})[game] = bot_file(name, game, source, look)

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

    def enter(self, entries: EntryList) -> None:
        """Put the bots in a list, in the place of those that were put there before."""
        if not self._files:
            return
        if entries.chosen_game is None:
            votes = Counter(game for files in self._files.values() for game in files)
            games = (game.name for game in contest_games())
            entries.chosen_game = max(games, key=votes.__getitem__)
        for number in self._entered:
            entries.remove(number)
        others = set(entries.names)
        for files in self._files.values():
            file = files.get(entries.game) or next(iter(files.values()))
            entries.add(file.name, file.content)
        self._entered = set(entries.names) - others
