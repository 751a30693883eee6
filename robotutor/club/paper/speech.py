"""A character of the story on a sheet: a face, and words in a panel beside it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from robotutor.club.paper.booklet import TEXT, WIDTH, Booklet
from robotutor.club.paper.lettering import height_of
from robotutor.i18n import Words
from robotutor.picture.palette import PAPER, STEEL
from robotutor.picture.scene import Scene, Shape
from robotutor.picture.shapes import box
from robotutor.rule import RuleId
from robotutor.tutor.game import all_rules

_FACE, _PADDING, _GAP = 16, 2.5, 0.8
_LEFT = _FACE + 2
_INSIDE = WIDTH - _LEFT - 2 * _PADDING
_SIZE = TEXT - 0.2


def gists(rules: Iterable[RuleId]) -> list[Words]:
    return [all_rules()[rule].gist for rule in rules]


def speech_height(lines: Sequence[Words]) -> float:
    words = sum(height_of(line, _SIZE, _INSIDE) + _GAP for line in lines) - _GAP
    return max(_FACE, words + 2 * _PADDING)


def add_speech(booklet: Booklet, face: Scene, lines: Sequence[Words], top: float) -> float:
    """Draw the face and its lines across the page, and return the height at which they end."""
    height = speech_height(lines)
    booklet.place(face, 0, top, _FACE, _FACE)
    booklet.draw(Shape(box(_LEFT, top, WIDTH - _LEFT, height, 4), PAPER, STEEL, 0.3))
    y = top + _PADDING
    for line in lines:
        y = booklet.write(line, _LEFT + _PADDING, y, _INSIDE, _SIZE) + _GAP
    return top + height
