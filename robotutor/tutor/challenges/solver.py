"""Plays a ``Do`` challenge forward, and finds its shortest solution."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple

from robotutor.dice import ROLLS
from robotutor.game import DICE, Action, Move
from robotutor.tutor.challenges.goals import Goal
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.work import Work

TRIES_PER_PIECE = 50
MOST_TRIES = 60_000
MOST_REPLIES = 200

Plan = tuple[Action, ...]
Price = tuple[int, int]  # the decisions that count, and all of them
UNREACHED = (MOST_TRIES, MOST_TRIES)


class Outcome(Enum):
    """Whether a try is still open, has reached its goal, or has ended without it."""

    OPEN = auto()
    DONE = auto()
    MISSED = auto()


class TryState(NamedTuple):
    """How far a try at a ``Do`` challenge has got: the position, the dice used and the outcome.

    ``player`` is the child's side, or None until somebody has had to decide. ``passed`` holds the
    indexes of the goals in ``Scenario.via`` that have been met.
    """

    state: Any
    dice_used: int = 0
    player: str | None = None
    outcome: Outcome = Outcome.OPEN
    passed: frozenset[int] = frozenset()


class SearchResult(NamedTuple):
    """The plan that a search found, if any, and whether it ended without giving up."""

    plan: Plan | None
    is_complete: bool


@dataclass(frozen=True)
class Scenario:
    """The fixed parts of a ``Do`` challenge: its goals, its scripted dice and its opponent.

    It plays everything but the child's own decisions, and can search for the best of those.
    """

    done: Goal
    spoiled: Goal | None
    dice: Sequence[int]
    opponent: Callable[[Any], Action] | None
    via: Sequence[Goal]
    ends: Goal

    def after(self, try_state: TryState, action: Action | None) -> tuple[TryState, list[Move[Any]]]:
        """Apply the child's action, then dice and replies, until the child must decide again."""
        state, dice_used, player, _outcome, passed = try_state
        moves: list[Move[Any]] = []
        outcome = Outcome.MISSED
        while len(moves) < MOST_REPLIES:
            if action is not None:
                move = Move.made(state, action)
                moves.append(move)
                state = move.after
                if self.spoiled and self.spoiled(move):
                    break
                if self.via:
                    passed |= {number for number, goal in enumerate(self.via) if goal(move)}
                if len(passed) == len(self.via) and self.done(move):
                    outcome = Outcome.DONE
                    break
                if self.ends(move):
                    break
            decider = state.decider
            if decider == DICE and dice_used < len(self.dice):
                action = ROLLS[self.dice[dice_used] - 1]
                dice_used += 1
            elif decider in (DICE, None):
                break
            elif player in (None, decider):
                player, outcome = decider, Outcome.OPEN
                break
            elif self.opponent:
                action = self.opponent(state)
            else:
                break
        return TryState(state, dice_used, player, outcome, passed), moves

    def solve(
        self, start: TryState, field: Playfield[Any], at_most: int | None = None
    ) -> Work[Plan | None]:
        """The plan with the fewest decisions that count, and then the shortest.

        None if there is no plan within ``at_most`` such decisions, or none is found in MOST_TRIES.
        """
        return (yield from self.search(start, field, at_most)).plan

    def search(
        self,
        start: TryState,
        field: Playfield[Any],
        at_most: int | None = None,
        most_tries: int = MOST_TRIES,
    ) -> Work[SearchResult]:
        """As ``solve``, but it also tells a search that ran out of ways from one that gave up."""
        order = count()  # settles ties, so that try states are never compared
        waiting: list[tuple[Price, int, TryState, Plan]] = [((0, 0), next(order), start, ())]
        cheapest = {start: (0, 0)}
        found: tuple[Price, Plan] | None = None
        tries = 0
        while waiting and start.outcome is Outcome.OPEN and tries < most_tries:
            (counted, length), _order, try_state, plan = heappop(waiting)
            if found and found[0] <= (counted, length + 1):
                break
            for action in field.candidates(try_state.state):
                price = counted + field.counts(action), length + 1
                if (at_most is not None and price[0] > at_most) or (found and found[0] <= price):
                    continue
                reached, _moves = self.after(try_state, action)
                if reached.outcome is Outcome.DONE:
                    found = price, (*plan, action)
                elif reached.outcome is Outcome.OPEN and price < cheapest.get(reached, UNREACHED):
                    cheapest[reached] = price
                    heappush(waiting, (price, next(order), reached, (*plan, action)))
                tries += 1
                if tries % TRIES_PER_PIECE == 0:
                    yield
        return SearchResult(found[1] if found else None, is_complete=tries < most_tries)
