"""Rulebooks: the true rules as challenges question them, and children's misreadings of them.

A misreading is a rulebook that answers one question wrongly, so the rules packages never hold a
wrong rule.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from robotutor.errors import Refusal
from robotutor.i18n import Message, _
from robotutor.rule import RuleId
from robotutor.tutor.game import game_of
from robotutor.tutor.script import read_script

AnswerT = TypeVar("AnswerT")
PositionT = TypeVar("PositionT")


class Rulebook:
    """The true answers to the questions that challenges ask of the rules.

    Each game subclasses it to add its own questions.
    """

    def play(self, state: Any, action: Any) -> Any:
        """The position after an action."""
        return state.apply(action)[0]

    def next_state(self, state: Any, action: Any) -> Any:
        """The position after an action, or None if the action is not allowed."""
        try:
            return self.play(state, action)
        except Refusal:
            return None

    def may(self, state: Any, action: Any) -> bool:
        """Whether the action is allowed."""
        return self.next_state(state, action) is not None

    def is_dead_end(self, state: Any, action: Any) -> bool:
        """Whether an action is fine in itself, and is refused only because nothing can follow."""
        return False

    def after(self, state: PositionT, script: str) -> PositionT:
        """The position after a script, or after as much of it as is allowed."""
        return self._follow(state, script)[0]

    def allows(self, state: object, script: str) -> bool:
        """Whether the whole script is allowed."""
        return self._follow(state, script)[1]

    def _follow(self, state: PositionT, script: str) -> tuple[PositionT, bool]:
        for action in read_script(script, game_of(state).parse_action):
            if (after := self.next_state(state, action)) is None:
                return state, False
            state = after
        return state, True


class Misreading(Rulebook):
    """A rulebook that follows one wrong belief about the rules.

    Subclass this and the game's rulebook, and answer as the believer would.
    """

    name: ClassVar[str]  # it is kept in progress files, so it never changes
    rule: ClassVar[RuleId]
    belief: ClassVar[Message]  # for the teacher
    reply: ClassVar[Message]  # what the child is told

    def forbidden(self) -> Refusal:
        """A refusal that only the believer would make. No child is ever shown it."""
        return Refusal(self.rule, _("Not just now."))


@dataclass(frozen=True)
class Rulebooks:
    """The true rulebook, and the misreadings that may explain a wrong answer to one challenge."""

    true: Rulebook
    misreadings: Sequence[Misreading]

    def belief_behind(self, state: object, action: object, broken: RuleId) -> Misreading | None:
        """The misreading of the broken rule by which this action would be allowed.

        None explains a dead end: a belief about some later move says nothing of this one.
        """
        if self.true.is_dead_end(state, action):
            return None
        likely = (belief for belief in self.misreadings if belief.rule is broken)
        return next((belief for belief in likely if belief.may(state, action)), None)

    def wrong_answers(
        self, ask: Callable[[Any], AnswerT], taught: Sequence[RuleId]
    ) -> list[tuple[AnswerT, Misreading]]:
        """Each wrong answer that a misreading gives to ``ask``, paired with that misreading.

        The likeliest, which are about the rules taught, come first.
        """
        right = ask(self.true)
        likeliest_first = sorted(self.misreadings, key=lambda belief: belief.rule not in taught)
        answers = ((ask(belief), belief) for belief in likeliest_first)
        return [(answer, belief) for answer, belief in answers if answer != right]
