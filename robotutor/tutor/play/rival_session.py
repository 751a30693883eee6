"""A game against a rival in progress: its scripted opening, its tips and its end."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from robotutor.errors import InputError
from robotutor.game import Action
from robotutor.i18n import _
from robotutor.records import Record
from robotutor.tutor.play.session import PERSON, GameSession, new_record
from robotutor.tutor.rolling import DiceSetting

if TYPE_CHECKING:
    from robotutor.tutor.play.rival_game import RivalGame, Tip

_RIVAL = "rival"
_GUIDED = {"opening": "guided"}


def first_record(lesson: RivalGame, seed: int) -> Record:
    """The record of the lesson's first game, with its opening still to play."""
    record = _new_record(lesson, lesson.start, seed)
    return record.noted(_GUIDED) if lesson.script else record


def rematch_record(lesson: RivalGame, finished: Record, seed: int) -> Record:
    """The record of the next game, which has fair dice from its start."""
    start = lesson.start_after(finished.state) if lesson.start_after else lesson.start
    return _new_record(lesson, start, seed)


def _new_record(lesson: RivalGame, start: Any, seed: int) -> Record:
    child, *others = lesson.game.sides(start)
    return new_record(start, {child: PERSON} | dict.fromkeys(others, _RIVAL), f"seed {seed}")


def kept_record(lesson: RivalGame, draft: str) -> Record:
    """The game in a draft. Raises InputError if it is damaged, or is not of this lesson."""
    record, fresh = Record.parse(draft), first_record(lesson, 0)
    seats = [(record.notes.get(side), fresh.notes[side]) for side in lesson.game.sides(fresh.start)]
    if record.game != fresh.game or any(kept != wanted for kept, wanted in seats):
        raise InputError(_("It is a game from another lesson."))
    return record


@dataclass
class _TipsSoFar:
    """How far a game has been searched for tips, so that no position is looked at twice."""

    taps_dice: bool  # which decides where the child is to act
    unsaid: list[Tip]
    latest: Tip | None = None
    positions_seen: int = 0
    last_acted: int = 0  # how many moves had been made when the child was last to act


class RivalSession(GameSession):
    """The session of a ``RivalGame``. The child makes every move that counts, even a forced one."""

    def __init__(self, lesson: RivalGame, record: Record, dice: DiceSetting) -> None:
        super().__init__(record, dice, {_RIVAL: lesson.bot})
        self.lesson = lesson
        self.child = self.game.sides(record.start)[0]
        self._counts = lesson.playfield().counts
        self._tips: _TipsSoFar | None = None

    @property
    def opening_length(self) -> int:
        """How many of this game's actions are scripted. A rematch has none."""
        script, record = self.lesson.script, self.record
        is_guided = _GUIDED.items() <= record.notes.items() and record.start == self.lesson.start
        follows = record.actions[: len(script)] == script[: len(record.actions)]
        return len(script) if is_guided and follows else 0

    @property
    def scripted(self) -> tuple[Action, ...]:
        """What is left of the opening."""
        return self.lesson.script[len(self.moves) : self.opening_length]

    @property
    def taps_dice(self) -> bool:
        """In the opening the child rolls, whatever the setting."""
        return bool(self.scripted) or super().taps_dice

    @property
    def winner(self) -> str | None:
        ends_early = self.lesson.winner_after
        winner: str | None = self.state.winner
        return (ends_early(self.moves[-1]) if ends_early and self.moves else None) or winner

    @property
    def is_over(self) -> bool:
        return super().is_over or self.winner is not None

    def _forced(self, state: Any) -> tuple[Action, ...]:
        forced = self.game.forced(state)
        return () if any(map(self._counts, forced)) else forced

    def _automatic_actions(self) -> tuple[Action, ...]:
        return self.scripted[:1] or super()._automatic_actions()

    def play(self, actions: Iterable[Action]) -> None:
        """Play all of the actions or none, but stop at one that decides a contest."""
        before = self.record
        try:
            for action in actions:
                if not self.is_over:
                    super().play([action])
        except InputError:
            self.record = before
            raise

    def play_until_childs_move(self) -> None:
        """Roll the dice and move the rival, until the child is to act or the game is over."""
        while self.goes_on:
            self.play(self._automatic_actions())

    def last_input(self) -> int | None:
        """As for any game, but the opening cannot be taken back."""
        count = super().last_input()
        return count if count is not None and count >= self.opening_length else None

    def undo(self) -> None:
        super().undo()
        self._tips = None

    def tip(self) -> Tip | None:
        """The tip that matters now and never did before. It follows from the moves alone."""
        if self._tips is None or self._tips.taps_dice != self.taps_dice:
            self._tips = _TipsSoFar(self.taps_dice, list(self.lesson.tips))
        tips, moves = self._tips, self.moves
        for count in range(tips.positions_seen, len(moves) + 1):
            state = self.state_after(count)
            if self.waits(state):
                since, tips.last_acted = moves[tips.last_acted : count], count
                tips.latest = next((tip for tip in tips.unsaid if tip.matters(state, since)), None)
                tips.unsaid = [tip for tip in tips.unsaid if tip is not tips.latest]
        tips.positions_seen = len(moves) + 1
        return tips.latest
