"""The screen on which a child plays by hand against a bot's code."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from robotutor.apps.workbench.pictures import with_line_lit
from robotutor.apps.workbench.recording import WatchedBot, problem_of
from robotutor.bots.match import random_seeded
from robotutor.bots.views.view import forced
from robotutor.errors import Refusal
from robotutor.game import Move
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.runner.limits import shallow_calls
from robotutor.runner.mistakes import Problem
from robotutor.tournament.bot import silenced
from robotutor.tournament.referee import SIDES, contest_of
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.game import game_of
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.play.game_screen import GameScreen
from robotutor.tutor.play.session import PERSON, new_record
from robotutor.tutor.rolling import DiceSetting

LEAVE = Button("bench:games", _("Stop playing"))
AGAIN = Button("bench:again", _("Play again"), icons.PLAY, primary=True)
_BOT = "own bot"


class _BotBroke(Exception):
    """Carries a bot's mistake out through the game's screen."""

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self.problem = problem


class HandGame(GameScreen):
    """A whole game in which the child is Red, and a bot's code plays Blue.

    If ``is_own``, the code is in the editor, which lights the line that last returned.
    """

    def __init__(self, source: str, start: Any, dice: DiceSetting, seed: int, is_own: bool) -> None:
        record = new_record(start, dict(zip(SIDES, (PERSON, _BOT), strict=True)), f"seed {seed}")
        super().__init__(record, dice, {_BOT: self._bots_action})
        self._view = contest_of(game_of(start)).view
        self._source, self._seed = source, seed
        self._bot = self._fresh_bot()
        self._asked: list[tuple[int, Any]] = []  # each position put to it, after so many moves
        self._is_own = is_own
        self._planned: list[Move[Any]] = []
        self._problem: Problem | None = None

    def frame(self) -> Frame:
        frame = super().frame()
        line = self._bot.decisions[-1].line if self._bot.decisions else None
        if self._problem:
            line = self._problem.line
            said: Words = _("The bot broke, so you win. {mistake}", mistake=self._problem.sentence)
            blocks = (Buttons((AGAIN, LEAVE)),)
            frame = replace(frame, message=said, tone=Tone.WRONG, blocks=blocks, busy=False)
        scene = frame.scene and with_line_lit(frame.scene, line if self._is_own else None)
        return replace(frame, scene=scene, solved=False)

    def handle(self, given: Input) -> Frame:
        if self._problem is None:
            try:
                frame = super().handle(given)
                if given != Press("undo"):
                    return frame
                self._forget_undone_moves()
            except _BotBroke as broke:
                self._problem = broke.problem
        return self.frame()

    def _fresh_bot(self) -> WatchedBot:
        return WatchedBot(self._source, lambda: len(self.session.moves))

    def _forget_undone_moves(self) -> None:
        """A bot may remember things in its variables, so a new one plays the moves that stand."""
        self._planned = []
        standing = [each for each in self._asked if each[0] < len(self.session.moves)]
        if len(standing) < len(self._asked):
            self._bot, self._asked = self._fresh_bot(), []
            for played, state in standing:
                self._ask(played, state)

    def _bots_action(self, state: Any) -> Any:
        if not self._planned:
            self._planned = self._ask(len(self.session.moves), state)
        return self._planned.pop(0).action

    def _ask(self, played: int, state: Any) -> list[Move[Any]]:
        self._asked.append((played, state))
        try:
            with silenced(), shallow_calls(), random_seeded(f"{self._seed} {played}"):
                return self._bots_moves(state)
        except BaseException as error:
            raise _BotBroke(problem_of(self._bot, error)) from None

    def _bots_moves(self, state: Any) -> list[Move[Any]]:
        self._bot.wake()
        plan = forced(self._view, state) or self._bot.plan(self._view, state)
        try:
            return Move.each_made(state, plan)
        except Refusal as refusal:
            raise self._bot.blamed(refusal.message) from None

    def _after_the_game(self) -> Buttons:
        return Buttons((AGAIN,))

    def _tools(self) -> Buttons:
        return Buttons((*(each for each in super()._tools().buttons if each.key != "menu"), LEAVE))
