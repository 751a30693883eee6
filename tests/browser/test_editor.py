"""Editing and running Python in the book. The fixtures block every other origin."""

import re

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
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
    cell.root.get_by_role("button", name="Fix it for me").click()
    mended = 'far = 4\nprint("<b>far</b>", far - 1)\nprint(far)'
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
    expect(cell.button("run")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("ControlOrMeta+Enter")
    page.wait_for_function(
        "document.querySelector('.rt-line-acting')?.textContent === '    robot.down()'"
    )
    expect(player.message).to_contain_text("Well done!")
    page.reload()
    expect(player.root.get_by_role("img", name="3 stars out of 3")).to_be_visible()


def test_numpy_comes_from_the_site_and_a_tablet_can_do_an_exercise(new_page, book):
    page = new_page(has_touch=True, is_mobile=True, viewport={"width": 768, "height": 1024})
    page.goto(f"{book.address}ru/dice-lab.html")
    chart = Cell(page.locator(PLAIN).nth(1))  # its np is imported by the cell before it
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
