"""Explaining runtime errors: code that Python can read, but that goes wrong as it runs."""

from __future__ import annotations

import ast
import re
from types import TracebackType

from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import _
from robotutor.runner.limits import Stopped
from robotutor.runner.mistakes.known_errors import explain_known
from robotutor.runner.mistakes.lines import lines_of
from robotutor.runner.mistakes.place import Place
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.spelling import is_one_slip
from robotutor.runner.mistakes.unknown_names import (
    explain_attribute,
    explain_import,
    explain_local,
    explain_name,
)
from robotutor.runner.mistakes.wrong_values import comma_in_number, explain_value


def explain_runtime_error(error: BaseException, source: str, file: str) -> Problem:
    """The Problem for an error that was raised while the code ran."""
    steps: list[TracebackType] = []
    step, count = error.__traceback__, source.count("\n") + 1
    while step:
        if step.tb_frame.f_code.co_filename == file and 0 < (step.tb_lineno or 0) <= count:
            steps.append(step)
        step = step.tb_next
    if not steps:
        return _wrong_def(error, source) or explain_known(error)
    if isinstance(error, RecursionError):  # the last call may have failed on any line at all
        return explain_known(error)._replace(line=steps[len(steps) // 2].tb_lineno)
    place = Place(steps[-1], source)
    if isinstance(error, Stopped) and error.kind == "too-long":
        return explain_known(error)._replace(line=_endless_line(place.tree, steps))
    problem = _at_its_place(error, place)
    problem = problem or explain_known(error, place.written(place.node) if place.node else "")
    return problem._replace(line=problem.line or place.line.number)


def _wrong_def(error: BaseException, source: str) -> Problem | None:
    """The Problem if an exercise or a game could not call the code's function, as it is defined."""
    found = isinstance(error, TypeError) and re.match(r"(\w+)\(\) (takes|missing) ", str(error))
    if not found:
        return None
    name = found[1]
    if name == "bot":
        said = _("A bot is given just the game: write def bot(game):")
    elif found[2] == "takes":
        said = _("This def needs a name in its brackets for each thing that {name} is given.")
    else:
        said = _("This def has more names in its brackets than {name} is given.")
    for line in reversed(lines_of(source)):
        if re.match(rf"def +{name} *\(", line.code):
            return Problem("wrong-def", said.with_values(name=shown(name)), line.number)
    return None


def _endless_line(tree: ast.Module, steps: list[TracebackType]) -> int:
    """A while loop is likelier to blame than whatever was running inside it."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While)]
    for step in reversed(steps):
        for loop in reversed(loops):
            if loop.lineno <= step.tb_lineno <= (loop.end_lineno or 0):
                return loop.lineno
    return steps[-1].tb_lineno


def _at_its_place(error: BaseException, place: Place) -> Problem | None:
    match error:
        case Stopped(kind="missing-brackets"):
            return place.offering(explain_known(error), place.line.with_all(r"(?<=\w)$", "()"))
        case InputError():
            return comma_in_number(place) or _at_its_word(error, place)
        case UnboundLocalError():
            return explain_local(place)
        case NameError(name=str(name)):
            return explain_name(name, place)
        case AttributeError(name=str(name), obj=owner) if owner is not None:
            is_store = isinstance(getattr(place.node, "ctx", None), ast.Store)
            return None if is_store else explain_attribute(name, owner, place)
        case ImportError():
            return explain_import(error, place)
    return explain_value(error, place)


def _at_its_word(error: InputError, place: Place) -> Problem | None:
    """The Problem on the one line whose text has the refused word, such as a word of a board.

    The call that read it may be far below.
    """
    if not error.word:
        return None
    word = re.compile(rf"(?<![\w-]){re.escape(error.word)}(?![\w-])")
    found = [
        (line, each)
        for line in place.lines
        for each in word.finditer(line.text)
        if line.code[each.start() : each.start() + 1] == '"'
    ]
    if len(found) != 1:
        return None
    line, at = found[0]
    problem = explain_known(error)._replace(line=line.number)
    if error.guess and is_one_slip(error.word.lower(), error.guess):
        return place.offering(problem, line.with_part(*at.span(), error.guess), line)
    return problem
