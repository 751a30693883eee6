"""A round badge for a page of the book, made of the things that the page is about."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.picture import signs
from robotutor.picture.palette import PAPER, SILVER, SLATE, WHITE
from robotutor.picture.scene import Group, Scene
from robotutor.picture.shapes import Part, box, circle, inked, line, put

SIZE = 120


class Emblem(NamedTuple):
    """A badge's colour, and the parts that lie on it round the origin."""

    colour: str
    parts: tuple[Part, ...]

    def scene(self) -> Scene:
        disc = (inked(circle(0, 0, 56), self.colour), line("M-45-14A47 47 0 0 1-14-45", WHITE, 4))
        return Scene(SIZE, SIZE, "", (Group((*disc, *self.parts), SIZE / 2, SIZE / 2),))


def quiz_sheet(piece: Group) -> tuple[Part, ...]:
    """The parts of a test chapter's badge: a marked sheet, with a game's piece in front."""
    paper = (
        inked(box(-30, -38, 60, 78, 7), PAPER),
        inked(box(-13, -44, 26, 13, 5), SILVER, 3),
        line("M0-14H19M0 6H19M0 26H19", SLATE, 4),
        put(signs.RIGHT, -15, -14, 0.2),
        put(signs.WRONG, -15, 6, 0.2),
        put(signs.RIGHT, -15, 26, 0.2),
    )
    return Group(paper, -12, -2, -8, 0.95), piece
