"""The task of printing the right lines, and the screen on which they appear one by one."""

from __future__ import annotations

import io
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from robotutor.course.code.tasks.lines import SHORTEST_BEAT, STRIP, line_being_run, line_strip
from robotutor.course.code.tasks.needs import Needs, passed_if_met
from robotutor.files import latin, shown
from robotutor.i18n import Message, Words, _, joined
from robotutor.picture.palette import GOLD, MINT, NIGHT, SILVER
from robotutor.picture.scene import Beat, Group, Label, Scene
from robotutor.picture.shapes import box, fitted, inked
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Playback, ShowsPrinting, Verdict

WIDTH, HEAD, ROW, ROWS, GAP = 560, 56, 38, 7, 16


class Printed(NamedTuple):
    """One line of output, with the number and the code of the line that printed it."""

    line: int
    code: str
    text: str


def run_printing(program: Program, log: list[Printed], **names: object) -> None:
    """Run a program with these variables, and add each line that it prints to the log."""
    is_open = False  # the last print ended in the middle of a line

    def logged_print(*values: object, **how: Any) -> None:
        nonlocal is_open
        print(*values, **how)  # first, since the screen stops code that prints too much
        written = io.StringIO()
        how["file"] = written
        print(*values, **how)
        for text in written.getvalue().splitlines(keepends=True):
            before = log.pop().text if is_open else ""
            log.append(Printed(*line_being_run(program), before + text.rstrip("\n")))
            is_open = not text.endswith("\n")

    program.run({"print": logged_print, **names})


def with_hidden_difference(fault: Message, got: object, wanted: object) -> Words:
    """The fault, and where to look if the two texts seem the same on a screen."""
    if not isinstance(got, str) or not isinstance(wanted, str):
        return fault
    if "".join(got.split()) == "".join(wanted.split()):
        return joined([fault, _("Check the spaces.")])
    if not got.isascii() and latin(got.lower()) == wanted.lower():
        return joined([fault, _("There's a Russian letter that looks like an English one.")])
    return fault


@dataclass(frozen=True)
class Printout(ShowsPrinting):
    """The task of printing exactly these lines."""

    wanted: Sequence[str]
    because: Words
    needs: Needs | None = None

    def judge(self, program: Program) -> Verdict:
        log: list[Printed] = []
        program.replay = log
        run_printing(program, log)
        if fault := self._fault(log):
            return Verdict(False, fault)
        return passed_if_met(program, self.needs, self.because)

    def _fault(self, log: Sequence[Printed]) -> Words | None:
        for printed, wanted in zip_longest(log, self.wanted):
            if printed is None:
                return _("The code has ended, but it still had to print {wanted}.", wanted=wanted)
            text = shown(printed.text) or _("an empty line")
            if wanted is None:
                return _(
                    "Line {line} printed {text}, and that's one too many.",
                    line=printed.line,
                    text=text,
                )
            if printed.text.strip() != wanted:
                fault = _(
                    "Line {line} printed {text}, but we need {wanted} there.",
                    line=printed.line,
                    text=text,
                    wanted=wanted,
                )
                return with_hidden_difference(fault, printed.text, wanted)
        return None

    def show(self, replay: Any) -> Playback:
        return printing([Printed(*entry) for entry in replay or ()], self.wanted)


def printing(log: Sequence[Printed], wanted: Sequence[str] = ()) -> Playback:
    """A screen that fills line by line, beside one with the ``wanted`` lines if there are any."""
    texts = [str(printed.text) for printed in log]
    beats = [
        Beat(_screens(texts[:count], wanted, printed), 2 * SHORTEST_BEAT)
        for count, printed in enumerate(log[:ROWS], 1)
    ]
    first = [Beat(_screens([], wanted), SHORTEST_BEAT)] if beats else []
    return Playback(_screens(texts, wanted), (*first, *beats))


def _screens(texts: Sequence[str], wanted: Sequence[str], lit: Printed | None = None) -> Scene:
    texts = [*texts[: ROWS - 1], "…"] if len(texts) > ROWS else texts
    screens = [(_("Python prints"), texts, MINT)]
    if wanted:
        screens.append((_("We need"), wanted, GOLD))
    width, height = (WIDTH + GAP) / len(screens) - GAP, HEAD + ROWS * ROW
    ground, pieces, told = [], [], []
    for index, (title, rows, colour) in enumerate(screens):
        left = index * (width + GAP)
        case = inked(box(2, 2, width - 4, height - 4, 18), NIGHT)
        ground.append(Group((case, fitted(title, width / 2, 28, 24, width - 24, SILVER)), left))
        for row, text in enumerate(map(shown, rows)):
            size = fitted(text, 0, 0, 30, width - 36).size
            label = Label(text, 18, 0, size, colour, "start")
            pieces.append(Group((label,), left, HEAD + (row + 0.3) * ROW, key=f"{index}:{row}"))
        told.append(joined([title, ", ".join(map(shown, rows))], ": "))
    if lit:
        pieces.append(line_strip(lit.line, lit.code, WIDTH, height))
    name, text_only = joined(told, ". "), joined(told, "\n")
    return Scene(WIDTH, height + STRIP, name, tuple(ground), tuple(pieces), text=text_only)
