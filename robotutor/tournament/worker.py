"""The only place where a tournament's bots run: in a process, or in a worker of the browser.

It is told, as JSON, first ``{"setup": ...}`` and then ``{"games": [...], "traced": ...}``. It says
``["ready"]``, ``["alive"]``, ``["loading", side]``, ``["at", side, line]`` and
``["played", *result]``.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from time import monotonic
from types import FrameType
from typing import Any

from robotutor.files import printable
from robotutor.i18n import _, use_language
from robotutor.runner.limits import Stopped, shallow_calls
from robotutor.runner.mistakes import explain
from robotutor.runner.program import Program
from robotutor.tournament.bot import STALLS, Bot, SilentScreen, silenced
from robotutor.tournament.feats import feats_in
from robotutor.tournament.referee import (
    BotGame,
    contest_game,
    contest_of,
    other_side,
)
from robotutor.tournament.schedule import Fixture
from robotutor.tournament.standings import Forfeit, Result

LONGEST_REASON = 300
_EXITED = _("The bot called exit() in the middle of a game.")


class Worker:
    """Plays the games that the director sends, and reports back through ``tell``."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._bots: dict[int, Bot] = {}

    def hear(self, text: str) -> None:
        """Carry out one order from the director."""
        order = json.loads(text)
        if "setup" in order:
            self._setup = order["setup"]
            use_language(self._setup["language"])
            self._contest = contest_of(contest_game(self._setup["game"]))
            self._start = self._contest.start()
            self._say("ready")
        for fields in order.get("games", ()):
            self._say("played", *self._play(Fixture(*fields), order["traced"]))

    def _say(self, *news: object) -> None:
        self._tell(json.dumps(news))

    def _play(self, fixture: Fixture, traced: bool) -> Result:
        forfeit = None
        with silenced():
            bots = {"red": self._bot(fixture.red, "red"), "blue": self._bot(fixture.blue, "blue")}
            bot_game = BotGame(self._start, bots)
            try:
                with shallow_calls(), self._tracing(bot_game, bots) if traced else nullcontext():
                    winner = bot_game.play(self._setup["seed"], fixture.number)
            except BaseException as error:
                forfeit = _forfeit(error, bot_game.side, bots[bot_game.side].program)
                winner = other_side(bot_game.side)
        return Result(winner, forfeit, bot_game.moves, feats_in(self._contest, bot_game.events))

    def _bot(self, index: int, side: str) -> Bot:
        if index not in self._bots:
            program = Program(
                self._setup["sources"][index], heartbeat=lambda _words: self._say("alive")
            )
            program.screen = SilentScreen(program.clock)
            self._say("loading", side)
            program.load_modules()
            self._say("at", side, None)
            self._bots[index] = Bot(program, self._setup["seconds"])
        return self._bots[index]

    @contextmanager
    def _tracing(self, bot_game: BotGame, bots: dict[str, Bot]) -> Iterator[None]:
        """Report each line of a bot before it runs, so that the line on which it hangs is known."""
        told = None

        def trace(frame: FrameType, _event: str, _value: object) -> Any:
            nonlocal told
            bot, place = bots[bot_game.side], (bot_game.side, frame.f_lineno)
            if frame.f_code.co_filename != bot.program.file:
                return None
            # Past its time a bot is left silent, so it is ended even if it catches every error.
            if place != told and frame.f_lineno and not bot.meter.is_late:
                told, began = place, monotonic()
                self._say("at", *place)
                bot.meter.time_left += monotonic() - began
            return trace

        before = sys.gettrace()
        sys.settrace(trace)
        try:
            yield
        finally:
            sys.settrace(before)


def _forfeit(error: BaseException, side: str, program: Program) -> Forfeit:
    problem = explain(error, program.source, program.file)
    reason = str(_EXITED if isinstance(error, SystemExit) else problem.message)
    if problem.kind == "other":
        reason += " " + problem.details.strip().rpartition("\n")[2]
    stalled = isinstance(error, Stopped) and error.message in STALLS
    return Forfeit(side, problem.line, printable(reason[:LONGEST_REASON]), stalled)
