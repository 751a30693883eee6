"""The eyes, cheeks and mouth that the story's characters share, and a head as a portrait."""

from __future__ import annotations

from robotutor.picture.palette import INK, PINK, WHITE
from robotutor.picture.scene import UNIT, Group, Scene
from robotutor.picture.shapes import Part, circle, ellipse, flat, line, put, sprite, sticker

_CHEEKS = flat(ellipse(-20, 9, 5, 3.4) + ellipse(20, 9, 5, 3.4), PINK)
EYES = Group(
    (
        flat(ellipse(-12, -3, 5.5, 7) + ellipse(12, -3, 5.5, 7), INK),
        flat(circle(-10.3, -5.6, 2.2) + circle(13.7, -5.6, 2.2), WHITE),
    )
)
GRIN = Group((flat("M-10 7H10A10 12 0 0 1-10 7z", INK), flat(ellipse(0, 15, 5, 2.6), PINK)))
SMILING = Group((_CHEEKS, EYES, line("M-8 10Q0 18 8 10", INK, 3.4)))
WINKING = Group(
    (
        _CHEEKS,
        flat(ellipse(-12, -3, 5.5, 7), INK),
        flat(circle(-10.3, -5.6, 2.2), WHITE),
        line("M17-7L7-2L17 1", INK, 3.4),
        GRIN,
    )
)
CHEERING = Group((_CHEEKS, line("M-18-1Q-12-11-6-1M6-1Q12-11 18-1", INK, 3.8), GRIN))


def portrait(name: str, *parts: Part) -> Scene:
    """A head that is drawn round the origin, with a white rim that shows it on a dark page."""
    head = sprite(f"portrait-{name}", *sticker(*parts, rim=2.5))
    return Scene(UNIT, UNIT, "", (put(head, UNIT / 2, UNIT / 2),))
