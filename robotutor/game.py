"""The protocols that every game's rules follow: ``State``, ``Action`` and ``Event``.

The dice are a player like any other.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final, Generic, Protocol, Self, TypeVar

from robotutor import registry
from robotutor.arguments import wrong
from robotutor.i18n import _
from robotutor.rule import RuleId

DICE: Final = "dice"


class Action(Hashable, Protocol):
    """One decision or one die. ``str()`` gives a line such as ``step c3``, which parses back."""


class Event(Protocol):
    """Something that happened, and the rule that made it happen."""

    @property
    def rule(self) -> RuleId: ...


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
A_POSITION: Final = _("a position, such as roboquest.start() or tanks.position(…)")
ROLLS_AND_ACTIONS: Final = _("this game's rolls and actions, one by one")


def check_state(name: str, value: object) -> None:
    """Raise WrongKind unless the argument ``name`` is a position, of whatever game."""
    if isinstance(value, type) or not (hasattr(value, "apply") and hasattr(value, "decider")):
        raise wrong(name, value, A_POSITION)


@dataclass(frozen=True, slots=True)
class Move(Generic[StateT]):
    """An applied action, with the states before and after it and the events that it caused."""

    before: StateT
    action: Action
    after: StateT
    events: tuple[Event, ...]

    @classmethod
    def made(cls, state: StateT, action: Action) -> Move[StateT]:
        """The move that this action makes from this state. Raises Refusal if it is illegal."""
        return cls(state, action, *state.apply(action))

    @classmethod
    def each_made(cls, state: StateT, actions: Iterable[Action]) -> list[Move[StateT]]:
        """The moves of these actions, one after another."""
        moves = []
        for action in actions:
            moves.append(cls.made(state, action))
            state = moves[-1].after
        return moves


Moves = Sequence[Move[Any]]


def svg_of(thing: object) -> str:
    """The SVG of a board or state, as its registered game draws it. For ``_repr_svg_``."""
    return registry.game_of(thing).svg(thing)
