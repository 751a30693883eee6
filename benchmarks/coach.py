"""The chance to win that the coaches say, against how often the game is then won.

docs/developers/balance.md has the method. ``python -m benchmarks.coach [short] [full] [tanks]``
fits the coaches' curves again, on other seeds than those that ``measure`` checks them on.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import hypot
from typing import Final

import numpy as np

from benchmarks._coached_games import TRIALS, Guess, Place, guesses_in
from benchmarks.result import Result
from robotutor.course.roboquest.play.coach import CALIBRATIONS
from robotutor.course.tanks.play.coach import CALIBRATION
from robotutor.tutor.play.calibration import Calibration, log_odds

Games = Sequence[Sequence[Guess]]

CURVES: Final = {**CALIBRATIONS, "tanks": CALIBRATION}
GAMES: Final = {
    "fit": {"short": 1200, "full": 400, "tanks": 600},
    "check": {"short": 800, "full": 500, "tanks": 1000},
}
MOST_POINTS_OFF: Final = 5
FIFTHS: Final = 5
# Two experts' tanks may hide from each other until the turn limit, and one such battle has more
# figures than ten others.
FIRST_OF_A_BATTLE: Final = 40
_NEWTON_STEPS: Final = 25


def played(trial: str, purpose: str) -> Games:
    """The guesses of each game. The ``purpose``, "fit" or "check", is part of every seed."""
    seeds = [f"{purpose} {number}" for number in range(GAMES[purpose][trial])]
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(guesses_in, trial), seeds, chunksize=5))


def counted(trial: str, games: Games) -> Games:
    """The games as they are fitted and judged."""
    return [game[:FIRST_OF_A_BATTLE] for game in games] if trial == "tanks" else games


def _in_doubt(game: Sequence[Guess]) -> list[Guess]:
    """The guesses without the certainties, which are right by the rules and would flatter."""
    return [guess for guess in game if 0 < guess.value < 1]


def fitted(games: Games) -> Calibration:
    """The curve under which these results are likeliest, by logistic regression."""
    guesses = [guess for game in games for guess in _in_doubt(game)]
    lead = np.array([log_odds(guess.value) for guess in guesses])
    won = np.array([guess.won for guess in guesses])
    terms = np.column_stack([lead, lead * abs(lead), np.ones_like(lead)])
    weights = np.zeros(terms.shape[1])
    for _step in range(_NEWTON_STEPS):
        said = 1 / (1 + np.exp(-terms @ weights))
        weights += np.linalg.solve(terms.T * said * (1 - said) @ terms, terms.T @ (won - said))
    return Calibration(*(round(float(weight), 3) for weight in weights))


def by_fifth(what: str, games: Games, curve: Calibration, most: float | None) -> Iterator[Result]:
    """How far what was said is from what was won, in each fifth of the range of what was said."""
    quoted = [[(curve.chance(each.value), each.won) for each in _in_doubt(game)] for game in games]
    for fifth in range(FIFTHS):
        pairs = [[pair for pair in game if int(pair[0] * FIFTHS) == fifth] for game in quoted]
        if pairs := [game for game in pairs if game]:
            yield _gap(f"{what}, {20 * fifth}-{20 * fifth + 20}%", pairs, most)


def _gap(what: str, games: list[list[tuple[float, bool]]], most: float | None) -> Result:
    """A game's figures share one result, so the interval is worked out from whole games."""
    count = sum(map(len, games))
    said, won = np.mean([pair for game in games for pair in game], axis=0)
    errors = (sum(each - result - (said - won) for each, result in game) for game in games)
    margin = 1.96 * hypot(*errors) / count
    detail = f"said {said:.1%}, won {won:.1%} ±{margin:.1%}; {count} figures, {len(games)} games"
    return Result(f"{what}: points off", 100 * abs(said - won), at_most=most, detail=detail)


def report(trial: str, every: Games) -> Iterator[Result]:
    """All that a coach said against its target, and then some parts and comparisons."""
    curve, games = CURVES[trial], counted(trial, every)
    yield from by_fifth(trial, games, curve, MOST_POINTS_OFF)
    for place in Place.WHY, Place.SLIP:
        part = [[guess for guess in game if guess.place is place] for game in games]
        yield from by_fifth(f"{trial}, only “{place}”", part, curve, None)
    if games != every:
        yield from by_fifth(f"{trial}, to the end of the longest battles", every, curve, None)
    yield from by_fifth(f"{trial}, the expert's own value", games, Calibration(1, 0, 0), None)


def measure() -> Iterator[Result]:
    for trial in TRIALS:
        yield from report(trial, played(trial, "check"))


if __name__ == "__main__":
    for name in sys.argv[1:] or TRIALS:
        print(name, fitted(counted(name, played(name, "fit"))), flush=True)
