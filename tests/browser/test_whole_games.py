"""Both games from the first roll to the winner, and the front page, in a real browser."""

import pytest
from playwright.sync_api import expect

from robotutor.records import Record
from robotutor.tutor.inputs import Enter, File, Press, Upload
from robotutor.tutor.progress import read_progress
from tests.support.driving import play
from tests.support.players import START, opened, play_out
from tools.player import Player

pytestmark = pytest.mark.browser

SEED = 5
EXPERT = Press("set:blue")


def downloaded(player, *inputs):
    with player.page.expect_download() as download:
        player.play(*inputs)
    return File(download.value.suggested_filename, download.value.path().read_bytes())


@pytest.mark.parametrize(
    ("game", "language", "hand"),
    [
        ("roboquest", "en", "touch"),
        ("roboquest", "ru", "keyboard"),
        ("tanks", "ru", "touch"),
        ("tanks", "en", "keyboard"),
    ],
)
def test_a_game_with_a_reload_in_it_ends_as_on_the_desktop(book, new_page, game, language, hand):
    desktop = opened(game, seed=SEED, seed_is_fixed=True)
    play(desktop, EXPERT, START)
    opening, ending = play_out(desktop, decisions=4), play_out(desktop)
    record = desktop.playing.session.record
    assert record.state.winner

    page = new_page(has_touch=True, reduced_motion="reduce")
    page.goto(f"{book.address}{language}/{game}-play.html?seed={SEED}")
    player = Player(page, f"{game}-play/game", hand).play(EXPERT, START)
    player.play(Press("roll-for-me"), *opening)
    page.reload()
    *ending, last = ending
    log = player.play(*ending).root.locator(".rt-log")
    log.evaluate("box => box.scrollTop = -1e6")
    assert log.evaluate("box => box.scrollTop") < 0
    box = log.element_handle()
    assert player.play(last).solved
    assert box.evaluate("box => [box.isConnected, box.scrollTop]") == [True, 0]
    assert Record.load(downloaded(player, Press("menu"), Press("export")).content) == record


def test_the_winner_is_named_only_once_the_last_move_has_been_seen(book, new_page):
    desktop = opened("tanks", seed=SEED, seed_is_fixed=True)
    play(desktop, START)
    *inputs, last = play_out(desktop)
    page = new_page(reduced_motion="reduce")
    page.goto(f"{book.address}en/tanks-play.html?seed={SEED}")
    player = Player(page, "tanks-play/game").play(START, Press("roll-for-me"), *inputs)
    page.emulate_media(reduced_motion="no-preference")
    top = player.root.locator(".rt-top")
    top.evaluate("""top => new MutationObserver(() => {
        if (top.textContent.includes("winner")) window.atFirst ??= getComputedStyle(top).opacity;
    }).observe(top, {subtree: true, childList: true, characterData: true})""")
    assert player.play(last).solved
    assert page.evaluate("atFirst") == "0"
    expect(top).to_have_css("opacity", "1", timeout=30_000)


@pytest.mark.parametrize("game", ["roboquest", "tanks"])
def test_a_record_from_the_desktop_replays_to_the_same_end(book, new_page, game):
    desktop = opened(game, seed=SEED + 1)
    play(desktop, START)
    play_out(desktop, "rookie")
    file = play(desktop, Press("menu"), Press("export")).download

    page = new_page(reduced_motion="reduce")
    page.goto(f"{book.address}en/{game}-play.html")
    player = Player(page, f"{game}-play/game").play(Press("more"), Upload("record", (file,)))
    assert player.play(Press("replay:last"), Press("play-on")).solved
    winner = desktop.playing.session.state.winner
    assert f"The winner: {winner.title()}!" in player.root.inner_text()
    assert "find the best move" in player.play(Press("review")).root.inner_text()


def test_stars_travel_to_another_device_and_language_under_a_nickname(book, new_page, finish):
    nickname = "<img src=x onerror=alert(1)>"
    page = new_page()
    page.goto(f"{book.address}en/movement.html")
    finish(page, "movement/first-step")
    page.goto(f"{book.address}en/index.html")
    players = Player(page, "index/players").play(Enter("nickname", nickname), Press("mine"))
    file = downloaded(players, Press("export"))

    other = new_page()
    other.goto(f"{book.address}ru/index.html")
    Player(other, "index/players").play(Upload("import", (file,)))
    course = Player(other, "index/map")
    course.root.get_by_text("У тебя 3 звезды.").wait_for()
    assert f"Привет, {nickname}!" in course.root.inner_text()
    course.root.get_by_role("link", name="Продолжить").click()
    other.wait_for_url("**/ru/movement.html#movement/round-the-corner")


def test_a_chapter_that_the_back_button_restores_credits_the_new_child(book, new_page, finish):
    chapter = new_page()
    chapter.goto(f"{book.address}en/movement.html")
    finish(chapter, "movement/first-step")
    front = chapter.context.new_page()
    front.goto(f"{book.address}en/index.html")
    Player(front, "index/players").play(
        Enter("nickname", "Fox"), Press("mine"), Enter("nickname", "Owl")
    )
    # A driven browser keeps no pages for its Back button, so the page is told that it is back.
    chapter.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    chapter.locator('[data-lesson="movement/first-step"]:not([data-solved])').wait_for()
    finish(chapter, "movement/round-the-corner")
    children = read_progress(chapter.evaluate("localStorage['robotutor:progress']")).children
    assert list(children["Owl"].stars) == ["movement/round-the-corner"]
    assert list(children["Fox"].stars) == ["movement/first-step"]
