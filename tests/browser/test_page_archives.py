"""A page fetches only the archives that its own lessons need, and each brings its words."""

import pytest
from playwright.sync_api import expect

from robotutor.hosts.page.archives import ARCHIVES
from robotutor.tutor.inputs import Press
from tools.player import Player

pytestmark = pytest.mark.browser


@pytest.mark.parametrize(
    ("lesson_id", "needed", "said"),
    [
        ("index/map", {"home", "room-notes"}, "Командуем роботом"),
        ("tanks-play/game", {"whole-games"}, "Выбери, как будем играть."),
        ("practice/puzzles", {"practice"}, "Выбери тему"),
        ("choices/look-first", {"code-club", "runner"}, "Оба робота"),
    ],
)
def test_a_page_fetches_only_its_own_archives(new_page, book, lesson_id, needed, said):
    page = new_page()
    page.goto(f"{book.address}ru/{lesson_id.partition('/')[0]}.html#{lesson_id}")
    expect(Player(page, lesson_id).play().root).to_contain_text(said)
    assert {path.stem for path in book.sent if path.suffix == ".bin"} & set(ARCHIVES) == needed
    assert "stdlib.zip" not in {path.name for path in book.sent}


def test_a_truncated_archive_gives_a_notice_and_retry(new_page, book):
    book.cut_short = {"practice.bin"}
    page = new_page(expected=["practice.bin could not be downloaded"])
    page.goto(book.address + "en/practice.html")
    player = Player(page, "practice/puzzles")
    retry = player.root.get_by_role("button", name="Try again")
    expect(player.root).to_contain_text("Check the connection")
    book.cut_short = set()
    retry.click()
    expect(player.play(Press("topic:movement")).board).to_be_visible()
