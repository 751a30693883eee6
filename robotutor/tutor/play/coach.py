"""The coach: the expert bot's view of a position, in a child's words."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from robotutor.bots.advice import Advice
from robotutor.game import Moves
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture.charts import percent
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.play.calibration import Calibration
from robotutor.tutor.playfield import Playfield


class Evaluation(NamedTuple):
    """How good one decision was, by the expert bot's estimate.

    ``best`` is the coach's own advice. ``taken`` and ``poor`` are the expert's values of the
    choice that was made and of a poor one. ``calibration`` is the coach's, for that position.
    """

    best: Advice
    taken: float
    poor: float
    calibration: Calibration | None = None

    @property
    def regret(self) -> float:
        """How much of the chance to win the choice gave away."""
        return self._lost(self.taken)

    @property
    def stake(self) -> float:
        """How much the choice could have given away."""
        return max(self.regret, self._lost(self.poor))

    def _lost(self, value: float) -> float:
        """Where chances are quoted, it is the difference that the child sees between them."""
        chance = self.calibration.chance if self.calibration else float
        return max(0.0, chance(self.best.value) - chance(value))


class Coach(ABC):
    """Answers a child's questions during a game, and weighs their decisions after it."""

    reasons: ClassVar[Mapping[str, Message]]  # for each Advice.reason, a sentence with no end
    outlook: ClassVar[Message] = _("your chance to win is about {chance}")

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

    def calibration(self, state: Any) -> Calibration | None:
        """The curve that makes the expert's values here into chances, if both sides play well.

        It is None for a kind of game in which none was measured. No chance to win is quoted then.
        """
        return None

    def advised(self, state: Any, advice: Advice) -> Words:
        """The advice as a short command."""
        return self.field.describe(state, advice.action)

    def place_name(self, place: str) -> Words:
        """What to call an ``Advice.place`` in a sentence."""
        return place

    def reason(self, advice: Advice) -> Words:
        """The reason as a sentence, with the exact chance if dice decide."""
        reason = self._bare_reason(advice)
        if advice.chance is None:
            return joined([reason, "."], "")
        return _("{reason}. The chance is {chance}.", reason=reason, chance=percent(advice.chance))

    def why(self, state: Any, advice: Advice) -> Words:
        """The reason, with the exact chance if dice decide, or else any known chance to win."""
        if advice.chance is not None or not (calibration := self.calibration(state)):
            return self.reason(advice)
        reason = self._bare_reason(advice)
        outlook = self.outlook.with_values(chance=percent(calibration.chance(advice.value)))
        return _("{reason}. If you both play well, {outlook}.", reason=reason, outlook=outlook)

    def _bare_reason(self, advice: Advice) -> Words:
        place = self.place_name(advice.place) if advice.place else ""
        return self.reasons[advice.reason].with_values(place=place)

    def compared(self, evaluation: Evaluation) -> Words:
        """What to say of a choice that falls short of the best, with both chances if known."""
        best, taken, _poor, calibration = evaluation
        if calibration is None:
            return _("I think there's an even better move.")
        return _(
            "After your move, {outlook}, if you both play well. There's a move that makes it "
            "{best}!",
            outlook=self.outlook.with_values(chance=percent(calibration.chance(taken))),
            best=percent(calibration.chance(best.value)),
        )

    def pointed(self, scene: Scene, state: Any, advice: Advice) -> Scene:
        """The scene with the advice drawn on it."""
        for action in advice.plan or (advice.action,):
            scene = self.field.point_out(scene, state, action, MarkStyle.HINT)
            state = state.apply(action)[0]
        return scene
