"""The "find the mistake" and "be the referee" challenges: somebody else's turn, to be judged."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.game import Action, Move
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.scene import Beat, MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges.attempt import Attempt, Reaction
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.misreading import Rulebook
from robotutor.tutor.challenges.quiz import Option, Question, Quiz
from robotutor.tutor.frame import Block, Button, Buttons, Note
from robotutor.tutor.inputs import Input, Press

WATCHED_MILLISECONDS = 550


@dataclass(frozen=True)
class FindMistake:
    """A task in which the child finds the illegal action in a script. The rules say which it is."""

    script: str

    def attempt(self, challenge: Challenge) -> Attempt:
        return FindMistakeAttempt(challenge, self.script)


@dataclass(frozen=True)
class Referee:
    """A task in which the child says whether a scripted turn was legal, and which rule decides.

    The deciding rule is the one that refuses it or, if none does, the first that is taught. It is
    offered among ``others``.
    """

    script: str
    others: Sequence[RuleId]

    def attempt(self, challenge: Challenge) -> Attempt:
        return RefereeAttempt(challenge, self)


class TurnQuiz(Quiz):
    """A quiz about a scripted turn, which it draws on the first position and can act out."""

    def __init__(self, challenge: Challenge, script: str) -> None:
        super().__init__(challenge)
        self.turn: list[tuple[Any, Action]] = []
        self.legal_moves: list[Move[Any]] = []
        self.refusal: Refusal | None = None
        state = self.start
        for action in self.field.read_script(script):
            self.turn.append((state, action))
            try:
                move = Move.made(state, action)
            except Refusal as refusal:
                self.refusal = self.refusal or refusal
                state = self.field.pretend(state, action)
            else:
                state = move.after
                if self.refusal is None:
                    self.legal_moves.append(move)
        self.end = state

    def scene(self) -> Scene:
        if self.solved and self.refusal:
            state, action = self.turn[len(self.legal_moves)]
            scene = self.drawn(state, self.legal_moves)
            scene = self.field.point_out(scene, state, action, MarkStyle.WRONG)
            return self.field.show_refusal(scene, state, self.refusal)
        if self.solved:
            return self.drawn(self.end, self.legal_moves)
        scene = self.drawn(self.start)
        for state, action in self.turn:
            if not isinstance(action, Roll):
                scene = self.field.point_out(scene, state, action, MarkStyle.OPTION)
        return scene

    def told(self, index: int) -> Words:
        """The turn's action at this index, in words."""
        state, action = self.turn[index]
        if isinstance(action, Roll):
            return _("The die shows {face}.", face=action.face)
        return self.field.describe(state, action)

    def blocks(self) -> tuple[Block, ...]:
        if self.solved:
            return ()
        return (Buttons((Button("watch", _("Watch the turn"), icons.PLAY),)), *super().blocks())

    def take(self, given: Input) -> Reaction:
        if given != Press("watch"):
            return super().take(given)
        # Every action gets the same plain beat, so that the animation gives nothing away.
        states = [*(state for state, _action in self.turn[1:]), self.end]
        beats = [Beat(self.drawn(self.start), WATCHED_MILLISECONDS)]
        for (before, action), after in zip(self.turn, states, strict=True):
            scene = self.drawn(after)
            if not isinstance(action, Roll):
                scene = self.field.point_out(scene, before, action, MarkStyle.OPTION)
            beats.append(Beat(scene, WATCHED_MILLISECONDS))
        return Reaction(beats=(*beats, beats[-1]))

    def reveal(self) -> Reaction:
        beats = self.decorated_beats(self.field.acted_out(self.legal_moves, self.opening))
        if self.refusal:
            return Reaction(self.refusal.message, rule=self.refusal.rule, beats=beats)
        return Reaction(rule=self.challenge.teaches[0], beats=beats)


class FindMistakeAttempt(TurnQuiz):
    """One try at a ``FindMistake`` task. Each action but the dice is an option."""

    def ask(self) -> Sequence[Question]:
        options: list[Option] = []
        dice: list[Words] = []
        for index, (_state, action) in enumerate(self.turn):
            if isinstance(action, Roll):
                dice.append(self.told(index))
                continue
            early = index < len(self.legal_moves)
            why = _("That one keeps the rules.") if early else _("The mistake came before that.")
            label = joined([f"{len(options) + 1}.", *dice, self.told(index)])
            gist = self.challenge.game.rule_words[self.challenge.teaches[0]].gist
            options.append(Option(index, label, why_not=joined([why, gist])))
            dice = []
        return [Question(_("Which one breaks a rule?"), options, len(self.legal_moves))]


class RefereeAttempt(TurnQuiz):
    """One try at a ``Referee`` task: first the verdict, and then the rule."""

    def __init__(self, challenge: Challenge, task: Referee) -> None:
        super().__init__(challenge, task.script)
        self.task = task

    def blocks(self) -> tuple[Block, ...]:
        return (Note(joined(map(self.told, range(len(self.turn))))), *super().blocks())

    def ask(self) -> Sequence[Question]:
        def verdict_of(book: Rulebook) -> bool:
            return book.allows(self.start, self.task.script)

        verdicts = [
            Option(True, _("Legal"), icons.TICK, self.refusal.message if self.refusal else ""),
            Option(False, _("Not legal"), icons.CROSS),
        ]
        deciding = self.refusal.rule if self.refusal else self.challenge.teaches[0]
        elsewhere = _("That rule is about something else:")
        rules = [
            Option(rule, words.title, why_not=joined([elsewhere, words.gist]))
            for rule, words in self.challenge.game.rule_words.items()
            if rule == deciding or rule in self.task.others
        ]
        return [
            Question(_("Was this turn legal?"), verdicts, self.refusal is None, verdict_of),
            Question(_("Which rule decides?"), rules, deciding),
        ]
