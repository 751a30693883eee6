"""A finished tournament retold as a league's rounds, in each of which a bot meets one rival."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from robotutor.tournament.standings import Standings

Pair = tuple[int, int]  # two indexes among the entrants


def top_pair(standings: Standings) -> Pair:
    """The two bots that head the table, the better one first."""
    first, second = (index for _place, index, _bot in standings.ranked()[:2])
    return first, second


def rounds_before(final: Pair, bots: int) -> list[list[Pair]]:
    """Every pair but ``final``, in rounds. The final belongs to the last of them."""
    others: list[int | None] = [index for index in range(bots) if index not in final]
    ring = [*others, *[None] * (bots % 2), final[1]]  # whoever meets None has a rest
    rounds = []
    for _round in ring.copy():
        ring = ring[1:] + ring[:1]
        seats = [final[0], *ring]
        facing = zip(seats[: len(seats) // 2], reversed(seats), strict=False)
        pairs = [(one, other) for one, other in facing if one is not None and other is not None]
        rounds.append([pair for pair in pairs if pair != final])
    return [pairs for pairs in rounds if pairs]


def wins_in(standings: Standings, pairs: Iterable[Pair]) -> list[int]:
    """Each bot's wins in the matches of these pairs."""
    wins = [0] * len(standings.bots)
    for pair in pairs:
        for bot, rival in (pair, pair[::-1]):
            wins[bot] += standings.bots[bot].wins_over[rival]
    return wins


def places_by(wins: Sequence[int]) -> list[tuple[int, int]]:
    """The place and index of each bot that has a win, best first. Ties share a place."""
    return sorted(
        (1 + sum(other > own for other in wins), index) for index, own in enumerate(wins) if own
    )
