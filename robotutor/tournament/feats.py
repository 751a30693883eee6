"""What the bots did in a game, counted from its events, so that each can be praised truly."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto

from robotutor.bots.contest import Contest

Feats = tuple[tuple[str, str, int], ...]  # a side, a feat, and how often the side did it


class Feat(StrEnum):
    """Something that a bot can do many times in a tournament."""

    DELIVERY = auto()
    DIG = auto()
    THEFT = auto()
    HIT = auto()
    REPAIR = auto()
    LEAP = auto()
    SHOT = auto()
    RAM = auto()
    STEP = auto()


def feats_in(contest: Contest, events: Iterable[object]) -> Feats:
    """Each side's feats among these events."""
    counts = Counter(filter(None, map(contest.feat_of, events)))
    return tuple((side, feat, count) for (side, feat), count in counts.items())
