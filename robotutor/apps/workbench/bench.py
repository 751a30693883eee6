"""What a workbench keeps from one run of its cell to the next."""

from __future__ import annotations

from weakref import WeakKeyDictionary

from robotutor.apps.workbench.pairings import Pairing, pairings_for
from robotutor.apps.workbench.recording import PlayedGame, Result, play_game
from robotutor.tournament.referee import contest_of
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import Store
from robotutor.tutor.work import Work

GAMES_IN_A_ROW = 10
MOST_GAMES = 1000


class Bench:
    """The bot, its version before the last change, the chosen rival and game, and all results."""

    def __init__(self, name: str) -> None:
        self.game, self.pairings = pairings_for(name)
        self.pairing = self._first_pairing = self.pairings[0]
        if "/" not in name:  # the ladder's weakest would give no lost game to learn from
            house = contest_of(self.game).house_bots
            self.pairing = self._first_pairing = next(
                each for each in self.pairings if each.rival in house
            )
        self.source = ""
        self.earlier_source = ""
        self.number = 0
        self.is_game_open = False
        self._asked_number: int | None = None
        self._played: dict[tuple[str, str, int], PlayedGame] = {}
        self._matches: dict[tuple[str, str], list[Result]] = {}

    def put(self, source: str, asked_number: int | None) -> None:
        """Take the cell's bot. The game that the cell names is opened, unless it was last time."""
        if source != self.source:
            self.earlier_source, self.source = self.source, source
            self._played = {key: it for key, it in self._played.items() if key[0] in self._sources}
        if asked_number is not None and asked_number != self._asked_number:
            self.pairing, self.number, self.is_game_open = self._first_pairing, asked_number, True
        self._asked_number = asked_number

    def add_friend(self, pairing: Pairing) -> None:
        """Offer a friend's bot as a rival, in place of any other friend's. It is not run."""
        self.pairings = [*(each for each in self.pairings if each.key != pairing.key), pairing]
        self._played = {key: it for key, it in self._played.items() if key[1] != pairing.key}
        self._matches = {key: it for key, it in self._matches.items() if key[1] != pairing.key}
        if self.pairing.key == pairing.key:
            self.pairing = self._first_pairing

    @property
    def row(self) -> range:
        """The numbers of the games that are shown together with the chosen one."""
        first = self.number - self.number % GAMES_IN_A_ROW
        return range(first, first + GAMES_IN_A_ROW)

    def played(self, number: int) -> PlayedGame | None:
        """A game of the present bot's, if it has been played."""
        return self._played.get((self.source, self.pairing.key, number))

    def played_earlier(self, number: int) -> PlayedGame | None:
        """The same game as the bot played it before its last change."""
        return self._played.get((self.earlier_source, self.pairing.key, number))

    def match_results(self, source: str) -> list[Result]:
        """The results of a bot's long match against the chosen rival, for the caller to add to."""
        return self._matches.setdefault((source, self.pairing.key), [])

    def is_ready(self, number: int) -> bool:
        """Whether both versions of the bot have played this game."""
        return all((source, self.pairing.key, number) in self._played for source in self._sources)

    def play(self, numbers: range) -> Work[None]:
        """Have both versions of the bot play these games, with at most one in each piece."""
        pairing = self.pairing
        keys = [(source, pairing.key, number) for number in numbers for source in self._sources]
        for index, key in enumerate([key for key in keys if key not in self._played]):
            if index:
                yield
            self._played[key] = yield from play_game(key[0], pairing, key[2])

    @property
    def _sources(self) -> list[str]:
        return [source for source in (self.source, self.earlier_source) if source]


_benches: WeakKeyDictionary[Store, dict[tuple[str, str], Bench]] = WeakKeyDictionary()


def bench_for(store: Store, name: str) -> Bench:
    """This child's bench for a game or an exercise. It lasts as long as this Python does."""
    benches, key = _benches.setdefault(store, {}), (Tracker(store).nickname, name)
    if key not in benches:
        benches[key] = Bench(name)
    return benches[key]
