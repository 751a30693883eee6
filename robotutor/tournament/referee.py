"""One game between two children's bots."""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping
from typing import Any

from robotutor.bots.contest import Contest
from robotutor.bots.match import play_with, random_seeded
from robotutor.bots.views.view import Plan, forced
from robotutor.dice import seeded
from robotutor.errors import Refusal
from robotutor.game import DICE
from robotutor.records import Record, game_called
from robotutor.tournament.bot import Bot, Expert, Player
from robotutor.tutor.game import Game, all_games, game_of

SIDES = ("red", "blue")
MOST_TURNS = 120  # both sides' together; a longer game is a draw


def contest_games() -> list[Game]:
    """The games that children's bots can play."""
    return [game for game in all_games() if game.contest()]


def contest_game(name: str) -> Game:
    """The game of this name, from a file or a command. Raises InputError if bots cannot play it."""
    return game_called(name, contest_games())


def contest_of(game: Game) -> Contest:
    """The contest of a game that bots are known to play."""
    contest = game.contest()
    assert contest, f"bots cannot play {game.name}"
    return contest


def other_side(side: str) -> str:
    return SIDES[side == SIDES[0]]


def record_of(start: Any, moves: str, notes: Mapping[str, str] | None = None) -> Record:
    """The record of a game from its start and the text of ``BotGame.moves``."""
    return Record.of(start, map(game_of(start).parse_action, moves.splitlines()), notes)


class BotGame:
    """One game between two bots.

    If ``play`` raises, ``side`` is the bot at fault and ``actions`` are the game so far.
    """

    def __init__(self, start: Any, bots: Mapping[str, Player]) -> None:
        self._view = contest_of(game_of(start)).view
        self._bots = bots
        self._start = start
        self._planned: deque[Any] = deque()
        self.actions: list[Any] = []
        self.events: list[object] = []
        self.side = SIDES[0]

    @property
    def moves(self) -> str:
        """The actions so far as text, one on each line."""
        return "\n".join(map(str, self.actions))

    def play(self, seed: str, number: int) -> str | None:
        """Play the game, and return the winner, or None after a draw.

        The bots' ``random`` is seeded by the game's number alone, so it tells nothing of ``seed``.
        """
        with random_seeded(f"game {number}"):
            for self.side in SIDES:
                if isinstance(bot := self._bots[self.side], Bot):
                    bot.program.samples["game"] = self._view(self._start)
                    bot.wake()
            dice = seeded(f"{seed} {number}")
            try:
                return play_with(
                    self._start, self._choose, dice, MOST_TURNS, self._record_action
                ).winner
            except Refusal as refusal:
                bot = self._bots[self.side]
                if not self._planned or isinstance(bot, Expert):
                    raise  # from inside the bot's own code, whose traceback has the line
                raise bot.blamed(refusal.message) from None

    def _choose(self, state: Any) -> Any:
        """The next action. A bot's one move may stand for several, such as the steps of a walk."""
        if not self._planned:
            self.side = state.decider
            self._planned += self._plan(self._bots[self.side], state)
        return self._planned[0]

    def _plan(self, player: Player, state: Any) -> Plan:
        if isinstance(player, Expert):
            return player.planner(state)
        return forced(self._view, state) or player.plan(self._view, state)

    def _record_action(self, before: Any, action: object, events: Any) -> None:
        self.actions.append(action)
        self.events += events
        if before.decider != DICE:
            self._planned.popleft()
