"""Writing a bot in the book, and a tournament on its page."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.bots.contest import bot_of
from robotutor.club.tournament.results import PAGE, write_results
from robotutor.course.roboquest.play.contest import DIGGER, MENDER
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
    expect(player.message).to_contain_text("Your bot won 20 games out of 20.")
    assert player.solved
    with page.expect_download() as download:
        player.play(Press("save"), Enter("name", "Копатель"))
    saved = read_entrant(download.value.suggested_filename, download.value.path())
    assert (saved.game, solution in saved.source) == ("roboquest", True)


def test_a_tournament_outlives_raising_and_hanging_bots(book, new_page):
    page = new_page()
    page.goto(f"{book.address}en/tournament.html?seed=5")
    # random is seeded by the number of the game, and is this low in just one of them.
    hangs_once = (
        "import random\nif random.random() < 0.02:\n    sum(range(10**13))\n" + MENDER.source
    )
    files = (
        File(f"{MARKUP}.py", hangs_once.encode("utf-16")),
        File("loops.py", bot_of("while True:\n    pass").encode()),
        File("raises.py.txt", bot_of("pass", "return 1 / 0").encode()),
    )
    player = Player(page, "tournament/run").play(Upload("bots", files), Press("games:10"))
    player.play(Press("start"))
    expect(player.message).to_contain_text(f"The winner is {MARKUP}")
    forfeits = player.root.locator("table").last
    expect(forfeits).to_contain_text(f"{MARKUP}1Line 3: The bot ran out of time here.")
    expect(forfeits).to_contain_text("Line 2: The bot goes round and round here")
    expect(forfeits).to_contain_text("Line 3: Nothing can be divided by zero.")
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
    page.locator("summary").first.click()
    page.locator("[data-game]").first.click()
    expect(page.locator("#title")).to_have_text(f"{MARKUP} (red) against digger (blue)")
    start = page.locator("#board").inner_html()
    page.locator("#turn").press("End")
    expect(page.locator("#said")).to_contain_text("wins this game.")
    assert page.locator("#board").inner_html() != start != ""
    assert not page.locator("img").count()
