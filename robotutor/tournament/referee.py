"""One game between two children's bots."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from robotutor import roboquest, tanks
from robotutor.bots.match import random_seeded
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
        self.state = start
        self.actions: list[Any] = []
        self.side = SIDES[0]

    @property
    def moves(self) -> str:
        return "\n".join(map(str, self.actions))

    def play(self, seed: str, number: int) -> str | None:
        """The winner, or None after a draw.

        The bots' ``random`` is seeded by the game's number alone, so it tells nothing of ``seed``.
        """
        dice, turns = seeded(f"{seed} {number}"), 0
        with random_seeded(f"game {number}"):
            for self.side in SIDES:
                self._bots[self.side].wake()
            while (decider := self.state.decider) and turns < MOST_TURNS:
                before = self.state.side
                if decider == DICE:
                    self._apply(next(dice))
                else:
                    self._decide(decider)
                turns += self.state.side != before
        winner: str | None = self.state.winner
        return winner

    def _decide(self, side: str) -> None:
        self.side, bot = side, self._bots[side]
        for action in forced(self._view, self.state) or bot.plan(self._view, self.state):
            try:
                self._apply(action)
            except Refusal as refusal:
                raise bot.blamed(refusal.message) from None

    def _apply(self, action: Any) -> None:
        self.state = self.state.apply(action)[0]
        self.actions.append(action)
