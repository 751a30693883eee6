"""Prizes: the paint and parts that a game's stars earn for the child's own piece.

What a child has is worked out from the stars alone. Only the choice of what to wear is stored.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from robotutor.i18n import Message, _, joined
from robotutor.picture.icons import icon
from robotutor.picture.scene import Group
from robotutor.tutor.frame import Frame
from robotutor.tutor.playfield import Outfit, Playfield
from robotutor.tutor.progress import Child, Tracker

if TYPE_CHECKING:
    from robotutor.tutor.game import Game

CHOICES = "index/prizes"  # the draft's key; its text is words of the form "game.slot=prize"
_NOTHING = "none"


class Prize(NamedTuple):
    """One prize, and the stars that earn it. A piece wears one prize at most in each ``slot``."""

    name: str
    slot: str
    stars: int
    title: Message  # as it follows a colon: "a crown"


@dataclass(frozen=True)
class Prizes:
    """All of one game's prizes, cheapest first, and how to draw a piece that wears some."""

    piece: Message  # "Your robot"
    prizes: Sequence[Prize]
    drawn: Callable[[Outfit], Group]  # about 100 across, round the origin


class Collection:
    """One child's stars and prizes in one game, and what their piece wears."""

    def __init__(self, game: Game, child: Child) -> None:
        self.game, self._child = game, child
        offered = game.prizes()
        self.all = offered.prizes if offered else ()
        self.stars = sum(
            count
            for lesson_id, count in child.stars.items()
            if lesson_id.partition("/")[0] in game.chapters
        )
        self.earned = [prize for prize in self.all if prize.stars <= self.stars]
        self.coming = next((prize for prize in self.all if prize.stars > self.stars), None)

    @property
    def outfit(self) -> Outfit:
        """In each slot, what the child chose, or else the newest prize."""
        choices, worn = self._choices(), {prize.slot: prize.name for prize in self.earned}
        for prize in self.earned:
            if (chosen := choices.get(self._key(prize))) in (prize.name, _NOTHING):
                worn[prize.slot] = chosen
        return frozenset(worn.values()) - {_NOTHING}

    def drawn(self, outfit: Outfit | None = None) -> Group:
        """The child's piece in this outfit, or in the one that it wears."""
        offered = self.game.prizes()
        if offered is None:
            return self.game.piece("red")
        return offered.drawn(self.outfit if outfit is None else outfit)

    def toggled(self, prize: Prize) -> str:
        """The text of the choices, with this prize put on, or taken off if it is worn."""
        chosen = _NOTHING if prize.name in self.outfit else prize.name
        choices = self._choices() | {self._key(prize): chosen}
        return " ".join(f"{key}={name}" for key, name in sorted(choices.items()))

    def _key(self, prize: Prize) -> str:
        return f"{self.game.name}.{prize.slot}"

    def _choices(self) -> dict[str, str]:
        words = (word.partition("=") for word in (self._child.draft(CHOICES) or "").split())
        return {key: name for key, _equals, name in words if name}


def dress(field: Playfield[Any], game: Game, child: Child, side: str) -> None:
    """Have a playfield draw this side's pieces in what the child wears."""
    field.outfits = {side: Collection(game, child).outfit}


class PrizeNews:
    """Watches a lesson's frames, and adds the news when its stars have just earned a prize."""

    def __init__(self, game: Game, tracker: Tracker, lesson_id: str) -> None:
        self._game, self._tracker, self._lesson_id = game, tracker, lesson_id
        self._before = self._own_stars()

    def _own_stars(self) -> int:
        return self._tracker.child.stars.get(self._lesson_id, 0)

    def added_to(self, frame: Frame) -> Frame:
        """The frame, with any new prizes told and, unless somebody is speaking, pictured."""
        if not frame.solved:
            self._before = self._own_stars()
        gained = self._own_stars() - self._before
        if not gained or self._lesson_id.partition("/")[0] not in self._game.chapters:
            return frame
        owned = Collection(self._game, self._tracker.child)
        new = [prize for prize in owned.earned if prize.stars > owned.stars - gained]
        if not new:
            return frame
        news = [_("You get a prize: {prize}!", prize=prize.title) for prize in new]
        picture = icon(owned.drawn(frozenset({new[-1].name})))
        return replace(
            frame, message=joined([frame.message, *news]), speaker=frame.speaker or picture
        )
