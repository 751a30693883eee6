"""The "predict" and "choose the better chance" challenges."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from robotutor.i18n import Words, _, joined
from robotutor.picture.charts import chance_bars
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt, Reaction
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.quiz import Option, Question, Quiz
from robotutor.tutor.challenges.quiz_reasons import Chances, PlayedOut, Verdict
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.challenges.turn import Turn
from robotutor.tutor.frame import Block, Figure

YES_NO = (Option(True, _("Yes")), Option(False, _("No")))
CHOOSE = _("Choose your answer.")
THE_SAME = "the same"


def numbers(first: int, last: int) -> tuple[Option, ...]:
    """An option for each whole number from ``first`` to ``last``, inclusive."""
    return tuple(Option(number, str(number)) for number in range(first, last + 1))


@dataclass(frozen=True)
class Predict:
    """A task in which the child answers one question about the position.

    ``answer(rulebook, state)`` is an option's key or, with no options, the spot to tap. A wrong
    answer is met with ``reason(state, key)``, or else by playing ``tried`` or ``then``.
    """

    answer: Callable[[Any, Any], object]
    options: Sequence[Option] = ()
    then: str = ""  # a script that acts the answer out
    figure: Scene | None = None  # something more to look at, such as a weapon's card
    tried: str = ""  # the script that the question is about, if it asks whether that is allowed
    reason: Callable[[Any, Any], Reason] | None = None

    def attempt(self, challenge: Challenge) -> Attempt:
        return PredictAttempt(challenge, self)


class PredictAttempt(Quiz):
    """One try at a ``Predict`` task. Once it is answered, the task's script is acted out."""

    def __init__(self, challenge: Challenge, task: Predict) -> None:
        super().__init__(challenge)
        self.task = task
        self.sequel = self.field.played(self.start, task.then)

    def ask(self) -> Sequence[Question]:
        def answer_of(rulebook: object) -> object:
            return self.task.answer(rulebook, self.start)

        books = self.challenge.rulebooks
        prompt = CHOOSE if self.task.options else _("Tap your answer in the picture.")
        return [Question(prompt, self.task.options, answer_of(books.true), answer_of)]

    def scene(self) -> Scene:
        return self._outcome() if self.solved else self.drawn(self.start)

    def _outcome(self) -> Scene:
        """The position after the task's script, with the right spot marked if it asks for one."""
        scene = self.drawn(self.sequel[-1].after if self.sequel else self.start, self.sequel)
        right = str(self.questions[0].right)
        if self.task.options or not scene.spot(right):
            return scene
        return marked(scene, [Mark(right, MarkStyle.RIGHT)])

    def blocks(self) -> tuple[Block, ...]:
        figures = (Figure(self.task.figure),) if self.task.figure else ()
        return (*figures, *super().blocks())

    def objection(self, option: Option) -> Reason:
        if self.task.reason:
            return self.task.reason(self.start, option.key)
        if self.task.tried:
            return Verdict(self.challenge, Turn(self, self.task.tried))
        played = replace(self.reveal(), scene=self._outcome())
        return PlayedOut(self.challenge, played, self.right_words(self.question), option.label)

    def reveal(self) -> Reaction:
        story = self.field.narrate(self.sequel) if self.sequel else None
        beats = self.decorated_beats(self.field.acted_out(self.sequel, self.opening))
        return Reaction(story or "", beats=beats)


@dataclass(frozen=True)
class Chance:
    """One option of a ``BetterChance`` task: something that could be done.

    ``chance(rulebook, state)`` is how likely it makes what the goal asks about.
    """

    label: Words
    chance: Callable[[Any, Any], Fraction]
    icon: Scene | None = None
    action: str = ""  # drawn on the board, if given
    figure: Callable[[Any], Scene] | None = None  # of the state; shown after the answer


@dataclass(frozen=True)
class BetterChance:
    """A task in which the child picks the highest chance, or with ``lowest`` the smallest risk.

    A tie is an answer too.
    """

    chances: Sequence[Chance]
    lowest: bool = False

    def attempt(self, challenge: Challenge) -> Attempt:
        return BetterChanceAttempt(challenge, self)


class BetterChanceAttempt(Quiz):
    """One try at a ``BetterChance`` task. Once it is answered, the chances are shown."""

    def __init__(self, challenge: Challenge, task: BetterChance) -> None:
        super().__init__(challenge)
        self.task = task
        self.has_slipped = False

    def _chances(self, rulebook: object) -> list[Fraction]:
        return [choice.chance(rulebook, self.start) for choice in self.task.chances]

    def _best(self, rulebook: object) -> object:
        chances = self._chances(rulebook)
        best = min(chances) if self.task.lowest else max(chances)
        if chances.count(best) == 1:
            return chances.index(best)
        return THE_SAME if chances.count(best) == len(chances) else None

    def ask(self) -> Sequence[Question]:
        books = self.challenge.rulebooks
        options = [
            Option(index, choice.label, choice.icon)
            for index, choice in enumerate(self.task.chances)
        ]
        options.append(Option(THE_SAME, _("The chances are equal")))
        return [Question(CHOOSE, options, self._best(books.true), self._best)]

    def scene(self) -> Scene:
        scene = self.drawn(self.start)
        for choice in self.task.chances:
            for action in self.field.read_script(choice.action):
                scene = self.field.point_out(scene, self.start, action, MarkStyle.OPTION)
        return scene

    def _labelled_chances(self) -> list[tuple[Words, Fraction]]:
        labels = [choice.label for choice in self.task.chances]
        return list(zip(labels, self._chances(self.challenge.rulebooks.true), strict=True))

    def blocks(self) -> tuple[Block, ...]:
        if not (self.solved or self.has_slipped):
            return super().blocks()
        own = [choice.figure(self.start) for choice in self.task.chances if choice.figure]
        return (*map(Figure, own or [chance_bars(self._labelled_chances())]), *super().blocks())

    def objection(self, option: Option) -> Reason:
        """The chances side by side. From now on they are drawn too."""
        self.has_slipped = True
        return Chances(self.challenge, tuple(self._labelled_chances()))

    def reveal(self) -> Reaction:
        return Reaction()

    def answer(self) -> tuple[Scene, Words]:
        scene, words = super().answer()
        chances = (joined([label, str(chance)], ": ") for label, chance in self._labelled_chances())
        return scene, joined([words, joined(["(", joined(chances, "; "), ")"], "")])
