"""A child's code as a player: run afresh for each game, and asked for moves within limits."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from time import monotonic
from types import FrameType, TracebackType
from typing import Any, TypeVar

from robotutor.bots.views.view import Plan, View, plan_for
from robotutor.errors import InputError
from robotutor.i18n import Message, _
from robotutor.runner.limits import Clock, Stopped
from robotutor.runner.program import Program
from robotutor.runner.screen import Screen

ResultT = TypeVar("ResultT")

FUNCTION = "bot"
SECONDS_A_GAME = 2
WORK_A_MOVE = 50_000  # turns of loops, and calls of the bot's own functions
NO_FUNCTION = _("There is no bot in this code. It must have the line def bot(game):")
OUT_OF_TIME = _("The bot ran out of time here.")
_ENDLESS = _("The bot goes round and round here, and never chooses a move.")


class WorkMeter(Clock):
    """A bot's limits: on its work for each move, and on its time for the whole game.

    Work is counted the same on every machine. The time limit is for code that is slow at it.
    ``frame`` is the first of the bot's own that ran. It still knows its last line afterwards.
    """

    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.frame: FrameType | None = None
        self._work = 0

    def restart(self) -> None:
        """Give the bot its full time again, for a new game."""
        self.time_left = float(self.seconds)
        self._started = monotonic()

    @property
    def is_late(self) -> bool:
        return monotonic() - self._started > self.time_left

    def tick(self) -> bool:
        self._work += 1
        if self.frame is None:
            self.frame = sys._getframe(1)
        if self._work > WORK_A_MOVE:
            raise Stopped("too-long", _ENDLESS)
        if monotonic() - self._started > self.time_left:
            raise Stopped("too-long", OUT_OF_TIME)
        return True

    def timed(self, work: Callable[..., ResultT], *values: object) -> ResultT:
        """Return ``work(*values)``, run with a fresh count of work and charged to the time left."""
        self.frame, self._work, self._started = None, 0, monotonic()
        try:
            return work(*values)
        finally:
            self.time_left -= monotonic() - self._started


class SilentScreen(Screen):
    """A screen that throws away whatever a bot prints or displays."""

    def write(self, text: str) -> int:
        return len(text)

    def display(self, *things: object) -> None:
        pass


@contextmanager
def silenced() -> Iterator[None]:
    """Throw away all that is written to stdout and stderr in a ``with`` block."""
    screen: Any = SilentScreen(Clock(0))
    with redirect_stdout(screen), redirect_stderr(screen):
        yield


class Bot:
    """A child's program that defines ``bot(game)``, as a player.

    Whatever goes wrong is raised with the child's line in its traceback, for ``explain``.
    """

    def __init__(self, program: Program, seconds: int = SECONDS_A_GAME) -> None:
        self.program = program
        self.meter = program.clock = WorkMeter(seconds)
        self._choose: Any = None

    def wake(self) -> None:
        """Run the code from its top, so that nothing is remembered from the last game."""
        self.meter.restart()
        self._choose = self.meter.timed(self.program.run, {"__name__": FUNCTION}).get(FUNCTION)
        if not callable(self._choose):
            raise InputError(NO_FUNCTION)

    def plan(self, view: type[View[Any]], state: Any) -> Plan:
        """Ask the bot for a move, and return the actions that its answer stands for."""
        move = self.meter.timed(self._choose, view(state))
        try:
            return plan_for(view, state, move)
        except InputError as error:
            raise self.blamed(error.message) from None

    def blamed(self, message: Message) -> InputError:
        """An error whose traceback points at the line from which the bot last returned."""
        frame = self.meter.frame
        place = frame and TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
        return InputError(message).with_traceback(place)
