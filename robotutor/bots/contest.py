"""What a game needs so that children's own bots can play it, and the house's rivals."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from robotutor.bots.views.view import Plan, View
from robotutor.i18n import Message


class Rival(NamedTuple):
    """One of the house's bots, with its code written as a child would write it.

    An expert has no such ``source``. Its ``planner`` works on the engine's own states.
    """

    name: Message
    source: str = ""
    planner: Callable[[Any], Plan] | None = None


class Contest(NamedTuple):
    """One game as children's bots play it, Red against Blue."""

    start: Callable[[], Any]  # Red goes first, and the bots swap colours from game to game
    view: type[View[Any]]  # what a bot is handed as ``game``
    house_bots: Sequence[Rival]  # those that a teacher can add to a tournament
    ladder: Sequence[Rival]  # every rival, from the weakest at this start to the expert
    # The side and the ``tournament.feats.Feat`` of an event, for which a bot may be praised.
    feat_of: Callable[[Any], tuple[str, str] | None] = lambda _event: None


def bot_of(*tips: str) -> str:
    """The code of a bot that follows the first of these tips that fits."""
    return "\n    ".join(["def bot(game):", *"\n".join(tips).split("\n")])


def if_can(move: str) -> str:
    """The tip to make this move whenever it is allowed."""
    return f'if game.can("{move}"):\n    return "{move}"'
