"""The Python side of the worker in which a page runs a child's code."""

from __future__ import annotations

import ast
import builtins
import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from robotutor.apps import catalogue
from robotutor.hosts.html.code_cells import feedback_html, output_html, output_key
from robotutor.hosts.html.lesson import live_output_html
from robotutor.hosts.page.cell_lessons import CellSession
from robotutor.hosts.page.interpreter import DownloadError
from robotutor.runner.mistakes import Problem
from robotutor.runner.names import names_made, names_used
from robotutor.runner.program import Program
from robotutor.runner.screen import Output
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.frame import Frame

# As in a notebook, the cells of a page share their names. Each exercise starts afresh.
_names: dict[str, Any] = {}
_lessons = CellSession(_names)


def answer(request: str) -> str:
    """Answer a request about a lesson that a cell has made, as ``Session.answer`` does."""
    return _lessons.answer(request)


def run(request: str, start: Callable[[], None], show: Callable[[str], None]) -> str:
    """Run a cell, and return its tidied code, feedback and report. Request and reply are JSON.

    ``start`` is called once modules have loaded, and ``show`` with the HTML of each output. The
    reply also has an empty root for each lesson that the cell has made.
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

    program = Program(asked["code"], asked["seconds"], watch)
    for name in _names.keys() & vars(builtins):  # "print = 3" must not spoil the whole page
        del _names[name]
    for source in _helpers(program, asked.get("earlier", ())):
        helper = Program(source)
        helper.load_modules()
        helper.attempt(partial(helper.run, _names))
    program.load_modules()
    start()
    report = None
    if isinstance(exercise, Exercise):
        report, problem = exercise.check(program)
    else:
        result = program.attempt(partial(program.run, _names))
        problem = result if isinstance(result, Problem) else None
    return json.dumps(
        {
            "code": program.source,
            "said": feedback_html(program, problem),
            "roots": roots,
            "line": problem and problem.line,
            "report": report and report.as_input().text,
        }
    )


def _helpers(program: Program, earlier: Sequence[str]) -> list[str]:
    """The earlier cells that make names which are missing, as a child may start half-way down.

    They are run as the book has them, never as they were edited.
    """
    result = program.attempt(program.parsed)
    missing = set() if isinstance(result, Problem) else names_used(result) - set(_names)
    needed: list[str] = []
    for source in reversed(earlier):
        tree = ast.parse(source)
        made = names_made(tree)
        if missing & made or ("*" in made and missing - vars(builtins).keys()):
            needed.insert(0, source)
            missing = (missing - made | names_used(tree)) - set(_names)
    return needed
