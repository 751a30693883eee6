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


def celebration_html(frame: Frame, picture: Callable[[Scene], str]) -> str:
    """The celebration of a frame, or "". It waits for the winning move to be played out.

    Screen readers skip it, since the message tells of the win. The host writes the pictures.
    """
    if not frame.celebrates:
        return ""
    prizes = [icons.STAR] * frame.stars if frame.stars else [icons.TROPHY]
    wait = sum(beat.milliseconds for beat in frame.beats)
    return tag(
        "div",
        tag("div", picture(_CONFETTI) * _BURSTS, class_="rt-confetti")
        + tag("div", picture(GUIDE_CHEERING), class_="rt-cheer")
        + tag("div", "".join(map(picture, prizes)), class_="rt-won"),
        class_="rt-celebration",
        style=f"--rt-wait:{wait}ms",
        aria_hidden="true",
    )
