"""A scripted turn that may break a rule, played as far as the rules allow and pretended on."""

from __future__ import annotations

from typing import Any

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.game import Action, Move
from robotutor.picture.scene import Beat, MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt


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

    def pointed_out(self, style: MarkStyle) -> Scene:
        """The first position with every decision drawn on it."""
        scene = self._attempt.drawn(self._attempt.start)
        for state, action in self.steps:
            if not isinstance(action, Roll):
                scene = self._field.point_out(scene, state, action, style)
        return scene

    def at(self, index: int, style: MarkStyle) -> Scene:
        """The position before one action, with that action drawn. Earlier ones must be legal."""
        state, action = self.steps[index]
        scene = self._attempt.drawn(state, self.legal_moves[:index])
        return self._field.point_out(scene, state, action, style)

    def acted_out(self) -> tuple[Beat, ...]:
        """The animation of as much of the turn as is legal."""
        beats = self._field.acted_out(self.legal_moves, self._attempt.opening)
        return self._attempt.decorated_beats(beats)

    def outcome(self) -> Scene:
        """The position after a legal turn, or else at its first illegal action, with the fault."""
        if self.refusal is None:
            return self._attempt.drawn(self.end, self.legal_moves)
        index = len(self.legal_moves)
        scene = self.at(index, MarkStyle.WRONG)
        return self._field.show_refusal(scene, self.steps[index][0], self.refusal)
