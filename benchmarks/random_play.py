"""Random play (list the actions, apply one) in each game, beside python-chess doing the same."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from statistics import median
from time import process_time
from typing import Any

import chess

from benchmarks.result import Result
from robotutor import roboquest, tanks
from robotutor.tanks.house import ARMIES

ROUNDS = 7
ACTIONS = 20_000
LONGEST_CHESS_GAME = 200  # plies; later there are few pieces left, and so few moves to list


def _ours(start: Any) -> Callable[[random.Random], None]:
    def run(chance: random.Random) -> None:
        state = start
        for _count in range(ACTIONS):
            actions = state.actions()
            state = state.apply(chance.choice(actions))[0] if actions else start

    return run


def _chess(chance: random.Random) -> None:
    board = chess.Board()
    for _count in range(ACTIONS):
        moves = list(board.legal_moves)
        if moves and board.ply() < LONGEST_CHESS_GAME:
            board.push(chance.choice(moves))
        else:
            board.reset()


def _rate(run: Callable[[random.Random], None], seed: int) -> float:
    began = process_time()
    run(random.Random(seed))
    return ACTIONS / (process_time() - began)


def measure() -> Iterator[Result]:
    runs = {
        "chess": _chess,
        "RoboQuest": _ours(roboquest.start()),
        "Tank Battle": _ours(tanks.new_battle([ARMIES["pack"], ARMIES["pair"]])),
    }
    rounds = [{name: _rate(run, seed) for name, run in runs.items()} for seed in range(ROUNDS)]
    peer = median(rates["chess"] for rates in rounds)
    for game in ("RoboQuest", "Tank Battle"):
        own = median(rates[game] for rates in rounds)
        yield Result(
            f"{game}: random actions a second, over python-chess's",
            median(rates[game] / rates["chess"] for rates in rounds),
            at_least=2,
            detail=f"{own:,.0f} and {peer:,.0f}; medians of {ROUNDS} rounds",
        )
