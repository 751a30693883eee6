"""The RoboQuest bots' strength and the house boards' fairness, by seeded games.

The figures do not depend on the machine. docs/developers/balance.md has them, and the method.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from benchmarks.result import Result
from robotutor.bots.match import Bot, Share, duel, play
from robotutor.bots.roboquest import expert, random_bot, rookie
from robotutor.roboquest import Board, Happening, Kind, Side, State, start
from robotutor.rule import Rule

SEED = 100_000
DUEL_GAMES = 400
EQUAL_GAMES = {rookie: 4000, expert: 600}

_USED_BY_RULE = {
    Rule.TELEPORTS: Kind.TELEPORT,
    Rule.JETPACK: Kind.JETPACK,
    Rule.MINE: Kind.MINE,
    Rule.TESLA: Kind.TESLA,
    Rule.REACTOR: Kind.REACTOR,
    Rule.CANNONS: Kind.CANNON,
    Rule.ROCKETS: Kind.ROCKET,
    Rule.FACTORY: Kind.FACTORY,
    Rule.REPAIR: Kind.BASE,
}
_USED_BY_STOPPING = (Kind.BUNKER, Kind.TURRET, Kind.TANK)


class Game(NamedTuple):
    first: Side
    winner: str | None
    turns: int
    seen: set[str]


def _note(seen: set[str], state: State, _action: object, events: tuple[Any, ...]) -> None:
    for event in events:
        if event.rule in _USED_BY_RULE:
            seen.add(_USED_BY_RULE[event.rule])
        if event.kind is Happening.STOPPED and state.board[event.cell].kind in _USED_BY_STOPPING:
            seen.add(state.board[event.cell].kind)
        seen.add(event.kind)


def _equal_games(board: Board, bot: Bot, count: int) -> Iterator[Game]:
    """The colours take turns to go first, and every game has dice of its own."""
    starts = [start(board, side) for side in Side]
    for number in range(count):
        state = starts[number % 2]
        seen: set[str] = set()
        outcome = play(state, {"red": bot, "blue": bot}, SEED + number, watch=partial(_note, seen))
        yield Game(state.side, outcome.winner, outcome.turns, seen)


def _percent(what: str, share: Share, least: float | None, most: float | None = None) -> Result:
    return Result(f"{what}, %", 100 * share.value, least, most, str(share))


def _strength(name: str) -> Iterator[Result]:
    state = start(Board.house(name))
    for bot, rival, least in ((rookie, random_bot, 95), (expert, rookie, 65)):
        share = duel(lambda _seed: state, bot, rival, DUEL_GAMES, SEED)
        yield _percent(f"{name}: {bot.__name__} beats {rival.__name__}", share, least)


def _fairness(name: str, label: str, games: list[Game]) -> Iterator[Result]:
    first = Share(sum(game.winner == game.first for game in games), len(games))
    yield _percent(f"{label}: the first player wins", first, 48, 55)
    winners = Counter(game.winner for game in games)
    red = Share(winners["red"], winners["red"] + winners["blue"])
    margin = 50 * (red.high - red.low)  # no colour is favoured if the interval holds a half
    yield _percent(
        f"{label}: red's share of wins", red, round(50 - margin, 1), round(50 + margin, 1)
    )
    yield Result(
        f"{label}: median turns a side",
        median(game.turns for game in games) / 2,
        at_most=20 if name == "short" else None,
        detail=f"{winners[None]} draws",
    )


def _variety(label: str, games: list[Game]) -> Iterator[Result]:
    for thing in (*_USED_BY_RULE.values(), *_USED_BY_STOPPING, Happening.STOLE):
        share = Share(sum(thing in game.seen for game in games), len(games))
        yield _percent(f"{label}: games with “{thing}”", share, 1)


def _balance(name: str) -> Iterator[Result]:
    yield from _strength(name)
    for bot, count in EQUAL_GAMES.items():
        label = f"{name}, two {bot.__name__}s"
        games = list(_equal_games(Board.house(name), bot, count))
        yield from _fairness(name, label, games)
        if name == "full" and bot is expert:
            yield from _variety(label, games)


def measure() -> Iterator[Result]:
    yield from _balance("short")
    yield from _balance("full")
