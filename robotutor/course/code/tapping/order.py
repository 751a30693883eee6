"""The exercise of putting lines in order. Any order that does the task passes."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from robotutor.course.code.tapping.exercise import Choices, Outcome, TappedExercise
from robotutor.course.code.tapping.running import listing, tried
from robotutor.i18n import Words, _, joined
from robotutor.runner.mistakes import Problem
from robotutor.tutor.exercises.exercise import Task
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.frame import Button, Buttons, Tone
from robotutor.tutor.inputs import Input, Press

INDENT = " " * 4
SHOWN_INDENT = "· · "  # a button would swallow spaces


@dataclass(frozen=True, kw_only=True)
class Order(TappedExercise):
    """Tap the lines of ``code`` into place. They keep their indentation."""

    task: Task
    kind = Kind.ORDER

    @cached_property
    def lines(self) -> dict[str, str]:
        """Each line under its button's key, shuffled in the same way on every visit."""
        lines = self.code.split("\n")
        mixed = sorted(lines, key=lambda line: crc32(f"{self.name} {line}".encode()))
        mixed = mixed[::-1] if mixed == lines else mixed
        return {f"line-{number}": line for number, line in enumerate(mixed, 1)}

    def chosen(self, choices: Choices, given: Input) -> Choices | None:
        if isinstance(given, Press) and given.button in self.lines.keys() - choices:
            return *choices, given.button
        return None

    def outcome(self, choices: Choices) -> Outcome:
        placed = [self.lines[key] for key in choices]
        dotted = {key: line.replace(INDENT, SHOWN_INDENT) for key, line in self.lines.items()}
        buttons = tuple(Button(key, dotted[key], enabled=key not in choices) for key in dotted)
        blocks = listing([dotted[key] for key in choices], len(buttons)), Buttons(buttons)
        if len(placed) < len(buttons):
            prompt = _("Which line comes next?") if placed else _("Tap the line that comes first.")
            return Outcome(self.task.show(None)._replace(blocks=blocks), prompt)
        judged, replay = tried(self.task, "\n".join(placed))
        playback = self.task.show(replay)._replace(blocks=blocks)
        if isinstance(judged, Problem):
            fault = _out_of_place(judged, placed)
        elif judged.passed:
            return Outcome(playback, judged.message, Tone.GOOD, waits=True)
        else:
            fault = judged.message
        said = joined([fault, _("Tap “Start again”, and try another order.")])
        return Outcome(playback, said, Tone.WRONG, waits=True)

    def input_for(self, choice: str) -> Input:
        return Press(choice)

    def right_choices(self) -> Choices:
        left = dict(self.lines)
        choices = []
        for line in self.code.split("\n"):
            choices.append(next(key for key in left if left[key] == line))
            del left[choices[-1]]
        return tuple(choices)

    def wrong_choices(self) -> list[Choices]:
        """The lines as they are offered, and the right order with two neighbours swapped."""
        right = self.right_choices()
        swaps = (
            (*right[:at], right[at + 1], right[at], *right[at + 2 :])
            for at in range(len(right) - 1)
        )
        tries = (tuple(self.lines), *swaps)
        return [each for each in tries if self.outcome(each).tone is Tone.WRONG]


def _out_of_place(problem: Problem, lines: list[str]) -> Words:
    """Why an order cannot run. The usual advice is to retype a line, which cannot be done here."""
    for number, (above, line) in enumerate(zip(["", *lines], [*lines, ""], strict=True), 1):
        if above.endswith(":") and _depth(line) <= _depth(above):
            return _(
                "Line {line} ends with a colon, so a line with more dots must come next.",
                line=number - 1,
            )
        if above.endswith(":") and _depth(line) > _depth(above) + 1:
            return _("Line {line} has too many dots to come next.", line=number)
        if not above.endswith(":") and _depth(line) > _depth(above):
            return _(
                "Line {line} starts with dots, so it belongs under a line with a colon.",
                line=number,
            )
    if problem.line and ("NameError" in problem.details or "SyntaxError" in problem.details):
        return _(
            "Line {line} comes too soon. It needs another line to go before it.", line=problem.line
        )
    return problem.sentence


def _depth(line: str) -> int:
    return (len(line) - len(line.lstrip())) // len(INDENT)
