"""``explore``, ``step_through`` and ``challenge`` in the book's cells."""

import pytest
from playwright.sync_api import expect

from tests.support.cells import Cell

pytestmark = pytest.mark.browser

SLOW_TOY = """import time
from robotutor import explore
calls = []
def toy(number):
    calls.append(number)
    if number == 0:
        return 1 / number
    if number == 100:
        return sum(range(10**12))
    time.sleep(0.05)
    return f"number {number}, calls {len(calls)}."
explore(toy, number=(0, 100))"""
DRAG = """slider => {
    for (let value = 1; value < 100; value++) {
        slider.value = value;
        slider.dispatchEvent(new Event("input", {bubbles: true}));
    }
}"""
CHALLENGE = '''from robotutor import challenge
challenge("""
board:
  . . mine
red: a1
dice: 2
done: stop on c1
""")'''


def cell_named(page, name):
    cell = Cell(page.locator(f".rt-cell[data-settings*='/cell/{name}\"']"))
    return cell, cell.root.locator("[data-output]")


def test_a_stored_frame_wakes_when_touched_and_outlives_its_functions_mistakes(new_page, book):
    page, asked = new_page(), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{book.address}en/movement.html")
    cell, output = cell_named(page, "stops")
    cell.editor.wait_for()
    expect(output.locator(".rt-board image")).to_be_visible()
    assert not [url for url in asked if "code-worker" in url]

    slider, stops = output.get_by_role("slider").first, output.locator("[data-key$=':option']")
    slider.fill("1")
    expect(slider).to_have_attribute("aria-valuetext", "1")
    after_one = stops.evaluate_all("marks => marks.map(mark => mark.dataset.key)")
    slider.press("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "2")
    after_two = stops.evaluate_all("marks => marks.map(mark => mark.dataset.key)")
    assert after_one
    assert after_two
    assert not set(after_one) & set(after_two)

    message = output.locator(".rt-message")
    cell.run(SLOW_TOY)
    expect(message).to_have_text("number 50, calls 1.")
    slider.evaluate(DRAG)
    expect(message).to_have_text("number 99, calls 3.")  # the first move, and then only the last
    slider.fill("0")
    expect(message).to_have_text("Line 7: Nothing can be divided by zero.")
    slider.fill("100")
    expect(output.locator(".rt-warning")).to_contain_text("took too long")
    expect(slider).to_have_value("0")
    slider.fill("7")
    expect(message).to_contain_text("number 7,")

    page.reload()
    cell, output = cell_named(page, "stops")
    expect(cell.editor).to_contain_text("calls = []")
    expect(output).to_have_count(0)  # restored code waits for Run
    expect(cell.root.locator(".rt-status")).to_contain_text("Press Run")
    cell.start("while True: pass")
    cell.button("reset").click()
    cell.finish()
    expect(output.locator(".rt-board image")).to_be_visible()
    expect(cell.said.get_by_role("button")).to_have_text("Bring my code back")
    assert not [url for url in asked if "numpy" in url]


def test_a_ram_is_stepped_through_and_a_written_challenge_is_solved(new_page, book):
    page, asked = new_page(has_touch=True, viewport={"width": 768, "height": 950}), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{book.address}ru/ramming.html")
    cell, output = cell_named(page, "ram-step-by-step")
    slider, message = output.get_by_role("slider"), output.locator(".rt-message")
    output.locator("[data-button=play]").tap()
    expect(output.locator(".rt-rule")).to_contain_text("T11")
    output.locator("[data-button=play]").tap()
    expect(output).not_to_have_attribute("data-pending", "")
    step, said = int(slider.input_value()), message.inner_text()
    output.locator("[data-button=next]").press("Enter")
    expect(slider).to_have_value(str(step + 1))
    output.locator("[data-button=back]").press("Enter")
    expect(message).to_have_text(said)

    cell.run(CHALLENGE)
    output.locator("[data-die]").press("Enter")
    for place in ("b1", "c1"):
        output.locator(f"[data-cell={place}]").press("Enter")
    expect(output.locator(".rt-stars svg")).to_have_attribute("aria-label", "3 звезды из 3")
    assert "own-cell/" in page.evaluate("localStorage['robotutor:progress']")
    with page.expect_download() as download:
        output.locator("[data-button=save]").tap()
    assert "stop on c1" in download.value.path().read_text(encoding="utf-8")

    assert not [url for url in asked if "numpy" in url]
    _cell, odds = cell_named(page, "odds-beside-tries")
    odds.get_by_role("slider").first.fill("1")
    expect(odds.get_by_role("slider").first).to_have_attribute("aria-valuetext", "1")
    assert [url for url in asked if "numpy" in url]
