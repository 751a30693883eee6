"""``Playfield``: how one game looks and answers taps, in challenges, toys and whole games."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Generic

from robotutor.errors import Refusal
from robotutor.game import Action, Move, StateT
from robotutor.i18n import Message, Words
from robotutor.picture.marks import marked
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene, ShowAhead
from robotutor.tutor.frame import Block
from robotutor.tutor.inputs import Input
from robotutor.tutor.script import read_script

Outfit = frozenset[str]  # the names of the prizes that a piece wears


class Playfield(ABC, Generic[StateT]):
    """Draws one game's positions, puts its moves into words, and turns inputs into actions.

    Each presenter has its own, so it may remember a half-made choice, such as a picked weapon.
    ``past`` is always the moves that led to ``state``, for trails and the dice last rolled. Its
    buttons' keys start with "field:".
    """

    outfits: Mapping[str, Outfit] = MappingProxyType({})  # by side; ``prizes.dress`` sets it

    @abstractmethod
    def draw(self, state: StateT, past: Sequence[Move[StateT]] = ()) -> Scene:
        """The picture of a position. Its size stays the same all through a game."""

    @abstractmethod
    def animate(self, move: Move[StateT], past: Sequence[Move[StateT]]) -> tuple[Beat, ...]:
        """The beats that animate a move. ``past`` leads to ``move.before``."""

    @abstractmethod
    def narrate(self, moves: Sequence[Move[StateT]]) -> Message | None:
        """All that happened in these moves, in short sentences."""

    @abstractmethod
    def prompt(self, state: StateT) -> Message:
        """What the decider is to do now, or what the next die is for."""

    @abstractmethod
    def controls(self, state: StateT) -> tuple[Block, ...]:
        """Buttons for the decisions that are not taps on the scene."""

    @abstractmethod
    def read(self, state: StateT, given: Input) -> tuple[Action, ...]:
        """The actions that an input asks for, legal or not; none if it only picks something.

        Raises InputError to say why the input means nothing here.
        """

    @abstractmethod
    def inputs_for(self, state: StateT, action: Action) -> tuple[Input, ...]:
        """The taps and presses that ask for this action: the reverse of ``read``."""

    @abstractmethod
    def describe(self, state: StateT, action: Action) -> Message:
        """An action as a short command, legal or not: "Step to c3." """

    @abstractmethod
    def parse_action(self, text: str) -> Action:
        """The reverse of ``str(action)``. Raises InputError."""

    @abstractmethod
    def point_out(self, scene: Scene, state: StateT, action: Action, style: MarkStyle) -> Scene:
        """The scene with an action, legal or not, drawn on it: an arrow, a line of fire."""

    def read_script(self, script: str) -> list[Action]:
        """The actions of a script such as "roll 3; step b2", legal or not."""
        return read_script(script, self.parse_action)

    def played(self, state: StateT, script: str) -> list[Move[StateT]]:
        """The moves that a script makes from this position. Raises Refusal if one is illegal."""
        return Move.each_made(state, self.read_script(script))

    def acted_out(
        self,
        moves: Sequence[Move[StateT]],
        past: Sequence[Move[StateT]],
        show_ahead: ShowAhead | None = None,
    ) -> tuple[Beat, ...]:
        """The beats of these moves, one after another. ``show_ahead`` gets the first at once."""
        beats: list[Beat] = []
        for index, move in enumerate(moves):
            drawn = self.animate(move, [*past, *moves[:index]])
            if show_ahead and drawn and not beats:
                show_ahead(drawn[0])
            beats += drawn
        return tuple(beats)

    def show_refusal(self, scene: Scene, state: StateT, refusal: Refusal) -> Scene:
        """The scene with the reason for a refusal drawn on it."""
        return marked(scene, [Mark(place, MarkStyle.WRONG) for place in refusal.places])

    def name_of(self, scene: Scene, place: str) -> Words:
        """What to call a spot in a sentence."""
        spot = scene.spot(place)
        return spot.name if spot and not spot.is_cell else place

    def pretend(self, state: StateT, action: Action) -> StateT:
        """The position as it would look had an illegal action been let through.

        Only for showing a turn with a mistake in it. Nothing is ever played on from it.
        """
        return state

    def candidates(self, state: StateT) -> Sequence[Action]:
        """The legal actions that the solver tries."""
        return state.actions()

    @property
    def tries_every_action(self) -> bool:
        """Whether ``candidates`` are all that a child can do, so that a search can prove a "no"."""
        return False

    def counts(self, action: Action) -> bool:
        """Whether an action counts towards par. Picking a piece or ending a turn need not."""
        return True

    def forget(self) -> None:
        """Drop any half-made choice, as after an undo."""
        return
