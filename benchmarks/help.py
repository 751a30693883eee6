"""A hint or a new puzzle beside an ordinary tap.

Long work comes in pieces, with "thinking" shown and a button that stops it. A wait is the CPU time
of all its pieces, from the press to the frame that has the answer. Each challenge is asked for all
three hints in its first position, where the solver has the furthest to look.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from statistics import median, quantiles
from time import process_time

from benchmarks.result import Result
from robotutor.apps import catalogue
from robotutor.hosts.html.lesson import lesson_html
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.lesson import Context, Presenter

PRACTICE = "practice/puzzles"
PUZZLES = 100
REPEATS = 3


def waits(presenter: Presenter, inputs: Iterable[Input]) -> Iterator[float]:
    """The seconds from each input to its last frame as HTML, with all the Ticks on the way."""
    for given in inputs:
        began, busy = process_time(), True
        while busy:
            frame = presenter.handle(given)
            lesson_html(PRACTICE, frame)
            busy, given = frame.busy, Tick()
        yield process_time() - began


def steadied(opened: Callable[[], Presenter], inputs: list[Input]) -> list[float]:
    runs = [list(waits(opened(), inputs)) for _run in range(REPEATS)]
    return [median(same_wait) for same_wait in zip(*runs, strict=True)]


def measure() -> Iterator[Result]:
    for game in (each.name for each in all_games()):
        lessons = (
            found
            for slug in catalogue.parts()[game].modules
            for found in catalogue.lessons_of(slug)
        )
        taps: list[float] = []
        hints: list[float] = []
        for lesson_id, lesson in lessons:
            if isinstance(lesson, Challenge):
                gc.collect()
                opened = partial(_open, lesson_id)
                taps += steadied(opened, list(lesson.solution()[:-1]))
                hints += steadied(opened, [Press("hint")] * 3)
        puzzles = steadied(partial(_open, PRACTICE), [Press(f"topic:{game}")] * PUZZLES)
        tap = median(taps)
        for what, times in (("hint", hints), ("new puzzle", puzzles)):
            detail = (
                f"{max(times) * 1000:.1f} ms against {tap * 1000:.2f} ms; "
                f"95th percentile {quantiles(times, n=20)[-1] / tap:.1f} taps"
            )
            yield Result(
                f"{game}: longest whole wait for a {what} / median tap",
                max(times) / tap,
                at_most=10,
                detail=detail,
            )


def _open(lesson_id: str) -> Presenter:
    return catalogue.find(lesson_id).open(Context(lesson_id))
