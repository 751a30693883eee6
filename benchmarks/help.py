"""A hint or a new puzzle beside an ordinary tap.

Long work comes in pieces, with "thinking" shown and a button that stops it, so what is measured
is the longest wait for any one answer.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from statistics import median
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
    """The seconds from each input, or Tick, to its frame as HTML."""
    for given in inputs:
        busy = True
        while busy:
            began = process_time()
            frame = presenter.handle(given)
            lesson_html(PRACTICE, frame)
            yield process_time() - began
            busy, given = frame.busy, Tick()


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
            detail = f"{max(times) * 1000:.1f} ms against {tap * 1000:.2f} ms"
            yield Result(
                f"{game}: longest wait for a {what} / median tap",
                max(times) / tap,
                at_most=10,
                detail=detail,
            )


def _open(lesson_id: str) -> Presenter:
    return catalogue.find(lesson_id).open(Context(lesson_id))
