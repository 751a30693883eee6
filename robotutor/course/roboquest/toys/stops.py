"""The stops toy: choose a roll, put the robot anywhere, and see where its walk can end."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield.view import ending_marks
from robotutor.course.roboquest.toys.cell_input import cell_meant, standing_room
from robotutor.i18n import Message, _, joined, ngettext
from robotutor.picture.marks import marked
from robotutor.tutor.die_buttons import die_buttons, face_pressed
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.toy import Toy

_SWITCHES = {"ore": _("Carry ore"), "tesla_off": _("Switch the Tesla off")}


class Walk(NamedTuple):
    """The toy's setting: where the robot stands, its roll, and the two switches."""

    cell: str
    roll: int
    ore: bool = False
    tesla_off: bool = False


@dataclass
class StopsToy(Toy[Walk]):
    """A toy that marks every cell where a walk can end.

    ``switch`` is "ore" or "tesla_off", if the child may switch that on and off.
    """

    goal: Message
    board: rq.Board
    first: Walk
    switch: str = ""

    def view(self, setting: Walk) -> Frame:
        cell, roll, ore, tesla_off = setting
        state = rq.setup(self.board, red=rq.Robot(cell, ore=ore), tesla_off=tesla_off)
        endings = self.board.moves(cell, roll, ore=ore, tesla_off=tesla_off)
        scene = marked(art.draw(state, draggable=True), ending_marks(endings))
        safe = sum(ending is rq.Ending.STOP for ending in endings.values())
        told = [
            ngettext(
                "With a {roll} you can stop on {count} cell.",
                "With a {roll} you can stop on {count} cells.",
                safe,
                roll=roll,
            )
        ]
        if safe < len(endings):
            told.append(_("Go where there's a warning sign, and you'll be sent home."))
        blocks = [die_buttons(_("Choose the roll"), roll)]
        if self.switch:
            pressed = getattr(setting, self.switch)
            blocks.append(Buttons((Button("switch", _SWITCHES[self.switch], pressed=pressed),)))
        return Frame(self.goal, scene, joined(told), blocks=tuple(blocks))

    def changed(self, setting: Walk, given: Input) -> Walk:
        if self.switch and given == Press("switch"):
            if self.switch == "ore":
                return setting._replace(ore=not setting.ore)
            return setting._replace(tesla_off=not setting.tesla_off)
        if cell := cell_meant(art.draw(self.board), given):
            return setting._replace(cell=standing_room(self.board, cell))
        return setting._replace(roll=face_pressed(given) or setting.roll)
