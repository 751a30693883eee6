"""The front page's map, and the celebration of a win, in a real browser."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.tutor.inputs import Press
from tools.player import Player

pytestmark = pytest.mark.browser

STEP = "movement/first-step"
# Holds a celebration at its middle, so that no test races it.
HELD = ".rt-celebration { animation: rt-celebration 2s -1s paused !important }"


def test_start_is_in_view_and_leads_to_the_first_game_with_no_scripts(book, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{book.address}ru/index.html")
    start = page.get_by_role("link", name="Начать")
    for width, height in (1366, 660), (768, 950), (360, 560):
        page.set_viewport_size({"width": width, "height": height})
        box = start.bounding_box()
        assert box["y"] + box["height"] <= height
        stops = [stop.bounding_box() for stop in page.locator(".rt-stop").all()]
        assert max(stop["x"] + stop["width"] for stop in stops) <= width
    start.click()
    page.wait_for_url("**/ru/first-game.html")


def test_a_celebration_takes_no_taps_is_cleared_away_and_heeds_reduced_motion(book, new_page):
    page = new_page(reduced_motion="no-preference")
    page.goto(f"{book.address}ru/movement.html#{STEP}")
    page.add_style_tag(content=HELD)
    solution = catalogue.find(STEP).solution()
    player = Player(page, STEP).play(*solution)
    celebration = player.root.locator(".rt-celebration")
    expect(celebration.locator(".rt-won > svg")).to_have_count(3)
    expect(celebration).to_be_visible()

    player.play(Press("restart"), *solution)
    celebration.evaluate("held => held.getAnimations()[0].finish()")
    expect(celebration).to_have_count(0)

    page.emulate_media(reduced_motion="reduce")
    assert player.play(Press("restart"), *solution).solved
    expect(celebration).to_be_hidden()


def test_an_added_nickname_leaves_its_box_and_the_foot_offers_no_stale_way_on(book, new_page):
    page = new_page()
    page.goto(f"{book.address}ru/index.html")
    players = Player(page, "index/players").play()
    box = players.root.get_by_role("textbox")
    box.fill("Pete")
    players.root.get_by_role("button", name="Добавить").dblclick()
    expect(page.locator(".player .nickname")).to_have_text("Pete")
    expect(box).to_have_value("")
    expect(page.locator("footer [rel=next]")).to_have_count(0)
