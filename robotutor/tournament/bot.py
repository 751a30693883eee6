"""A child's code as a player: run afresh for each game, and asked for moves within limits."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from time import monotonic
from types import FrameType, TracebackType
from typing import Any, TypeVar

from robotutor.bots.contest import Rival
from robotutor.bots.views.view import Plan, View, plan_for
from robotutor.errors import InputError
from robotutor.i18n import Message, Words, _
from robotutor.runner.limits import TOO_SLOW, Clock, Heartbeat, Stopped, no_heartbeat
from robotutor.runner.program import Program
from robotutor.runner.screen import Screen

ResultT = TypeVar("ResultT")

FUNCTION = "bot"
WORK_A_MOVE = 50_000  # turns of loops, and calls of the bot's own functions
WORK_A_GAME = 20_000_000  # those, and its views' charges: more than any laptop does in 2 seconds
# The backstop for code that is slow but does no work that can be counted, such as sleeping.
SECONDS_IDLE = 10
SECONDS_FOR_WORK = 0.0002  # for each 1 of it: about a thousand times what it takes
SECONDS_OF_SILENCE = 5  # after which a tournament takes a worker to be stuck in one long call
NO_FUNCTION = _("There is no bot in this code. It must have the line def bot(game):")
OUT_OF_TIME = _("The bot ran out of time here.")
_ENDLESS = _("The bot goes round and round here, and never chooses a move.")
_OVERWORKED = _("The bot has used up all its thinking for this game. Let it try fewer moves.")
STALLS = (OUT_OF_TIME, TOO_SLOW, _OVERWORKED)  # the faults that keep everybody waiting


class WorkMeter(Clock):
    """A bot's limits: on its work for each move, and on its work or ``seconds`` for a game.

    Work is counted the same on every machine. With no ``seconds``, time is only a backstop that
    grows with the work done. While the bot thinks, the heartbeat is given ``progress`` each second.

    ``frame`` is the first of the bot's own that ran. It still knows its last line afterwards.
    """

    def __init__(self, seconds: int | None, heartbeat: Heartbeat = no_heartbeat) -> None:
        self._is_timed = seconds is not None
        super().__init__(SECONDS_IDLE if seconds is None else seconds, heartbeat)
        self.frame: FrameType | None = None
        self.progress: Words = ""

    def restart(self) -> None:
        """Give the bot its full work and time again, for a new game."""
        self.time_left = float(self.seconds)
        self._started = self._last_beat = monotonic()
        self._work = self.game_work = 0

    @property
    def is_late(self) -> bool:
        """Whether the bot has passed its limit for the game."""
        return self._overrun(monotonic()) is not None

    def tick(self) -> bool:
        self._work += 1
        if self.frame is None:
            self.frame = sys._getframe(1)
        if self._work > WORK_A_MOVE:
            raise Stopped("too-long", _ENDLESS)
        self.charge(1)
        return True

    def charge(self, work: int) -> None:
        """Add to the game's work. Raises Stopped past the game's limit."""
        self.game_work += work
        now = monotonic()
        is_near = self.game_work > WORK_A_GAME or now - self._started > self.time_left
        if is_near and (reason := self._overrun(now)):
            raise Stopped("too-long", reason)
        if now - self._last_beat > 1:
            self._last_beat = now
            self._heartbeat(self.progress)

    def _overrun(self, now: float) -> Message | None:
        overtime = now - self._started - self.time_left
        if self._is_timed:
            return OUT_OF_TIME if overtime > 0 else None
        if self.game_work > WORK_A_GAME:
            return _OVERWORKED
        return TOO_SLOW if overtime > self.game_work * SECONDS_FOR_WORK else None

    def timed(self, work: Callable[..., ResultT], *values: object) -> ResultT:
        """Return ``work(*values)``, run as one move and charged to the time left."""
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

    def __init__(self, program: Program, seconds: int | None = None) -> None:
        self.program = program
        self.meter = program.clock = WorkMeter(seconds, program.heartbeat)
        self._choose: Any = None

    def wake(self) -> None:
        """Run the code from its top, so that nothing is remembered from the last game."""
        self.meter.restart()
        self._choose = self.meter.timed(self.program.run, {"__name__": FUNCTION}).get(FUNCTION)
        if not callable(self._choose):
            raise InputError(NO_FUNCTION)

    def plan(self, view: type[View[Any]], state: Any) -> Plan:
        """Ask the bot for a move, and return the actions that its answer stands for."""
        move = self.meter.timed(self._choose, view(state, self.meter.charge))
        try:
            return plan_for(view, state, move)
        except InputError as error:
            raise self.blamed(error.message) from None

    def blamed(self, message: Message) -> InputError:
        """An error whose traceback points at the line from which the bot last returned."""
        frame = self.meter.frame
        place = frame and TracebackType(None, frame, frame.f_lasti, frame.f_lineno)
        return InputError(message).with_traceback(place)


class Expert:
    """The house's expert as a player. It needs no view, and has none of a child's limits."""

    def __init__(self, planner: Callable[[Any], Plan]) -> None:
        self.planner = planner


Player = Bot | Expert


def player_of(rival: Rival) -> Player:
    """Any rival from a ladder as a player for a ``BotGame``."""
    return Expert(rival.planner) if rival.planner else Bot(Program(rival.source))
