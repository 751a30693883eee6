"""Free play on any playfield: the child is Red, the dice are real, and the others sit still."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from robotutor import dice
from robotutor.errors import InputError, Refusal
from robotutor.game import DICE, Action
from robotutor.i18n import Words, joined
from robotutor.lessons.challenges.script import acted_out
from robotutor.lessons.frame import Block, Buttons, Frame, Tone
from robotutor.lessons.inputs import Input, Press
from robotutor.lessons.lesson import Context
from robotutor.lessons.playfield import Move, Playfield
from robotutor.lessons.tanks.field.position import battle_of, with_battle
from robotutor.lessons.tanks.toys.tools import MOST_UNDOS, RESTART, ROLL, UNDO
from robotutor.tanks import Battle, Match, Phase, turns


@dataclass(frozen=True)
class Sandbox:
    """``beside`` gives what to show next to the picture, such as the odds of the position."""

    goal: Words
    start: Any
    field: Callable[[], Playfield[Any]]
    beside: Callable[[Any], Sequence[Block]] = lambda _state: ()

    def __call__(self, context: Context) -> SandboxPresenter:
        return SandboxPresenter(self, context.seed)


class SandboxPresenter:
    def __init__(self, toy: Sandbox, seed: int) -> None:
        self.toy = toy
        self.field = toy.field()
        self.rolls = dice.seeded(seed)
        self.made: list[list[Move[Any]]] = []  # for each input, the moves that it caused

    @property
    def state(self) -> Any:
        return self.made[-1][-1].after if self.made else self.toy.start

    @property
    def past(self) -> list[Move[Any]]:
        return [move for moves in self.made for move in moves]

    def frame(self) -> Frame:
        state = self.state
        waiting = (Buttons((ROLL,)),) if state.decider == DICE else ()
        tools = Buttons((replace(UNDO, enabled=len(self.made) > self.kept), RESTART))
        return Frame(
            self.toy.goal,
            self.field.draw(state, self.past),
            self.field.prompt(state),
            blocks=(*waiting, *self.field.controls(state), *self.toy.beside(state), tools),
        )

    @property
    def kept(self) -> int:
        """Once the oldest moves are forgotten, the first that is left cannot be undone."""
        return int(bool(self.made) and self.made[0][0].before is not self.toy.start)

    def handle(self, given: Input) -> Frame:
        if given in (Press(UNDO.key), Press(RESTART.key)):
            self.made = (
                self.made[: max(len(self.made) - 1, self.kept)] if given == Press(UNDO.key) else []
            )
            self.field.forget()
            return self.frame()
        state, past = self.state, self.past
        try:
            moves = self._play(self._asked_by(given))
        except Refusal as refusal:
            shown = self.field.show_refusal(self.field.draw(state, past), state, refusal)
            return replace(
                self.frame(),
                scene=shown,
                message=refusal.message,
                tone=Tone.WRONG,
                rule=refusal.rule,
            )
        except InputError as error:
            return replace(self.frame(), message=error.message, tone=Tone.HINT)
        if not moves:
            return self.frame()
        self.made = [*self.made[1 - MOST_UNDOS :], moves]
        frame = self.frame()
        said = joined(filter(None, [self.field.narrate(moves), frame.message]))
        return replace(frame, message=said, beats=acted_out(self.field, moves, past))

    def _asked_by(self, given: Input) -> Sequence[Action]:
        if self.state.decider == DICE and given == Press(ROLL.key):
            return [next(self.rolls)]
        return self.field.read(self.state, given)

    def _play(self, actions: Sequence[Action]) -> list[Move[Any]]:
        """The child's actions, and the dice that follow them but for the roll of a new turn."""
        state, moves = self.state, []
        waiting = list(actions)
        while waiting:
            move = Move.made(state, waiting.pop(0))
            state = _back_to_red(move.after)
            moves.append(replace(move, after=state))
            if not waiting and state.decider == DICE and state.phase is not Phase.STEPS:
                waiting.append(next(self.rolls))
        return moves


def _back_to_red(state: Any) -> Any:
    if not isinstance(state, Battle | Match):
        return state
    battle = battle_of(state)
    if (
        battle.side != "red"
        and battle.phase in (Phase.PICK, Phase.STEPS)
        and battle.tanks_of("red")
    ):
        return with_battle(state, turns.begin_turn(battle, "red"))
    return state
