"""A scripted turn that may break a rule, played as far as the rules allow and pretended on."""

from __future__ import annotations

from typing import Any

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.game import Action, Move
from robotutor.i18n import _, joined
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt, Reaction


class Turn:
    """A script from an attempt's first position, and the rules' verdict on it."""

    def __init__(self, attempt: Attempt, script: str) -> None:
        self._attempt, self._field = attempt, attempt.field
        self.steps: list[tuple[Any, Action]] = []  # each action, and the position before it
        self.legal_moves: list[Move[Any]] = []  # those before the first refusal
        self.refusal: Refusal | None = None
        state = attempt.start
        for action in self._field.read_script(script):
            self.steps.append((state, action))
            try:
                move = Move.made(state, action)
            except Refusal as refusal:
                self.refusal = self.refusal or refusal
                state = self._field.pretend(state, action)
            else:
                state = move.after
                if self.refusal is None:
                    self.legal_moves.append(move)
        self.end = state

    def pointed_out(self, style: MarkStyle, lit: int | None = None) -> Scene:
        """The first position with every decision drawn on it, and the ``lit`` one standing out."""
        scene = self._attempt.drawn(self._attempt.start)
        for index, (state, action) in enumerate(self.steps):
            if not isinstance(action, Roll):
                own = MarkStyle.HINT if index == lit else style
                scene = self._field.point_out(scene, state, action, own)
        return scene

    def outcome(self) -> Scene:
        """The position after a legal turn, or else at its first illegal action, with the fault."""
        if self.refusal is None:
            return self._attempt.drawn(self.end, self.legal_moves)
        state, action = self.steps[len(self.legal_moves)]
        scene = self._attempt.drawn(state, self.legal_moves)
        scene = self._field.point_out(scene, state, action, MarkStyle.WRONG)
        return self._field.show_refusal(scene, state, self.refusal)

    def verdict(self) -> Reaction:
        """The rules' own refusal, or else that they allow the turn, told and drawn."""
        if self.refusal:
            return Reaction(self.refusal.message, rule=self.refusal.rule, scene=self.outcome())
        said = joined([_("The rules allow this."), self._attempt.challenge.because])
        return Reaction(said, scene=self.pointed_out(MarkStyle.RIGHT))
