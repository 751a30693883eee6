"""What playing, coaching and replaying need to know of one game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from robotutor.bots.advice import Advice
from robotutor.bots.match import Bot
from robotutor.game import Action
from robotutor.i18n import Message, Words
from robotutor.picture.scene import Scene
from robotutor.records import Record
from robotutor.tutor.playfield import Move, Playfield

Moves = Sequence[Move[Any]]


class Evaluation(NamedTuple):
    """The expert's own choice, and its chance to win after the one ``taken`` and a ``poor`` one."""

    best: Advice
    taken: float
    poor: float

    @property
    def regret(self) -> float:
        return max(0.0, self.best.value - self.taken)

    @property
    def stake(self) -> float:
        return max(self.regret, self.best.value - self.poor)


class Game(ABC):
    name: ClassVar[str]  # as in a record
    bots: ClassVar[Mapping[str, Bot]]
    reasons: ClassVar[Mapping[str, Message]]  # for each Advice.reason, a sentence with no end

    @abstractmethod
    def field(self) -> Playfield[Any]: ...

    @abstractmethod
    def sides(self, state: Any) -> Sequence[str]: ...

    @abstractmethod
    def side_name(self, side: str) -> Words: ...

    @abstractmethod
    def side_icon(self, side: str) -> Scene: ...

    @abstractmethod
    def whose_turn(self, state: Any) -> str: ...

    @abstractmethod
    def forced(self, state: Any) -> tuple[Action, ...]:
        """What the decider must do, where there is no real choice."""

    @abstractmethod
    def next_game(self, finished: Record) -> Any: ...

    @abstractmethod
    def options(self, state: Any) -> Words:
        """What the decider can do."""

    @abstractmethod
    def best(self, state: Any) -> Advice: ...

    @abstractmethod
    def weigh(self, decision: Moves) -> Evaluation: ...

    def advised(self, state: Any, advice: Advice) -> Words:
        """The advice as a short command."""
        return self.field().describe(state, advice.action)

    def score(self, state: Any) -> Words:
        """How the sides stand, if the picture does not make it plain."""
        return ""

    def place_name(self, place: str) -> Words:
        return place

    def is_midway(self, state: Any) -> bool:
        """Whether a decision that takes several actions has been begun."""
        return False
