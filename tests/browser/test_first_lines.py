"""The code club's first chapter is finished on a tablet, with no keyboard."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.course.code.tapping.exercise import TappedExercise
from robotutor.tutor.inputs import Press
from tests.support.cells import Cell
from tools.player import Player

pytestmark = pytest.mark.browser

# A number picks that line, a command writes its line, and any other word is a tool for the line.
TAPS = {
    "your-turn": [1, "robot.down()", "robot.down()", "robot.right()"],
    "traffic-light": [5, "remove", 'robot.paint("green")'],
    "one-name": [1, "larger", "larger"],
    "too-soon": [1, "down"],
    "my-picture": [
        3,
        "robot.down()",
        'robot.paint("green")',
        "robot.left()",
        'robot.paint("blue")',
    ],
}


def test_every_exercise_is_done_by_touch_alone(new_page, book):
    page = new_page(has_touch=True, viewport={"width": 768, "height": 1024})
    page.goto(f"{book.address}en/first-lines.html")
    for lesson_id, lesson in catalogue.lessons_of("first-lines"):
        player = Player(page, lesson_id, "touch")
        if isinstance(lesson, TappedExercise):
            player.play(*lesson.solution())
        else:
            cell = Cell(player.root.locator(".rt-cell"))
            assert cell.code == lesson.starter
            for tap in TAPS[lesson.name]:
                if isinstance(tap, int):
                    cell.editor.locator(".cm-line").nth(tap - 1).tap()
                else:
                    kind = "command" if tap in lesson.commands else "edit"
                    cell.root.locator(f"[data-{kind}='{tap}']").tap()
            assert cell.code == lesson.solution
            cell.button("run").tap()
        expect(player.message).to_contain_text("Well done!", timeout=30_000)


def test_all_buttons_and_all_code_stay_in_view(new_page, book):
    page = new_page(has_touch=True, viewport={"width": 768, "height": 950})
    page.goto(f"{book.address}ru/while-loops.html")
    rug = Cell(Player(page, "while-loops/my-rug", "touch").root.locator(".rt-cell"))
    expect(rug.root.locator("[data-edit=type]")).to_be_in_viewport(ratio=0.99)
    endless = Cell(Player(page, "while-loops/never-ending", "touch").root.locator(".rt-cell"))
    endless.run()
    endless.ends_as("too-much-output")
    expect(endless.output).to_be_hidden()
    expect(endless.editor.locator(".cm-line").last).to_be_in_viewport(ratio=0.5)

    page.goto(f"{book.address}ru/choices.html")
    signs = Cell(Player(page, "choices/warning-signs", "touch").play().root.locator(".rt-cell"))
    signs.editor.locator(".cm-line").nth(1).tap()
    signs.root.locator("[data-command^=if]").tap()
    signs.run()
    expect(signs.button("mend")).to_be_in_viewport(ratio=0.99)
    answer = Player(page, "choices/big-enough", "touch").play(*[Press("hint")] * 3).root
    shown = answer.locator(".rt-code:visible")
    assert shown.evaluate("code => code.scrollHeight <= code.clientHeight")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_repair_a_table_and_a_rivals_code_fit_a_tablet_either_way_up(new_page, book):
    page = new_page(has_touch=True, reduced_motion="reduce")

    def check(part):
        for width, height in ((768, 950), (1024, 700)):
            page.set_viewport_size({"width": width, "height": height})
            expect(part).to_be_in_viewport(ratio=0.99)
            assert page.evaluate("document.documentElement.scrollHeight") <= height, width

    page.goto(f"{book.address}en/functions.html")
    player = Player(page, "functions/tiny-bot", "touch").play()
    cell = Cell(player.root.locator(".rt-cell"))
    check(player.root.locator(".rt-table"))
    cell.run(cell.code.replace("> 3", "> 3 or = 3"))
    check(cell.button("mend"))
    page.goto(f"{book.address}en/write-a-bot.html")
    duel = Player(page, "write-a-bot/jetpack", "touch").play(Press("rival"))
    check(duel.root.locator(".rt-code:visible"))
