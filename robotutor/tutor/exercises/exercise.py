"""An exercise: a goal, code to start from, and a task that judges what the child writes.

Code is the same in every language, so it has no comments. A new kind of exercise is a new Task;
``course.code.tasks`` has some to copy from. The developers' manual says how to add an exercise.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from robotutor.i18n import Words, _
from robotutor.runner.limits import SECONDS
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program
from robotutor.tutor.exercises.ideas import Idea, Kind
from robotutor.tutor.exercises.presenter import ExercisePresenter
from robotutor.tutor.exercises.report import Playback, Report, Verdict
from robotutor.tutor.frame import Frame, Note, Tone
from robotutor.tutor.lesson import Context

MAGIC = "exercise"


class Task(Protocol):
    """A kind of exercise: how code is judged, and how a run of it is shown.

    In the book the two methods run in different workers, and share only the replay.
    """

    def judge(self, program: Program) -> Verdict:
        """Call ``program.run({...})`` as often as needed, and let the child's errors through.

        To have something shown, set ``program.replay`` to any value that JSON can hold.
        """

    def show(self, replay: Any) -> Playback:
        """Draw a replay; or, given None, the picture before any code has run."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """One coding exercise, as data. It is a lesson that gives stars."""

    name: str
    goal: Words
    task: Task
    starter: str
    solution: str  # it is also the third hint, which costs a star
    wrong: Sequence[str]  # answers that children are likely to give, and that must fail
    hints: tuple[Words, Words]  # the idea, then where to look
    par: int | None = None  # more statements than this cost a star
    seconds: int = SECONDS  # for all of the judging
    commands: Sequence[str] = ()  # lines that the book's buttons write into the editor
    kind: Kind = Kind.WRITE
    idea: Idea | None = None  # the one part of Python that is new here, if there is one
    has_stars = True

    def open(self, context: Context) -> ExercisePresenter:
        return ExercisePresenter(self, context)

    def answer(self) -> Frame:
        said, code = _("Here is one way to do it."), Note(self.solution, code=True)
        return Frame(self.goal, message=said, tone=Tone.GOOD, blocks=(code,))

    def check(self, program: Program) -> tuple[Report, Problem | None]:
        """Judge a ``Program(source, exercise.seconds)``. The report is for the presenter."""
        return self.report(program, self.judge(program))

    def judge(self, program: Program) -> Verdict | Problem:
        """Run the child's code against the task. The result is not yet in any language."""
        program.load_modules()
        return program.attempt(lambda: self.task.judge(program))

    def report(self, program: Program, judged: Verdict | Problem) -> tuple[Report, Problem | None]:
        """What came of the judging, in the current language."""
        replay = json.dumps(program.replay)
        if isinstance(judged, Problem):
            return Report.of_failure(judged.line, replay), judged
        is_long = self.par is not None and program.statements() > self.par
        return Report(judged.passed, str(judged.message), is_long, replay), None
