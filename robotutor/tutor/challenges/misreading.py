"""The ways in which a child may misread the rules, as wrong variants kept out of the engine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from robotutor.i18n import Message
from robotutor.rule import Rule

AnswerT = TypeVar("AnswerT")


@dataclass(frozen=True)
class Misreading:
    """``rulebook`` is the game's rulebook with one query answered as the believer would.

    ``belief`` says it for the teacher, and ``reply`` is what the child is told.
    """

    name: str
    rule: Rule
    belief: Message
    reply: Message
    rulebook: object


@dataclass(frozen=True)
class Rulebooks:
    """One game's true rulebook, and its misreadings.

    ``permits(rulebook, state, action)`` lets a refused action be traced to a belief.
    """

    true: object
    misreadings: tuple[Misreading, ...] = ()
    permits: Callable[[Any, Any, Any], bool] | None = None

    def belief_behind(self, state: object, action: object, broken: Rule) -> Misreading | None:
        """The misreading of the broken rule by which this action would be allowed."""
        if (permits := self.permits) is None:
            return None
        likely = (belief for belief in self.misreadings if belief.rule is broken)
        return next((belief for belief in likely if permits(belief.rulebook, state, action)), None)

    def wrong_answers(
        self, ask: Callable[[Any], AnswerT], taught: Sequence[Rule]
    ) -> list[tuple[AnswerT, Misreading]]:
        """What each believer would get wrong. The likeliest, about the rules taught, come first."""
        right = ask(self.true)
        likeliest_first = sorted(self.misreadings, key=lambda belief: belief.rule not in taught)
        answers = ((ask(belief.rulebook), belief) for belief in likeliest_first)
        return [(answer, belief) for answer, belief in answers if answer != right]
