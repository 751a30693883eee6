"""``Celebration``: picks the one frame of a win that a host greets with stars and confetti."""

from __future__ import annotations

from dataclasses import replace

from robotutor.tutor.frame import Frame, Tone


class Celebration:
    """Watches the frames with which a presenter answers, for the moment of a win.

    A lesson that opens ``is_over``, as a finished game does after a reload, has had its moment.
    """

    def __init__(self, is_over: bool = False) -> None:
        self._is_due = not is_over

    def added_to(self, frame: Frame) -> Frame:
        """The frame, which ``celebrates`` if it is the first of a win with its stars counted."""
        if not frame.solved:
            self._is_due = True
        elif self._is_due and not frame.busy:
            self._is_due = False
            return replace(frame, celebrates=frame.tone is Tone.GOOD)
        return frame
