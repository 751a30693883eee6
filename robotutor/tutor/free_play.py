"""The base of every game's sandbox toy: real moves on a playfield, with no goal to reach."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from robotutor.errors import Refusal
from robotutor.game import Move
from robotutor.picture.scene import Beat, Scene
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.toy import Toy

MOVES_KEPT = 60  # moves; more than one turn can hold


class Play(NamedTuple):
    """A sandbox's setting: the position and the recent moves that led to it.

    ``latest`` are the moves that the last input made.
    """

    state: Any
    earlier: tuple[Move[Any], ...] = ()
    latest: tuple[Move[Any], ...] = ()

    @property
    def past(self) -> tuple[Move[Any], ...]:
        return self.earlier + self.latest

    def after(self, moves: Sequence[Move[Any]]) -> Play:
        """The setting once these moves are made."""
        return Play(moves[-1].after, self.past[-MOVES_KEPT:], tuple(moves)) if moves else self


class FreePlay(Toy[Play]):
    """A toy in which the child plays by the real rules. A subclass supplies the dice."""

    field: Playfield[Any]

    def beats(self, before: Play, after: Play) -> tuple[Beat, ...]:
        return self.field.acted_out(after.latest, after.earlier)

    def refused(self, scene: Scene, setting: Play, refusal: Refusal) -> Scene:
        return self.field.show_refusal(scene, setting.state, refusal)
