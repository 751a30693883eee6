"""The bar says who is playing, and changes the child."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.tutor.progress import Child, Progress, read_progress, written
from tests.support.finger import Finger
from tools.player import Player, bring_on_stage

pytestmark = pytest.mark.browser

LESSON, CELL = "movement/round-the-corner", "code:movement/cell/moves"
OWL = "<img src=x>" + "W" * 29


def change_to(page, nickname):
    page.locator(".player summary").click()
    page.locator(".player").get_by_role("button", name=nickname, exact=True).click()


def test_each_child_gets_their_own_work_from_this_tab_or_one_with_no_python(new_page, book):
    rules = new_page(viewport={"width": 360, "height": 640}, has_touch=True)
    rules.goto(book.address + "en/rules.html")
    owl = Child(drafts={CELL: "owl = 1", f"aside:{CELL}:1": "owl = 2"})
    text = written(Progress({"Fox": Child(), OWL: owl}, "Fox"))
    rules.evaluate("text => localStorage['robotutor:progress'] = text", text)
    page = rules.context.new_page()
    page.goto(book.address + "en/movement.html")
    undo = Player(page, LESSON).play(catalogue.find(LESSON).solution()[0]).button("undo")
    cell = page.locator('.rt-cell[data-settings*="movement/cell/moves"]')
    editor = bring_on_stage(cell).get_by_role("textbox")
    editor.fill("fox = 1")

    change_to(page, OWL)
    expect(editor).to_have_text("owl = 1")
    expect(undo).to_be_disabled()
    cell.get_by_role("button", name="My other code").click()
    expect(editor).to_have_text("owl = 2")
    expect(rules.locator(".player .nickname")).to_have_text(OWL)
    assert rules.evaluate("document.documentElement.scrollWidth") == 360

    change_to(rules, "Fox")
    expect(editor).to_have_text("fox = 1")
    expect(undo).to_be_enabled()
    assert not rules.workers
    children = read_progress(page.evaluate("localStorage['robotutor:progress']")).children
    assert sorted(children[OWL].drafts.values()) == ["owl = 1", "owl = 2"]
    check_a_double_tap_on_a_nickname(page)


def check_a_double_tap_on_a_nickname(page):
    """The list closes, and the second half must not reach the lesson that was beneath it."""
    player, finger = Player(page, LESSON).play(), Finger(page)
    page.locator(".player summary").click()
    owl = page.locator(".player").get_by_role("button", name=OWL, exact=True)
    page.evaluate("""() => addEventListener("click", (click) => {
        window.lastHit = click.target.closest("[data-button]")?.dataset.button;
    })""")
    hint = player.button("hint")
    point = finger.double_tap(player, owl, hint)
    expect(page.locator(".player .nickname")).to_have_text(OWL)
    assert page.evaluate("window.lastHit") is None
    finger.move_under(point, hint)
    finger.first_tap(point)
    assert page.evaluate("window.lastHit") == "hint"
