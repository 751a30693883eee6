"""One game between two children's bots."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from robotutor import roboquest, tanks
from robotutor.bots.match import play_with, random_seeded
from robotutor.bots.views import RobotView, TankView
from robotutor.bots.views.view import View, forced
from robotutor.dice import seeded
from robotutor.errors import Refusal
from robotutor.game import DICE
from robotutor.i18n import _
from robotutor.records import Record
from robotutor.tournament.bot import Bot

SIDES = ("red", "blue")
MOST_TURNS = 120  # both sides' together; a longer game is a draw


def quest(first: str = "red", board: str = "") -> roboquest.State:
    return roboquest.start(roboquest.Board.parse(board) if board else None, first)


def battle(first: str = "red") -> tanks.Battle:
    return tanks.new_battle([tanks.army(["cannon"])] * 2, first=first)


# In a tournament red always starts, and the bots swap colours from game to game.
STARTS: dict[str, Callable[[], Any]] = {"roboquest": quest, "tanks": battle}
TITLES = {"roboquest": _("RoboQuest"), "tanks": _("Tank Battle")}


def other_side(side: str) -> str:
    return SIDES[side == SIDES[0]]


def record_of(start: Any, moves: str, notes: Mapping[str, str] | None = None) -> Record:
    """The game that ``Bout.moves`` tells."""
    parse_action = tanks.parse_action if isinstance(start, tanks.Battle) else roboquest.parse_action
    return Record.of(start, map(parse_action, moves.splitlines()), notes)


class BotGame:
    """If ``play`` raises, ``side`` is the bot at fault and ``actions`` are the game so far."""

    def __init__(self, start: Any, bots: Mapping[str, Bot]) -> None:
        self._view: type[View[Any]] = TankView if isinstance(start, tanks.Battle) else RobotView
        self._bots = bots
        self._start = start
        self._planned: deque[Any] = deque()
        self.actions: list[Any] = []
        self.side = SIDES[0]

    @property
    def moves(self) -> str:
        return "\n".join(map(str, self.actions))

    def play(self, seed: str, number: int) -> str | None:
        """The winner, or None after a draw.

        The bots' ``random`` is seeded by the game's number alone, so it tells nothing of ``seed``.
        """
        with random_seeded(f"game {number}"):
            for self.side in SIDES:
                self._bots[self.side].wake()
            dice = seeded(f"{seed} {number}")
            try:
                return play_with(self._start, self._choose, dice, MOST_TURNS, self._note).winner
            except Refusal as refusal:
                if not self._planned:
                    raise  # from inside the bot's own code, whose traceback has the line
                raise self._bots[self.side].blamed(refusal.message) from None

    def _choose(self, state: Any) -> Any:
        """A bot's one move may stand for several actions, such as the steps of a walk."""
        if not self._planned:
            self.side = state.decider
            self._planned += forced(self._view, state) or self._bots[self.side].plan(
                self._view, state
            )
        return self._planned[0]

    def _note(self, before: Any, action: object, _events: object) -> None:
        self.actions.append(action)
        if before.decider != DICE:
            self._planned.popleft()
