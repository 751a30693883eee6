"""The "find the mistake" and "be the referee" challenges: somebody else's turn, to be judged."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from robotutor.dice import Roll
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.scene import Beat, MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges.attempt import Attempt, Reaction
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.misreading import Rulebook
from robotutor.tutor.challenges.quiz import Option, Question, Quiz
from robotutor.tutor.challenges.quiz_reasons import NotTheMistake, OtherRule, Verdict
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.challenges.turn import Turn
from robotutor.tutor.frame import Block, Button, Buttons, Note, Tone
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
    also_broken: Sequence[RuleId] = ()  # others that the same action breaks, which are accepted too

    def attempt(self, challenge: Challenge) -> Attempt:
        return RefereeAttempt(challenge, self)


class TurnQuiz(Quiz):
    """A quiz about a scripted turn, which it draws on the first position and can act out."""

    def __init__(self, challenge: Challenge, script: str) -> None:
        super().__init__(challenge)
        self.turn = Turn(self, script)

    def scene(self) -> Scene:
        return self.turn.outcome() if self.solved else self.turn.pointed_out(MarkStyle.OPTION)

    def told(self, index: int) -> Words:
        """The turn's action at this index, in words."""
        state, action = self.turn.steps[index]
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
        states = [*(state for state, _action in self.turn.steps[1:]), self.turn.end]
        beats = [Beat(self.drawn(self.start), WATCHED_MILLISECONDS)]
        for (before, action), after in zip(self.turn.steps, states, strict=True):
            scene = self.drawn(after)
            if not isinstance(action, Roll):
                scene = self.field.point_out(scene, before, action, MarkStyle.OPTION)
            beats.append(Beat(scene, WATCHED_MILLISECONDS))
        return Reaction(beats=(*beats, beats[-1]))

    def reveal(self) -> Reaction:
        beats = self.turn.acted_out()
        if self.turn.refusal:
            return Reaction(self.turn.refusal.message, rule=self.turn.refusal.rule, beats=beats)
        return Reaction(rule=self.challenge.teaches[0], beats=beats)


class FindMistakeAttempt(TurnQuiz):
    """One try at a ``FindMistake`` task. Each action but the dice is an option."""

    def ask(self) -> Sequence[Question]:
        options: list[Option] = []
        dice: list[Words] = []
        for index, (_state, action) in enumerate(self.turn.steps):
            if isinstance(action, Roll):
                dice.append(self.told(index))
                continue
            label = joined([f"{len(options) + 1}.", *dice, self.told(index)])
            options.append(Option(index, label))
            dice = []
        prompt = _("Which move is the first to break a rule?")
        return [Question(prompt, options, len(self.turn.legal_moves))]

    def objection(self, option: Option) -> Reason:
        assert isinstance(option.key, int)
        return NotTheMistake(self.challenge, self.turn, option.key)


class RefereeAttempt(TurnQuiz):
    """One try at a ``Referee`` task: first the verdict, and then the rule."""

    def __init__(self, challenge: Challenge, task: Referee) -> None:
        super().__init__(challenge, task.script)
        self.task = task
        self._deciding = self.turn.refusal.rule if self.turn.refusal else challenge.teaches[0]

    def blocks(self) -> tuple[Block, ...]:
        return (Note(joined(map(self.told, range(len(self.turn.steps))))), *super().blocks())

    def ask(self) -> Sequence[Question]:
        def verdict_of(book: Rulebook) -> bool:
            return book.allows(self.start, self.task.script)

        verdicts = [
            Option(True, _("Legal"), icons.TICK),
            Option(False, _("Not legal"), icons.CROSS),
        ]
        rule_words = self.challenge.game.rule_words
        # The order must not give the answer away, and must be the same at every visit.
        offered = sorted(
            {self._deciding, *self.task.others},
            key=lambda rule: sha256(f"{self.start} {self.task.script} {rule}".encode()).digest(),
        )
        rules = [Option(rule, rule_words[rule].title) for rule in offered]
        return [
            Question(
                _("Does this turn follow the rules?"),
                verdicts,
                self.turn.refusal is None,
                verdict_of,
            ),
            Question(
                _("Which rule decides?"), rules, self._deciding, also_right=self.task.also_broken
            ),
        ]

    def objection(self, option: Option) -> Reason:
        if isinstance(option.key, bool):
            return Verdict(self.challenge, self.turn)
        named = next(rule for rule in self.task.others if rule == option.key)
        return OtherRule(self.challenge, self.turn, named)

    def first_hint(self) -> Reaction:
        """The rule's gist would name the very rule that is asked for."""
        said = _("Tap “Watch the turn”. At each move, ask yourself: is that allowed?")
        return Reaction(said, Tone.HINT)
