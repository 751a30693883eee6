"""The book's own notebooks, as ``robotutor lab`` opens them."""

import re

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.i18n import speaking
from robotutor.tutor.lesson import Context
from robotutor.tutor.rolling import DIE
from tests.support import specimen

pytestmark = pytest.mark.browser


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
    run_cell(lab, lesson_id + "robot", f"%%exercise {lesson_id}\nrobot.right(2)\nrobot.down()")
    assert has_three_stars(lab, card, lesson_id)
