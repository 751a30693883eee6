"""Goals: small tests of a move, which combine to say when a challenge is done.

A goal looks at the last move alone, so that the solver may treat equal positions as one. For what
must happen on the way, see ``Do.via``. An ``Explained`` goal can also tell a child what a failed
try lacked.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from robotutor.game import Move, Moves
from robotutor.i18n import Words
from robotutor.rule import RuleId
from robotutor.tutor.challenges.reason import Reason

Goal = Callable[[Move[Any]], bool]


def when(test: Callable[[Any], bool]) -> Goal:
    """The goal that the position after the move passes this test."""
    return lambda move: test(move.after)


def happened(kind: type, **details: object) -> Goal:
    """The goal that the move causes an event of this kind, with these values."""
    return lambda move: any(
        isinstance(event, kind)
        and all(getattr(event, name) == value for name, value in details.items())
        for event in move.events
    )


def all_of(*goals: Goal) -> Goal:
    return _combined(lambda move: all(goal(move) for goal in goals), goals)


def any_of(*goals: Goal) -> Goal:
    return _combined(lambda move: any(goal(move) for goal in goals), goals)


def _combined(whole: Goal, parts: Sequence[Goal]) -> Goal:
    return Explained(whole, lambda moves: shortfall(parts, moves))


@dataclass(frozen=True, slots=True)
class Explained:
    """A goal that can say what a try lacked.

    ``lacking`` is given all the try's moves. It returns a fact about them that keeps the goal from
    being met, or None if it knows of none.
    """

    is_met: Goal
    lacking: Callable[[Moves], Reason | None]

    def __call__(self, move: Move[Any]) -> bool:
        return self.is_met(move)


def shortfall(goals: Sequence[Goal], moves: Moves) -> Reason | None:
    """What these moves lacked, as told by the first of the goals that can tell."""
    told = (goal.lacking(moves) for goal in goals if isinstance(goal, Explained))
    return next(filter(None, told), None)


@dataclass(frozen=True)
class _AboutGoal(Reason):
    """Whether a goal was met. ``words`` say that, and must say no more."""

    goal: Goal
    words: Words
    about: RuleId

    @property
    def rule(self) -> RuleId:
        return self.about

    def sentence(self) -> Words:
        return self.words


class Never(_AboutGoal):
    """No move of the try met this goal."""


class NotSo(_AboutGoal):
    """The try's last move does not meet this goal."""


class Avoid(_AboutGoal):
    """Something that must not happen in a try. As a reason, its words say that it did."""


def needed(goal: Goal, never: Words, rule: RuleId) -> Explained:
    """The goal, with the words for a try in which no move met it, such as "You did not fire."."""
    fact = Never(goal, never, rule)
    return Explained(goal, lambda moves: None if any(map(goal, moves)) else fact)


def at_the_end(test: Callable[[Any], bool], not_so: Words, rule: RuleId) -> Explained:
    """As ``when``, with the words for a try whose last position fails the test."""
    fact = NotSo(when(test), not_so, rule)
    return Explained(fact.goal, lambda moves: None if fact.goal(moves[-1]) else fact)


def first_needs(earlier: Goal, goal: Goal) -> Explained:
    """The goal, which cannot be met without ``earlier``: a try that lacked that is told so."""
    return Explained(goal, lambda moves: shortfall([earlier, goal], moves))
