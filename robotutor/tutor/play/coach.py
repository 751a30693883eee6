"""The coach: the expert bot's view of a position, in a child's words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from robotutor.bots.advice import Advice
from robotutor.game import Move
from robotutor.i18n import Message, Words, _
from robotutor.picture.charts import percent
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.playfield import Playfield

Moves = Sequence[Move[Any]]


class Evaluation(NamedTuple):
    """How good one decision was, by the expert bot's estimate.

    ``best`` is the coach's own advice. ``taken`` and ``poor`` are the chances to win after the
    choice that was made and after a poor one.
    """

    best: Advice
    taken: float
    poor: float

    @property
    def regret(self) -> float:
        """How much of the chance to win the choice gave away."""
        return max(0.0, self.best.value - self.taken)

    @property
    def stake(self) -> float:
        """How much the choice could have given away."""
        return max(self.regret, self.best.value - self.poor)


class Coach(ABC):
    """Answers a child's questions during a game, and weighs their decisions after it."""

    reasons: ClassVar[Mapping[str, Message]]  # for each Advice.reason, a sentence with no end

    def __init__(self, field: Playfield[Any]) -> None:
        self.field = field

    @abstractmethod
    def options(self, state: Any) -> Words:
        """A sentence that says what the decider can do."""

    @abstractmethod
    def best(self, state: Any) -> Advice:
        """The advice for this position. Doing just as its words say must give no regret."""

    @abstractmethod
    def weigh(self, decision: Moves) -> Evaluation:
        """The evaluation of the one decision that these moves make up."""

    def advised(self, state: Any, advice: Advice) -> Words:
        """The advice as a short command."""
        return self.field.describe(state, advice.action)

    def place_name(self, place: str) -> Words:
        """What to call an ``Advice.place`` in a sentence."""
        return place

    def why(self, advice: Advice) -> Words:
        """The reason in one sentence, with the exact chance if dice decide, or else a guess."""
        place = self.place_name(advice.place) if advice.place else ""
        reason = self.reasons[advice.reason].with_values(place=place)
        if advice.chance is not None:
            chance = percent(advice.chance)
            return _("{reason}: the chance is {chance}.", reason=reason, chance=chance)
        return _(
            "{reason}: I guess your chance to win is about {chance}.",
            reason=reason,
            chance=percent(advice.value),
        )

    def pointed(self, scene: Scene, state: Any, advice: Advice) -> Scene:
        """The scene with the advice drawn on it."""
        for action in advice.plan or (advice.action,):
            scene = self.field.point_out(scene, state, action, MarkStyle.HINT)
            state = state.apply(action)[0]
        return scene
