"""Reading a record, board or progress file of ten times the usual size, beside the usual one."""

from __future__ import annotations

import tracemalloc
from collections.abc import Callable, Iterator
from statistics import median
from time import process_time
from typing import Any

from benchmarks.result import Result
from robotutor import roboquest, tanks
from robotutor.apps import catalogue
from robotutor.bots.chance import random_bot
from robotutor.bots.match import play
from robotutor.records import Record
from robotutor.tanks.house import ARMIES
from robotutor.tutor.progress import Child, Progress, read_progress, written

USUAL_ACTIONS = 300
USUAL_BOARD, LARGE_BOARD = (9, 7), (26, 25)  # 63 and 650 cells
ROUNDS = 15

Reader = Callable[[bytes], object]


def _records(start: Any) -> list[bytes]:
    for seed in range(100):
        actions = play(start, {"red": random_bot, "blue": random_bot}, seed, 2000).actions
        if len(actions) >= 10 * USUAL_ACTIONS:
            sizes = (USUAL_ACTIONS, 10 * USUAL_ACTIONS)
            return [str(Record.of(start, actions[:size])).encode() for size in sizes]
    raise RuntimeError("no random game was long enough")


def _board(width: int, height: int) -> bytes:
    """The full house board, repeated to fill the size."""
    house = roboquest.Board.house()
    rows = (house.rows[y % house.height] for y in range(height))
    lines = (",".join(str(row[x % house.width]) for x in range(width)) for row in rows)
    return "\n".join(lines).encode()


def _progress(children: int) -> bytes:
    """Each child has won every star."""
    stars = {
        name: 3 for slug in catalogue.modules() for name, _lesson in catalogue.lessons_of(slug)
    }
    return written(Progress({f"child {n}": Child(stars) for n in range(children)}), 1).encode()


def _seconds(read: Reader, content: bytes, times: int) -> float:
    began = process_time()
    for _time in range(times):
        read(content)
    return (process_time() - began) / times


def _peak_bytes(read: Reader, content: bytes) -> int:
    tracemalloc.start()
    read(content)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def measure() -> Iterator[Result]:
    match = tanks.new_match([ARMIES["pack"], ARMIES["pair"]], wins=9)
    files: list[tuple[str, Reader, list[bytes]]] = [
        ("RoboQuest record", Record.load, _records(roboquest.start())),
        ("Tank Battle record", Record.load, _records(match)),
        ("board", roboquest.Board.load, [_board(*USUAL_BOARD), _board(*LARGE_BOARD)]),
        ("progress", read_progress, [_progress(3), _progress(30)]),
    ]
    for name, read, (usual, large) in files:
        times = [(_seconds(read, usual, 10), _seconds(read, large, 1)) for _round in range(ROUNDS)]
        short, long = (median(column) for column in zip(*times, strict=True))
        detail = f"{long * 1000:.1f} and {short * 1000:.1f} ms"
        yield Result(f"{name}, ten times the size: time", long / short, at_most=12, detail=detail)
        less, more = _peak_bytes(read, usual), _peak_bytes(read, large)
        detail = f"{more / 1000:.0f} and {less / 1000:.0f} kB"
        yield Result(f"{name}, ten times the size: memory", more / less, at_most=12, detail=detail)
