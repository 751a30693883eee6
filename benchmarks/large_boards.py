"""The RoboQuest expert on crowded 26 x 26 boards: its turn beside one on ``full``, and its wins.

A turn is the CPU time of all the expert's decisions in it, in seeded games against itself. Every
board starts with cold caches, so the first turns include the making of the expert's tables.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from statistics import mean
from time import process_time
from typing import Any

from benchmarks._large_boards import large_boards
from benchmarks.result import Result
from robotutor.bots.match import duel, play
from robotutor.bots.roboquest import expert, rookie
from robotutor.roboquest import Action, Board, Happening, Side, State, start

TURNS = 60
DUELS = {"like full": 100, "no empty cell": 100}


def measure() -> Iterator[Result]:
    boards, on_full = large_boards(), _turns(Board.house())
    for name, board in boards.items():
        times = _turns(board)
        for what, of in (("mean", mean), ("longest", max)):
            yield Result(
                f"{name}: the expert's {what} turn, over that on full",
                of(times) / of(on_full),
                at_most=10,
                detail=f"{of(times) * 1000:.0f} ms against {of(on_full) * 1000:.0f} ms",
            )
    for name, games in DUELS.items():
        yield _strength(name, start(boards[name]), games)


def _strength(name: str, state: State, games: int) -> Result:
    share = duel(lambda _seed: state, expert, rookie, games)
    return Result(f"{name}: expert beats rookie, %", 100 * share.value, 65, detail=str(share))


def _turns(board: Board) -> list[float]:
    """The seconds that each of the first TURNS turns takes."""
    times = [0.0]

    def timed(state: State) -> Action:
        began = process_time()
        action = expert(state)
        times[-1] += process_time() - began
        return action

    def watch(_state: State, _action: Action, events: tuple[Any, ...]) -> None:
        if any(event.kind in (Happening.TURN_ENDED, Happening.WON) for event in events):
            times.append(0.0)

    state, seeds = start(board, Side.RED), count()
    while len(times) <= TURNS:
        play(state, {"red": timed, "blue": timed}, next(seeds), TURNS, watch)
    return times[:TURNS]
