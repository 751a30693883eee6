"""Plays a ``Do`` challenge forward, and finds its shortest solution."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf
from typing import Any, NamedTuple, Protocol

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


class _Waiting(NamedTuple):
    """A position that a search has yet to go on from. The fields sort it among the others."""

    is_put_off: bool
    least: Price  # of any whole plan that goes through it
    left: float
    order: int
    price: Price
    try_state: TryState
    plan: Plan


class Guide(Protocol):
    """What a search needs to know where the positions are too many to try them all."""

    def left(self, try_state: TryState) -> float:
        """A lower bound on the moves that are still needed; inf if the goal is out of reach."""

    def likeness(self, try_state: TryState) -> Hashable:
        """A value that is the same for positions that are much alike."""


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
    guide: Guide | None = None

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
        """As ``solve``, but it also tells a search that ran out of ways from one that gave up.

        With a ``guide``, a position much like one that was tried is put off, and is tried only if
        the others give no plan. So the plan may be a move longer than the very best.
        """
        order = count()  # settles ties, so that try states are never compared
        waiting = [_Waiting(False, (0, 0), 0, next(order), (0, 0), start, ())]
        cheapest = {start: (0, 0)}
        tried: dict[Hashable, Price] = {}
        found: tuple[Price, Plan] | None = None
        tries = 0
        while waiting and start.outcome is Outcome.OPEN and tries < most_tries:
            next_up = heappop(waiting)
            is_put_off, least, _left, _order, (counted, length), try_state, plan = next_up
            if found and found[0] <= max(least, (counted, length + 1)):
                break
            if is_put_off and (found or at_most is not None):
                break
            if self.guide and not is_put_off:
                likeness = self.guide.likeness(try_state)
                if tried.get(likeness, UNREACHED) <= next_up.price:
                    heappush(waiting, next_up._replace(is_put_off=True))
                    continue
                tried[likeness] = next_up.price
            for action in field.candidates(try_state.state):
                price = counted + field.counts(action), length + 1
                if (at_most is not None and price[0] > at_most) or (found and found[0] <= price):
                    continue
                reached, _moves = self.after(try_state, action)
                if reached.outcome is Outcome.DONE:
                    found = price, (*plan, action)
                elif reached.outcome is Outcome.OPEN and price < cheapest.get(reached, UNREACHED):
                    cheapest[reached] = price
                    if (left := self.guide.left(reached) if self.guide else 0) < inf:
                        least = price[0] + ceil(left), price[1] + ceil(left)
                        way = (*plan, action)
                        heappush(
                            waiting, _Waiting(False, least, left, next(order), price, reached, way)
                        )
                tries += 1
                if tries % TRIES_PER_PIECE == 0:
                    yield
        return SearchResult(found[1] if found else None, is_complete=tries < most_tries)
