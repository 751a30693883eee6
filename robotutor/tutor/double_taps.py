"""Telling a control that a child may tap twice from one that only looks the same as before.

The second half of a double tap lands on whatever the first half brought up. Each host spots
such taps in its own way, and asks ``Controls`` whether the control is still the one aimed at.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import count

from robotutor.picture.marks import places_marked
from robotutor.picture.scene import MarkStyle
from robotutor.tutor.die_buttons import face_pressed
from robotutor.tutor.frame import Button, Buttons, DieButton, Frame, Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.rolling import DIE, is_roll

BOARD = ""  # the whole scene counts as one control, and no button has this key


def mark_key(spot: str) -> str:
    """The key of the child's mark on a spot. While it is there, it is a control of its own.

    So a second tap neither takes off a mark that the first put on, nor puts one back. A die
    in the picture has such a key too, while it waits to be tapped.
    """
    return f"mark:{spot}"


class RepeatingButton(Button):
    """A playfield's button that a child may well press several times running, as for a step."""

    __slots__ = ()


class Controls:
    """Numbers the controls of a lesson's frames. A control keeps its number while it is the same.

    It is a new control once it has been away or disabled, or when the goal has changed, as for
    the next player or question. A die, its face or a move is new in every frame, since a
    second press would give the next roll or make the next move.
    """

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}
        self._meanings: dict[str, Hashable] = {}
        self._fresh = count(1)

    def note(self, frame: Frame) -> None:
        """Number the controls of the frame that is about to be shown."""
        before, self._meanings = self._meanings, dict(_meanings(frame))
        self.numbers = {
            key: self.numbers[key] if before.get(key) == meaning else next(self._fresh)
            for key, meaning in self._meanings.items()
        }


def _meanings(frame: Frame) -> Iterator[tuple[str, Hashable]]:
    goal = str(frame.goal)
    if frame.scene:
        yield BOARD, goal if frame.tone is Tone.PLAIN else object()  # a reply must be read
        for spot in places_marked(frame.scene, MarkStyle.CHOSEN):
            yield mark_key(spot), goal
    rows = (block.buttons for block in frame.blocks if isinstance(block, Buttons))
    for button in (button for row in rows for button in row if button.enabled):
        if button == DIE and frame.scene:
            dice = (spot.key for spot in frame.scene.spots if is_roll(Tap(spot.key)))
            yield from ((mark_key(key), object()) for key in dice)
        if button.key == "undo":  # it does the same, whoever's turn the goal names
            yield button.key, ()
        elif _acts_once(button):
            yield button.key, object()
        else:
            yield button.key, (goal, button.primary)


def _acts_once(button: Button) -> bool:
    if button.pressed is not None or isinstance(button, RepeatingButton):
        return False
    if isinstance(button, DieButton):
        return True
    return button.key.startswith("field:") or face_pressed(Press(button.key)) is not None
