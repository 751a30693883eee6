"""A game in progress: its record, who plays each side, and where its dice come from."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from robotutor.bots.match import Bot, random_seeded
from robotutor.dice import Roll, seeded
from robotutor.game import DICE, Action, Moves
from robotutor.records import Record
from robotutor.tutor.game import game_of
from robotutor.tutor.rolling import DiceSetting, begins_throw

PERSON = "person"
REAL_DICE = "real"
MOVES_AT_ONCE = 40  # more than a turn takes, but for a random bot's
MOVES_IN_VIEW = 150  # moves that a picture may draw on: for trails, dice and which way tanks face


def new_record(start: Any, seats: Mapping[str, str], dice: str) -> Record:
    """A new game's record, with who plays each side and the source of dice in its notes.

    That lets a game resume from its record alone.
    """
    return Record.of(start, notes={**seats, "dice": dice})


class GameSession:
    """A game in progress. It extends the record, and plays for the dice and the bots.

    Where the ``dice`` setting asks for it, a person's throw waits for ``throw``.
    """

    def __init__(
        self, record: Record, dice: DiceSetting | None = None, bots: Mapping[str, Bot] | None = None
    ) -> None:
        self.game = game_of(record.start)
        self.record = record
        self._dice = dice
        self._bots = bots or self.game.bots()

    @property
    def moves(self) -> Moves:
        return self.record.moves

    @property
    def state(self) -> Any:
        return self.record.state

    @property
    def real_dice(self) -> bool:
        """Whether the players roll real dice and tap in what they show."""
        return self.record.notes.get("dice") == REAL_DICE

    @property
    def taps_dice(self) -> bool:
        """Whether a person's throws wait for a tap on the page's die."""
        return self._dice is not None and not self._dice.is_automatic

    def is_person(self, side: str) -> bool:
        """Whether a person plays this side, and not one of the game's bots.

        A record may name any player, such as a child's own bot. A person takes its seat.
        """
        return self.record.notes.get(side) not in self._bots

    def is_choice(self, state: Any) -> bool:
        """Whether a person has a real choice to make here."""
        decider = state.decider
        return decider not in (DICE, None) and self.is_person(decider) and not self._forced(state)

    def _forced(self, state: Any) -> tuple[Action, ...]:
        return self.game.forced(state)

    def is_throw(self, state: Any) -> bool:
        """Whether a person is to tap the page's die here."""
        if self.real_dice or not begins_throw(self.game, state):
            return False
        return self.is_person(self.game.whose_turn(state)) and self.taps_dice

    def _is_decided_by_person(self, state: Any) -> bool:
        return self.real_dice if state.decider == DICE else self.is_choice(state)

    def waits(self, state: Any) -> bool:
        """Whether this position needs a person's input: a choice, a real die or a throw."""
        return self._is_decided_by_person(state) or self.is_throw(state)

    @property
    def is_over(self) -> bool:
        return self.state.decider is None

    @property
    def goes_on(self) -> bool:
        """Whether the next move needs nobody's tap."""
        return not self.is_over and not self.waits(self.state)

    def play(self, actions: Iterable[Action]) -> None:
        """Play all of the actions or, if one is refused, none."""
        record = self.record
        for action in actions:
            record, _events = record.apply(action)
        self.record = record

    def throw(self) -> None:
        """Roll the first die of a throw. ``play_on`` rolls the rest."""
        self.play(self._automatic_actions())

    def play_on(self, side: str) -> None:
        """Roll dice, move bots and make forced moves, for as long as it is this side's turn."""
        enough = len(self.moves) + MOVES_AT_ONCE
        while (
            self.goes_on and self.game.whose_turn(self.state) == side and len(self.moves) < enough
        ):
            self.play(self._automatic_actions())

    def _automatic_actions(self) -> tuple[Action, ...]:
        # Each die depends on its number alone, so neither an undo nor a reload rolls it afresh.
        seed, state = self.record.notes.get("dice", ""), self.state
        if state.decider == DICE:
            rolled = sum(isinstance(action, Roll) for action in self.record.actions)
            return (next(seeded(f"{seed} {rolled}")),)
        if self.is_person(state.decider):
            return self._forced(state)
        with random_seeded(f"{seed} bot {len(self.moves)}"):
            return (self._bots[self.record.notes[state.decider]](state),)

    def last_input(self) -> int | None:
        """How many moves came before the last decision, or real die, that a person gave."""
        for index in reversed(range(len(self.moves))):
            before = self.moves[index].before
            if not self.game.is_midway(before) and self._is_decided_by_person(before):
                return index
        return None

    def undo(self) -> None:
        """Take back a person's last decision or real die, and all that followed it."""
        if (count := self.last_input()) is not None:
            self.record = self.record.rewound(count)

    def state_after(self, count: int) -> Any:
        """The position after the first ``count`` moves."""
        return self.moves[count - 1].after if count else self.record.start

    def past(self, count: int | None = None) -> Moves:
        """The moves that a picture may draw on, out of the first ``count`` or of all.

        They are the latest, after any older ones that leave a lasting trace.
        """
        moves = self.moves[:count]
        lasting = filter(self.game.leaves_trace, moves[:-MOVES_IN_VIEW])
        return (*lasting, *moves[-MOVES_IN_VIEW:])
