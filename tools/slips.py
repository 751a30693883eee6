"""Make slips in every exercise's solution, and measure the help that they get.

    python -m tools.slips --seed 2 --each 30
    python -m tools.slips --show wrong general --language ru

A slip drops, doubles, swaps or mistypes one sign or one word. Only those that end in an error are
counted. It fails if a figure is under its target.
"""

from __future__ import annotations

import argparse
import ast
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.course.code.tasks.duel import Duel
from robotutor.i18n import LANGUAGES, Message, speaking
from robotutor.runner.mistakes import Problem
from robotutor.runner.program import Program
from robotutor.tutor.exercises.exercise import Exercise

TARGETS = {"specific": 0.80, "repaired": 0.50, "right": 0.95}
DUEL_GAMES = 2
SECONDS = 1
# Kinds of reply that say where Python stopped, or show a model line, but not what is wrong.
GENERAL = ("other", "unreadable", "loop-shape", "def-shape", "import-shape")
WAYS = ("drop", "double", "swap", "mistype")
_ROWS = ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./")
_SHIFTED = ("!@#$%^&*()_+", "QWERTYUIOP{}", 'ASDFGHJKL:"', "ZXCVBNM<>?")
_PIECE = re.compile(r"\w+|\S")


class Slip(NamedTuple):
    """A solution with one slip, on this line and in this sign or word."""

    code: str
    line: int
    piece: str


class Outcome(NamedTuple):
    """The reply to a slip that failed. ``is_right`` is None if no repair was offered."""

    lesson_id: str
    slip: Slip
    problem: Problem
    is_right: bool | None

    @property
    def is_specific(self) -> bool:
        """Whether the reply names a mistake, and leads to the slip.

        It leads there if it is on the slip's line, quotes the word that slipped, or has a repair
        that is right. A reply with a wrong repair is never specific.
        """
        if self.problem.kind in GENERAL or self.is_right is False:
            return False
        message = self.problem.message
        quoted = [value for _blank, value in message.values] if isinstance(message, Message) else []
        return (
            self.problem.line == self.slip.line or self.slip.piece in quoted or bool(self.is_right)
        )

    @property
    def group(self) -> str:
        if self.is_right is not None:
            return "right" if self.is_right else "wrong"
        return "unrepaired" if self.is_specific else "general"


def exercises() -> Iterator[tuple[str, Exercise]]:
    """Every exercise of the code club, with its id."""
    for slug in catalogue.parts()["code"].modules:
        for lesson_id, lesson in catalogue.lessons_of(slug):
            if isinstance(lesson, Exercise):
                yield lesson_id, lesson


def make_slip(code: str, chance: random.Random) -> Slip:
    """The code with one slip. Every sign and word is as likely, and so is each of the WAYS."""
    pieces = list(_PIECE.finditer(code))
    index = chance.randrange(len(pieces))
    piece, (start, end) = pieces[index][0], pieces[index].span()
    match chance.choice(WAYS):
        case "drop":
            typed = ""
            if code[end : end + 1] == " " and code[start - 1 : start] in ("", " ", "\n"):
                end += 1  # nobody leaves the space of a word that they forgot
        case "double":
            typed = f"{piece} {piece}" if piece[0].isalnum() else piece * 2
        case "swap":
            typed = piece
            for after in pieces[index + 1 : index + 2]:
                if "\n" not in (between := code[end : after.start()]):
                    typed, end = after[0] + between + piece, after.end()
        case _:
            typed = _mistyped(piece, chance)
    return Slip(code[:start] + typed + code[end:], code.count("\n", 0, start) + 1, piece)


def _mistyped(piece: str, chance: random.Random) -> str:
    """A key beside the right one, or the wrong Shift; in a word, also a letter lost or moved."""
    place = chance.randrange(len(piece))
    before, key, after = piece[:place], piece[place], piece[place + 1 :]
    keys = [
        near
        for row, other in zip((*_ROWS, *_SHIFTED), (*_SHIFTED, *_ROWS), strict=True)
        if (at := row.find(key)) >= 0
        for near in (*row[max(at - 1, 0) : at], *row[at + 1 : at + 2], other[at])
    ]
    ways = [before + chance.choice(keys or [key]) + after]
    if piece[1:]:
        ways += [before + after, before + key * 2 + after, before + after[:1] + key + after[1:]]
    return chance.choice(ways)


@cache
def _behaviour(lesson_id: str, code: str) -> Problem | tuple[object, ...]:
    """The code's Problem; or else its verdict, all that it printed and all that it did."""
    exercise = catalogue.find(lesson_id)
    assert isinstance(exercise, Exercise)
    if isinstance(exercise.task, Duel):
        exercise = replace(exercise, task=replace(exercise.task, games=DUEL_GAMES, needed=1))
    program = Program(code, exercise.seconds if isinstance(exercise.task, Duel) else SECONDS)
    verdict = exercise.judge(program)
    if isinstance(verdict, Problem):
        return verdict
    # A replay quotes the code, which may differ where the behaviour does not.
    replay = json.dumps(program.replay)
    for quoted in (code, *(line.strip()[:60] for line in code.split("\n"))):
        replay = replay.replace(json.dumps(quoted), '""')
    return verdict.passed, [output.text for output in program.screen.outputs], replay


def _behaves_as(lesson_id: str, code: str, solution: str) -> bool:
    try:
        if ast.dump(ast.parse(code)) == ast.dump(ast.parse(solution)):
            return True
    except SyntaxError:
        return False
    return _behaviour(lesson_id, code) == _behaviour(lesson_id, solution)


def outcomes(seed: int, each: int) -> Iterator[Outcome]:
    """What came of the slips that failed, out of ``each`` tries for each exercise."""
    for lesson_id, exercise in exercises():
        chance, solution = random.Random(f"{seed} {lesson_id}"), exercise.solution
        for slip in dict.fromkeys(make_slip(solution, chance) for _try in range(each)):
            if slip.code != solution and isinstance(
                problem := _behaviour(lesson_id, slip.code), Problem
            ):
                mended = problem.mend(slip.code)
                is_right = None if mended is None else _behaves_as(lesson_id, mended, solution)
                yield Outcome(lesson_id, slip, problem, is_right)


def counts(found: list[Outcome]) -> dict[str, tuple[int, int]]:
    """For each of the TARGETS, how many met it and out of how many."""
    groups = Counter(outcome.group for outcome in found)
    repaired = groups["right"] + groups["wrong"]
    return {
        "specific": (sum(outcome.is_specific for outcome in found), len(found)),
        "repaired": (repaired, len(found)),
        "right": (groups["right"], repaired),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--each", type=int, default=30, help="slips to try in each exercise")
    parser.add_argument(
        "--show", nargs="*", default=(), choices=("right", "wrong", "unrepaired", "general")
    )
    parser.add_argument("--language", default="en", choices=LANGUAGES)
    options = parser.parse_args()
    found = list(outcomes(options.seed, options.each))
    with speaking(options.language):
        for outcome in sorted(found, key=lambda outcome: (outcome.group, outcome.problem.kind)):
            if outcome.group in options.show:
                slip, problem = outcome.slip, outcome.problem
                typed = slip.code.split("\n")[slip.line - 1].strip()
                repair = f" -> {problem.mended_line.strip()}" if problem.mended_line else ""
                print(f"{outcome.group} | {slip.line}: {typed} | {problem.sentence}{repair}")
    print(f"{len(found)} slips failed, in {len({each.lesson_id for each in found})} exercises")
    figures = counts(found)
    for name, (count, total) in figures.items():
        print(f"{name}: {count} of {total}, {count / total:.1%} (target {TARGETS[name]:.0%})")
    raise SystemExit(any(count < TARGETS[name] * total for name, (count, total) in figures.items()))


if __name__ == "__main__":
    main()
