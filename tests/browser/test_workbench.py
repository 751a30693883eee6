"""A lost game of an exercise, taken to the workbench and won there on the same dice."""

import re

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.apps.workbench.source import cell_for
from robotutor.tutor.inputs import Press
from tests.support.cells import Cell
from tools.player import Player

pytestmark = pytest.mark.browser

EXERCISE = "write-a-bot/first-tank"
ROW_STARTS = """line => {
    const range = new Range(), rows = new Map();
    range.selectNodeContents(line);
    range.setStartBefore(line.querySelector(".rt-py-keyword"));
    for (const {top, left} of range.getClientRects()) rows.has(top) || rows.set(top, left);
    return [...rows.values()];
}"""


def test_a_lost_game_is_opened_the_bot_is_changed_and_the_same_dice_win(book, new_page):
    page, asked = new_page(viewport={"width": 1366, "height": 660}), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{book.address}en/write-a-bot.html#{EXERCISE}")
    player = Player(page, EXERCISE).play()
    # It drives up and rams, with no more armour than its rival has.
    rash = 'def bot(game):\n    for move in ["closer", "ram"]:\n        if game.can(move):\n'
    rash += '            return move\n    return "end"'
    cell = Cell(player.root.locator(".rt-cell"))
    place = cell.button("run").bounding_box()
    cell.run(f"def bot(game):\n    return {'nothing + ' * 8}1")
    cell.ends_as("unknown-name")
    assert cell.button("run").bounding_box() == place
    # A wrapped line's second row starts no further left than its first.
    starts = cell.root.locator(".cm-line").last.evaluate(ROW_STARTS)
    assert len(starts) > 1
    assert min(starts) == starts[0]
    cell.run(rash)
    player.play(Press("watch"))
    assert not [url for url in asked if "workbench" in url]
    page.get_by_role("link", name="Open it on the workbench").click()
    # The link comes up where the button was, so a click with no new aim would be a double tap.
    my_bots = Player(page, "workbench/my-bots").play(Press("put"))
    my_bots.activate(page.get_by_role("link", name="Go to the workbench"))

    root = page.locator(".rt-cell[data-settings*='/cell/tanks\"']")
    expect(root.locator(".rt-status")).to_contain_text("Press Run")
    cell, bench = Cell(root), root.locator("[data-output]")
    goal, message = bench.locator(".rt-goal"), bench.locator(".rt-message")
    assert cell.code.startswith(rash)
    number = int(re.search(r"number=(\d+)", cell.code)[1])
    cell.run()
    expect(goal).to_contain_text(f"Game {number}: lost.")
    bench.get_by_role("button", name="Costliest move").click()
    expect(message).to_contain_text("This move cost the most. Line 4 returned")
    expect(root.locator(".rt-line-acting")).to_have_text("return move")
    expect(bench.locator(".rt-code")).to_contain_text('game.can("closer") →')

    board, larger = bench.locator(".rt-board"), bench.get_by_role("button", name="Bigger board")
    small = board.bounding_box()["height"]
    larger.click()
    expect(cell.editor).to_be_hidden()
    assert board.bounding_box()["height"] > 1.3 * small
    expect(message).to_contain_text("This move cost the most.")
    page.mouse.move(0, 0)
    larger.click()

    cell.run(cell_for(catalogue.find(EXERCISE).solution, EXERCISE, number))
    expect(goal).to_contain_text(f"Game {number}: won (before your change: lost)")
    expect(message).to_contain_text("Before your change, it was")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    bench.get_by_role("button", name="All games").click()
    expect(message).to_contain_text("Now won:")

    # The file has the code on screen, though that has not been run.
    bench.get_by_role("button", name="Save the bot").click()
    cell.write(f"# Typed since\n{cell.code}")
    bench.get_by_role("textbox").fill("Ada")
    with page.expect_download() as saved:
        page.keyboard.press("Enter")
    assert "# Typed since" in saved.value.path().read_text(encoding="utf-8")
    expect(message).to_contain_text("in the file Ada.py")


FAULTS_OF_FIT = """bench => {
    const box = part => part.getBoundingClientRect(), room = box(bench);
    const seen = [...bench.querySelectorAll(".rt-goal, .rt-board > svg, .rt-bubble, .rt-button")]
        .filter(part => part.checkVisibility({visibilityProperty: true}));
    const cover = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const apart = (one, other) => !one.contains(other) && !other.contains(one);
    const text = bench.querySelector(".rt-message p"), bubble = text.closest(".rt-bubble");
    return [
        ...seen.filter(part => box(part).bottom > room.bottom + 1),
        ...seen.filter(one => seen.some(other => apart(one, other) && cover(box(one), box(other)))),
        ...(box(text).height > bubble.clientHeight ? [text] : []),
    ].map(part => part.textContent.slice(0, 30) || part.tagName);
}"""


def test_no_screen_of_the_workbench_cuts_off_or_covers_its_parts(book, new_page):
    page = new_page(has_touch=True, reduced_motion="reduce")
    page.goto(f"{book.address}ru/workbench.html")  # Russian has the longer words
    faults = {}
    for game in ("roboquest", "tanks"):
        root = page.locator(f".rt-cell[data-settings*='/cell/{game}\"']")
        cell, bench = Cell(root), root.locator("[data-output][data-ready]")
        cell.run(cell.code)
        for key in ("rivals", "games", "game:2", "costliest", "large"):
            page.mouse.move(0, 0)
            bench.locator(f"[data-button='bench:{key}']").click()
            expect(root.locator("[data-busy], [data-pending]")).to_have_count(0)
            for width, height in ((768, 950), (1024, 700), (1366, 700)):
                page.set_viewport_size({"width": width, "height": height})
                if found := bench.evaluate(FAULTS_OF_FIT):
                    faults[game, key, width] = found
    assert not faults
