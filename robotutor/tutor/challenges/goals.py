"""Goals: small tests of a move, which combine to say when a challenge is done.

A goal looks at the last move alone, so that the solver may treat equal positions as one. For what
must happen on the way, see ``Do.via``.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from robotutor.game import Move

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
    return lambda move: all(goal(move) for goal in goals)


def any_of(*goals: Goal) -> Goal:
    return lambda move: any(goal(move) for goal in goals)


def negated(goal: Goal) -> Goal:
    return lambda move: not goal(move)
