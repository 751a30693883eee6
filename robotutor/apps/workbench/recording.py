"""Playing one game under the tournament's referee, with a note of each of the bot's decisions."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from enum import StrEnum
from time import monotonic
from typing import Any

from robotutor.apps.workbench.pairings import Pairing
from robotutor.apps.workbench.watched_view import Seen, WatchedView, written
from robotutor.bots.views.view import Plan, View
from robotutor.records import Record
from robotutor.runner.limits import Clock, shallow_calls
from robotutor.runner.mistakes import Problem, explain
from robotutor.runner.program import Program
from robotutor.tournament.bot import Bot, Player, SilentScreen, player_of, silenced
from robotutor.tournament.referee import BotGame, other_side
from robotutor.tutor.work import Work

MOST_PRINTED = 1000  # letters, for one decision
SECONDS_A_PIECE = 0.3


class Result(StrEnum):
    """How a game ended for the child's bot. A forfeit is a loss by its own mistake."""

    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    FORFEITED = "forfeited"

    @property
    def in_the_table(self) -> Result:
        """What it counts as."""
        return Result.LOST if self is Result.FORFEITED else self


@dataclass
class Decision:
    """One call of the bot. ``played`` actions came before it, and its answer made ``plan``."""

    played: int
    seen: Seen = field(default_factory=dict)
    printed: str = ""
    returned: str = ""
    line: int | None = None
    plan: Plan = ()


@dataclass(frozen=True)
class PlayedGame:
    """A finished game. ``problem`` is the mistake that ended it, which may be the rival's."""

    record: Record
    side: str
    result: Result
    decisions: list[Decision]
    problem: Problem | None

    def parting_from(self, other: PlayedGame) -> int | None:
        """The index of the first decision at which the bot did not do as it did in ``other``."""
        for index, (ours, theirs) in enumerate(zip(self.decisions, other.decisions, strict=False)):
            if ours.plan != theirs.plan:
                return index
        return None


class _Printout(SilentScreen):
    """A screen that keeps the start of what is printed."""

    text = ""

    def write(self, text: str) -> int:
        self.text += text[: MOST_PRINTED - len(self.text)].encode(errors="replace").decode()
        return len(text)


class WatchedBot(Bot):
    """A bot for one game, which keeps a ``Decision`` for each time that it is asked.

    ``count_played`` tells how many actions the game has had. Only its first ``wake`` counts.
    """

    def __init__(self, source: str, count_played: Callable[[], int]) -> None:
        super().__init__(Program(source))
        self.decisions: list[Decision] = []
        self._count_played = count_played
        self._printout = self.program.screen = _Printout(Clock(0))

    def wake(self) -> None:
        if self._choose:
            return
        super().wake()
        choose = self._choose

        def watched(view: View[Any]) -> object:
            decision = self.decisions[-1]
            move = choose(WatchedView(view, "game", decision.seen))
            frame = self.meter.frame
            decision.returned, decision.line = written(move), frame.f_lineno if frame else None
            return move

        self._choose = watched

    def plan(self, view: type[View[Any]], state: Any) -> Plan:
        decision = Decision(self._count_played())
        self.decisions.append(decision)
        with self._printing_to(decision):
            decision.plan = super().plan(view, state)
        return decision.plan

    @contextmanager
    def _printing_to(self, decision: Decision) -> Iterator[None]:
        screen: Any = self._printout
        try:
            with redirect_stdout(screen), redirect_stderr(screen):
                yield
        finally:
            decision.printed, screen.text = screen.text.rstrip(), ""


def problem_of(bot: Bot, error: BaseException) -> Problem:
    """What went wrong in a bot's code, and on which line."""
    return explain(error, bot.program.source, bot.program.file)


class _PieceIsOver(BaseException):
    """Stops the referee, so that the page can answer a tap."""


class _PausingGame(BotGame):
    """A game whose ``play`` stops when a piece's time is up, and goes on when it is called again.

    The referee then begins afresh, and the same dice and the plans already made bring it straight
    back to that place. No bot is asked twice.
    """

    def __init__(self, start: Any, bots: Mapping[str, Player]) -> None:
        super().__init__(start, bots)
        self._plans: dict[int, Plan] = {}  # by the number of actions before each
        self._paused_random: Any = None
        self._deadline = 0.0

    def play(self, seed: str, number: int) -> str | None:
        self.actions.clear()
        self.events.clear()
        self._deadline = monotonic() + SECONDS_A_PIECE
        return super().play(seed, number)

    def _plan(self, player: Player, state: Any) -> Plan:
        played = len(self.actions)
        if played not in self._plans:
            if self._paused_random:
                random.setstate(self._paused_random)
                self._paused_random = None
            elif monotonic() > self._deadline:
                self._paused_random = random.getstate()
                raise _PieceIsOver
            self._plans[played] = super()._plan(player, state)
        return self._plans[played]


def play_game(source: str, pairing: Pairing, number: int) -> Work[PlayedGame]:
    """Play one game of a pairing. Whatever a bot does wrong is told, and never raised."""
    start, side = pairing.seat(number)
    bot, rival = WatchedBot(source, lambda: len(game.actions)), player_of(pairing.rival)
    if isinstance(rival, Bot):
        rival = WatchedBot(pairing.rival.source, lambda: len(game.actions))
    players = {side: bot, other_side(side): rival}
    game: BotGame = _PausingGame(start, players)
    result = problem = None
    while result is None:
        try:
            with silenced(), shallow_calls():
                winner = game.play(pairing.seed, number)
            result = Result.WON if winner == side else Result.LOST if winner else Result.DRAWN
        except _PieceIsOver:
            yield
        except BaseException as error:
            at_fault = players[game.side]
            if not isinstance(at_fault, Bot):
                raise
            problem = problem_of(at_fault, error)
            result = Result.FORFEITED if at_fault is bot else Result.WON
    return PlayedGame(Record.of(start, game.actions), side, result, bot.decisions, problem)
