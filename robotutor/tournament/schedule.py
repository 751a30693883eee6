"""Who plays whom, and in what order."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, count
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.tournament.entrants import Entrant

USUAL_GAMES = 50
MOST_GAMES = 10_000
GAMES_A_ROUND = 10


class Fixture(NamedTuple):
    """One scheduled game. ``red`` and ``blue`` are indexes in the list of entrants."""

    number: int
    red: int
    blue: int
    is_first: bool  # of this pair's games


@dataclass(frozen=True)
class Schedule:
    """The plan of a tournament, in which every bot plays every other ``games`` times."""

    game: str
    entrants: tuple[Entrant, ...]
    seed: int
    games: int = USUAL_GAMES
    seconds: int | None = None  # for a bot in one game; without them, only its work is limited

    def __post_init__(self) -> None:
        if len(self.entrants) < 2:
            raise InputError(_("A tournament needs two bots or more."))
        if self.games % 2 or not 2 <= self.games <= MOST_GAMES:
            said = _("Each pair plays an even number of games, from 2 to {most}, not {games}.")
            raise InputError(said.with_values(most=MOST_GAMES, games=self.games))

    @property
    def total(self) -> int:
        """The number of games in the whole tournament."""
        return len(self.entrants) * (len(self.entrants) - 1) // 2 * self.games

    def batches(self) -> Iterator[list[Fixture]]:
        """All the games, in batches of one pair's games for one round.

        They go round by round, so that a tournament which is stopped early is still nearly fair.
        """
        numbers = count()
        for begun in range(0, self.games, GAMES_A_ROUND):
            for one, other in combinations(range(len(self.entrants)), 2):
                seats = ((one, other), (other, one))
                yield [
                    Fixture(next(numbers), *seats[game % 2], game == 0)
                    for game in range(begun, min(begun + GAMES_A_ROUND, self.games))
                ]
