"""The Python side of the worker in which a page runs a child's code."""

from __future__ import annotations

import builtins
import json
from collections.abc import Callable
from functools import partial
from itertools import starmap, zip_longest
from typing import Any

from robotutor.apps import catalogue
from robotutor.files import gathered_remarks
from robotutor.hosts.html.code_cells import feedback_html, output_html, output_key
from robotutor.hosts.html.lesson import live_output_html
from robotutor.hosts.html.steps import recording_for_page
from robotutor.hosts.page.cell_lessons import CellSession
from robotutor.hosts.page.earlier_cells import Earlier, EarlierCells
from robotutor.hosts.page.interpreter import DownloadError
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program
from robotutor.runner.recording import Recorder
from robotutor.runner.screen import Output
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.report import Rehearsed
from robotutor.tutor.frame import Frame

# As in a notebook, the cells of a page share their names. Each exercise starts afresh.
_names: dict[str, Any] = {}
_lessons = CellSession(_names)
_earlier = EarlierCells(_names)


def answer(request: str) -> str:
    """Answer a request about a lesson that a cell has made, as ``Session.answer`` does."""
    return _lessons.answer(request)


def run(request: str, alive: Callable[[str], None], show: Callable[[str], None]) -> str:
    """Run a cell, and return its tidied code, feedback and report. Request and reply are JSON.

    ``alive`` is called once modules have loaded, and then at each heartbeat, with its words.
    ``show`` is called with the HTML of each output. The reply also has an empty root for each
    lesson that the cell has made, and the steps of a run that ``isStepped``. If an edited earlier
    cell must be run first, the reply is only its place, as ``needs``.
    """
    asked = json.loads(request)
    try:  # before the start, or a slow download would count against the child's time
        exercise = catalogue.find(asked["exercise"]) if "exercise" in asked else None
    except DownloadError:
        return json.dumps("cannotLoad")  # one of the endings that runner.js knows
    roots: list[str] = []

    def watch(output: Output) -> None:
        if output.live is None:
            show(output_html(output))
        else:
            key = output_key(asked["key"], len(roots))
            _lessons.add(key, output.live, program)
            roots.append(live_output_html(key, Frame("")))

    program = Program(asked["code"], asked["seconds"], watch, lambda words: alive(str(words)))
    for name in _names.keys() & vars(builtins):  # "print = 3" must not spoil the whole page
        del _names[name]
    earlier = list(
        starmap(Earlier, zip_longest(asked.get("earlier", ()), asked.get("onScreen", ())))
    )
    if (needs := _earlier.prepare(program, earlier, asked.get("done", ()))) is not None:
        return json.dumps({"needs": needs})
    program.load_modules()
    alive("")
    report = recording = None
    if asked.get("isStepped"):
        recorder = Recorder(program)
        with recorder.recording():
            problem = _problem_in(program, partial(_rehearse, exercise, program, recorder))
        recording = recording_for_page(recorder, problem)
    elif isinstance(exercise, Exercise):
        report, problem = exercise.check(program)
    else:
        problem = _problem_in(program, partial(program.run, _names))
    return json.dumps(
        {
            "code": program.source,
            "said": feedback_html(program, problem),
            "roots": roots,
            "hasFailed": problem is not None,
            "line": problem and problem.line,
            "report": report and report.as_input().text,
            "recording": recording,
        }
    )


def _problem_in(program: Program, work: Callable[[], object]) -> Problem | None:
    with gathered_remarks() as remarks:
        result = program.attempt(work)
    program.notes += remarks
    return result if isinstance(result, Problem) else None


def _rehearse(exercise: object, program: Program, recorder: Recorder) -> None:
    """Run the code for the sake of its steps."""
    if isinstance(exercise, Rehearsed):
        exercise.rehearse(program, recorder)
    elif isinstance(exercise, Exercise):
        exercise.task.judge(program)
    else:
        program.run(_names)
