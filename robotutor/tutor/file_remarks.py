"""Showing, in a lesson, the remarks on a file or link that was opened or a text that was typed."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from robotutor.files import gathered_remarks
from robotutor.i18n import Message, joined
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Enter, Input, Tick, Upload
from robotutor.tutor.lesson import Context, Lesson, Presenter


class FileRemarks:
    """Puts remarks in one lesson's ``warning``, where they stay until the person's next input."""

    def __init__(self) -> None:
        self._remarks: list[Message] = []

    def opened(self, lesson: Lesson, context: Context) -> Presenter:
        """Open the lesson, and keep any remarks on what its link carried."""
        with gathered_remarks() as self._remarks:
            return lesson.open(context)

    def answer(self, handle: Callable[[Input], Frame], given: Input) -> Frame:
        """The frame with which ``handle`` answers an input, with any remarks on it."""
        if isinstance(given, Upload | Enter):
            with gathered_remarks() as self._remarks:
                frame = handle(given)
        else:
            self._remarks = self._remarks if isinstance(given, Tick) else []
            frame = handle(given)
        return self.added_to(frame)

    def added_to(self, frame: Frame) -> Frame:
        """The frame with the remarks that still stand."""
        if not self._remarks:
            return frame
        return replace(frame, warning=joined([frame.warning, *self._remarks]))
