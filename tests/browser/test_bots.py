"""Writing a bot in the book, and a tournament on its page."""

import re

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.bots.contest import bot_of
from robotutor.club.tournament.results import PAGE, write_results
from robotutor.course.roboquest.play.contest import DIGGER, MENDER, SLEEPY
from robotutor.tournament.entrants import EntryList, read_entrant
from robotutor.tournament.process_pool import play_out
from robotutor.tournament.schedule import Schedule
from robotutor.tutor.inputs import Enter, File, Press, Upload
from tools.player import Player

pytestmark = pytest.mark.browser

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def browser(optimising_browser):
    """Bots think against a clock, so they need the speed that a child's browser gives them."""
    return optimising_browser


def test_a_child_writes_a_bot_sees_it_win_and_saves_it(book, new_page):
    page, lesson_id = new_page(), "write-a-bot/first-bot"
    page.goto(f"{book.address}en/write-a-bot.html")
    player = Player(page, lesson_id).play()
    solution = catalogue.find(lesson_id).solution
    player.root.locator(".rt-cell").get_by_role("textbox").click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(solution)
    player.root.locator("[data-do=run]").click()
    expect(player.message).to_contain_text("Watch what your code does.")
    expect(player.message).to_contain_text("Your bot won 18 games out of 18.")
    assert player.solved
    with page.expect_download() as download:
        player.play(Press("save"), Enter("name", "Копатель"))
    saved = read_entrant(download.value.suggested_filename, download.value.path())
    assert (saved.game, solution in saved.source) == ("roboquest", True)


def test_a_show_with_twelve_bots_two_of_them_broken_reaches_the_podium(book, new_page):
    page = new_page(viewport={"width": 1366, "height": 768})
    page.goto(f"{book.address}en/tournament.html?seed=5")
    # random is seeded by the number of the game, and is this low in just one of this bot's.
    hangs_once = (
        "import random\nif random.random() < 0.02:\n    sum(range(10**13))\n" + MENDER.source
    )
    names = "Ann", "Ben", "Cleo", "Dima", "Eve", "Маша", "A very long name for a very small robot"
    files = (
        File(f"{MARKUP}.py", hangs_once.encode("utf-16")),
        File("loops.py", bot_of("while True:\n    pass").encode()),
        File("typo.py.txt", b"def bot(game)"),
        *(File("bot.py", bot.source.encode()) for bot in (DIGGER, MENDER, MENDER, SLEEPY)),
        *(File(f"{name}.py", (MENDER, DIGGER)[len(name) % 2].source.encode()) for name in names),
    )
    player = Player(page, "tournament/run").play(Upload("bots", files))
    expect(player.warning).to_contain_text("Both are kept, and the new one is “bot (2)”.")
    player.activate(player.root.get_by_role("button", name="bot (3)"))
    expect(player.message).to_have_text("11 bots are ready.")
    player.play(Press("games:2"), Press("start-show"))

    title = player.root.locator(".rt-goal")
    expect(player.message).to_contain_text("Each pair plays a match of 2 games.")
    expect(player.board.locator("[data-key^='bot:']")).to_have_count(12)
    player.play(Press("show:on"))
    expect(title).to_have_text("After round 2 of 11")  # it goes on by itself
    page.emulate_media(reduced_motion="reduce")
    player.play(Press("show:run"), Press("show:skip"), Press("show:on"))
    assert player.board.evaluate("board => board.getAnimations({subtree: true}).length") == 0
    expect(title).to_contain_text("one of its games")
    assert not re.search("Red|Blue", player.message.inner_text())
    player.play(Press("show:skip"))
    while not re.search("champion|first place", player.message.inner_text()):
        expect(title).to_have_text("The podium")
        player.play(Press("show:on"))
    podium = player.board.get_attribute("aria-label")
    for size in ({"width": 1920, "height": 1080}, {"width": 1366, "height": 768}):
        page.set_viewport_size(size)
        assert player.root.bounding_box() == {"x": 0, "y": 0, **size}
        assert player.root.evaluate("root => root.scrollHeight <= root.clientHeight")
        assert player.board.bounding_box()["height"] > size["height"] * 0.7
        expect(player.message).to_be_in_viewport(ratio=1)
    lines = ""
    for _page in range(3):
        lines += player.play(Press("show:on")).board.get_attribute("aria-label")
    assert "typo: It couldn't play this time" in lines
    assert re.search("loops: [^:]*It met a bug today", lines)
    assert "Line" not in lines

    player.play(Press("show:leave"))
    league, forfeits = player.root.locator("table").all()
    places = league.locator("tbody tr > :first-child").all_inner_texts()
    assert re.findall(r"(?:^|; )(\d)\. ", podium) == [place for place in places if int(place) <= 3]
    expect(forfeits).to_contain_text(f"{MARKUP}1Line 3: The bot ran out of time here.")
    expect(forfeits).to_contain_text("Line 2: The bot goes round and round here")
    assert not player.root.locator("img").count()

    player.play(Press("bot:2"), Press("watch:0"), Press("replay:last"))
    expect(player.board).to_be_visible()
    player.play(Press("back"), Press("new"), Press("games:200"), Press("start"), Press("stop"))
    expect(player.message).to_contain_text("You've stopped the tournament.")


def test_the_page_of_results_shows_a_replay_from_a_plain_file(tmp_path, new_page):
    entries = EntryList()
    entries.add(f"{MARKUP}.py", MENDER.source.encode())
    entries.add("digger.py", DIGGER.source.encode())
    write_results(tmp_path, play_out(Schedule("roboquest", tuple(entries.entrants), 1, 2), 1), [])
    page = new_page()
    page.goto((tmp_path / PAGE).as_uri())
    expect(page.locator("#podium")).to_be_visible()
    expect(page.locator("#praise li")).to_have_count(2)
    page.locator("summary").first.click()
    page.locator("[data-game]").first.click()
    expect(page.locator("#title")).to_have_text(f"{MARKUP} (red) against digger (blue)")
    start = page.locator("#board").inner_html()
    page.locator("#turn").press("End")
    expect(page.locator("#said")).to_contain_text("wins this game.")
    assert page.locator("#board").inner_html() != start != ""
    assert not page.locator("img").count()
