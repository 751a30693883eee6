"""Work is kept across reloads and tabs, and the page says when it cannot be."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.tutor.inputs import Press
from robotutor.tutor.progress import read_progress
from tools.player import Player

pytestmark = pytest.mark.browser

EASY, LONGER = "movement/first-step", "movement/round-the-corner"
BLOCK = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Blocked", "SecurityError"); }
})"""
FILL = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
        try { localStorage.setItem(count, "x".repeat(size)); } catch { size /= 2; }
    }
}"""
# The next reply that writes progress is held back, as if the worker were slow.
HOLD_A_WRITE = """window.Worker = class extends Worker {
    set onmessage(hear) {
        super.onmessage = event => {
            if (window.holding && event.data.reply?.includes('"key":"progress"')) {
                window.holding = false;
                window.letGo = () => hear(event);
            } else hear(event);
        };
    }
};"""


def saved_stars(page):
    progress = read_progress(page.evaluate("localStorage['robotutor:progress']"))
    return progress.child(progress.current).stars


def test_a_challenge_goes_on_after_a_reload_in_another_language(new_page, book):
    page = new_page()
    page.goto(book.address + "en/movement.html")
    *first, last = catalogue.find(LONGER).solution()
    assert not Player(page, LONGER).play(*first).solved
    page.goto(book.address + "ru/movement.html")
    assert Player(page, LONGER).play(last).solved
    assert saved_stars(page) == {LONGER: 3}


def test_blocked_storage(new_page, book, finish):
    page = new_page()
    page.add_init_script(BLOCK)
    page.goto(book.address + "en/movement.html")
    assert "cannot save" in finish(page, EASY).warning.inner_text()


def test_full_storage_keeps_what_it_had_and_catches_up(new_page, book, finish):
    page = new_page()
    page.goto(book.address + "en/movement.html")
    assert finish(page, EASY).warning.inner_text() == ""
    page.evaluate(FILL)
    player = finish(page, LONGER)
    assert "cannot save" in player.warning.inner_text()
    assert saved_stars(page) == {EASY: 3}
    page.evaluate("localStorage.removeItem(0)")
    player.play(Press("restart"), Press("hint"), Press("hint"))
    assert saved_stars(page) == {EASY: 3, LONGER: 3}
    assert player.warning.inner_text() == ""


def test_two_tabs_that_write_at_once_lose_no_stars(new_page, book, finish):
    slow = new_page()
    slow.add_init_script(HOLD_A_WRITE)
    quick = slow.context.new_page()
    for tab in (slow, quick):
        tab.goto(book.address + "en/movement.html")
    player = Player(slow, EASY).play()
    slow.evaluate("holding = true")
    player.give(*catalogue.find(EASY).solution())
    slow.wait_for_function("window.letGo !== undefined")
    finish(quick, LONGER)
    slow.wait_for_function("localStorage['robotutor:progress']?.includes('corner')")
    slow.evaluate("letGo()")
    assert player.play().solved
    assert saved_stars(slow) == {EASY: 3, LONGER: 3}
    stars = ".rt-stars svg"
    won = player.root.locator(stars).get_attribute("aria-label")
    expect(Player(quick, EASY).root.locator(stars)).to_have_attribute("aria-label", won)
