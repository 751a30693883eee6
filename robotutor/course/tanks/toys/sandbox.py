"""Free play on any playfield: the child is Red, the dice are real, and the others sit still."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from robotutor import dice
from robotutor.course.tanks.playfield.position import with_battle
from robotutor.game import DICE, Action, Move
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.tanks import Battle, Match, Phase, turns
from robotutor.tanks.match import battle_of
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.free_play import FreePlay, Play
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Activity
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.toy import ToyPresenter

ROLL = Button("roll", _("Roll the die"), icons.ROLL, primary=True)


def sandbox(goal: Words, start: Any, field: Callable[[], Playfield[Any]]) -> Activity:
    """A Sandbox as a chapter's opening toy. Each visit has a playfield and dice of its own."""
    return Activity(
        "toy", lambda context: ToyPresenter(Sandbox(goal, start, field(), context.seed))
    )


class Sandbox(FreePlay):
    """A toy for free play as Red, with seeded dice. The other sides' turns are skipped."""

    def __init__(self, goal: Words, start: Any, field: Playfield[Any], seed: int) -> None:
        self.goal, self.first, self.field = goal, Play(start), field
        self.rolls = dice.seeded(seed)
        self.has_news = False

    def view(self, setting: Play) -> Frame:
        state, field = setting.state, self.field
        story = field.narrate(setting.latest) if self.has_news else None
        return Frame(
            self.goal,
            field.draw(state, setting.past),
            joined([story or "", field.prompt(state)]),
            blocks=(Buttons((ROLL,)),) if state.decider == DICE else field.controls(state),
        )

    def changed(self, setting: Play, given: Input) -> Play:
        rolling = setting.state.decider == DICE and given == Press(ROLL.key)
        actions = [next(self.rolls)] if rolling else self.field.read(setting.state, given)
        moves = self._played(setting.state, actions)
        self.has_news = bool(moves)
        return setting.after(moves)

    def _played(self, state: Any, actions: Sequence[Action]) -> tuple[Move[Any], ...]:
        """The child's actions, and the dice that follow them but for the roll of a new turn."""
        moves, waiting = [], list(actions)
        while waiting:
            move = Move.made(state, waiting.pop(0))
            state = _back_to_red(move.after)
            moves.append(replace(move, after=state))
            if not waiting and state.decider == DICE and state.phase is not Phase.STEPS:
                waiting.append(next(self.rolls))
        return tuple(moves)


def _back_to_red(state: Any) -> Any:
    if not isinstance(state, Battle | Match):
        return state
    battle = battle_of(state)
    starting = battle.phase in (Phase.PICK, Phase.STEPS)
    if starting and battle.side != "red" and battle.tanks_of("red"):
        return with_battle(state, turns.begin_turn(battle, "red"))
    return state
