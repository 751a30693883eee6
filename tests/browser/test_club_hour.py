"""An hour of a club in real browsers: a teacher's view, and children at a plain-HTTP address."""

import json
import re
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.tutor.inputs import Enter, Press
from tests.support.cells import Cell
from tests.support.rooms import running_room
from tools.player import Player
from tools.serving import ROOM_HOST

pytestmark = pytest.mark.browser

ROCK, FIRST_STEP, BOT = "movement/round-the-rock", "movement/first-step", "write-a-bot/first-bot"
# It forfeits unless its worker reaches the assets, numpy among them, and nothing else.
NOSY = """import numpy, pyodide_js
reaches = pyodide_js.runPython.constructor("address", '''
    const request = new XMLHttpRequest();
    try { request.open("GET", address, false); request.send(); } catch { return false; }
    return true;''')
assert reaches("fonts.css") and numpy.arange(3).sum() == 3
assert not reaches("/room/addresses") and not reaches("/en/index.html")
"""
ADD_CLEO = """lesson => {
    const progress = JSON.parse(localStorage["robotutor:progress"]);
    progress.children.Cleo = {stars: {[lesson]: 2}};
    localStorage["robotutor:progress"] = JSON.stringify(progress);
}"""


@contextmanager
def room_at_its_name(site, folder, port=0):
    with (
        patch("socket.gethostname", return_value=ROOM_HOST),
        running_room(site, folder / "room.sqlite", port) as running,
    ):
        running.address = f"http://{ROOM_HOST}:{running.port}"
        yield running


@pytest.fixture
def room(site, tmp_path):
    with room_at_its_name(site, tmp_path) as running:
        yield running


def press(within, name):
    """By the keyboard, which is never taken for the second half of a double tap."""
    within.get_by_role("button", name=name, exact=True).first.press("Enter")


def ask_to_join(page, room, nickname):
    page.goto(f"{room.address}/room/join")
    page.get_by_role("radio", name="Frog").check()
    page.get_by_label("What shall we call you?").fill(nickname)
    page.get_by_role("button", name="Let’s go!").dblclick()


def go_on_to(page, room, place):
    page.wait_for_url("**/en/index.html", wait_until="commit")
    page.goto(f"{room.address}/en/{place.partition('/')[0]}.html#{place}")


def stored(page):
    return json.loads(page.evaluate("localStorage['robotutor:progress']"))["children"]


def type_code(page, root, code):
    root.get_by_role("textbox").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(code)


def test_a_teacher_and_three_children_spend_an_hour(room, new_page, finish):
    teacher = new_page(expected=["Content Security Policy"], reduced_motion="reduce")
    ann, ben, cleo, tablet = (
        new_page(expected=["net::ERR_", "401", "409"], reduced_motion="reduce") for _i in range(4)
    )
    for child in (ann, ben, cleo, tablet):  # the front page would start a Python for nothing
        child.route("**/en/index.html", lambda route: route.fulfill(body=""), times=1)
    teacher.goto(f"http://127.0.0.1:{room.port}/room/teacher?lang=en#key={room.key}")
    press(teacher, "Class")
    needs, solution = teacher.locator("#needs"), catalogue.find(BOT).solution

    # Ann gets stuck, and asks for help.
    ann.clock.install()
    ask_to_join(ann, room, "Ann")
    go_on_to(ann, room, ROCK)
    assert not ann.evaluate("isSecureContext")
    Player(ann, ROCK).play(*(Press(f"answer:0:{wrong}") for wrong in range(3)))
    expect(needs).to_contain_text("3 wrong tries in a row.")
    hand, sign = ann.locator(".room-help"), ann.locator(".room-me")
    with ann.expect_response(lambda answer: '"help":true' in (answer.request.post_data or "")):
        hand.click()
    expect(hand).to_have_attribute("aria-pressed", "true")
    expect(hand).to_have_text("Hand is up")
    assert room.children()["Ann"]["help"]
    press(needs, "Helped")
    expect(hand).to_have_attribute("aria-pressed", "false")
    expect(hand).to_have_text("Help me")

    # Her network is cut for a minute, in which she takes the teacher's offer and wins twice.
    room.teach("PUT", "/room/offer", lesson=FIRST_STEP)
    offer = ann.get_by_role("link", name="Everyone here! Movement")
    expect(offer).to_be_visible()
    ann.context.set_offline(True)
    finish(ann, ROCK)
    offer.press("Enter")
    ann.wait_for_url(f"**#{FIRST_STEP}")
    for _wait in range(6):
        ann.clock.fast_forward(10_000)
    finish(ann, FIRST_STEP)
    expect(sign).to_have_attribute("data-state", "away")
    assert not room.children()["Ann"]["work"]["stars"]
    ann.context.set_offline(False)
    expect(sign).to_have_attribute("data-state", "saved")
    stars = stored(ann)["Ann"]["stars"]
    assert room.children()["Ann"]["work"]["stars"] == stars
    assert stars.keys() == {ROCK, FIRST_STEP}
    expect(offer).to_be_hidden()

    # Ben hands in what is on his screen, while his network is away.
    ask_to_join(ben, room, "Ben")
    go_on_to(ben, room, BOT)
    exercise = Player(ben, BOT).play()
    Cell(exercise.root.locator(".rt-cell")).run(solution)
    expect(exercise.message).to_contain_text("Your bot won")
    type_code(ben, exercise.root, NOSY + solution)
    ben.context.set_offline(True)
    exercise.play(Press("hand-in"))
    expect(exercise.message).to_contain_text("hasn’t arrived yet")
    ben.context.set_offline(False)
    expect(exercise.message).to_have_text("The teacher has your bot!")
    for width, height in ((1366, 660), (768, 950)):
        ben.set_viewport_size({"width": width, "height": height})
        expect(exercise.button("hand-in")).to_be_in_viewport(ratio=1)
        assert ben.evaluate("document.documentElement.scrollHeight") == height
    expect(ben.locator(".room-me")).to_have_attribute("data-state", "saved")
    ben.close()

    # Cleo takes the guest's star but not Dan's, and hands in from the workbench.
    children = {"": {"stars": {ROCK: 1}}, "Dan": {"stars": {FIRST_STEP: 3}}}
    progress = json.dumps({"format": "robotutor-progress", "version": 2, "children": children})
    cleo.add_init_script(f"localStorage['robotutor:progress'] ??= {json.dumps(progress)}")
    ask_to_join(cleo, room, "Cleo")
    press(cleo, "Yes, that was me")
    go_on_to(cleo, room, "workbench")
    bench = cleo.locator(".rt-cell").first
    Cell(bench).run()
    expect(bench.locator("[data-button=hand-in]")).to_be_visible()
    type_code(cleo, bench, Cell(bench).code + "\n# Cleo's own")
    press(bench, "Hand in")
    for _look in range(2):  # the news outlasts the games that her new code plays
        expect(cleo.get_by_text("The teacher has your bot!").first).to_be_visible()
        expect(cleo.locator("[data-busy]")).to_have_count(0)
    assert room.children()["Cleo"]["work"]["stars"] == {ROCK: 1}
    for_workers = cleo.evaluate(
        "JSON.stringify(Object.entries(localStorage).filter(([key]) => key[9] === ':'))"
    )
    assert (
        json.loads(cleo.evaluate("localStorage['robotutor.room']"))[0]["token"] not in for_workers
    )
    cleo.close()
    ticket = room.teach("POST", "/room/tickets").json["ticket"]
    bots = room.ask("GET", "/room/bots", ticket, Host=f"localhost:{room.port}").json
    sources = {bot["nickname"]: bot["source"] for bot in bots}
    assert sources["Ben"].startswith(NOSY)
    assert "Cleo's own" in sources["Cleo"]

    # Ann is removed. She is told once, and keeps her stars.
    press(teacher.locator("#grid"), "Ann")
    press(teacher, "Remove from the class")
    press(teacher.locator("#sure"), "Remove from the class")
    expect(ann.locator(".room-notice")).to_contain_text("off the club’s list")
    expect(hand).to_be_hidden()
    assert ann.evaluate("localStorage['robotutor.room']") is None
    assert stored(ann)["Ann"]["stars"] == stars
    ask_to_join(ann, room, "Ann")
    press(needs, "Turn away")
    expect(ann.get_by_role("alert")).to_contain_text("Ask your teacher")
    assert room.children().keys() == {"Ben", "Cleo"}
    ann.close()

    # The tournament runs with the two bots.
    press(teacher, "Bots")
    with teacher.context.expect_page() as opening:
        press(teacher, "Open the tournament")
    tournament = Player(opening.value, "tournament/run")
    opening.value.wait_for_function("Boolean(window.robotutorCall)")
    for _reload in range(2):  # while Python is starting, and once the bots have come
        opening.value.reload()
        expect(tournament.message).to_contain_text("2 bots are ready.")
    tournament.play(Press("games:2"), Press("start"))
    expect(tournament.button("new")).to_be_visible()
    expect(tournament.root.locator("table").first).to_contain_text(
        re.compile("Ben.*Cleo|Cleo.*Ben")
    )
    expect(tournament.root.locator("table")).to_have_count(1)  # a second would list forfeits
    opening.value.close()

    # Ben moves to a tablet, and finds his stars and code there.
    ask_to_join(tablet, room, "ben")
    expect(tablet.locator("#code")).to_have_text(re.compile(r"\d{4}"))
    expect(needs).to_contain_text(tablet.locator("#code").inner_text())
    press(needs, "Let in")
    go_on_to(tablet, room, BOT)
    exercise = Player(tablet, BOT).play()
    expect(exercise.root.get_by_role("textbox")).to_contain_text("import numpy, pyodide_js")
    expect(tablet.locator(f"[data-stars-of='{BOT}']")).to_have_attribute("data-stars", "3")

    # His nickname follows the teacher's word, and then his own. Erasing waits for the network.
    room.teach("PATCH", f"/room/class/{room.children()['Ben']['id']}", nickname="Benny")
    expect(tablet.locator(".player .nickname")).to_have_text("Benny")
    tablet.goto(f"{room.address}/en/index.html")
    players = Player(tablet, "index/players").play(Press("rename"), Enter("new-name", "Cleo"))
    expect(tablet.locator(".room-notice")).to_contain_text("is taken in the club")
    expect(tablet.locator(".player .nickname")).to_have_text("Benny")
    players.play(Press("rename"), Enter("new-name", "Bo"))
    expect(teacher.locator("#bots")).to_contain_text("Bo")
    tablet.context.set_offline(True)
    players.play(Press("reset"), Press("erase"))
    assert room.children().keys() == {"Bo", "Cleo"}
    tablet.context.set_offline(False)
    tablet.wait_for_function("!localStorage['robotutor.room']")
    assert room.children().keys() == {"Cleo"}


def test_a_device_copes_with_another_club_and_with_too_much_work(room, new_page):
    page = new_page(expected=["409", "413"])
    page.context.route("**/lessons.worker.js", lambda route: None)  # it needs no Python
    other = {"room": "other", "id": "x", "token": "kept", "robot": "frog"}
    other |= {"nickname": "Eve", "called": "Eve"}
    work = {"stars": {ROCK: 2}, "drafts": {"long" * 100: "key"}}
    progress = {"format": "robotutor-progress", "version": 2, "children": {"Eve": work}}
    for key, value in {"robotutor.room": [other], "robotutor:progress": progress}.items():
        page.add_init_script(f"localStorage['{key}'] ??= {json.dumps(json.dumps(value))}")
    statuses = []
    page.on("response", lambda answer: statuses.append(answer.status))
    ask_to_join(page, room, "Eve")
    expect(page.locator(".room-me")).to_have_attribute("data-state", "partly")
    with page.expect_response(lambda answer: answer.ok and "/room/me?" in answer.url):
        page.evaluate("dispatchEvent(new Event('online'))")
    assert statuses.count(413) == 1
    assert room.children()["Eve"]["work"]["stars"] == {ROCK: 2}
    assert '"token":"kept"' in page.evaluate("localStorage['robotutor.room']")


def test_children_share_a_tablet_through_closed_joining_and_a_restart(site, new_page, tmp_path):
    page = new_page(expected=["403", "net::ERR_"])
    page.context.route("**/lessons.worker.js", lambda route: None)  # it needs no Python
    hand, sign = page.locator(".room-help"), page.locator(".room-me")
    field, join = page.get_by_label("What shall we call you?"), page.locator(".room-join")

    def reported(text):
        return page.expect_response(lambda answer: text in (answer.request.post_data or ""))

    def play_as(nickname):
        page.locator(".player summary").click()
        press(page.locator(".player"), nickname)

    with room_at_its_name(site, tmp_path) as room:
        ask_to_join(page, room, "Ann")
        expect(sign).to_have_attribute("data-state", "saved")
        expect(join).to_be_hidden()

        # Ben goes by the bar, and has to wait until joining is open.
        room.teach("PATCH", "/room/class", joining=False)
        page.locator(".player summary").click()
        page.get_by_role("link", name="Add a nickname").click()
        field.fill("Ben")
        press(page, "Let’s go!")
        expect(page.get_by_role("alert")).to_contain_text("not taking new nicknames")
        room.teach("PATCH", "/room/class", joining=True)
        press(page, "Let’s go!")
        expect(page.locator(".player .nickname")).to_have_text("Ben")

        # Cleo has a nickname and a star on this tablet, and is asked to join.
        page.evaluate(ADD_CLEO, ROCK)
        play_as("Cleo")
        expect(hand).to_be_hidden()
        join.click()
        expect(field).to_have_value("Cleo")
        with reported(ROCK):
            press(page, "Let’s go!")
        expect(sign).to_have_attribute("data-state", "saved")
        play_as("Ben")
        with reported('"help":true'):
            press(page, "Help me")
        page.goto("about:blank")

    # Ben's next page has not seen the room stop, and still puts his hand up again.
    with room_at_its_name(site, tmp_path, room.port) as room:
        with reported('"help":true'):
            page.goto(f"{room.address}/en/rules.html")
        found = {
            name: (each["help"], each["work"]["stars"]) for name, each in room.children().items()
        }
        assert found == {"Ann": (False, {}), "Ben": (True, {}), "Cleo": (False, {ROCK: 2})}
        page.goto("about:blank")

    # A week later it is down.
    with room_at_its_name(site, tmp_path, room.port) as room:
        page.add_init_script("{const now = Date.now; Date.now = () => now() + 7 * 86_400_000}")
        page.goto(f"{room.address}/en/rules.html")
        expect(sign).to_have_attribute("data-state", "saved")
        expect(hand).to_have_attribute("aria-pressed", "false")

        # So is a hand that the room never heard of.
        page.route("**/room/me*", lambda route: route.abort())
        press(page, "Help me")
        expect(sign).to_have_attribute("data-state", "away")
        page.goto("about:blank")
        page.unroute("**/room/me*")
        page.add_init_script("{const now = Date.now; Date.now = () => now() + 7 * 86_400_000}")
        with reported('"help":false'):
            page.goto(f"{room.address}/en/rules.html")
        expect(hand).to_have_attribute("aria-pressed", "false")
        assert not room.children()["Ben"]["help"]
        page.close()


def test_a_browser_that_blocks_storage_says_so_and_offers_the_book(room, new_page):
    page = new_page()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})"
    )
    page.goto(f"{room.address}/room/join")
    expect(page.get_by_text("This browser cannot remember you")).to_be_visible()
    expect(page.get_by_role("button", name="Let’s go!")).to_be_hidden()
    way_out = page.get_by_role("link", name="Play without joining")
    expect(way_out).to_have_attribute("href", "../en/index.html")


def test_a_page_on_a_static_host_asks_for_nothing_of_a_room(book, new_page, finish):
    page, asked = new_page(), []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(f"{book.address}en/movement.html")
    finish(page, FIRST_STEP)
    assert [url for url in asked if url.endswith("/book.js")]
    assert not [url for url in asked if "/room" in url]
