"""The RoboQuest sandbox: real turns with no goal, in which the child chooses every die."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.errors import InputError
from robotutor.game import DICE, Action, Move
from robotutor.i18n import Message, _, joined
from robotutor.tutor.die_buttons import die_buttons, face_pressed
from robotutor.tutor.frame import Block, Frame
from robotutor.tutor.free_play import FreePlay, Play
from robotutor.tutor.inputs import Input


@dataclass
class Sandbox(FreePlay):
    """A toy for free play from ``position``, with buttons for what each die shows."""

    goal: Message
    position: rq.State

    def __post_init__(self) -> None:
        self.first, self.field = Play(self.position), RoboQuestField(show_choices=True)

    def view(self, setting: Play) -> Frame:
        state = setting.state
        blocks: tuple[Block, ...] = self.field.controls(state)
        if state.decider == DICE:
            blocks = (die_buttons(_("Choose what the die shows")),)
        told = joined(filter(None, [self.field.narrate(setting.latest), self.field.prompt(state)]))
        scene = self.field.draw(state, setting.past)
        return Frame(self.goal, scene, told, blocks=blocks)

    def changed(self, setting: Play, given: Input) -> Play:
        state, face = setting.state, face_pressed(given)
        if face and state.decider != DICE:
            raise InputError(self.field.prompt(state))
        actions: Sequence[Action] = [rq.Roll(face)] if face else self.field.read(state, given)
        moves = Move.each_made(state, actions)
        if moves and moves[-1].after.actions() == (rq.EndTurn(),):
            moves.append(Move.made(moves[-1].after, rq.EndTurn()))
        return setting.after(moves)
