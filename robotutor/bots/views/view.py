"""The base class of both games' views, and how the referee turns a bot's move into actions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, NoReturn, Self

from robotutor.arguments import check_text
from robotutor.dice import checked_face
from robotutor.errors import InputError
from robotutor.files import closest, folded, shown
from robotutor.game import StateT, svg_of
from robotutor.i18n import Message, _

END = "end"
MOST_LISTED = 8

Plan = tuple[Any, ...]  # the engine's actions for one move

# What a bot's questions add to its work, of which one turn of a loop is 1. The same question
# costs the same whether or not its answer was cached, so a verdict never depends on the machine.
GLANCE, SUM, SEARCH, IMAGINING = 1, 5, 200, 500


def free_of_charge(_work: int) -> None:
    """The charge for a view that no referee is metering."""


class View(ABC, Generic[StateT]):
    """A read-only view of one position, which knows the moves that a bot may return.

    ``charge`` is told the work of each question. A view of an imagined position has the same ``me``
    as the view that it came from, and has no moves once that side's turn is over.
    """

    __slots__ = ("_charge", "_state")
    _WORDS: ClassVar[tuple[str, ...]]
    _ANSWERS: ClassVar[Mapping[str, tuple[str, ...]]]  # of the questions that give a word
    _state: StateT
    _charge: Callable[[int], None]

    def __init__(self, state: StateT, charge: Callable[[int], None] = free_of_charge) -> None:
        object.__setattr__(self, "_charge", charge)
        object.__setattr__(self, "_state", state)

    @property
    def moves(self) -> list[str]:
        """Everything that the bot may return now."""
        self._charge(SUM)
        return [word for word in self._WORDS if self._plan(word)]

    def can(self, move: str) -> bool:
        """Whether the bot may return this move now. A word that is no move at all is an error."""
        check_text("move", move)
        self._charge(GLANCE)
        return bool(self._plan(self._tidy(move)))

    def outcomes(self, move: str) -> list[tuple[float, Self]]:
        """Each position that a move can lead to, as a pair of its chance and its view."""
        check_text("move", move)
        chances: dict[StateT, float] = {}
        for chance, state in self._outcomes(self._allowed(move)):
            self._charge(IMAGINING)
            chances[state] = chances.get(state, 0) + chance
        return [(chance, type(self)(state, self._charge)) for state, chance in chances.items()]

    def after(self, move: str) -> Self:
        """The position after a move. Where dice have a say, it is the likeliest one."""
        return max(self.outcomes(move), key=lambda outcome: outcome[0])[1]

    def with_roll(self, roll: int) -> Self:
        """The position if the bot began a turn from here, and rolled this number."""
        self._charge(IMAGINING)
        return type(self)(self._rolled(checked_face(roll, "roll")), self._charge)

    def as_enemy(self) -> Self:
        """The same position as the enemy sees it, before its roll."""
        self._charge(SEARCH)
        return type(self)(self._turned_round(), self._charge)

    @abstractmethod
    def _outcomes(self, plan: Plan) -> Iterable[tuple[float, StateT]]:
        """Each way in which a plan and its dice can end, with its chance, still from this side."""

    @abstractmethod
    def _rolled(self, face: int) -> StateT:
        """The position at the start of this side's turn, after this roll."""

    @abstractmethod
    def _turned_round(self) -> StateT:
        """The position at the start of the enemy's turn."""

    @abstractmethod
    def _plan(self, move: str) -> Plan:
        """The actions for a move in its tidy form; nothing if it cannot be made now."""

    @abstractmethod
    def _forced(self) -> Plan:
        """What is done without asking the bot; nothing if it has a choice."""

    @abstractmethod
    def _place_move(self, text: str) -> str | None:
        """The tidy form of a move that is none of the words, if it is one."""

    def _allowed(self, move: object) -> Plan:
        if plan := self._plan(self._tidy(move)):
            return plan
        moves = self.moves
        if not moves:
            said = _("The turn is over in this position. Start a new one with with_roll().")
            raise InputError(said)
        said = self._refusal(self._tidy(move))
        if len(moves) > MOST_LISTED:  # cells come first, and there can be dozens
            moves[MOST_LISTED - 3 : -2] = ["…"]
        raise InputError(said.with_values(move=shown(move), moves=", ".join(moves)))

    def _refusal(self, move: str) -> Message:
        """What to say of a tidy ``{move}`` that is not among the allowed ``{moves}``."""
        return _(
            "“{move}” isn't allowed right now, so check with game.can() first. Your bot could "
            "choose: {moves}."
        )

    def _tidy(self, move: object) -> str:
        if not isinstance(move, str):
            said = _(
                "Your bot returned something of the type {kind}. A move is a word in quotes, "
                'like "end".'
            )
            raise InputError(said.with_values(kind=shown(type(move).__name__)))
        if move in self._WORDS:
            return move
        text = folded(move[:100])
        if tidy := text if text in self._WORDS else self._place_move(text):
            return tidy
        if guess := closest(text, self._WORDS):
            said = _("There's no move called “{move}”. Did you mean “{guess}”?")
            raise InputError(said.with_values(move=shown(move), guess=guess))
        said = _("There's no move called “{move}”. Try one of these: {words}.")
        raise InputError(said.with_values(move=shown(move), words=", ".join(self._WORDS)))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise read_only()

    def __repr__(self) -> str:
        return repr(self._state)

    def _repr_svg_(self) -> str:
        return svg_of(self._state)


class Facts:
    """A few named values about one robot or tank, which can be read but not changed."""

    def __init__(self, **facts: object) -> None:
        vars(self).update(facts)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise read_only()

    def __repr__(self) -> str:
        return ", ".join(f"{name}={value!r}" for name, value in vars(self).items())


def read_only() -> InputError:
    """The error for a bot that tries to change its view."""
    return InputError(
        _("Your bot can look at the game, but it can't change it. Return a move instead.")
    )


def forced(kind: type[View[StateT]], state: StateT) -> Plan:
    """For the referee: the actions to take where there is nothing to ask the bot."""
    return kind(state)._forced()


def plan_for(kind: type[View[StateT]], state: StateT, move: object) -> Plan:
    """For the referee: the actions that a bot's answer stands for. Raises InputError."""
    if move is None:
        raise InputError(
            _("Your bot didn't choose a move here. Finish it with a return that always works.")
        )
    return kind(state)._allowed(move)
