"""Dropping the second half of a double tap in JupyterLab, where a click has no place or time."""

from __future__ import annotations

from math import inf

from robotutor.tutor.double_taps import BOARD, Controls, mark_key
from robotutor.tutor.frame import Buttons, Frame
from robotutor.tutor.inputs import Press, Tap

# Counted from the answer to the first tap, since the second waits in the kernel's queue till then.
SECONDS = 0.4


class DoubleTapFilter:
    """Decides which of a lesson's taps and presses act.

    One that comes just after another acts only on a control that has not changed since. A press
    on another button also needs the buttons to have stayed put, or it may have slid there.
    """

    def __init__(self) -> None:
        self._controls = Controls()
        self._layout: object = None
        self._board_size: object = None
        self._answered_at = -inf
        self._aimed_at = BOARD
        self._spot = ""
        self._before: tuple[dict[str, int], object, object] = {}, None, None

    def note(self, frame: Frame) -> None:
        """Note the frame that is about to be shown."""
        self._controls.note(frame)
        rows = [
            [button.key for button in block.buttons] if isinstance(block, Buttons) else block
            for block in frame.blocks
        ]
        self._board_size = frame.scene and (frame.scene.width, frame.scene.height)
        self._layout = str(frame.goal), str(frame.message), rows, self._board_size

    def admits(self, given: Tap | Press, now: float) -> bool:
        """Whether this input should act. If so, call ``answered`` once it has."""
        key = given.button if isinstance(given, Press) else BOARD
        spot = given.spot if isinstance(given, Tap) else ""
        if now - self._answered_at < SECONDS and (self._is_stray(key) or self._was_changed(spot)):
            return False
        self._aimed_at, self._spot = key, spot
        self._before = self._controls.numbers, self._layout, self._board_size
        return True

    def answered(self, now: float) -> None:
        self._answered_at = now

    def _was_changed(self, spot: str) -> bool:
        """Whether the last tap was on this spot too, and changed its mark or rolled its die."""
        mark = mark_key(spot)
        return spot == self._spot and self._before[0].get(mark) != self._controls.numbers.get(mark)

    def _is_stray(self, key: str) -> bool:
        numbers, layout, board_size = self._before
        if key == self._aimed_at:
            return key not in numbers or numbers[key] != self._controls.numbers.get(key)
        if BOARD in (key, self._aimed_at):
            return board_size != self._board_size
        return layout != self._layout
