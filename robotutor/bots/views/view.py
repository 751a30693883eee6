"""The base class of both games' views, and how the referee turns a bot's move into actions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, NoReturn

from robotutor.arguments import check_text
from robotutor.errors import InputError
from robotutor.files import closest, folded, shown
from robotutor.game import StateT, svg_of
from robotutor.i18n import _

END = "end"
MOST_LISTED = 8

Plan = tuple[Any, ...]  # the engine's actions for one move


class View(ABC, Generic[StateT]):
    """A read-only view of one position, which knows the moves that a bot may return."""

    __slots__ = ("_state",)
    _WORDS: ClassVar[tuple[str, ...]]
    _state: StateT

    def __init__(self, state: StateT) -> None:
        object.__setattr__(self, "_state", state)

    @property
    def moves(self) -> list[str]:
        """Everything that the bot may return now."""
        return [word for word in self._WORDS if self._plan(word)]

    def can(self, move: str) -> bool:
        """Whether the bot may return this move now. A word that is no move at all is an error."""
        check_text("move", move)
        return bool(self._plan(self._tidy(move)))

    @abstractmethod
    def _plan(self, move: str) -> Plan:
        """The actions for a move in its tidy form; nothing if it cannot be made now."""

    @abstractmethod
    def _forced(self) -> Plan:
        """What is done without asking the bot; nothing if it has a choice."""

    @abstractmethod
    def _place_move(self, text: str) -> str | None:
        """The tidy form of a move that is none of the words, if it is one."""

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
    view = kind(state)
    if plan := view._plan(view._tidy(move)):
        return plan
    said = _(
        "“{move}” isn't allowed right now, so check with game.can() first. Your bot could "
        "choose: {moves}."
    )
    moves = view.moves
    if len(moves) > MOST_LISTED:  # cells come first, and there can be dozens
        moves[MOST_LISTED - 3 : -2] = ["…"]
    raise InputError(said.with_values(move=shown(move), moves=", ".join(moves)))
