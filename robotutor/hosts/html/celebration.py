"""The stars, confetti and cheering face of a win, for both hosts.

hosts/styles/celebration.css moves them.
"""

from __future__ import annotations

from collections.abc import Callable

from robotutor.hosts.html.tags import tag
from robotutor.picture import icons
from robotutor.picture.effects import CONFETTI
from robotutor.picture.scene import Scene
from robotutor.tutor.cast import GUIDE_CHEERING
from robotutor.tutor.frame import Frame

_CONFETTI = icons.icon(CONFETTI, 0.55)
_BURSTS = 3
_SECONDS = 2  # as in the style sheet


def celebration_html(frame: Frame, picture: Callable[[Scene], str]) -> str:
    """The celebration of a frame, or "". It waits for the winning move to be played out.

    Screen readers skip it, since the message tells of the win. The host writes the pictures.
    """
    if not frame.celebrates:
        return ""
    prizes = [icons.STAR] * frame.stars if frame.stars else [icons.TROPHY]
    return tag(
        "div",
        tag("div", picture(_CONFETTI) * _BURSTS, class_="rt-confetti")
        + tag("div", picture(GUIDE_CHEERING), class_="rt-cheer")
        + tag("div", "".join(map(picture, prizes)), class_="rt-won"),
        class_="rt-celebration",
        style=f"--rt-wait:{_milliseconds_of_beats(frame)}ms",
        aria_hidden="true",
    )


def seconds_of_celebration(frame: Frame) -> float:
    """How long after a frame is shown its celebration ends."""
    return _milliseconds_of_beats(frame) / 1000 + _SECONDS


def _milliseconds_of_beats(frame: Frame) -> int:
    return sum(beat.milliseconds for beat in frame.beats)
