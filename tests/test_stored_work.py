"""Work that the first release saved must open whole, in this release and in every later one.

That release's own code wrote samples/progress-1-everything.json. Fox has code in every editable
cell and exercise, a slip, a hint and half a solution at every challenge, both games under way, a
board and a weapon table. Each practice maker has a child named after it, half-way through its
puzzle. The "positions-in-" file beside it has the position that each lesson then showed.
Neither file may ever be edited.
"""

import html
import json
import re

import pytest

from robotutor.apps import catalogue
from robotutor.club.site.contents import FRONT_PAGE, Page
from robotutor.club.site.staging import stage
from robotutor.hosts.page.drafts import keep_code, kept_code
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.effort import PUZZLE_IS_NEW
from robotutor.tutor.inputs import File, Press, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.driving import play, settled
from tests.support.paths import SAMPLES

TEXT = (SAMPLES / "progress-1-everything.json").read_text(encoding="utf-8")
CHILDREN = json.loads(TEXT)["children"]
BOARDS = json.loads(
    (SAMPLES / "positions-in-progress-1-everything.json").read_text(encoding="utf-8")
)
DRAFTS = CHILDREN["Fox"]["drafts"]
CODE = {key.removeprefix("code:"): DRAFTS[key] for key in DRAFTS if key.startswith("code:")}
PRACTICE = "practice/puzzles"


def store_of(nickname):
    """The browser's storage as the first release left it, with this child playing."""
    store = MemoryStore()
    store.write("progress", json.dumps(json.loads(TEXT) | {"current": nickname}))
    return store


def opened(lesson_id, store):
    presenter = catalogue.find(lesson_id).open(Context(lesson_id, store))
    return presenter, settled(presenter, presenter.frame())


def try_in(presenter):
    return json.loads(presenter.effort.draft(presenter.attempt.choices()))


def test_every_try_and_game_opens_where_it_was_left(subtests):
    store = store_of("Fox")
    for lesson_id, board in BOARDS["Fox"].items():
        with subtests.test(lesson_id):
            presenter, frame = opened(lesson_id, store)
            assert (str(frame.scene.text), str(frame.warning)) == (board, "")
            if isinstance(catalogue.find(lesson_id), Challenge):
                assert try_in(presenter) == json.loads(DRAFTS[lesson_id])


MAKERS = [name for name in BOARDS if PRACTICE in BOARDS[name]]
CHANGED_MAKERS = ["ore-to-go", "new-arm", "tank-locator"]


@pytest.mark.parametrize("maker", CHANGED_MAKERS)
def test_a_puzzle_whose_maker_has_changed_says_that_it_is_new(maker):
    store = store_of(maker)
    _presenter, frame = opened(PRACTICE, store)
    assert str(PUZZLE_IS_NEW) in str(frame.message)
    assert Tracker(store).child.slips == CHILDREN[maker]["slips"]


@pytest.mark.parametrize("maker", [name for name in MAKERS if name not in CHANGED_MAKERS])
def test_every_other_practice_puzzle_opens_where_it_was_left(maker):
    presenter, frame = opened(PRACTICE, store_of(maker))
    assert str(frame.scene.text) == BOARDS[maker][PRACTICE]
    *_puzzle, kept = json.loads(CHILDREN[maker]["drafts"][PRACTICE])
    assert try_in(presenter.puzzle) == json.loads(kept)


def test_the_weapon_table_is_kept():
    _presenter, frame = opened("make-your-own/weapons", store_of("Fox"))
    assert [str(cell) for cell in frame.blocks[0].rows[0]] == ["лазер", "3", "6"]


@pytest.mark.parametrize("slug", sorted({key.partition("/")[0] for key in CODE}))
def test_all_code_is_back_in_the_editors_of_its_page(slug, tmp_path):
    stage([FRONT_PAGE, Page(slug)], (), tmp_path / "book")
    cells = json.loads((tmp_path / "book" / f"{slug}.ipynb").read_text(encoding="utf-8"))["cells"]
    page = "".join("".join(cell["source"]) for cell in cells)
    settings = map(html.unescape, re.findall('data-settings="([^"]*)"', page))
    shown = kept_code(store_of("Fox"), [json.loads(each)["key"] for each in settings])
    written = [CODE[key] for key in CODE if key.startswith(f"{slug}/")]
    assert sorted(filter(None, shown)) == sorted(written)


def test_old_code_gives_way_to_an_edit_and_does_not_come_back_after_a_reset():
    store, cell = store_of("Fox"), "command/cell/for-loop"
    assert kept_code(store, [cell])[0].startswith("for step in range(3):")
    keep_code(store, cell, "print(1)")
    assert kept_code(store, [cell]) == ["print(1)"]
    keep_code(store, cell, None)
    assert kept_code(store, [cell]) == [None]


def test_importing_the_file_and_saving_it_again_loses_nothing():
    store = MemoryStore()
    players, _frame = opened("index/players", store)
    play(players, Upload("import", (File("progress.json", TEXT.encode()),)))
    assert Tracker(store).nickname == "Fox"
    saved = play(players, Press("export-all")).download.content
    assert json.loads(saved)["children"] == CHILDREN
