"""A certificate says only what is true, and is saved as one picture that stands alone."""

import re
from xml.etree import ElementTree

import pytest

from robotutor.apps import catalogue
from robotutor.tutor.certificate import certificate_lesson
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.driving import play
from tests.support.prizes import lessons_with_stars, store_with


def opened(game, store):
    return certificate_lesson(game).open(Context("test/certificate", store))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_it_counts_the_stars_and_waits_for_the_last_lesson_of_the_core(game):
    store = MemoryStore()
    tracker, presenter = Tracker(store), opened(game, store)
    assert str(presenter.frame().scene.text).endswith("is just setting out")
    *others, last = lessons_with_stars(game, bonus=False)
    with tracker.editing_child() as child:
        child.stars |= dict.fromkeys([*others, "command/elsewhere"], 1)
    assert str(presenter.frame().scene.text).endswith(f"has won {len(others)} stars")
    chapter = catalogue.chapter(last.partition("/")[0])
    assert f"to finish in “{chapter.title}”" in str(presenter.frame().message)
    tracker.award(last, 2)
    said = f"has won {len(others) + 2} stars and has finished the main road"
    assert str(play(presenter, Press("refresh")).scene.text).endswith(said)


def test_the_saved_picture_has_the_childs_piece_and_keeps_a_nickname_as_text(language):
    game = all_games()[0]
    store = store_with(game, 3)
    with Tracker(store).editing() as progress:
        progress.rename(progress.current, "<b>Лис</b> & {name}")
    file = play(opened(game, store), Press("save")).download
    page = file.content.decode()
    assert file.name == "roboquest-certificate.svg"
    assert "width" not in ElementTree.fromstring(page).attrib  # so it fills the paper
    assert "&lt;b&gt;Лис&lt;/b&gt; &amp; {name}</text>" in page
    assert "<b>" not in page
    assert "robot-red-110-happy-cap" in page
    assert not re.search('(src|href)="[^#]', page)
