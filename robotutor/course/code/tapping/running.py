"""Running the book's own lines for an exercise that is done by tapping."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from robotutor.course.code.tasks.mission import Yard
from robotutor.course.roboquest import art
from robotutor.picture.scene import Scene
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program
from robotutor.tutor.exercises.exercise import Task
from robotutor.tutor.exercises.report import Verdict
from robotutor.tutor.frame import Note


def tried(task: Task, code: str) -> tuple[Verdict | Problem, Any]:
    """What a task makes of some code, and the replay of its run."""
    program = Program(code)
    return program.attempt(lambda: task.judge(program)), program.replay


def tappable(scene: Scene | None, yard: Yard) -> Scene:
    """The picture of a mission in one yard, with that yard's cells to tap."""
    assert scene
    return replace(scene, spots=art.draw(yard.start).spots)


def listing(lines: Sequence[str], rows: int) -> Note:
    """The last lines of a growing program, numbered. It keeps its ``rows``, so nothing jumps."""
    padded = [*lines, *["…"] * (rows - len(lines))]
    width = len(str(len(padded)))
    numbered = [f"{str(number).ljust(width)}  {line}" for number, line in enumerate(padded, 1)]
    return Note("\n".join(numbered[-rows:]), code=True)
