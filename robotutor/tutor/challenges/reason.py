"""Reasons: why an answer is right or wrong, as a value that holds its facts.

The sentence and the drawing are both made from those facts, so they cannot disagree.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from robotutor.errors import Refusal
from robotutor.i18n import Words, joined
from robotutor.picture.scene import Beat, Scene
from robotutor.rule import RuleId
from robotutor.tutor.playfield import Playfield


class Reason(ABC):
    """One fact about a position. Each kind is a frozen dataclass, most in their game's course."""

    @property
    @abstractmethod
    def rule(self) -> RuleId:
        """The rule that the sentence is about."""

    @abstractmethod
    def sentence(self) -> Words:
        """The fact, told to a child."""

    def drawn(self, scene: Scene) -> Scene:
        """The scene with the fact drawn on it, such as the walk or the shot."""
        return scene

    def beats(self) -> tuple[Beat, ...]:
        """The fact acted out, if it is about moves that the child has not seen yet."""
        return ()


@dataclass(frozen=True)
class Both(Reason):
    """Two facts, where the first is a condition that is met and the second decides."""

    first: Reason
    second: Reason

    @property
    def rule(self) -> RuleId:
        return self.second.rule

    def sentence(self) -> Words:
        return joined([self.first.sentence(), self.second.sentence()])

    def drawn(self, scene: Scene) -> Scene:
        return self.second.drawn(self.first.drawn(scene))


@dataclass(frozen=True)
class Refused(Reason):
    """The rules refuse an action in this position."""

    field: Playfield[Any]
    state: Any
    refusal: Refusal

    @property
    def rule(self) -> RuleId:
        return self.refusal.rule

    def sentence(self) -> Words:
        return self.refusal.message

    def drawn(self, scene: Scene) -> Scene:
        return self.field.show_refusal(scene, self.state, self.refusal)
