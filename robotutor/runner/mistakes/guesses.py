"""Choosing among guesses at what a line was meant to be.

A repair is offered only if Python reads it, its names exist, it does something, and no other guess
is about as likely.
"""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from robotutor.i18n import Words
from robotutor.runner.mistakes.lines import UNREADABLE, Line, lines_of, tree_of, tree_of_line
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.scope import GAP, UNKNOWN, Scope
from robotutor.runner.mistakes.vetting import faulty_lines, untidiness

# What makes a guess less likely, beside its own cost. Guesses less than MARGIN apart are rivals.
UNTIDY, FAULT_ELSEWHERE, STILL_UNREADABLE, MARGIN = 2, 4, 20, 1
MOST_READ = 150_000  # letters of source that are read again, over all the guesses at one mistake


class Guess(NamedTuple):
    """One reading of a mistake, and the line as it would then be. A lower ``cost`` is likelier.

    ``is_sure`` says that the message is true even if the repair is not the one wanted.
    ``is_blind`` marks an edit that was tried for no reason, which must mend the whole code.
    """

    kind: str
    message: Words
    line: Line
    mended: str
    cost: float = 0
    is_sure: bool = False
    is_blind: bool = False

    def problem(self, with_repair: bool) -> Problem:
        offered = self.mended if with_repair and GAP not in self.mended else None
        return Problem(self.kind, self.message, self.line.number, offered)


class _Reading(NamedTuple):
    cost: float
    guess: Guess
    meaning: str
    works: bool


def likeliest(
    guesses: Iterable[Guess], source: str, given: Mapping[str, object], is_live: bool = False
) -> Problem | None:
    """The Problem of the best guess, with its repair only if that is beyond doubt.

    ``given`` and ``is_live`` are as for ``Scope``.
    """
    readings: list[_Reading] = []
    room = MOST_READ // (len(source) + 1)
    for guess in guesses:
        if guess.mended == guess.line.text or (guess.is_blind and not tree_of_line(guess.mended)):
            continue
        if (room := room - 1) < 0:
            break
        if reading := _read(guess, source, {**given, GAP: UNKNOWN}, is_live):
            readings.append(reading)
    readings.sort(key=lambda reading: reading.cost)
    working = [each for each in readings if each.works]
    rivals = [each for each in working if each.cost < working[0].cost + MARGIN]
    if len({each.meaning for each in rivals}) == 1:
        return rivals[0].guess.problem(with_repair=True)
    if len({each.guess.message for each in rivals}) == 1:
        return rivals[0].guess.problem(with_repair=False)
    sure = (each.guess for each in (*rivals, *readings) if each.guess.is_sure)
    return next((guess.problem(with_repair=False) for guess in sure), None)


def _read(guess: Guess, source: str, given: dict[str, object], is_live: bool) -> _Reading | None:
    first = guess.line.number
    own = range(first, first + guess.mended.count("\n") + 1)
    mended = str(Problem("", "", first, guess.mended).mend(source))
    cost = guess.cost + UNTIDY * (untidiness(guess.mended) - untidiness(guess.line.text))
    if error := syntax_error_in(mended):
        is_here = error.lineno in own and "expected an indented" not in error.msg
        if guess.is_blind or is_here or not tree_of_line(guess.mended):
            return None
        if "unexpected indent" in error.msg and error.lineno == own.stop:
            return None
        cost += STILL_UNREADABLE
    tree = tree_of(mended) or _readable_lines(mended)
    is_sum = not re.search(r"(?<![=<>!])=(?!=)", guess.line.code) and "robot" not in given
    scope = Scope(tree, given, is_live)
    faults = list(faulty_lines(tree, scope, shows_last=is_sum and not guess.is_blind))
    works = not any(line in own for line in faults)
    return _Reading(cost + FAULT_ELSEWHERE * len(faults), guess, ast.dump(tree), works)


def syntax_error_in(source: str) -> SyntaxError | None:
    """The error that keeps Python from compiling the source, if there is one."""
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", dont_inherit=True)
    except UNREADABLE as error:
        return error if isinstance(error, SyntaxError) else SyntaxError(str(error))
    return None


def _readable_lines(source: str) -> ast.Module:
    trees = (tree_of_line(line.text, line.number) for line in lines_of(source) if line.code)
    return ast.Module([statement for tree in trees if tree for statement in tree.body], [])
