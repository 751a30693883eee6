"""The base classes and helpers that the workshop's pages share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import lru_cache

from robotutor.apps.workshop.design import DesignStore, compact
from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.roboquest import Board, check_playable
from robotutor.tutor.frame import Button, Frame, Link, Tone
from robotutor.tutor.inputs import Input
from robotutor.tutor.work import Work, one_piece

STOP = Button("cancel", _("Stop thinking"), icons.CROSS)


class Page(ABC):
    """A presenter whose ``take`` may raise InputError, which is then shown."""

    @abstractmethod
    def frame(self) -> Frame: ...

    @abstractmethod
    def take(self, given: Input) -> Frame | None:
        """Act on an input. Return a frame to show, or None to show ``frame()``."""

    def handle(self, given: Input) -> Frame:
        try:
            return self.take(given) or self.frame()
        except InputError as error:
            return self.saying(error.message, Tone.WRONG)

    def saying(self, message: Words, tone: Tone = Tone.GOOD) -> Frame:
        """The present frame with another message."""
        return replace(self.frame(), message=message, tone=tone)


class Tab(Page):
    """One page of the studio."""

    title: Words

    def __init__(self, design_store: DesignStore) -> None:
        self.design_store = design_store

    def undo_button(self) -> Button:
        return Button("undo", _("Undo"), icons.UNDO, enabled=bool(self.design_store.earlier))


class SolverRun:
    """A run of the solver that advances a piece at a time.

    When it ends, ``message`` holds its result or its error.
    """

    def __init__(self, work: Work[Words]) -> None:
        self._work: Work[Words] | None = work
        self.message: Words = _("Let me think…")
        self.tone = Tone.PLAIN
        self.go_on()

    @property
    def busy(self) -> bool:
        return self._work is not None

    @property
    def succeeded(self) -> bool:
        return self.tone is Tone.GOOD

    def go_on(self) -> None:
        """Do one more piece of the work."""
        try:
            if self._work and (done := one_piece(self._work)):
                self._work, self.message, self.tone = None, done.result, Tone.GOOD
        except InputError as error:
            self._work, self.message, self.tone = None, error.message, Tone.HINT

    def stop(self) -> None:
        if self.busy:
            self._work, self.message = None, _("All right, I've stopped.")


@lru_cache(maxsize=4)  # every frame asks
def why_unplayable(board: Board) -> Words:
    """Why no game can be won on the board, or "" if one can."""
    try:
        check_playable(board)
    except InputError as error:
        return error.message
    return ""


def link_to_play(board: Board) -> Link:
    return Link("roboquest-play/game", _("Play on this board"), shared=compact(str(board)))
