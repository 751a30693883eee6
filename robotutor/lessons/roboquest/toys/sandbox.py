"""Real turns with no goal, in which the child chooses what every die shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from robotutor import roboquest as rq
from robotutor.errors import InputError, Refusal
from robotutor.game import DICE, Action
from robotutor.i18n import Message, _, joined
from robotutor.lessons.challenges.script import acted_out
from robotutor.lessons.die_buttons import die_buttons, face_meant
from robotutor.lessons.frame import Block, Frame
from robotutor.lessons.inputs import Input
from robotutor.lessons.playfield import Move
from robotutor.lessons.roboquest.playfield import RoboQuestField
from robotutor.lessons.toy import Toy
from robotutor.picture.scene import Beat, Scene

REMEMBERED = 24  # moves; more than one turn can hold

_FIELD = RoboQuestField(show_choices=True)


class Play(NamedTuple):
    """``latest`` are the moves that the last input made."""

    state: rq.State
    earlier: tuple[Move[rq.State], ...] = ()
    latest: tuple[Move[rq.State], ...] = ()


@dataclass
class Sandbox(Toy[Play]):
    goal: Message
    position: rq.State

    def __post_init__(self) -> None:
        self.first = Play(self.position)

    def view(self, setting: Play) -> Frame:
        state = setting.state
        blocks: tuple[Block, ...] = _FIELD.controls(state)
        if state.decider == DICE:
            blocks = (die_buttons(_("Choose what the die shows")),)
        told = joined(filter(None, [_FIELD.narrate(setting.latest), _FIELD.prompt(state)]))
        scene = _FIELD.draw(state, setting.earlier + setting.latest)
        return Frame(self.goal, scene, told, blocks=blocks)

    def changed(self, setting: Play, given: Input) -> Play:
        state, face = setting.state, face_meant(given)
        if face and state.decider != DICE:
            raise InputError(_FIELD.prompt(state))
        actions: Sequence[Action] = [rq.Roll(face)] if face else _FIELD.read(state, given)
        moves = []
        for action in actions:
            moves.append(Move.made(state, action))
            state = moves[-1].after
        if not moves:
            return setting
        if state.actions() == (rq.EndTurn(),):
            moves.append(Move.made(state, rq.EndTurn()))
        earlier = (setting.earlier + setting.latest)[-REMEMBERED:]
        return Play(moves[-1].after, earlier, tuple(moves))

    def beats(self, before: Play, after: Play) -> tuple[Beat, ...]:
        return acted_out(_FIELD, after.latest, after.earlier)

    def refused(self, scene: Scene, setting: Play, refusal: Refusal) -> Scene:
        return _FIELD.show_refusal(scene, setting.state, refusal)
