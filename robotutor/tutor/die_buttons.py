"""A row of six dice to choose from: for toys, and for children who roll a real one."""

from __future__ import annotations

from robotutor.dice import FACES
from robotutor.i18n import Words
from robotutor.picture import icons
from robotutor.tutor.frame import Button, Buttons
from robotutor.tutor.inputs import Input, Press


def die_buttons(title: Words, chosen: int | None = None) -> Buttons:
    """A row with a button for each face. ``chosen``, if given, is shown pressed."""
    row = (
        Button(
            f"die:{face}",
            str(face),
            icons.die(face),
            True,
            pressed=None if chosen is None else face == chosen,
        )
        for face in FACES
    )
    return Buttons(tuple(row), title)


def face_pressed(given: Input) -> int | None:
    """The face whose button this input pressed, or None for any other input."""
    return next((face for face in FACES if given == Press(f"die:{face}")), None)
