"""From a fresh front page to the end of each guided game, with Python slow to come."""

import json
import re

import pytest
from playwright.sync_api import expect

from robotutor.tutor.inputs import Press, Tap
from tools.player import Player

pytestmark = pytest.mark.browser

GAME, BATTLE = "first-game/game", "first-battle/game"
MARKED = re.compile("tap here|нажми сюда", re.IGNORECASE)


def follow_the_screen(player):
    """Make one move: the die, the marked spot, the one big button, or else what the hint says."""
    root = player.root
    for choices in (
        root.locator("[data-die]"),
        root.get_by_role("button", name=MARKED).and_(root.locator("[data-spot]")),
        root.locator(".rt-blocks .rt-primary"),
    ):
        if choices.count():
            spot = choices.first.get_attribute("data-spot")
            return player.give(Tap(spot)) if spot else player.activate(choices.first)
    return make_a_free_move(player)


def make_a_free_move(player):
    player.activate(player.button("hint"))
    player.wait()
    if cell := re.search(r"\b[a-e][1-4]\b", player.message.inner_text()):
        return player.give(Tap(cell[0]))
    moves = player.root.locator("[data-button^='field:']:not([aria-disabled], [aria-pressed])")
    return player.activate(moves.and_(player.root.locator(":not([data-button$=charge])")).first)


def play_to_the_end(player):
    for _tap in range(400):
        player.wait()
        if player.solved:
            return
        follow_the_screen(player)
    raise AssertionError("The game does not end.")


@pytest.mark.parametrize(("language", "hand"), [("en", "touch"), ("ru", "keyboard")])
def test_the_first_game_is_played_before_python_comes_and_then_by_it(
    book, new_page, language, hand
):
    page = new_page(has_touch=True, reduced_motion="reduce")
    book.held.add("snapshot.bin")
    page.goto(f"{book.address}{language}/index.html")
    front = Player(page, "index/map", hand)
    front.activate(front.root.locator("a[href^='first-game']").first)
    page.wait_for_url("**/first-game.html*")
    player = Player(page, GAME, hand).play()
    for tap in range(25):
        if tap == 8:
            board = player.board.get_attribute("aria-label"), player.message.inner_text()
            page.reload()
            player.wait()
            assert (player.board.get_attribute("aria-label"), player.message.inner_text()) == board
            assert player.play(Tap("c2")).root.get_attribute("data-tone") == "wrong"
        follow_the_screen(player)
        player.wait()
    follow_the_screen(player)  # the first fair die, which only Python can roll
    expect(player.root.locator(".rt-waking")).to_be_visible()
    book.held.clear()
    play_to_the_end(player)
    assert GAME in page.evaluate("localStorage['robotutor:progress']")


@pytest.mark.parametrize(("language", "hand"), [("ru", "touch"), ("en", "keyboard")])
def test_python_takes_the_first_battle_over_with_no_jump(book, new_page, language, hand):
    page = new_page(has_touch=True, reduced_motion="reduce")
    book.held.add("snapshot.bin")
    page.goto(f"{book.address}{language}/first-battle.html?seed=1")
    player = Player(page, BATTLE, hand).play()
    for _tap in range(6):
        follow_the_screen(player)
        player.wait()
    shown = [player.board.inner_html(), player.root.locator(".rt-panel").inner_html()]
    book.held.clear()
    page.wait_for_function("sessionStorage['robotutor.opening first-battle/game '] === '[]'")
    assert [player.board.inner_html(), player.root.locator(".rt-panel").inner_html()] == shown
    play_to_the_end(player)


def test_the_die_in_the_picture_rolls_once_and_the_reply_waits_for_the_rival(book, new_page):
    page = new_page(reduced_motion="no-preference")
    book.held.add("snapshot.bin")
    page.goto(f"{book.address}ru/first-game.html")
    player = Player(page, GAME).play(Press("roll"), Tap("d1"), Press("field:mine"))
    expect(page.locator("[data-next] span")).to_be_visible()
    opacity = player.spot("die:0").evaluate("""die => {
        const root = die.closest("[data-lesson]");
        for (const detail of [1, 2])
            die.dispatchEvent(new MouseEvent("click", {detail, bubbles: true}));
        return getComputedStyle(root.querySelector(".rt-message")).opacity;
    }""")
    assert opacity == "0"
    expect(player.root.locator(".rt-message")).to_have_css("opacity", "1", timeout=30_000)
    expect(player.message).to_contain_text("Ржавик")
    player.activate(player.button("roll"))
    expect(player.button("roll")).to_have_count(0)
    book.held.clear()


def test_a_tap_does_not_have_the_whole_board_styled_again(book, new_page, browser):
    """One careless selector does that, and doubles the page's work for each tap."""
    page = new_page(viewport={"width": 768, "height": 950})
    book.held.add("snapshot.bin")
    page.goto(f"{book.address}en/first-game.html")
    player = Player(page, GAME).play()
    follow_the_screen(player)  # the first answer replaces all that the book drew
    player.wait()

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    for _tap in range(8):
        follow_the_screen(player)
        player.wait()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    styling = [event["args"] for event in events if event["name"] == "UpdateLayoutTree"]
    most_at_once = max(each.get("elementCount", 0) for each in styling)
    assert 0 < most_at_once < player.board.locator("*").count()
    book.held.clear()
