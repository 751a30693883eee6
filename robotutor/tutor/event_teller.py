"""``EventTeller``: a move taken apart into its events, each with a sentence and a picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from robotutor.game import Move, StateT
from robotutor.i18n import Words
from robotutor.picture.scene import Scene
from robotutor.rule import RuleId
from robotutor.tutor.playfield import Playfield


@dataclass(frozen=True)
class Moment(Generic[StateT]):
    """One event, told. ``move`` is cut short: its last event and its ``after`` are this one's."""

    sentence: Words
    rule: RuleId | None
    move: Move[StateT]


class EventTeller(Generic[StateT]):
    """Tells and draws moves event by event, for ``step_through``.

    The rules give no positions between a move's events. A game whose picture changes in the
    middle of a move overrides ``position_after``, so that the board never runs ahead of the words.
    """

    def __init__(self, field: Playfield[StateT]) -> None:
        self.field = field

    def moments(self, move: Move[StateT]) -> Iterator[Moment[StateT]]:
        """A moment for each event. A choice that only calls for a die has one too."""
        if not move.events:
            yield Moment(*self.choice(move), move)
        for count, event in enumerate(move.events, 1):
            so_far = replace(move, events=move.events[:count])
            if count < len(move.events):
                so_far = replace(so_far, after=self.position_after(so_far))
            yield Moment(self.sentence(so_far), event.rule, so_far)

    def draw(self, moment: Moment[StateT], past: Sequence[Move[StateT]]) -> Scene:
        """The picture of a moment. ``past`` leads to its move."""
        return self.field.draw(moment.move.after, [*past, moment.move])

    def position_after(self, so_far: Move[StateT]) -> StateT:
        """How things stand after these first events of a move. It is only ever drawn."""
        return so_far.after

    def sentence(self, so_far: Move[StateT]) -> Words:
        """The words for the last of these events."""
        told = self.field.narrate([replace(so_far, events=so_far.events[-1:])])
        return told or self.field.describe(so_far.before, so_far.action)

    def choice(self, move: Move[StateT]) -> tuple[Words, RuleId | None]:
        """The words and the rule for a move that has no events."""
        return self.field.describe(move.before, move.action), None
