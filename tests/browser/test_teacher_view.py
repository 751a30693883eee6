"""The teacher's view in a browser, with children who are played through the room's routes."""

import re
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from robotutor.apps.rule_lessons import all_misreadings
from robotutor.club.room import presence, teacher_routes
from robotutor.club.serve.server import open_server
from robotutor.club.site.plan import Plan
from robotutor.club.site.room_pages import write_room_pages
from robotutor.club.site.theme import Assets
from tests.support.rooms import running_room
from tools.assets.programs import WEB, install_packages
from tools.serving import running

pytestmark = pytest.mark.browser

ROCK = "movement/round-the-rock"
HOSTILE = "<img src=x onerror=alert(1)>"
# A teacher's own chapter, in which a draft can hang the worker or kill it.
TRAP = """
import os
from robotutor.apps import catalogue
from robotutor.tutor.lesson import Activity, Chapter
from robotutor.tutor.progress import Tracker

def opened(context):
    draft = Tracker(context.store).draft(context.lesson_id)
    while draft == "hang":
        pass
    if draft == "die":
        os.abort()
    return catalogue.find("movement/toy").open(context)

catalogue.add_chapter("trap", Chapter("Trap", (Activity("it", opened),)))
"""


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    """A site that has the room's pages and no book."""
    folder = tmp_path_factory.mktemp("room-pages")
    plan = Plan(chapters=(("builtins:exec", [TRAP, {}]),))
    write_room_pages(folder, plan, Assets.install(folder, plan))
    (folder / "index.html").write_text("<!doctype html>")
    (folder / "service-worker.js").write_text("addEventListener('fetch', () => {})")
    return folder


@pytest.fixture(autouse=True)
def _steady_room():
    with (
        patch.object(teacher_routes, "room_addresses", lambda: ["192.0.2.1", "192.0.2.2"]),
        patch.object(presence, "SECONDS_UNTIL_AWAY", 3600),
    ):
        yield


def view_of(room, language="en"):
    return f"http://127.0.0.1:{room.port}/room/teacher?lang={language}#key={room.key}"


def arrive(room, nickname, **report):
    child = room.join(nickname)
    assert room.ask("POST", "/room/me", child["token"], {"at": ROCK} | report).status == 200
    return child


def press(within, name):
    within.get_by_role("button", name=name, exact=True).first.click()


def opened_by(page, within, name):
    with page.context.expect_page() as opening:
        press(within, name)
    opening.value.wait_for_load_state()
    return opening.value


def faults_for_axe(page):
    install_packages()
    page.evaluate((WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(rule["id"], rule["nodes"][0]["html"]) for rule in found]


def test_a_teacher_follows_and_steers_a_class(pages, new_page, tmp_path):
    page = new_page(expected=["409", "404", "401", " blob:"])  # the last is a dying Python
    needs = page.locator("#needs")
    with running_room(pages, tmp_path / "room.sqlite") as room:
        page.goto(view_of(room))
        page.select_option("#addresses", index=1)
        with page.context.expect_page() as opening:
            page.get_by_role("button", name="Put it on the projector").dblclick()
        projector = opening.value
        expect(projector.locator("#link")).to_have_text(f"http://192.0.2.2:{room.port}/room/join")
        assert projector.url.startswith("http://localhost:")
        assert projector.evaluate("[opener, sessionStorage.length]") == [None, 0]
        assert page.evaluate("[location.hash, localStorage.length]") == ["", 0]
        assert not faults_for_axe(page)
        assert page.context.pages == [page, projector]
        press(page, "Class")

        # Two drafts take the boards' worker down, and spoil nothing else.
        for draft in ("die", "hang"):
            arrive(room, draft, at="trap/it", help=True, work={"drafts": {"trap/it": draft}})
        ann = arrive(room, "Ann", misses=3, work={"slips": {"R5": 3}})
        code = {"drafts": {"code:command/stairs": HOSTILE}}
        arrive(room, HOSTILE, at="command/stairs", help=True, work=code)
        anns_tile = needs.locator(f"[data-tile='{ann['id']}']")
        expect(anns_tile).to_contain_text("3 wrong tries in a row.")
        expect(anns_tile).to_contain_text("Movement · 5. Rocks")
        expect(needs.get_by_text("This board cannot be drawn.")).to_have_count(2)
        expect(anns_tile.get_by_alt_text("The board as it stands")).to_be_visible()
        expect(needs.locator("pre")).to_have_text(HOSTILE)
        assert not faults_for_axe(page)
        press(anns_tile, "Helped")
        expect(anns_tile).to_have_count(0)

        # News leaves a half-typed name alone.
        page.select_option("#chapter", "movement")
        press(page.locator("#grid"), "Ann")
        field = page.get_by_label("Nickname")
        field.fill("di")
        work = {"stars": {ROCK: 2}, "beliefs": {next(iter(all_misreadings())): 1}}
        room.ask("POST", "/room/me", ann["token"], {"work": work})
        cell = page.locator(f"[data-child='{ann['id']}'][data-lesson-id='{ROCK}']")
        expect(cell).to_have_attribute("data-stars", "2")
        page.keyboard.type("e\n")
        expect(page.locator("#child")).to_contain_text("already has this nickname")
        field.fill("Anna")
        press(page, "Rename")
        expect(page.locator("#grid")).to_contain_text("Anna")

        # A device that waits comes first, but not while the hand is on another tile's button.
        needs.get_by_role("button", name="Helped").first.hover()
        page.mouse.down()
        claim = room.join("Anna")
        expect(needs.locator("li").last).to_contain_text(claim["code"])
        page.mouse.move(5, 5)
        page.mouse.up()
        expect(needs.locator("li").first).to_contain_text(claim["code"])
        expect(needs.locator("li").first).to_contain_text("at work on another device now")
        press(needs, "Let in")
        expect(needs.locator("[data-claim]")).to_have_count(0)
        assert room.ask("GET", "/room/me/claim", claim["token"]).json["id"] == ann["id"]

        press(page, "5. Rocks")
        press(page.locator("#lesson"), "Everyone here")
        expect(page.locator("#offer")).to_contain_text("Movement · 5. Rocks")
        assert room.ask("GET", "/room/me", ann["token"]).json["offer"]["lesson"] == ROCK
        press(page, "Withdraw")
        expect(page.locator("#offer")).to_be_hidden()

        press(page, "Misreadings")
        lesson = opened_by(page, page, "On the projector").url
        assert re.fullmatch(
            r"http://localhost:\d+/en/([\w-]+)\.html\?projector=1#\1/[\w-]+", lesson
        )
        press(page, "Plan")
        assert "/room/projector?" in opened_by(page, page, "On the projector").url
        last_steps = page.locator("[data-meeting='12'] li :is(a, button)")
        expect(last_steps).to_have_text(
            ["Everyone here", "On the projector", "Open the tournament"]
        )
        with page.expect_response(lambda response: response.request.method == "PATCH"):
            page.select_option("#meeting", "2")
        assert room.teach("GET", "/room/class").json["meeting"] == 2
        press(page, "Report")
        expect(page.locator("#report")).to_contain_text("Anna")
        with page.expect_download() as saving:
            press(page, "Save for Excel (CSV)")
        assert '"Anna",2,"R5"' in saving.value.path().read_text(encoding="utf-8")

        bot = {"game": "tanks", "source": "pass", "name": HOSTILE}
        with patch("robotutor.club.room.room.today", lambda: "2020-01-02"):
            room.ask("PUT", "/room/me/bot", ann["token"], bot)
        press(page, "Bots")
        expect(page.locator("#bots")).to_contain_text(f"(Jan 2) {HOSTILE}")
        room.ask("PUT", "/room/me/bot", ann["token"], bot)
        expect(page.locator("#bots")).to_contain_text(f"✓ {HOSTILE}")
        tournament = opened_by(page, page, "Open the tournament").url
        ticket = re.search(r"/en/tournament\.html\?ticket=(.+)#tournament/run", tournament)[1]
        assert room.ask("GET", "/room/bots", ticket, Host=f"localhost:{room.port}").status == 200

        press(page.locator("#bots"), "Anna")
        press(page, "Remove from the class")
        press(page.locator("#sure"), "Remove from the class")
        expect(cell).to_have_count(0)
        press(page, "Settings")
        for action in ("Make a new key", "Forget the class"):
            press(page, action)
            with page.expect_response(lambda response: response.request.method != "GET"):
                press(page.locator("#sure"), action)
        expect(page.locator("#count")).to_have_text("Here: 0 of 0")
        assert room.teach("GET", "/room/class").status == 401
        page.close()


def test_the_view_says_what_is_wrong_and_recovers(pages, new_page, tmp_path):
    page = new_page(expected=["401", "net::ERR_"], service_workers="allow")
    page.context.route("**/teacher.worker.js", lambda route: route.abort())  # it needs no Python
    with running(open_server(pages, port=0)) as book:
        port = book.port
        page.goto(f"http://127.0.0.1:{port}/")
        page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    trouble = page.locator("#trouble")
    page.add_init_script("{const now = performance.now(); performance.now = () => now + 61000}")
    with running_room(pages, tmp_path / "room.sqlite", port) as room:
        page.goto(view_of(room, "ru") + "wrong")
        expect(trouble).to_contain_text("нет ключа")
        assert page.evaluate("navigator.serviceWorker.controller") is None
        assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
        page.goto(view_of(room, "ru"))
        expect(page.locator("#unreached")).to_be_visible()
        press(page, "Закрыть вход")
        for told in ("#closed", "#short-closed"):
            expect(page.locator(told)).to_be_visible()
        assert room.join("Late")["error"] == "closed"
        page.get_by_role("link", name="English").click()
        press(page, "Open joining")
        expect(page.locator("#closed")).to_be_hidden()
    expect(trouble).to_contain_text("The room has stopped.")
    with running_room(pages, tmp_path / "room.sqlite", port) as room:
        arrive(room, "Ann", help=True)
        expect(page.locator("#needs")).to_contain_text("Asks for help.")
        expect(trouble).to_be_empty()

        # The laptop moves to a hotspot while another panel shows.
        press(page, "Plan")
        with patch.object(teacher_routes, "room_addresses", lambda: ["192.0.2.9"]):
            page.evaluate("{const now = performance.now(); performance.now = () => now + 11000}")
            expect(page.locator("#short-link")).to_contain_text("192.0.2.9")
        page.close()
