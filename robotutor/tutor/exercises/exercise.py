"""An exercise: a goal, code to start from, and a task that judges what the child writes.

To add one:

1. Put an ``Exercise`` among the lessons of a chapter.
2. In both notebooks write a cell ``lesson("slug/name")``. Follow it with a cell tagged "editable"
   that holds the line ``%%exercise slug/name`` and then the starter, letter for letter.
3. Run ``tests/course/code/test_exercises.py``. It finds the exercise by itself, and shows that
   its solution wins three stars and that its starter and its wrong answers fail.

Code is the same in every language, so it has no comments. A new kind of exercise is a new Task:
``missions.Mission`` and ``estimates.Estimate`` are two to copy from.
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
from robotutor.tutor.exercises.presenter import ExercisePresenter
from robotutor.tutor.exercises.report import Playback, Report, Verdict
from robotutor.tutor.frame import Frame, Note, Tone
from robotutor.tutor.lesson import Context

MAGIC = "exercise"


class Task(Protocol):
    """In the book its two halves run in different workers, and share only the replay."""

    def judge(self, program: Program) -> Verdict:
        """Call ``program.run({...})`` as often as needed, and let the child's errors through.

        To have something shown, set ``program.replay`` to any value that JSON can hold.
        """

    def show(self, replay: Any) -> Playback:
        """Draw a replay; or, given None, the picture before any code has run."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    name: str
    goal: Words
    task: Task
    starter: str
    solution: str  # it is also the third hint, which costs a star
    wrong: Sequence[str]  # answers that children are likely to give, and that must fail
    hints: tuple[Words, Words]  # the idea, then where to look
    par: int | None = None  # more statements than this cost a star
    seconds: int = SECONDS  # for all of the judging
    has_stars = True

    def open(self, context: Context) -> ExercisePresenter:
        return ExercisePresenter(self, context)

    def answer(self) -> Frame:
        said, code = _("Here is one way to do it."), Note(self.solution, code=True)
        return Frame(self.goal, message=said, tone=Tone.GOOD, blocks=(code,))

    def check(self, program: Program) -> tuple[Report, Problem | None]:
        """Judge a ``Program(source, exercise.seconds)``. The report is for the presenter."""
        program.load_modules()
        judged = program.attempt(lambda: self.task.judge(program))
        replay = json.dumps(program.replay)
        if isinstance(judged, Problem):
            return Report.of_failure(judged.line, replay), judged
        is_long = self.par is not None and program.statements() > self.par
        return Report(judged.passed, str(judged.message), is_long, replay), None
