"""The small surface that both games share. The dice are a player like any other."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from importlib import import_module
from typing import Any, Final, Protocol, Self, TypeVar

from robotutor.rule import Rule

DICE: Final = "dice"


class Action(Hashable, Protocol):
    """One decision or one die. ``str()`` gives a line such as ``step c3``, which parses back."""


class Event(Protocol):
    """Something that happened, and the rule that made it happen."""

    @property
    def rule(self) -> Rule: ...


class State(Hashable, Protocol):
    """An immutable position. Nothing in it tells what the dice will do."""

    @property
    def decider(self) -> str | None:
        """The side that decides next, or DICE, or None when the game is over."""

    @property
    def side(self) -> str:
        """The side whose turn it is, also while the dice roll for it."""

    @property
    def winner(self) -> str | None:
        """The side that has won; None in a draw or while the game goes on."""

    def actions(self) -> Sequence[Any]:
        """The legal actions, in a fixed order. For a drive, a short list of sensible ones."""

    def apply(self, action: Any) -> tuple[Self, tuple[Event, ...]]:
        """The next state and what happened on the way. Raises Refusal for an illegal action."""


StateT = TypeVar("StateT", bound=State)


def svg_of(thing: object) -> str:
    """For ``_repr_svg_``: the picture of a board or state, drawn by the layer that draws."""
    picture: str = import_module("robotutor.apps.display").svg_of(thing)
    return picture
