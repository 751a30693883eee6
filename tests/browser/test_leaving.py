"""Leaving a page and coming back to it, with the back-forward cache on, as it is for every user."""

import pytest
from playwright.sync_api import expect

from robotutor.course.roboquest.play.contest import DIGGER
from robotutor.tutor.inputs import File, Press, Upload
from tests.browser.conftest import NO_OPTIMISING, NO_OTHER_HOSTS
from tests.browser.test_guided_games import BATTLE, follow_the_screen
from tests.browser.test_live_cells import cell_named
from tools.browser import chromium
from tools.player import Player

pytestmark = pytest.mark.browser

COUNT_WORKERS = """window.living = new Set();
window.Worker = class extends Worker {
    constructor(...given) { super(...given); living.add(this); }
    terminate() { living.delete(this); super.terminate(); }
};
addEventListener("pageshow", ({persisted}) => { if (persisted) window.keptAlive = living.size; });
"""
# In one task, so that no worker has the time to save anything.
TYPE_AND_LEAVE = """editor => {
    editor.closest(".rt-cell").querySelector("[data-sign]").click();
    for (const worker of living) worker.postMessage = () => {};
    location = "../blank.html";
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium(NO_OTHER_HOSTS, NO_OPTIMISING, back_forward_cache=True) as launched:
        yield launched


def come_back(page, workers_kept=0):
    page.wait_for_url("**/blank.html")
    page.go_back(wait_until="commit")
    page.wait_for_function("'keptAlive' in window")
    assert page.evaluate("keptAlive") == workers_kept


def test_a_page_that_is_left_keeps_no_worker_and_loses_no_work(new_page, book, finish):
    page = new_page(reduced_motion="reduce")
    page.context.route("**/blank.html", lambda route: route.fulfill(body=""))
    page.add_init_script(COUNT_WORKERS)
    book.held.add("snapshot.bin")
    page.goto(f"{book.address}en/first-battle.html?seed=1")
    player = Player(page, BATTLE).play()
    for _tap in range(3):
        follow_the_screen(player)
        player.wait()
    said = player.message.inner_text()
    page.evaluate("location = '../blank.html'")
    come_back(page)
    book.held.clear()
    page.wait_for_function("sessionStorage['robotutor.opening first-battle/game '] === '[]'")
    assert player.message.inner_text() == said
    follow_the_screen(player)
    expect(player.message).not_to_have_text(said)

    page.goto(f"{book.address}en/movement.html")
    cell, output = cell_named(page, "stops")
    slider = output.get_by_role("slider").first
    cell.editor.wait_for()
    slider.fill("1")
    expect(slider).to_have_attribute("aria-valuetext", "1")
    before = cell.code
    cell.editor.evaluate(TYPE_AND_LEAVE)
    come_back(page)
    typed = cell.code
    assert typed != before
    slider.fill("2")
    expect(slider).to_have_attribute("aria-valuetext", "2")
    finish(page, "movement/first-step")

    assert cell.code == typed
    cell.editor.evaluate(TYPE_AND_LEAVE)
    page.wait_for_url("**/blank.html")
    page.goto(f"{book.address}en/movement.html")
    assert len(cell_named(page, "stops")[0].code) > len(typed)
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "unsent" in key]


def test_a_tournament_that_is_left_is_stopped_and_keeps_its_bots(new_page, book):
    page = new_page()
    page.context.route("**/blank.html", lambda route: route.fulfill(body=""))
    page.add_init_script(COUNT_WORKERS)
    page.goto(f"{book.address}en/tournament.html")
    files = tuple(File(f"{name}.py", DIGGER.source.encode()) for name in ("fox", "owl"))
    player = Player(page, "tournament/run").play(Upload("bots", files), Press("games:200"))
    player.play(Press("start"))
    page.wait_for_function("living.size > 1")
    page.evaluate("location = '../blank.html'")
    come_back(page, workers_kept=1)
    expect(player.message).to_contain_text("You've stopped the tournament.")
    expect(player.root).to_contain_text("owl")


def test_a_tournaments_bots_follow_a_change_of_language(new_page, book):
    page = new_page()
    page.goto(f"{book.address}en/tournament.html")
    files = tuple(File(f"{name}.py", DIGGER.source.encode()) for name in ("fox", "owl"))
    Player(page, "tournament/run").play(Upload("bots", files))
    page.locator("a[data-language]").click()
    page.wait_for_url(lambda url: "/ru/" in url)
    expect(Player(page, "tournament/run").play().root).to_contain_text("owl")
    assert "owl" in page.evaluate("JSON.stringify(history.state)")
    assert "owl" not in page.evaluate("JSON.stringify([{...sessionStorage}, {...localStorage}])")
