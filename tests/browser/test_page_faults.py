"""When a download, the browser or the worker fails, the page recovers or says what to do."""

import gzip

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.tutor.inputs import Press, Tap
from tools.player import Player

pytestmark = pytest.mark.browser

CHALLENGE = "movement/round-the-corner"
KEEP_WORKERS = """window.workers = [];
window.Worker = class extends Worker {
    constructor(...given) { super(...given); workers.push(this); }
};"""
# Pyodide as it would be with its private names gone. Its own loader asks for one, once.
WITHOUT_PRIVATE_NAMES = b"""export default async (settings) => {
    const module = await _createPyodideModule(settings), { finalizeBootstrap } = module.API;
    let asked = 0;
    const get = (pyodide, name) => (name[0] === "_" && asked++ ? undefined : pyodide[name]);
    module.API.finalizeBootstrap = (...given) => new Proxy(finalizeBootstrap(...given), { get });
    return module;
}"""


def fetched(host):
    return {path.name for path in host.sent}


def wait_out_the_watchdog(page):
    page.clock.run_for(16_000)


def assert_boards_and_folded_answers(page, words):
    player = Player(page, CHALLENGE)
    if words:
        expect(player.root.locator(".rt-notice")).to_contain_text(words)
    expect(player.board).to_be_visible()
    answer = player.root.locator(".rt-answer")
    expect(answer.locator("> svg")).to_be_hidden()
    answer.locator("summary").click()
    expect(answer.locator("> svg")).to_be_visible()


@pytest.mark.parametrize("late", ["page.js", "snapshot.bin"])
def test_taps_made_while_it_starts_are_answered(new_page, specimens, late):
    page, held = new_page(), []
    page.context.route(f"**/{late}", lambda route: held.append(route))
    page.goto(specimens.address + "en/specimen.html", wait_until="commit")
    page.wait_for_selector("html[data-live]")
    player = Player(page, "specimen/board")
    for given in (Tap("b2"), Tap("d3"), Tap("a2")):
        player.give(given)
    assert player.root.get_attribute("data-ready") is None
    page.context.unroute_all(behavior="ignoreErrors")  # which lets the held request go on
    assert player.play().message.inner_text() == "b2 d3 a2"
    assert held


def test_a_truncated_snapshot_gives_a_cold_start_that_needs_no_private_name(
    new_page, site, book, finish
):
    book.cut_short = {"snapshot.bin"}
    glue = gzip.decompress(next(site.glob("assets/*/python-js.bin")).read_bytes())
    changed = glue.replace(b"export default _createPyodideModule", WITHOUT_PRIVATE_NAMES)
    assert changed != glue
    page = new_page()
    body = gzip.compress(changed, 1)
    page.context.route("**/python-js.bin", lambda route: route.fulfill(body=body))
    page.goto(book.address + "ru/movement.html")
    finish(page, CHALLENGE)
    assert {"stdlib.zip", "cold.bin"} <= fetched(book)
    assert "python-js.bin" not in fetched(book)


def test_a_truncated_wasm_file_gives_a_notice_and_retry(new_page, book, finish):
    book.cut_short = {"python-wasm.bin"}
    page = new_page()
    page.goto(book.address + "en/movement.html")
    assert_boards_and_folded_answers(page, "could not load")
    book.cut_short = set()
    Player(page, CHALLENGE).root.get_by_role("button", name="Try again").click()
    finish(page, CHALLENGE)
    assert page.locator(".rt-notice").count() == 0


@pytest.mark.parametrize("name", ["page.js", "lessons.worker.js", "package.bin"])
def test_any_other_truncated_file_gives_a_notice(new_page, specimens, name):
    specimens.cut_short = {name}
    bad_syntax = ["Unexpected", "Invalid", "missing", "Undefined", "Private field"]
    page = new_page(expected=[*bad_syntax, "is not defined"])  # a cut may leave half a name
    page.goto(specimens.address + "ru/specimen.html")
    expect(page.get_by_role("alert")).to_contain_text("Урок не загрузился")
    expect(page.get_by_role("alert").get_by_role("button")).to_be_visible()


def test_with_no_webassembly(new_page, book):
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(book.address + "en/movement.html")
    assert_boards_and_folded_answers(page, "Try a newer browser")


def test_with_no_scripts(new_page, book):
    page = new_page(java_script_enabled=False)
    page.goto(book.address + "en/movement.html")
    assert_boards_and_folded_answers(page, "")


def test_opened_as_a_file(new_page, site):
    page = new_page(expected=["file://"])
    page.goto((site / "en" / "movement.html").as_uri())
    assert_boards_and_folded_answers(page, "robotutor book")


def test_a_worker_killed_in_mid_challenge_is_replaced(new_page, book):
    page = new_page()
    page.add_init_script(KEEP_WORKERS)
    page.clock.install()
    page.goto(book.address + "en/movement.html")
    *first, last = catalogue.find(CHALLENGE).solution()
    player = Player(page, CHALLENGE).play(*first)
    page.evaluate("workers[0].terminate()")
    player.give(last)
    wait_out_the_watchdog(page)
    assert player.play().solved
    assert page.evaluate("workers.length") == 2


def test_a_lesson_that_raises_or_hangs_stops_alone(new_page, specimens):
    page = new_page(expected=["a fault in a lesson", "does not answer"])
    page.clock.install()
    page.goto(specimens.address + "en/specimen.html")
    player, other = Player(page, "specimen/board"), Player(page, "specimen/forms")
    player.play(Press("save")).give(Press("raise"))
    expect(player.root.locator(".rt-notice")).to_contain_text("has stopped")
    assert other.play(Press("go")).message.inner_text() == "go"
    player.root.get_by_role("button", name="Try again").click()

    player.play(Tap("b1")).give(Press("hang"))
    wait_out_the_watchdog(page)
    expect(player.message).to_have_text("")  # opened in a new worker, for a second chance
    wait_out_the_watchdog(page)
    player.root.get_by_role("button", name="Try again").click()
    assert player.play(Press("save")).message.inner_text() == "xx"


def test_a_tap_before_python_is_there_does_not_set_the_editor_loading(book, new_page):
    page, asked = new_page(), []
    page.context.on("request", lambda request: asked.append(request.url))
    book.held |= {"page.js", "snapshot.bin"}
    page.goto(f"{book.address}en/movement.html#movement/first-step", wait_until="domcontentloaded")
    root = page.locator('[data-lesson="movement/first-step"]')
    root.locator("[data-cell=b1]").click()
    book.held.remove("page.js")
    expect(root).to_have_attribute("data-pending", "")
    page.wait_for_load_state()
    assert not [url for url in asked if "/cells-" in url]
    book.held.clear()
    expect(root).to_have_attribute("data-solved", "")
