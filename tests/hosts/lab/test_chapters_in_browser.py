"""The book's own notebooks, as ``robotutor lab`` opens them."""

import re

import pytest
from playwright.sync_api import expect

from robotutor import challenge, roboquest
from robotutor.apps import catalogue
from robotutor.apps.cell_lessons.results import scene_of
from robotutor.hosts.lab import double_taps
from robotutor.hosts.lab.store import FileStore
from robotutor.i18n import speaking
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.rolling import DIE
from tests.support import specimen

pytestmark = pytest.mark.browser

CELLS = """jupyterapp.shell.currentWidget.content.widgets.map(
    ({model}) => [model.type, model.sharedModel.getSource()])"""
GOLD = [255, 215, 0, 255]


def first_scene(lesson_id):
    return catalogue.find(lesson_id).open(Context(lesson_id)).frame().scene


def click_on(lab, lesson_id, spot):
    card, scene = lab.card(lesson_id), first_scene(lesson_id)
    card.wait_until_painted(scene)
    card.click(scene, *scene.spot(spot).centre)
    return card


def has_three_stars(lab, card, lesson_id):
    expect(card.message.locator("[data-tone=good]")).to_be_visible()
    expect(card.root.locator(".rt-lab-stars")).to_have_attribute("alt", re.compile("^3"))
    return lab.stars(lesson_id) == 3


def tracker_in(lab):
    store = FileStore(lab.folder)
    store.start_saving()
    return Tracker(store)


def run_cell(lab, holding, source):
    editor = lab.page.locator(".jp-CodeCell .cm-content", has_text=holding).first
    editor.click()
    lab.page.keyboard.press("ControlOrMeta+a")
    lab.page.keyboard.insert_text(source)
    lab.page.keyboard.press("ControlOrMeta+Enter")


def test_challenges_go_on_after_a_reload(lab):
    """The book's lessons are made anew. One in a child's own cell is only repainted."""
    own, woken = "specimen/board", "movement/round-the-corner"
    source = f'from robotutor import lesson\nlesson("{own}")'
    lab.write("en/own.ipynb", source)
    lab.open("en/own.ipynb")
    expect(lab.page.get_by_text("| Idle")).to_be_visible()
    run_cell(lab, own, source)
    board, scene = lab.card(own), specimen.scene("a1")
    board.wait_until_painted(scene)
    lab.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
    lab.open("en/movement.ipynb")
    expect(click_on(lab, woken, "b1").root.get_by_role("button", name="Undo")).to_be_enabled()

    lab.page.reload()
    lab.open("en/movement.ipynb")
    assert has_three_stars(lab, click_on(lab, woken, "b2"), woken)
    lab.open("en/own.ipynb")
    board.wait_until_painted(scene)
    board.click(scene, 150, 150)
    board.says("b2")


@pytest.mark.parametrize(
    ("code", "lesson_id", "spot"),
    [("en", "shooting-ranges/first-shot", "b1"), ("ru", "ramming/first-ram", "blue1")],
)
def test_a_challenge_is_finished_on_the_canvas(lab, code, lesson_id, spot):
    lab.open(f"{code}/{lesson_id.partition('/')[0]}.ipynb")
    card = click_on(lab, lesson_id, spot)
    with speaking(code):
        expect(card.button(DIE.label)).to_be_visible()
        card.press(DIE.label)
    assert has_three_stars(lab, card, lesson_id)
    expect(card.root.locator(".rt-celebration")).to_have_count(0)
    with speaking(code):
        expect(card.root).to_contain_text(str(catalogue.find(lesson_id).goal))


def test_an_exercise_is_checked_and_a_plain_cell_is_explained(lab):
    lesson_id = "command/first-steps"
    lab.open("en/command.ipynb")
    card = lab.card(lesson_id)
    card.wait_until_painted(first_scene(lesson_id))
    run_cell(lab, "far = 3", "far = 3\nprint(Far)")
    expect(lab.page.get_by_text("Line 2: Big and small letters differ")).to_be_visible()
    expect(card.root).to_contain_text("press Ctrl+Enter")
    expect(lab.page.locator("[data-rt-how]:visible")).to_have_count(1)
    run_cell(lab, lesson_id + "robot", "robot.right(2)\nrobot.down()")  # with no first line
    assert has_three_stars(lab, card, lesson_id)
    expect(lab.page.get_by_text("so I've put it back")).to_be_visible()
    editor = lab.page.locator(".cm-content", has_text=f"%%exercise {lesson_id}")
    expect(editor).to_contain_text("robot.down()")

    assert tracker_in(lab).draft(f"code:{lesson_id}") == "robot.right(2)\nrobot.down()"
    for nickname, code in (("Owl", "robot.right()"), ("", "robot.right(2)robot.down()")):
        with tracker_in(lab).editing() as progress:  # as another notebook would
            progress.switch_to(nickname)
        expect(card.button(f"Playing now: {nickname or 'Guest'}")).to_be_visible()
        expect(editor).to_have_text(f"%%exercise {lesson_id}{code}")


def test_carry_on_scrolls_to_its_lesson_which_no_key_destroys(lab):
    page = lab.page
    lab.open("en/index.ipynb")
    onward = lab.card("index/map").root.locator("a.rt-lab-primary")
    lesson_id, _lesson = list(catalogue.lessons_of("movement"))[5]
    tracker_in(lab).keep_draft(lesson_id, "begun")  # as another notebook would
    expect(onward).to_have_attribute("href", re.compile(f"#{lesson_id}$"))
    onward.click()
    goal = lab.card(lesson_id).root.locator(".rt-lab-goal")
    expect(goal).to_be_in_viewport()

    read_only = page.locator(".jp-Dialog button.jp-mod-accept")
    page.add_locator_handler(read_only, lambda button: button.click())
    before = page.evaluate(CELLS)
    for keys in ("x", "d d", "m", "r", "1", "Shift+M", "Control+Backspace"):
        goal.click()
        for key in keys.split():
            page.keyboard.press(key)
        assert page.evaluate(CELLS) == before, keys
    goal.click(button="right")
    page.get_by_text("Show the code that opens the lessons").click()
    expect(page.locator(".cm-content", has_text=f'lesson("{lesson_id}")')).to_be_visible()
    goal.click()
    page.keyboard.press("x")
    expect(goal).to_have_count(0)


def play_your_own_lesson(lab, key, roll, coin):
    """Use each of the notebook's widgets once. ``key`` moves the slider."""
    board = roboquest.Board.parse("base-red . . .\n. rock . .\n. . . mine")
    scene = scene_of(board)

    toy = lab.card("own-cell/explore")
    toy.root.scroll_into_view_if_needed()
    toy.wait_until_painted(scene)
    picture = toy.canvas.evaluate("canvas => canvas.toDataURL()")
    toy.root.get_by_role("slider").press(key)
    lab.page.wait_for_function(
        "([canvas, old]) => canvas.toDataURL() !== old", arg=[toy.canvas.element_handle(), picture]
    )

    ram = lab.card("own-cell/steps")
    for label, sentence in [
        *[("Next step", each) for each in ("Red rolls 3", "circles touch", "That's a ram")],
        ("A step back", "circles touch"),
        ("To the start", "at the start"),
    ]:
        ram.press(label)
        ram.says(sentence)

    written = challenge("red: c2\ndice: 2\ndone: stop on d3", board)
    task, shown = lab.card(written.lesson_id), written.first_frame.scene
    task.wait_until_painted(shown)
    task.press("Start again")
    task.press(DIE.label)
    expect(task.button(DIE.label)).to_have_count(0)
    for cell in ("c3", "d3"):
        lab.page.wait_for_timeout(1000 * double_taps.SECONDS)
        task.click(shown, *shown.spot(cell).centre)
    assert has_three_stars(lab, task, written.lesson_id)

    game = lab.game_widget()
    x, y = scene.spot(coin).centre
    lab.page.get_by_role("button", name=roll, exact=True).click()
    game.wait_for_colour(scene, x, y, lambda rgba: rgba == GOLD)
    game.click(scene, *scene.spot("b2").centre)
    expect(game.root.get_by_role("alert")).to_contain_text("R6")
    lab.page.touchscreen.tap(*game.point(scene, x, y))
    game.wait_for_colour(scene, x, y, lambda rgba: rgba != GOLD)
    expect(game.root.get_by_role("alert")).to_have_count(0)


def test_your_own_lesson_can_be_played_before_and_after_a_reload(lab):
    lab.page.goto("about:blank")
    lab.open("en/your-own-lesson.ipynb")
    expect(lab.page.get_by_text("| Idle")).to_be_visible()
    lab.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => {})")
    play_your_own_lesson(lab, "ArrowRight", "2", "c1")
    lab.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => {})")
    lab.page.reload()
    play_your_own_lesson(lab, "ArrowLeft", "2", "d2")
