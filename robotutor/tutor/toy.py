"""Toys: lessons to play with, which have no goal. All get undo and drawn refusals from here."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Generic, TypeVar

from robotutor.errors import InputError, Refusal
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.picture.marks import marked
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene
from robotutor.tutor.frame import Button, Buttons, Frame
from robotutor.tutor.inputs import Drag, Input, Press
from robotutor.tutor.lesson import Activity, Context

SettingT = TypeVar("SettingT")
MOST_UNDOS = 100


class Toy(ABC, Generic[SettingT]):
    """The base of a toy: how a setting looks, and how an input changes it.

    A toy keeps nothing itself: all that changes is in its immutable setting, which begins as
    ``first``.
    """

    first: SettingT
    follows_drags = False  # whether a piece in mid-drag already changes the view

    @abstractmethod
    def view(self, setting: SettingT) -> Frame:
        """The frame that shows a setting. The presenter adds “Undo” and “Start again”."""

    @abstractmethod
    def changed(self, setting: SettingT, given: Input) -> SettingT:
        """The setting after an input. Raises InputError to say why it cannot be."""

    def beats(self, before: SettingT, after: SettingT) -> tuple[Beat, ...]:
        """The animation from one setting to the next."""
        return ()

    def refused(self, scene: Scene, setting: SettingT, refusal: Refusal) -> Scene:
        """The scene with the reason for a refusal drawn on it."""
        return marked(scene, [Mark(place, MarkStyle.WRONG) for place in refusal.places])

    def named(self, name: str) -> Activity:
        """This toy as a lesson with this name, to put in a chapter."""

        def presenter(_context: Context) -> ToyPresenter[SettingT]:
            return ToyPresenter(self)

        return Activity(name, presenter)


class ToyPresenter(Generic[SettingT]):
    """Runs a toy, and keeps its past settings for undo."""

    def __init__(self, toy: Toy[SettingT]) -> None:
        self.toy = toy
        self.settings = deque([toy.first], MOST_UNDOS)

    def frame(self) -> Frame:
        return self._frame_of(self.settings[-1])

    def _frame_of(self, setting: SettingT) -> Frame:
        frame = self.toy.view(setting)
        undo = Button("undo", _("Undo"), icons.UNDO, enabled=len(self.settings) > 1)
        tools = Buttons((undo, Button("restart", _("Start again"), icons.RESTART)))
        return replace(frame, blocks=(*frame.blocks, tools))

    def handle(self, given: Input) -> Frame:
        if given == Press("restart"):
            self.settings = deque([self.toy.first], MOST_UNDOS)
        elif given == Press("undo") and len(self.settings) > 1:
            self.settings.pop()
        elif not isinstance(given, Drag) or given.dropped:
            try:
                return self._change(given)
            except InputError as error:
                return self._error_frame(error)
        elif self.toy.follows_drags:
            with suppress(InputError):
                return self._frame_of(self.toy.changed(self.settings[-1], given))
        return self.frame()

    def _change(self, given: Input) -> Frame:
        before = self.settings[-1]
        after = self.toy.changed(before, given)
        if after == before:
            return self.frame()
        self.settings.append(after)
        return replace(self.frame(), beats=self.toy.beats(before, after))

    def _error_frame(self, error: InputError) -> Frame:
        return self.frame().explaining(
            error, lambda scene, refusal: self.toy.refused(scene, self.settings[-1], refusal)
        )
