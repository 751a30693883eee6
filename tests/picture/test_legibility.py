"""What a child has to read stays in view: cells' numbers, buttons' icons and the stars won."""

import pytest

from robotutor import roboquest
from robotutor.course.roboquest import art
from robotutor.course.roboquest.art import cells
from robotutor.picture.marks import marked
from robotutor.picture.scene import Group, Label, Mark, MarkStyle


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
