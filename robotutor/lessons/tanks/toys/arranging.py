"""Toys in which the child changes a position by hand and sees at once what follows from it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace

from robotutor.errors import InputError
from robotutor.lessons.frame import Buttons, Frame, Tone
from robotutor.lessons.inputs import Drag, Input, Press
from robotutor.lessons.lesson import Context
from robotutor.lessons.tanks.toys.tools import MOST_UNDOS, RESTART, UNDO
from robotutor.tanks import Battle


class Arranging(ABC):
    start: Battle

    def __init__(self, _context: Context) -> None:
        self.battle = self.start
        self.earlier: list[Battle] = []

    @abstractmethod
    def view(self) -> Frame: ...

    @abstractmethod
    def changed(self, given: Input) -> Battle:
        """The position after this input. Raises InputError to say why it stays as it is."""

    def frame(self) -> Frame:
        view = self.view()
        tools = Buttons((replace(UNDO, enabled=bool(self.earlier)), RESTART))
        return replace(view, blocks=(*view.blocks, tools))

    def handle(self, given: Input) -> Frame:
        if given == Press(UNDO.key):
            self.battle = self.earlier.pop() if self.earlier else self.battle
            return self.frame()
        try:
            battle = self.start if given == Press(RESTART.key) else self.changed(given)
        except InputError as error:
            return replace(self.frame(), message=error.message, tone=Tone.HINT)
        if isinstance(given, Drag) and not given.dropped:
            return self._preview(battle)
        if battle != self.battle:
            self.earlier = [*self.earlier[1 - MOST_UNDOS :], self.battle]
            self.battle = battle
        return self.frame()

    def _preview(self, battle: Battle) -> Frame:
        """A piece in mid-drag is shown where it is, but only its drop can be undone."""
        settled, self.battle = self.battle, battle
        frame, self.battle = self.frame(), settled
        return frame
