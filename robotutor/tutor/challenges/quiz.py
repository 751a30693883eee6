"""``Quiz``: the base of every challenge in which the child chooses an answer."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from robotutor.i18n import Words, _, joined
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt, Reaction, WrongAnswer
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.misreading import Misreading
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.frame import Block, Button, Buttons, Tone
from robotutor.tutor.inputs import Drag, Input, Press, Tap
from robotutor.tutor.work import Work, at_once

SHORT_LABEL = 14  # letters; longer answers get a line each


@dataclass(frozen=True)
class Option:
    """One answer to choose. It is right when its ``key`` equals what the rules work out."""

    key: object
    label: Words
    icon: Scene | None = None


@dataclass(frozen=True)
class Question:
    """One question of a quiz, with its options and the key of the ``right`` one.

    With no options, the answer is a spot to tap, and ``right`` is its key. ``answer_of`` gives
    the answer by any rulebook, so that a wrong one can be traced to a misreading.
    """

    prompt: Words
    options: Sequence[Option]
    right: object
    answer_of: Callable[[Any], object] | None = None
    also_right: Sequence[object] = ()  # other keys that can be defended, and so are accepted

    def accepts(self, key: object) -> bool:
        return key == self.right or key in self.also_right


class Quiz(Attempt):
    """An attempt that is made of questions, asked one after another."""

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.answered = 0

    @abstractmethod
    def ask(self) -> Sequence[Question]:
        """The questions, in order. It is called once for each attempt."""

    @abstractmethod
    def objection(self, option: Option) -> Reason:
        """Why this answer to the present question is wrong."""

    @abstractmethod
    def reveal(self) -> Reaction:
        """What to say and act out once the last question is answered."""

    @cached_property
    def questions(self) -> Sequence[Question]:
        return self.ask()

    @property
    def question(self) -> Question:
        return self.questions[self.answered]

    @property
    def solved(self) -> bool:
        return self.answered == len(self.questions)

    def prompt(self) -> Words:
        return self.question.prompt

    def blocks(self) -> tuple[Block, ...]:
        if self.solved or not self.question.options:
            return ()
        options = self.question.options
        buttons = tuple(
            Button(self._button_key(self.answered, index), option.label, option.icon)
            for index, option in enumerate(options)
        )
        long = any(len(str(option.label)) > SHORT_LABEL for option in options)
        return (Buttons(buttons, stacked=long),)

    @staticmethod
    def _button_key(question: int, option: int) -> str:
        # Keys differ between questions, so that a double tap cannot answer the next one.
        return f"answer:{question}:{option}"

    def take(self, given: Input) -> Reaction:
        options = self.question.options
        for index, option in enumerate(options):
            if given == Press(self._button_key(self.answered, index)):
                return self._judge(option)
        match given:
            case Tap(place) | Drag(place, dropped=True) if not options and self.scene().spot(place):
                return self._judge(Option(place, self.name_of(place)))
            case Tap() | Drag(dropped=True) if options:
                return Reaction(_("Tap one of the buttons to answer."), Tone.HINT)
        return Reaction()

    def _believed(self, question: Question) -> list[tuple[object, Misreading]]:
        """The wrong answer that each misreading of a taught rule gives.

        A yes, a no or a number could match any other misreading by accident.
        """
        if question.answer_of is None:
            return []
        books, taught = self.challenge.rulebooks, self.challenge.teaches
        likely = [belief for belief in books.misreadings if belief.rule in taught]
        return replace(books, misreadings=likely).wrong_answers(question.answer_of, taught)

    def _judge(self, option: Option) -> Reaction:
        question = self.question
        if not question.accepts(option.key):
            return self._refuse(option)
        self.answered += 1
        if self.solved:
            return self.reveal()
        return Reaction(joined([_("Right!"), self.prompt()]), Tone.GOOD)

    def _refuse(self, option: Option) -> Reaction:
        beliefs = (belief for key, belief in self._believed(self.question) if key == option.key)
        reason = self.objection(option)
        refusal = Reaction.wrong(reason, self.scene(), next(beliefs, None), _("Not quite."))
        if self.question.options or not refusal.scene:
            return refusal
        crossed = marked(refusal.scene, [Mark(str(option.key), MarkStyle.WRONG)])
        return replace(refusal, scene=crossed)

    def choices(self) -> list[str]:
        return ["right"] * self.answered

    def repeat(self, choice: str) -> None:
        self.answered = min(self.answered + 1, len(self.questions) - 1)

    def right_words(self, question: Question) -> Words:
        labels = (option.label for option in question.options if option.key == question.right)
        return next(labels, None) or self.name_of(str(question.right))

    def next_step(self) -> Work[Reaction]:
        question, shown = self.question, None
        if not question.options:
            shown = marked(self.scene(), [Mark(str(question.right), MarkStyle.HINT)])
        advice = _("Try this: {answer}", answer=self.right_words(question))
        return at_once(Reaction(advice, Tone.HINT, scene=shown))

    def input_for(self, number: int, key: object) -> Input | None:
        """The input that gives this answer to a question, or None if it is not on offer."""
        options = self.questions[number].options
        if not options:
            return self.tap_on(key) if isinstance(key, str) and self.scene().spot(key) else None
        found = (index for index, option in enumerate(options) if option.key == key)
        return next((Press(self._button_key(number, index)) for index in found), None)

    def _right_inputs(self) -> list[Input | None]:
        return [self.input_for(number, asked.right) for number, asked in enumerate(self.questions)]

    def worth_asking(self) -> Work[bool]:
        return at_once(all(self._right_inputs()))

    def solution(self) -> tuple[Input, ...]:
        if not all(self._right_inputs()):
            raise LookupError(f"{self.challenge.name} does not offer its right answer")
        return tuple(filter(None, self._right_inputs()))

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        for number, question in enumerate(self.questions):
            others = [(option.key, None) for option in question.options]
            for key, belief in [*self._believed(question), *others]:
                if not question.accepts(key) and (given := self.input_for(number, key)):
                    yield WrongAnswer((*self.solution()[:number], given), belief)

    def answer(self) -> tuple[Scene, Words]:
        rights = joined(map(self.right_words, self.questions), " — ")
        self.answered = len(self.questions)
        why = joined([self.reveal().message, self.challenge.because])
        return self.scene(), joined([rights, why], " — ") if str(why) else rights
