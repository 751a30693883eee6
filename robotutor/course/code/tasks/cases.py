"""Tasks that try the same code on several cases, so that an answer typed in by hand fails."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

from robotutor.course.code.tasks.printout import Printed, run_printing, with_hidden_difference
from robotutor.dice import FACES
from robotutor.files import shown
from robotutor.i18n import Message, Words, _
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Playback, ShowsPrinting, Verdict
from robotutor.tutor.frame import Table


def _as_code(value: object) -> str:
    """A value as a child would type it. The book writes text in double quotes."""
    return repr(value).replace("'", '"')


def _signed(got: object, is_right: bool) -> str:
    return "" if got is None else f"{'✓' if is_right else '✗'} {got}"


@dataclass(frozen=True)
class Calls:
    """The task of writing a function. Each case is its arguments, and then what it must return."""

    function: str
    cases: Sequence[tuple[object, ...]]
    because: Words

    def judge(self, program: Program) -> Verdict:
        program.replay = []
        function = program.run({}).get(self.function)
        if not callable(function):
            return Verdict(
                False, _("I need a function called {name}. Start it with def.", name=self.function)
            )
        faults = []
        for *arguments, wanted in self.cases:
            got = function(*deepcopy(arguments))
            is_right = isinstance(got, type(wanted) | float) and got == wanted
            program.replay.append((shown(_as_code(got)), is_right))
            if not is_right:
                faults.append(self._fault(arguments, got, wanted))
        return Verdict(not faults, faults[0] if faults else self.because)

    def _call(self, arguments: Sequence[object]) -> str:
        return f"{self.function}({', '.join(map(_as_code, arguments))})"

    def _fault(self, arguments: Sequence[object], got: object, wanted: object) -> Words:
        call, right = self._call(arguments), _as_code(wanted)
        if got is None:
            return _("{call} gave no answer. It needs to return {wanted}.", call=call, wanted=right)
        fault = _(
            "{call} answered {got}, but it should answer {wanted}.",
            call=call,
            got=shown(_as_code(got)),
            wanted=right,
        )
        return with_hidden_difference(fault, got, wanted)

    def show(self, replay: Any) -> Playback:
        answers = [_signed(got, is_right) for got, is_right in replay or ()]
        rows = tuple(
            (self._call(case[:-1]), _as_code(case[-1]), answer or "")
            for case, answer in zip_longest(self.cases, answers)
        )
        return Playback(blocks=(Table((_("We ask"), _("We need"), _("It answers")), rows),))


def _said_for_each_roll(program: Program) -> list[str]:
    """Run the code with each number of a die as ``roll``, and give what it prints each time."""
    said: list[str] = []
    program.replay = said
    for roll in FACES:
        log: list[Printed] = []
        run_printing(program, log, roll=roll)
        said.append(" ".join(printed.text for printed in log).strip())
    return said


def _own_roll(program: Program) -> Message | None:
    """What to say if the code throws away the roll that it is given, as in ``roll = 4``."""
    for node in program.parsed().body:
        match node:
            case ast.Assign([ast.Name("roll")], ast.Constant()):
                said = _("I try every roll, but line {line} changes it. Take that line away.")
                return said.with_values(line=node.lineno)
    return None


@dataclass(frozen=True)
class EveryRoll(ShowsPrinting):
    """The task of printing the right words for each ``roll`` from 1 to 6."""

    wanted: Sequence[str]
    because: Words

    def judge(self, program: Program) -> Verdict:
        for roll, said, wanted in zip(
            FACES, _said_for_each_roll(program), self.wanted, strict=True
        ):
            if said == wanted:
                continue
            fault = _("When roll is {roll}, your code prints nothing. We need {wanted}.")
            if said:
                fault = _("When roll is {roll}, your code prints {said}. We need {wanted}.")
            fault = fault.with_values(roll=roll, said=shown(said), wanted=wanted)
            return Verdict(False, _own_roll(program) or with_hidden_difference(fault, said, wanted))
        return Verdict(True, self.because)

    def show(self, replay: Any) -> Playback:
        rows = tuple(
            (str(roll), wanted, _signed(said and shown(said), said == wanted))
            for roll, wanted, said in zip_longest(FACES, self.wanted, list(replay or ())[:6])
        )
        return Playback(blocks=(Table(("roll", _("We need"), _("Python prints")), rows),))


@dataclass(frozen=True)
class Story(ShowsPrinting):
    """The task of telling any story, with at least so many ``endings`` that ``roll`` picks."""

    endings: int
    because: Words

    def judge(self, program: Program) -> Verdict:
        endings = len(set(_said_for_each_roll(program)) - {""})
        if endings < self.endings:
            return Verdict(
                False,
                _own_roll(program)
                or _(
                    "Keep going! Different endings so far: {endings} of {least}.",
                    endings=endings,
                    least=self.endings,
                ),
            )
        return Verdict(True, self.because)

    def show(self, replay: Any) -> Playback:
        told = zip_longest(FACES, list(replay or ())[:6], fillvalue="")
        rows = tuple((str(roll), str(said)) for roll, said in told)
        return Playback(blocks=(Table(("roll", _("Python prints")), rows),))
