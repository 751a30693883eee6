"""A tournament's results so far. Their size depends on the number of bots, and not of games."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from robotutor.bots.match import Share
from robotutor.i18n import Words, _
from robotutor.records import Record
from robotutor.runner.mistakes import Problem
from robotutor.tournament.feats import Feats
from robotutor.tournament.referee import (
    SIDES,
    contest_game,
    contest_of,
    record_of,
)
from robotutor.tournament.schedule import Fixture, Schedule

# Waiting for a bot costs seconds each time, so one that keeps doing it is not waited for.
STALLS_IN_A_ROW = 3
STALLS_IN_ALL = 20
MOST_REASONS = 5  # kept for each bot; more are only counted
_WITHDRAWN = _("It got stuck too often, so it did not play its other games.")


class Forfeit(NamedTuple):
    """A game lost by a fault in a bot's code: whose it was, on which line, and why."""

    side: str
    line: int | None
    reason: str
    stalled: bool = False  # it used up its time, or its worker had to be replaced

    @property
    def sentence(self) -> Words:
        """The reason as it is shown, with its line if that is known."""
        return Problem("forfeit", self.reason, self.line).sentence


class Result(NamedTuple):
    """How one game ended. ``winner`` is a side, or None after a draw.

    ``moves`` has a line for each action. It and ``feats`` are empty if the worker was lost.
    """

    winner: str | None
    forfeit: Forfeit | None = None
    moves: str = ""
    feats: Feats = ()


class KeptGame(NamedTuple):
    """A game whose moves are kept, so that it can be watched."""

    fixture: Fixture
    result: Result


@dataclass
class Fault:
    """One reason for which a bot forfeits. ``example`` is the first such game, if it has moves."""

    said: Words
    example: KeptGame | None
    games: int = 0


@dataclass
class BotScore:
    """One bot's results so far.

    ``wins_over`` and ``games_with`` are keyed by the rival's index among the entrants.
    """

    name: str
    games: int = 0
    draws: int = 0
    forfeits: int = 0
    wins_over: Counter[int] = field(default_factory=Counter)
    games_with: Counter[int] = field(default_factory=Counter)
    faults: dict[tuple[int | None, str], Fault] = field(default_factory=dict)
    stalls: int = 0
    stalls_in_a_row: int = 0
    feats: Counter[str] = field(default_factory=Counter)
    streak: int = 0
    longest_streak: int = 0  # of wins in a row, in the schedule's order

    def count_result(self, rival: int, *, won: bool) -> None:
        """Count a game that the bot has won, or has not."""
        self.wins_over[rival] += won
        self.streak = self.streak + 1 if won else 0
        self.longest_streak = max(self.longest_streak, self.streak)

    @property
    def share(self) -> Share:
        """The share of its games that the bot has won."""
        return Share(self.wins_over.total(), self.games)

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """Wins, draws, losses, and how many of the losses are forfeits."""
        wins = self.share.hits
        return wins, self.draws, self.games - wins - self.draws, self.forfeits

    @property
    def is_withdrawn(self) -> bool:
        """Whether the bot has stalled so often that it plays no more games."""
        return self.stalls_in_a_row >= STALLS_IN_A_ROW or self.stalls >= STALLS_IN_ALL


class Standings:
    """The results of all the bots, and the games that are kept for watching.

    Games are counted in the schedule's order, so the table is the same for any worker pool.
    """

    def __init__(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.bots = [BotScore(entrant.name) for entrant in schedule.entrants]
        self.first_games: dict[frozenset[int], KeptGame] = {}
        self.quickest_wins: dict[tuple[int, int], KeptGame] = {}  # by winner and loser
        self.played = 0

    @property
    def is_finished(self) -> bool:
        """Whether every game of the schedule has been counted."""
        return self.played == self.schedule.total

    def is_off(self, fixture: Fixture) -> bool:
        """Whether this game is not to be played, since one of its bots is withdrawn."""
        return self.bots[fixture.red].is_withdrawn or self.bots[fixture.blue].is_withdrawn

    def count(self, fixture: Fixture, result: Result) -> None:
        """Add a played game to the results."""
        kept, forfeit = KeptGame(fixture, result), result.forfeit
        if fixture.is_first and result.moves:
            self.first_games[frozenset((fixture.red, fixture.blue))] = kept
        if result.winner and result.moves and not forfeit:
            self._keep_if_quickest(kept)
        for side, bot, rival in self._count_game(fixture):
            bot.count_result(rival, won=side == result.winner)
            bot.feats.update({feat: count for doer, feat, count in result.feats if doer == side})
            bot.draws += result.winner is None
            if forfeit and forfeit.side == side:
                bot.stalls += forfeit.stalled
                bot.stalls_in_a_row = bot.stalls_in_a_row + 1 if forfeit.stalled else 0
                _note_fault(bot, forfeit, kept if result.moves else None)
            elif not forfeit:
                bot.stalls_in_a_row = 0

    def _keep_if_quickest(self, kept: KeptGame) -> None:
        red, blue = kept.fixture.red, kept.fixture.blue
        pair = (red, blue) if kept.result.winner == SIDES[0] else (blue, red)
        games = self.quickest_wins.get(pair, kept), kept
        self.quickest_wins[pair] = min(games, key=lambda game: game.result.moves.count("\n"))

    def count_unplayed(self, fixture: Fixture) -> None:
        """Add a game that is off. A withdrawn bot loses; if both are withdrawn, both lose."""
        for side, bot, rival in self._count_game(fixture):
            bot.count_result(rival, won=not bot.is_withdrawn)
            if bot.is_withdrawn:
                _note_fault(bot, Forfeit(side, None, str(_WITHDRAWN)), None)

    def ranked(self) -> list[tuple[int, int, BotScore]]:
        """Each bot's place, index among the entrants and score, best first. Ties share a place."""
        shares = [bot.share.value for bot in self.bots]
        places = [1 + sum(other > share for other in shares) for share in shares]
        return sorted(zip(places, range(len(places)), self.bots, strict=True))

    def record(self, kept: KeptGame) -> Record:
        """The record of a kept game, with the bots' names in its notes."""
        game, fixture = self.schedule.game, kept.fixture
        names = {"red bot": self.bots[fixture.red].name, "blue bot": self.bots[fixture.blue].name}
        return record_of(contest_of(contest_game(game)).start(), kept.result.moves, names)

    def _count_game(self, fixture: Fixture) -> list[tuple[str, BotScore, int]]:
        """Count the game as played, and return each side with its bot and its rival."""
        self.played += 1
        red, blue = self.bots[fixture.red], self.bots[fixture.blue]
        seats = list(zip(SIDES, (red, blue), (fixture.blue, fixture.red), strict=True))
        for _side, bot, rival in seats:
            bot.games += 1
            bot.games_with[rival] += 1
        return seats


def _note_fault(bot: BotScore, forfeit: Forfeit, example: KeptGame | None) -> None:
    bot.forfeits += 1
    # The first sentence is the mistake; the rest may differ from game to game.
    key = forfeit.line, forfeit.reason.partition(". ")[0]
    if key not in bot.faults and (len(bot.faults) < MOST_REASONS or bot.is_withdrawn):
        bot.faults[key] = Fault(forfeit.sentence, example)
    if key in bot.faults:
        bot.faults[key].games += 1
