"""What a child has to read stays in view: cells' numbers, buttons' icons and the stars won."""

import re
from math import radians

import pytest
from fontTools.misc.transform import Identity

from robotutor import roboquest
from robotutor.apps import catalogue
from robotutor.course.roboquest import art
from robotutor.course.roboquest.art import cells
from robotutor.picture import icons
from robotutor.picture.marks import marked
from robotutor.picture.scene import Group, Label, Mark, MarkStyle
from robotutor.picture.svg import to_svg
from robotutor.tutor.lesson import Context
from tests.support.driving import GAME_CHAPTERS, buttons_of

LETTER_WIDTH = 0.6  # of a digit or a sign in the book's bold font, for each unit of its size


def written_on(part):
    if isinstance(part, Group):
        return [text for child in part.children for text in written_on(child)]
    return [part.text] if isinstance(part, Label) else []


@pytest.mark.parametrize("style", MarkStyle)
def test_a_cells_numbers_lie_over_its_marks_and_under_the_robots(style):
    state = roboquest.start()
    scene = art.draw(state)
    for each in (MarkStyle.OPTION, style):
        scene = marked(scene, [Mark(cell, each) for cell in state.board.tiles])
    keys = [piece.key for piece in scene.pieces]
    assert len(set(keys)) == len(keys)
    for cell, tile in state.board.tiles.items():
        over = scene.pieces[keys.index(f"mark:{cell}:option") : keys.index("robot:red")]
        there = tuple(piece for piece in over if (piece.x, piece.y) == art.centre(cell))
        assert written_on(Group(there)) == written_on(cells.drawn(tile))
        assert keys.index(f"mark:{cell}:{style}") <= keys.index(f"mark:{cell}:option")


def ends_of_labels(part, transform=Identity):
    if isinstance(part, Group):
        moved = transform.translate(part.x, part.y).rotate(radians(part.angle)).scale(part.scale)
        for child in part.children:
            yield from ends_of_labels(child, moved)
    elif isinstance(part, Label):
        half = LETTER_WIDTH * part.size * len(str(part.text)) / 2
        yield from transform.transformPoints([(part.x - half, part.y), (part.x + half, part.y)])


def test_the_writing_on_a_toys_buttons_fits_their_icons():
    toys = (pair for slug in GAME_CHAPTERS for pair in catalogue.lessons_of(slug))
    for lesson_id, toy in (pair for pair in toys if not pair[1].has_stars):
        for key, button in buttons_of(toy.open(Context(lesson_id)).frame()).items():
            icon = button.icon
            for x, _y in ends_of_labels(Group(icon.ground + icon.pieces)) if icon else ():
                assert 0 <= x <= icon.width, (lesson_id, key)


def test_only_a_star_that_is_won_is_filled():
    """A hollow star shows the page through it, so it looks empty on a dark page too."""
    filled = [bool(re.search('<path[^>]* fill="#', to_svg(icons.stars(won)))) for won in (0, 1)]
    assert filled == [False, True]
