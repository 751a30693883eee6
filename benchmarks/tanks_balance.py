"""Tank Battle by simulation: the bots' strengths, the armies, and the first player's edge.

docs/developers/balance.md has the method. Every game is seeded, so the figures repeat exactly.
``python -m benchmarks.tanks_balance [bots] [armies] [first]`` runs only some parts.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from benchmarks.result import Result
from robotutor import InputError, tanks, use_language
from robotutor.bots.match import Bot, Share, play
from robotutor.bots.tanks import expert, random_bot, rookie
from robotutor.tanks.house import default_table, tables_for
from robotutor.tanks.weapons import MOST_TANKS, MOST_WEAPONS

FAIR = 0.6
SMALL_EDGE = 0.05
ROUND = 40  # battles between two armies before each look at the interval
MOST_ROUNDS = 5
RIVALS = tanks.ARMIES["pair"], tanks.ARMIES["pack"], tanks.army(*[["locator", "light gun"]] * 3)


class Game(NamedTuple):
    """One battle. The player who is being measured is the first of ``armies`` and ``bots``."""

    table: tanks.Table
    armies: tuple[tanks.Army, ...]
    bots: tuple[Bot, ...]
    seat: int
    seed: str
    starts: bool = False  # that player goes first; otherwise lots are drawn


Winners = list[int | None]
Runner = Callable[[Iterable[Game]], Winners]


def winner_of(game: Game) -> int | None:
    """The player who won, counted round the table from the measured one. None is a draw."""
    players = len(game.armies)
    order = [(seat - game.seat) % players for seat in range(players)]
    side = tanks.SIDES[game.seat]
    battle = tanks.new_battle(
        [game.armies[player] for player in order], game.table, first=side if game.starts else None
    )
    bots = {tanks.SIDES[seat]: game.bots[player] for seat, player in enumerate(order)}
    winner = play(battle, bots, game.seed).winner
    return None if winner is None else order[tanks.SIDES.index(winner)]


def share_of(results: Winners, player: int = 0) -> Share:
    return Share(results.count(player), len(results))


def strengths(run: Runner) -> Iterator[Result]:
    for bot, rival, seeds, target in (rookie, random_bot, 50, 0.95), (expert, rookie, 25, 0.65):
        by_army = {
            name: run(
                Game(table, (army, army), (bot, rival), seat, f"{place} {name} {seed}")
                for (place, table), seed, seat in product(
                    tables_for(2).items(), range(seeds), (0, 1)
                )
            )
            for name, army in tanks.ARMIES.items()
        }
        what = f"{bot.__name__} beats {rival.__name__}"
        whole = share_of([result for results in by_army.values() for result in results])
        yield Result(what, whole.value, at_least=target, detail=str(whole))
        for name, share in zip(by_army, map(share_of, by_army.values()), strict=True):
            yield Result(f"{what}, both with the {name}", share.value, detail=str(share))


def full_armies() -> Iterator[tanks.Army]:
    """Every legal army that spends the whole budget."""
    loads = [
        load
        for count in range(1, MOST_WEAPONS + 2)
        for load in combinations_with_replacement(tanks.WEAPONS[::-1], count)
        if _legal((load,))
    ]
    for count in range(1, MOST_TANKS + 1):
        for army in combinations_with_replacement(loads, count):
            if tanks.cost(army) == tanks.BUDGET:
                yield army


def _legal(army: tanks.Army) -> bool:
    try:
        tanks.check_army(army)
    except InputError:
        return False
    return True


def _named(army: tanks.Army) -> str:
    return " | ".join(" + ".join(weapon.name for weapon in load) for load in army)


def armies(run: Runner) -> Iterator[Result]:
    """An army does not beat every other by over 60% if just one rival holds it below that."""
    held = []
    for army in full_armies():
        shares = []
        for rival in (rival for rival in RIVALS if rival != army):
            shares.append(share := _contest(run, army, rival))
            yield Result(f"{_named(army)} beats {_named(rival)}", share.value, detail=str(share))
            if share.high <= FAIR:
                break
        held.append(min(shares, key=lambda share: share.high))
    best = max(held, key=lambda share: share.high)
    what = "the highest upper bound of an army against the rival that holds it"
    yield Result(what, best.high, at_most=FAIR, detail=str(best))


def _contest(run: Runner, army: tanks.Army, rival: tanks.Army) -> Share:
    results: Winners = []
    while len(results) < MOST_ROUNDS * ROUND and (not results or share_of(results).high > FAIR):
        results += run(
            Game(default_table(2), (army, rival), (expert, expert), game % 2, f"a{game // 2}")
            for game in range(len(results), len(results) + ROUND)
        )
    return share_of(results)


def first_player(run: Runner) -> Iterator[Result]:
    """Equal bots with equal armies. Draws favour nobody, and are left out."""
    trials = [(rookie, name, 600) for name in tanks.TABLES]
    trials.append((expert, "fort", 300))
    for bot, name, games in trials:
        table, kinds = tanks.TABLES[name], [*tanks.ARMIES.values()]
        count = len(table.starts)
        results = run(
            Game(
                table,
                (kinds[game // count % len(kinds)],) * count,
                (bot,) * count,
                game % count,
                f"first {game}",
                starts=True,
            )
            for game in range(games)
        )
        share = share_of([result for result in results if result is not None])
        yield Result(
            f"first player's edge on the {name}, {count} {bot.__name__}s",
            share.value - 1 / count,
            at_least=-SMALL_EDGE if table is default_table(2) else None,
            at_most=SMALL_EDGE if table is default_table(2) else None,
            detail=f"wins {share}; drawn {results.count(None)}",
        )
        if count > 2:
            yield from _seats(name, count, results)


def _seats(name: str, count: int, results: Winners) -> Iterator[Result]:
    """The later players' edges, and each colour's. The colours took turns to go first."""
    by_turn: Winners = [player for player in results if player is not None]
    by_colour: Winners = [
        (game + player) % count for game, player in enumerate(results) if player is not None
    ]
    shares = {f"player {turn + 1}": share_of(by_turn, turn) for turn in range(1, count)}
    shares |= {tanks.SIDES[seat]: share_of(by_colour, seat) for seat in range(count)}
    for who, share in shares.items():
        yield Result(f"{who}'s edge on the {name}", share.value - 1 / count, detail=f"wins {share}")


PARTS = {"bots": strengths, "armies": armies, "first": first_player}


def measure(parts: Iterable[str] = PARTS) -> Iterator[Result]:
    with ProcessPoolExecutor() as pool:
        for part in parts:
            yield from PARTS[part](lambda games: list(pool.map(winner_of, games, chunksize=5)))


if __name__ == "__main__":
    use_language("en")
    for result in measure(sys.argv[1:] or PARTS):
        print(result, flush=True)
