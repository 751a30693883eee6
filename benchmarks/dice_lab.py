"""The numpy dice lab, beside a plain loop and beside numpy drawing the same dice alone."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from functools import partial
from time import process_time
from timeit import repeat

import numpy as np

from benchmarks.result import Result
from robotutor import simulate

TIMES = simulate.TIMES


def _die() -> int:
    return random.randint(1, 6)


def _shot() -> int:
    damage = sum(_die() >= 4 for _each in range(3))
    return damage + (damage < 3 and _die() >= 4)


def _ram() -> str:
    mine_left, theirs_left = _die() < 4, _die() < 6
    if mine_left:
        return "neither" if theirs_left else "win"
    return "lose" if theirs_left else "both"


def _guard() -> bool:
    return _die() <= 3 and (_die() > 3 or _die() > 3)


# The lab's call, one try in plain Python, and the dice that a try draws.
EXPERIMENTS: dict[str, tuple[Callable[[], object], Callable[[], object], int]] = {
    "rolls": (lambda: simulate.rolls(2), lambda: _die() + _die(), 2),
    "shots": (lambda: simulate.shots(3, locator=True), _shot, 4),
    "rams": (lambda: simulate.rams(4, 6), _ram, 2),
    "guards": (lambda: simulate.guards(3, 2), _guard, 3),
}


def _seconds(work: Callable[[], object], runs: int) -> float:
    return min(repeat(work, timer=process_time, number=1, repeat=runs))


def _loop(one_try: Callable[[], object]) -> object:
    return [one_try() for _try in range(TIMES)]


def _drawing(dice: int) -> float:
    """The time with whichever size of number numpy draws fastest."""
    draw = np.random.default_rng().integers
    sizes = (np.uint8, np.int16, np.int64)
    return min(_seconds(partial(draw, 1, 7, (dice, TIMES), size), 20) for size in sizes)


def measure() -> Iterator[Result]:
    for name, (lab, one_try, dice) in EXPERIMENTS.items():
        ours = _seconds(lab, 20)
        loop, draw = _seconds(partial(_loop, one_try), 2), _drawing(dice)
        detail = f"lab {ours * 1000:.2f} ms, loop {loop * 1000:.0f} ms, draw {draw * 1000:.2f} ms"
        yield Result(f"{name}: times as fast as a plain loop", loop / ours, 20, detail=detail)
        yield Result(f"{name}: times the cost of the dice alone", ours / draw, at_most=3)
