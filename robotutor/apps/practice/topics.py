"""What there is to practise, and which puzzle comes next."""

from __future__ import annotations

import random
from collections.abc import Sequence

from robotutor.tutor.challenges import PuzzleMaker
from robotutor.tutor.game import all_games
from robotutor.tutor.progress import Child

TRICKY = "tricky"
TROUBLE_WEIGHT = 8  # a rule that always goes wrong comes up this many times more often


def all_makers() -> list[PuzzleMaker]:
    return [maker for game in all_games() for maker in game.puzzle_makers()]


def maker_called(name: str) -> PuzzleMaker | None:
    return next((maker for maker in all_makers() if maker.name == name), None)


def trouble_with(maker: PuzzleMaker, child: Child) -> float:
    """How much trouble the child has with the worst of this maker's rules."""
    return max(map(child.trouble, maker.rules))


def makers_for(topic: str, child: Child) -> Sequence[PuzzleMaker]:
    """The puzzle makers of a topic.

    A topic is a game, a chapter's slug or TRICKY. An unknown one has no makers.
    """
    if game := next((game for game in all_games() if game.name == topic), None):
        return game.puzzle_makers()
    if topic == TRICKY:
        return [maker for maker in all_makers() if trouble_with(maker, child)]
    return [maker for maker in all_makers() if maker.topic == topic]


def pick(makers: Sequence[PuzzleMaker], child: Child, seed: int) -> PuzzleMaker:
    """Choose a maker at random, favouring those whose rules give the child trouble."""
    weights = [1 + TROUBLE_WEIGHT * trouble_with(maker, child) for maker in makers]
    return random.Random(seed).choices(makers, weights)[0]
