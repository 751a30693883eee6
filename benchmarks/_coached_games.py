"""Seeded games that are played as the coach would, with the expert's values on the way."""

from __future__ import annotations

import random
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any, Final, NamedTuple

from benchmarks.tanks_balance import full_armies
from robotutor import roboquest, tanks
from robotutor.bots.match import play
from robotutor.bots.tanks import rookie
from robotutor.game import Action, Move
from robotutor.tanks.house import tables_for
from robotutor.tutor.game import game_of

LONGEST_OPENING: Final = 40  # decisions of the rookies, both sides' together
_ARMIES: Final = [*full_armies()]


class Place(StrEnum):
    """Where a child reads a chance to win."""

    WHY = "why"  # the answer to “Why?”, when no exact chance goes with it
    BEST = "best"  # the review, of the coach's move, when one does
    SLIP = "slip"  # the review, of the child's move


class Guess(NamedTuple):
    """The expert's value of one decision, and whether the side that made it went on to win."""

    value: float
    won: bool
    place: Place


class Trial(NamedTuple):
    """A kind of game. ``asked`` is the share of decisions that go to the coach."""

    start: Callable[[random.Random], Any]
    asked: float


def _on_board(name: str, _chance: random.Random) -> roboquest.State:
    return roboquest.start(roboquest.Board.house(name))


def _battle(chance: random.Random) -> tanks.Battle:
    """Any table for two. Half the armies are ready-made, and a third of battles follow a trophy."""
    table = chance.choice([*tables_for(2).values()])
    armies = [chance.choice(chance.choice([[*tanks.ARMIES.values()], _ARMIES])) for _side in "rb"]
    match = tanks.new_match(armies, table, wins=2)
    if chance.random() < 1 / 3:
        bots = dict.fromkeys(match.battle.sides, rookie)
        won = play(match._replace(wins_needed=1), bots, chance.getrandbits(32)).state
        match = won._replace(wins_needed=2)
        while match.battle.phase is tanks.Phase.OVER:
            match = match.apply(chance.choice(match.actions()))[0]
    return match.battle


TRIALS: Final = {
    "short": Trial(partial(_on_board, "short"), 1),
    "full": Trial(partial(_on_board, "full"), 1),
    "tanks": Trial(_battle, 1 / 5),  # the coach takes several times as long as its expert
}


class _Players:
    """Both sides of one game: rookies for the ``opening``, then one slip, and then the coach."""

    def __init__(self, start: Any, opening: int, asked: float) -> None:
        self.game = game_of(start)
        self.coach, self.bots = self.game.coach(), self.game.bots()
        self.opening, self.asked = opening, asked
        self.plan: list[Action] = []
        self.values: list[tuple[str, float, Place]] = []

    def __call__(self, state: Any) -> Action:
        self.plan = self.plan or [*(self.game.forced(state) or self._decide(state))]
        return self.plan.pop(0)

    def _decide(self, state: Any) -> list[Action]:
        if self.opening:
            self.opening -= 1
            moves = self._decision_of("rookie" if self.opening else "random", state)
            if not self.opening:
                self.values.append((state.decider, self.coach.weigh(moves).taken, Place.SLIP))
        elif random.random() < self.asked:
            advice = self.coach.best(state)
            place = Place.WHY if advice.chance is None else Place.BEST
            self.values.append((state.decider, advice.value, place))
            return [*(advice.plan or (advice.action,))]
        else:
            moves = self._decision_of("expert", state)
        return [move.action for move in moves]

    def _decision_of(self, bot: str, state: Any) -> list[Move[Any]]:
        moves = [Move.made(state, self.bots[bot](state))]
        while self.game.is_midway(state := moves[-1].after):
            moves.append(Move.made(state, self.bots[bot](state)))
        return moves


def guesses_in(trial: str, seed: str) -> list[Guess]:
    """Play one game. Half the games open as beginners' do, to reach positions like a child's."""
    chance = random.Random(f"{trial} {seed}")
    start = TRIALS[trial].start(chance)
    opening = chance.choice([0, chance.randint(1, LONGEST_OPENING)])
    players = _Players(start, opening, TRIALS[trial].asked)
    winner = play(start, dict.fromkeys(tanks.SIDES, players), f"{trial} {seed}").winner
    return [Guess(value, side == winner, place) for side, value, place in players.values]
