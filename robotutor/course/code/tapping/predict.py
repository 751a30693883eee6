"""The exercises of saying what some code will do. The right answer comes from running it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from robotutor.course.code.tapping.exercise import Choices, Outcome, TappedExercise
from robotutor.course.code.tapping.running import tappable, tried
from robotutor.course.code.tasks.mission import LogEntry, Mission, Yard
from robotutor.course.code.tasks.printout import Printed, Printout, printing
from robotutor.i18n import Words, _, joined
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.exercises.report import Playback
from robotutor.tutor.frame import Button, Buttons, Note, Tone
from robotutor.tutor.inputs import Input, Press, Tap

_WHERE = _("Read the code. Where will the robot end up? Tap that cell.")
_WHAT = _("Read the code. What will Python print?")


@dataclass(frozen=True, kw_only=True)
class Prediction(TappedExercise):
    """Read ``code``, and pick one answer. The code is then acted out, whatever was picked."""

    because: Words
    kind = Kind.PREDICT

    @property
    @abstractmethod
    def options(self) -> Sequence[str]:
        """All that can be picked."""

    @property
    @abstractmethod
    def right(self) -> str:
        """The option that comes true when the code runs."""

    def chosen(self, choices: Choices, given: Input) -> Choices | None:
        given = Tap(given.spot) if isinstance(given, Tap) else given
        return next(((each,) for each in self.options if self.input_for(each) == given), None)

    def right_choices(self) -> Choices:
        return (self.right,)

    def wrong_choices(self) -> list[Choices]:
        return [(option,) for option in self.options if option != self.right]


@dataclass(frozen=True, kw_only=True)
class WhereItEnds(Prediction):
    """Tap the cell on which the robot will end."""

    yard: Yard
    goal: Words = _WHERE

    @cached_property
    def _mission(self) -> Mission:
        return Mission([self.yard], self.because)

    @cached_property
    def _log(self) -> list[LogEntry]:
        log: list[LogEntry] = tried(self._mission, self.code)[1][0]
        return log

    @cached_property
    def _path(self) -> list[tuple[str, str]]:
        """Each cell that the robot stands on, with the line of code that took it there."""
        actions = ((code, *action.split()) for _line, code, action in self._log)
        steps = [(words[1], code) for code, *words in actions if words[0] == "step"]
        return [(self.yard.robot, ""), *steps]

    @property
    def options(self) -> Sequence[str]:
        return self.yard.start.board.cells

    @property
    def right(self) -> str:
        return self._path[-1][0]

    def input_for(self, choice: str) -> Input:
        return Tap(choice)

    def told(self) -> Words:
        return _("The robot ends up on {cell}.", cell=self.right)

    def outcome(self, choices: Choices) -> Outcome:
        blocks = (Note(self.code, code=True),)
        start = tappable(self._mission.show(None).scene, self.yard)
        if not choices:
            return Outcome(
                Playback(start, blocks=blocks), _("Python obeys the lines from the top down.")
            )
        cell, run = choices[0], self._mission.show([self._log])
        if cell == self.right:
            end = marked(tappable(run.scene, self.yard), [Mark(cell, MarkStyle.RIGHT)])
            return Outcome(Playback(end, run.beats, blocks), self.because, Tone.GOOD, waits=True)
        # The robot goes back to its start, so that the next pick is still the child's own.
        wrong = [Mark(cell, MarkStyle.WRONG)]
        beats = tuple(
            replace(beat, scene=marked(tappable(beat.scene, self.yard), wrong))
            for beat in run.beats
        )
        said = joined([self._reason(cell), _("Watch, and then try again.")])
        return Outcome(Playback(marked(start, wrong), beats, blocks), said, Tone.WRONG)

    def _reason(self, cell: str) -> Words:
        visits = [at for at, (stood, _code) in enumerate(self._path) if stood == cell]
        if not visits:
            return _("The robot never gets to {cell}.", cell=cell)
        return _(
            "The robot doesn't stay on {cell}: {code} takes it further.",
            cell=cell,
            code=self._path[visits[-1] + 1][1],
        )


@dataclass(frozen=True, kw_only=True)
class WhatItPrints(Prediction):
    """Pick what will be printed, with commas between its lines.

    ``mistakes`` are the wrong options, each with the reason why it is wrong.
    """

    mistakes: Mapping[str, Words]
    goal: Words = _WHAT

    @cached_property
    def _log(self) -> list[Printed]:
        log: list[Printed] = tried(Printout((), self.because), self.code)[1]
        return log

    @property
    def options(self) -> Sequence[str]:
        return sorted({self.right, *self.mistakes})

    @property
    def right(self) -> str:
        return ", ".join(printed.text for printed in self._log)

    def input_for(self, choice: str) -> Input:
        return Press(f"pick:{choice}")

    def told(self) -> Words:
        return joined([_("Python prints"), self.right], ": ")

    def outcome(self, choices: Choices) -> Outcome:
        buttons = tuple(
            Button(f"pick:{option}", option, pressed=option in choices) for option in self.options
        )
        blocks = Note(self.code, code=True), Buttons(buttons)
        playback = printing(self._log if choices else ())._replace(blocks=blocks)
        if not choices:
            return Outcome(playback, _("Pick an answer."))
        if choices[0] == self.right:
            return Outcome(playback, self.because, Tone.GOOD, waits=True)
        said = joined([self.mistakes[choices[0]], _("Watch, and then try again.")])
        return Outcome(playback, said, Tone.WRONG)
