"""A club's tournament on one core and on two, and its memory at ten times the games."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import product
from multiprocessing import get_context
from time import perf_counter

import psutil  # type: ignore[import-untyped]

from benchmarks.result import Result
from robotutor.bots.contest import bot_of, if_can
from robotutor.course.roboquest.play.contest import (
    CARRY,
    CARRY_OR_LIMP,
    DIG,
    HUNT,
    REPAIR,
    SHOOT,
    TO_MINE,
)
from robotutor.tournament.entrants import Entrant
from robotutor.tournament.process_pool import play_out
from robotutor.tournament.schedule import Schedule
from robotutor.tournament.standings import Standings

BOTS, GAMES = 12, 50
BOTS_FOR_MEMORY = 6
ROUNDS = 3  # a machine's speed drifts between one run and the next


def club(bots: int, games: int) -> Schedule:
    """Up to twelve different bots, each about as long as the rookie."""
    careful = 'if game.can("end") and game.enemy.has_ore and game.can("shoot"):\n    return "shoot"'
    styles = product(
        (if_can("pick up"), careful),
        (SHOOT, f"{SHOOT}\n{CARRY}\n{HUNT}", "pass"),
        (TO_MINE, 'return game.towards(game.find("mine") + game.find("ore"))'),
    )
    sources = [
        bot_of(first, DIG, REPAIR, fight, CARRY_OR_LIMP, last) for first, fight, last in styles
    ]
    entrants = tuple(Entrant(f"bot {place}", source) for place, source in enumerate(sources))
    return Schedule("roboquest", entrants[:bots], 1, games)


def _timed(schedule: Schedule, cores: int) -> tuple[float, Standings]:
    """From before the processes start until they have ended."""
    began = perf_counter()
    standings = play_out(schedule, cores)
    return perf_counter() - began, standings


def _peak_megabytes(schedule: Schedule) -> float:
    """Of the director and its workers together."""
    director, peak, looked = psutil.Process(), 0, 0.0

    def look(_played: int) -> None:
        nonlocal peak, looked
        if perf_counter() > looked + 0.1:
            looked = perf_counter()
            with suppress(psutil.NoSuchProcess):
                family = [director, *director.children()]
                peak = max(peak, sum(process.memory_info().rss for process in family))

    play_out(schedule, 2, look)
    return peak / 1e6


def _afresh(schedule: Schedule) -> float:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_peak_megabytes, schedule).result()


def measure(bots: int = BOTS, games: int = GAMES) -> Iterator[Result]:
    schedule = club(bots, games)
    rounds = [(_timed(schedule, 1), _timed(schedule, 2)) for _round in range(ROUNDS)]
    rounds.sort(key=lambda pair: pair[0][0] / pair[1][0])
    (slow, alone), (fast, shared) = rounds[ROUNDS // 2]
    ratios = ", ".join(f"{one[0] / two[0]:.2f}" for one, two in rounds)
    forfeits = sum(bot.forfeits for bot in alone.bots)
    size = f"{bots} bots, {schedule.total} games, {forfeits} forfeits"
    yield Result(
        "tournament: speed on two cores beside one",
        slow / fast,
        at_least=1.7,
        detail=f"the median of {ratios}; {slow:.1f} s and {fast:.1f} s; {size}",
    )
    same = (alone.bots, alone.first_games) == (shared.bots, shared.first_games)
    yield Result("tournament: identical results on one core and on two", same, at_least=1)
    yield Result("tournament: seconds on two cores", fast, at_most=60, detail=size)

    few = min(bots, BOTS_FOR_MEMORY)
    usual, tenfold = _afresh(club(few, games)), _afresh(club(few, 10 * games))
    yield Result(
        "tournament: peak memory at ten times the games",
        tenfold / usual,
        at_most=1.1,
        detail=f"{usual:.0f} MB and {tenfold:.0f} MB in all processes; {few} bots",
    )
