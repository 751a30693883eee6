"""Editing and running Python in the book. The fixtures block every other origin."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.hosts.html.code_cells import exercise_editor_html
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.runner.limits import SECONDS
from robotutor.tutor.inputs import Press
from tests.support.cells import Cell
from tools.player import Player

pytestmark = pytest.mark.browser

PLAIN = ".rt-cell:not(.rt-lesson *)"
SECONDS_TO_END = 2
# In the page, so that the time which Playwright takes to look does not count.
STOPWATCH = """cell => {
    const times = {};
    new MutationObserver(() => {
        if (cell.textContent.includes("Running…")) times.began ??= performance.now();
        else if (times.began) times.ended ??= performance.now();
    }).observe(cell, {childList: true, subtree: true});
    return times;
}"""


def exercise(page, lesson_id):
    player = Player(page, lesson_id)
    return player, Cell(player.root.locator(".rt-cell"))


@pytest.fixture
def page(new_page, book):
    page = new_page()
    page.goto(f"{book.address}en/command.html")
    return page


def test_a_cell_is_edited_run_mended_reset_and_kept(page, book):
    cell = Cell(page.locator(PLAIN).first)
    starter = cell.code
    cell.run("far = 4\nprint(“<b>far</b>”, far – 1)\nPrint(far)")
    expect(cell.output).to_have_text("<b>far</b> 3")
    expect(cell.said).to_contain_text("curly quotes")
    expect(cell.said).to_contain_text("Line 3: Big and small letters")
    expect(cell.root.locator(".rt-line-wrong")).to_have_text("Print(far)")
    expect(cell.said.get_by_text("NameError")).to_be_hidden()
    fix = cell.root.get_by_role("button", name="Fix it for me")
    cell.editor.press("ControlOrMeta+End")
    page.keyboard.type("x")
    expect(fix).to_be_hidden()
    page.keyboard.press("Backspace")
    page.keyboard.press("ControlOrMeta+Home")
    page.keyboard.type("near = 1\n")
    fix.click()
    mended = 'near = 1\nfar = 4\nprint("<b>far</b>", far - 1)\nprint(far)'
    assert cell.code == mended
    cell.button("reset").click()
    assert cell.code == starter
    cell.root.get_by_role("button", name="Bring my code back").click()
    cell.run()
    expect(cell.output).to_have_text("<b>far</b> 3\n4")

    page.reload()
    assert cell.code == mended
    Player(page, "command/first-steps").wait()
    expect(cell.output).to_be_empty()
    assert not [path for path in book.sent if "numpy" in path.name]


def test_code_that_will_not_end_is_ended_and_kept(page):
    cell = Cell(page.locator(PLAIN).first)
    running = cell.root.get_by_role("status").get_by_text("Running…")
    for code, kind in (
        ("while True: pass", "too-long"),
        ("print(1)\nsum(range(10**12))", "tooLong"),
    ):
        stopwatch = cell.root.evaluate_handle(STOPWATCH)
        cell.run(code)
        cell.ends_as(kind)
        seconds = stopwatch.evaluate("({began, ended}) => (ended - began) / 1000")
        assert SECONDS - 1 < seconds < SECONDS + SECONDS_TO_END
        assert cell.code == code
    expect(cell.output).to_have_text("1")

    cell.start()
    running.wait_for()
    cell.button("stop").click()
    expect(cell.said).to_have_text("You stopped the code.", timeout=SECONDS_TO_END * 1000)

    cell.run("while True:\n    print('again')")
    cell.ends_as("too-much-output")
    cell.run("def dive():\n    dive()\ndive()")
    cell.ends_as("recursion")
    cell.run("import os\nos._exit(1)")
    cell.ends_as("crashed")

    cell.start("sum(range(10**12))")
    running.wait_for()
    lesson = Player(page, "command/first-steps").play(Press("hint"))
    expect(lesson.message).to_contain_text("Each command is one step")
    page.reload()
    assert cell.code == "sum(range(10**12))"
    expect(cell.root).not_to_have_attribute("data-running", "")


def test_an_exercise_is_done_by_keyboard_and_the_robot_acts_each_line_out(page):
    player, cell = exercise(page, "command/stairs")
    cell.editor.focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("for stair in range(3):\nrobot.right()\nrobot.down()\n")
    page.keyboard.press("Backspace")
    page.keyboard.type("robot.right()")
    assert cell.code == catalogue.find("command/stairs").solution
    page.keyboard.press("Tab")
    expect(cell.root.get_by_role("button").first).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ControlOrMeta+Enter")
    page.wait_for_function(
        "document.querySelector('.rt-line-acting')?.textContent === '    robot.down()'"
    )
    expect(player.message).to_contain_text("Well done!")
    page.reload()
    expect(player.root.get_by_role("img", name="3 stars out of 3")).to_be_visible()


def test_names_are_offered_and_a_run_is_stepped_through_with_the_robot(page):
    player, cell = exercise(page, "command/stairs")
    cell.write("far = 1\nprint(far)\n")
    page.keyboard.type("robot.ri")
    page.get_by_role("option", name="Go right one step").click()
    page.keyboard.type("\nrobot.cell")
    expect(page.get_by_role("option", name="The cell that the robot is on")).to_be_visible()
    page.keyboard.type("\nfar / 0")
    assert cell.code == "far = 1\nprint(far)\nrobot.right()\nrobot.cell\nfar / 0"

    cell.button("step").click()
    forward = cell.root.get_by_role("button", name="One step forward")
    robot = player.root.locator(".rt-board > svg")
    forward.click()
    expect(cell.root.locator(".rt-line-acting")).to_have_text("print(far)")
    expect(cell.root.locator("[data-changed]")).to_have_text("far = 1")
    expect(player.message).to_contain_text("Use the arrows")
    at_start = robot.text_content(), robot.locator(".rt-pieces").inner_html()
    forward.dblclick()
    expect(cell.root.locator(".rt-printed")).to_have_text("1")
    expect(player.root).not_to_have_attribute("data-pending", "")
    assert (robot.text_content(), robot.locator(".rt-pieces").inner_html()) != at_start
    cell.root.get_by_role("slider").press("End")
    expect(cell.root.locator(".rt-line-wrong")).to_have_text("far / 0")
    cell.button("leave").click()
    expect(player.message).to_contain_text("Change the code")


def test_two_tabs_keep_both_codes_and_a_later_cell_uses_the_code_on_screen(page):
    other = page.context.new_page()
    other.goto(page.url)
    ours, theirs = (Cell(tab.locator(PLAIN).first) for tab in (page, other))
    theirs.editor.wait_for()
    ours.write("far = 5")
    expect(theirs.editor).to_have_text("far = 5")
    other.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    ours.write("far = 6")
    page.wait_for_function("localStorage['robotutor:progress'].includes('far = 6')")
    theirs.write("far = 1 / 0")
    for cell in (ours, theirs):
        expect(cell.said).to_contain_text("Both are kept")
    other.close()
    ours.button("swap").click()
    expect(ours.editor).to_have_text("far = 6")

    ours.write("far = 7 / 0")
    page.reload()
    assert ours.code == "far = 7 / 0"
    later = Cell(page.locator(PLAIN).nth(1))
    later.run("print(far)")
    expect(later.said).to_contain_text("that didn't finish")
    later.said.get_by_role("link", name="far = 7 / 0").click()
    expect(ours.said.locator("[data-kind]")).to_be_visible()
    ours.write("far = 7")
    Cell(later.root).run()
    expect(later.output).to_have_text("7")
    expect(later.said).to_contain_text("I ran that cell first")


def test_a_finger_builds_code_from_buttons_and_gets_no_keyboard(new_page, book, site, monkeypatch):
    lesson_id, commands = "command/stairs", ("for n in range(2):", "robot.down()")
    tapped = replace(catalogue.find(lesson_id), starter="robot.right()", commands=commands)
    monkeypatch.setattr(catalogue, "find", {lesson_id: tapped}.get)
    editor = exercise_editor_html(lesson_id)
    monkeypatch.undo()
    head = re.search("<head>.*</head>", (site / "en/command.html").read_text("utf-8"), re.DOTALL)
    html = f'<!doctype html><html lang="en">{head[0]}{first_frame_html(lesson_id, editor)}'
    page = new_page(has_touch=True, expected=["has no .menu"])  # it is only the head and a card
    page.route(
        "**/command.html?*", lambda route: route.fulfill(body=html, content_type="text/html")
    )
    page.route(
        "**/_static/**", lambda route: route.fulfill(body="", content_type="text/javascript")
    )
    page.goto(f"{book.address}en/command.html?whole=1")
    cell = Cell(page.locator(".rt-cell"))
    cell.editor.wait_for()

    def tap(name, times=1):
        button = cell.root.get_by_role("button", name=name, exact=True)
        button.tap() if times == 1 else button.click(click_count=times)

    tap(commands[0], times=2)
    tap("Make the number larger")
    tap(commands[1], times=2)
    tap("Take the line away", times=2)
    assert cell.code == "robot.right()\nfor n in range(3):\n    robot.down()"
    cell.root.locator(".cm-line").first.tap()
    for name in ("Move the line down", "Move the line in", "Take the line away", "Undo"):
        tap(name)
    assert cell.code == "for n in range(3):\n    robot.right()\n    robot.down()"
    expect(cell.editor).not_to_be_focused()
    tap("Keyboard")
    expect(cell.editor).to_be_focused()
    expect(cell.editor).to_have_attribute("inputmode", "text")


def test_numpy_comes_from_the_site_and_a_tablet_can_do_an_exercise(new_page, book):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 768, "height": 1024})
    page.goto(f"{book.address}ru/dice-lab.html")
    # Its np is imported by the cell before it.
    chart = Cell(page.locator(PLAIN).filter(has_text="import bar_chart"))
    chart.run(chart.code.replace("60", "60000"))
    expect(chart.output.get_by_role("img")).to_have_attribute(
        "alt", re.compile(r"6: (9|10)\s\d{3}")
    )
    assert [path.name for path in book.sent].count("numpy.zip") == 1

    player, cell = exercise(page, "dice-lab/cannon")
    expect(cell.editor).to_have_attribute("autocapitalize", "off")
    cell.write(catalogue.find("dice-lab/cannon").solution.removesuffix(")"))
    cell.button("run").tap()
    expect(cell.said).to_contain_text("Строка 6: Скобка осталась открытой")
    cell.root.get_by_role("button", name=")", exact=True).tap()
    cell.button("run").tap()
    expect(player.root).to_have_attribute("data-solved", "")
