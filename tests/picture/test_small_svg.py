"""The pictures that notebooks store."""

import json
from xml.etree import ElementTree

import pytest

from robotutor import lesson
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.small_svg import small_svg
from robotutor.picture.svg import to_svg


def drawn_parts(svg):
    parts = (part for part in ElementTree.fromstring(svg).iter() if not part.tag.endswith("}g"))
    return [(part.tag, part.text, part.get("href"), part.get("stroke")) for part in parts]


@pytest.mark.parametrize("lesson_id", ["movement/toy", "ramming/first-ram"])
def test_it_has_every_shape_and_is_smaller(lesson_id):
    scene = lesson(lesson_id).first_frame.scene
    assert drawn_parts(small_svg(scene)) == drawn_parts(to_svg(scene))
    assert len(json.dumps(small_svg(scene))) < 0.9 * len(json.dumps(to_svg(scene)))


def test_words_and_places_are_kept():
    words = """it's fill="none" d="1.234 -5" <g></g>"""
    piece = Group((Label(words),), 10, 0, 90, key="a")
    root = ElementTree.fromstring(small_svg(Scene(9, 9, words, pieces=(piece,))))
    assert (root.get("aria-label"), root[0][0].text) == (words, words)
    assert root[0].get("transform") == "translate(10,0) rotate(90)"
