"""What the exercises that are done by tapping share: their data, hints, stars and kept tries."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple
from zlib import crc32

from robotutor.errors import InputError
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.tutor.celebration import Celebration
from robotutor.tutor.challenges.effort import LAST_HINT, Effort
from robotutor.tutor.exercises.ideas import Idea, Kind
from robotutor.tutor.exercises.report import Playback
from robotutor.tutor.frame import Button, Buttons, Frame, Note, Tone
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import MOST_STARS, Tracker

Choices = tuple[str, ...]


class Outcome(NamedTuple):
    """What comes of a child's choices. A good tone is a win, and a wrong one is a mistake.

    If it ``waits``, its message is told only after the beats.
    """

    playback: Playback
    message: Words
    tone: Tone = Tone.PLAIN
    waits: bool = False


@dataclass(frozen=True, kw_only=True)
class TappedExercise(ABC):
    """An exercise in which each tap is a choice. ``code`` is what is read, or one right program."""

    name: str
    goal: Words
    code: str
    hints: tuple[Words, Words]
    idea: Idea | None = None
    kind: ClassVar[Kind]
    has_stars = True

    @abstractmethod
    def chosen(self, choices: Choices, given: Input) -> Choices | None:
        """The choices after an input, or None if it is no choice. Raises InputError to refuse."""

    @abstractmethod
    def outcome(self, choices: Choices) -> Outcome:
        """What to show after these choices, with the animation of the last one."""

    @abstractmethod
    def input_for(self, choice: str) -> Input:
        """An input that makes this choice."""

    @abstractmethod
    def right_choices(self) -> Choices:
        """Choices that win."""

    @abstractmethod
    def wrong_choices(self) -> list[Choices]:
        """Choices that are mistakes, for tests and transcripts."""

    def solution(self) -> list[Input]:
        """Inputs that win."""
        return [self.input_for(choice) for choice in self.right_choices()]

    def told(self) -> Words:
        """The answer in words, which is the last hint."""
        return _("Here is one way to do it.")

    def open(self, context: Context) -> TappedPresenter:
        return TappedPresenter(self, context)

    def answer(self) -> Frame:
        listing = Note(self.code, code=True)
        return Frame(self.goal, message=self.told(), tone=Tone.GOOD, blocks=(listing,))


class TappedPresenter:
    """Shows an exercise that is done by tapping. Its stars are counted as a challenge's are."""

    def __init__(self, exercise: TappedExercise, context: Context) -> None:
        self._exercise, self._id = exercise, context.lesson_id
        self._tracker = Tracker(context.store)
        self._celebration = Celebration()
        self._checksum = crc32(exercise.code.encode())
        self._effort, self._choices = self._resumed()
        self._outcome = exercise.outcome(self._choices)
        self._remark: tuple[Words, Tone] | None = None  # said in place of the outcome's message
        self._is_waiting = self._shows_answer = False
        if self._is_solved:  # only a draft from elsewhere can hold a win
            self._go_to(())
        self._stars_before = 0

    def _resumed(self) -> tuple[Effort, Choices]:
        """The kept try, made again choice by choice, since a draft may hold anything."""
        exercise, effort = self._exercise, Effort()
        choices: Choices = ()
        with suppress(InputError):
            effort, kept = Effort.from_draft(self._tracker.draft(self._id) or "", self._checksum)
            for choice in kept:
                choices = exercise.chosen(choices, exercise.input_for(choice)) or choices
        return effort, choices

    @property
    def _is_solved(self) -> bool:
        return self._outcome.tone is Tone.GOOD

    def frame(self) -> Frame:
        playback, is_waiting = self._outcome.playback, self._is_waiting
        said, tone = self._remark or (self._outcome.message, self._outcome.tone)
        if is_waiting:
            said, tone = _("Watch what your code does."), Tone.PLAIN
        blocks = playback.blocks
        if self._shows_answer:  # in place of the child's own listing, which comes first
            blocks = (Note(self._exercise.code, code=True), *blocks[1:])
        return Frame(
            self._exercise.goal,
            playback.scene,
            said,
            tone,
            blocks=(*blocks, self._tools()),
            stars=self._stars_before if is_waiting else self._tracker.stars(self._id),
            solved=self._is_solved and not is_waiting,
            busy=is_waiting,
            warning=self._tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        self._is_waiting = False
        before = self._effort, self._choices
        frame = self._answer(given)
        if not self._is_solved and before != (self._effort, self._choices):
            draft = self._effort.draft(list(self._choices), self._checksum)
            self._tracker.keep_draft(self._id, draft)
        return self._celebration.added_to(frame)

    def _answer(self, given: Input) -> Frame:
        if given == Press("restart"):
            self._effort = Effort() if self._is_solved else self._effort
            self._go_to(())
        elif self._is_solved:
            pass
        elif given == Press("undo"):
            self._go_to(self._choices[:-1])
        elif given == Press("hint"):
            self._effort = self._effort.with_hint()
            hints = (*self._exercise.hints, self._exercise.told())
            self._remark = hints[self._effort.hints - 1], Tone.HINT
            self._shows_answer = self._effort.hints == LAST_HINT
        else:
            try:
                if choices := self._exercise.chosen(self._choices, given):
                    return self._choose(choices)
            except InputError as error:
                self._remark = error.message, Tone.HINT
        return self.frame()

    def _go_to(self, choices: Choices) -> None:
        self._choices, self._outcome = choices, self._exercise.outcome(choices)
        self._remark, self._shows_answer = None, False

    def _choose(self, choices: Choices) -> Frame:
        is_repeated = choices == self._choices
        self._go_to(choices)
        outcome, self._stars_before = self._outcome, self._tracker.stars(self._id)
        if outcome.tone is Tone.WRONG and not is_repeated:
            self._effort = self._effort.with_mistake()
        elif self._is_solved:
            self._tracker.finish(self._id, self._effort.stars(above_par=False), ())
            said = [_("Well done!"), outcome.message]
            if self._tracker.stars(self._id) < MOST_STARS:
                said.append(
                    _("Want three stars? Start again, with no mistakes and two hints at most.")
                )
            self._remark = joined(said), Tone.GOOD
        self._is_waiting = outcome.waits and bool(outcome.playback.beats)
        return replace(self.frame(), beats=outcome.playback.beats)

    def _tools(self) -> Buttons:
        is_open, has_begun = not self._is_solved, bool(self._choices)
        labels = (_("Hint"), _("Another hint"), _("Show the answer"))
        undo = Button("undo", _("Undo"), icons.UNDO, enabled=has_begun and is_open)
        return Buttons(
            (
                *(() if self._exercise.kind is Kind.PREDICT else (undo,)),
                Button("restart", _("Start again"), icons.RESTART, enabled=has_begun),
                Button("hint", labels[min(self._effort.hints, 2)], icons.HINT, enabled=is_open),
            )
        )
