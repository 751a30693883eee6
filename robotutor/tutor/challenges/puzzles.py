"""Puzzles for practice: challenges that are made up from a seed and checked by the solver."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from robotutor.rule import RuleId
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.work import Work

ItemT = TypeVar("ItemT")

MOST_DRAFTS = 200
FIRST_EDITION = 1


@dataclass(frozen=True)
class PuzzleMaker:
    """A maker of one kind of random puzzle.

    ``draft`` makes up a challenge, or returns None when the one it came up with is no good. All its
    chance must come from the generator that it is given. ``topic`` is a chapter's slug.

    Raise ``edition`` by one whenever a seed comes to give another puzzle. Only the seed is saved,
    so that is how a child who had the old puzzle open is told that this one is new.
    """

    name: str
    topic: str
    rules: Sequence[RuleId]
    draft: Callable[[random.Random], Challenge | None]
    edition: int = FIRST_EDITION

    def make(self, seed: int) -> Work[Challenge]:
        """The puzzle for this seed: the first draft that is worth asking."""
        chance = random.Random(f"{self.name} {seed}")
        for _draft in range(MOST_DRAFTS):
            challenge = self.draft(chance)
            if challenge and (yield from challenge.attempt().worth_asking()):
                return challenge
            yield
        raise RuntimeError(f"{self.name} made no sound puzzle from seed {seed}")


def one_of(chance: random.Random, items: Sequence[ItemT]) -> ItemT:
    """A random item. Only ``random()`` is promised to give the same puzzle on every Python."""
    return items[int(chance.random() * len(items))]


def shuffled(chance: random.Random, items: Sequence[ItemT]) -> list[ItemT]:
    """The items in a random order, which is likewise the same on every Python."""
    return sorted(items, key=lambda _item: chance.random())
