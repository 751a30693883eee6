"""The book with no internet: kept on the device, served to a room, or opened as a file."""

import shutil

import pytest
from playwright.sync_api import expect

from robotutor.club.serve.server import open_server
from robotutor.club.site.build import write_service_worker
from tools.pages import hosted
from tools.player import Player
from tools.serving import ROOM_HOST, running

pytestmark = pytest.mark.browser

FIRST = "movement/first-step"
EDITED = ("en/search.html", "ru/search.html")


def expect_state(page, state):
    expect(page.locator(f'#offline [data-state="{state}"]')).to_be_visible()


def edit(site, name, mark):
    html = (site / name).read_text(encoding="utf-8")
    (site / name).write_text(html.replace("<title>", f"<title>{mark}", 1), encoding="utf-8")


def marks(page):
    """What each edited page's title starts with, as this page would get it."""
    fetch = "async name => (await (await fetch(`../${name}`)).text()).split('<title>')[1]"
    return [page.evaluate(fetch, name).startswith("new") for name in EDITED]


def look_for_update(page):
    """How the new worker's installation ends."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing;
        while (worker.state === "installing")
            await new Promise(changed => worker.addEventListener("statechange", changed));
        return worker.state === "redundant" ? "refused" : "installed";
    }""")


def test_one_visit_stores_the_whole_book_once_the_first_lesson_is_awake(site, new_page, finish):
    page = new_page(service_workers="allow", expected=["service-worker.js", "fetching the script"])
    page.add_init_script("""
        const workers = navigator.serviceWorker ?? {}, { register } = workers;
        workers.register = function (...values) {
            window.awakeByThen ??= !!document.querySelector("[data-lesson][data-ready]");
            return register.apply(this, values);
        };
    """)
    with hosted(site) as host:
        page.goto(f"{host.address}en/movement.html")
        expect_state(page, "ready")
        assert page.evaluate("awakeByThen")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.reload()
    expect_state(page, "ready")
    with page.expect_download() as download:
        page.locator('a[download][href$=".ipynb"]').dispatch_event("click")
    assert download.value.suggested_filename == "movement.ipynb"
    assert download.value.path().read_bytes() == (site / "en/notebooks/movement.ipynb").read_bytes()
    page.goto(host.address)
    page.get_by_role("link", name="Русский").click()
    page.goto(f"{host.address}ru/ramming.html?seed=3#ramming/first-ram")
    finish(page, "ramming/first-ram")
    page.goto(f"{host.address}en/device.html")
    expect(page.locator('[data-check][data-passed="true"]:visible')).to_have_count(4)


def test_a_new_build_comes_in_whole_and_progress_is_kept(site, tmp_path, new_page, finish):
    published = shutil.copytree(site, tmp_path / "club")
    page = new_page(service_workers="allow", expected=["belongs to another build"])
    with hosted(published) as host:
        page.goto(f"{host.address}en/movement.html")
        stars = finish(page, FIRST).root.locator(".rt-stars svg").get_attribute("aria-label")
        expect_state(page, "ready")
        page.wait_for_function("navigator.serviceWorker.controller")

        for name in EDITED:
            edit(published, name, "new")
        theme = next(published.glob("assets/book-*"))
        (theme / "search.js").unlink()  # the new build has no use for it
        write_service_worker(published)
        late = (published / EDITED[1]).read_bytes()
        shutil.copyfile(site / EDITED[1], published / EDITED[1])  # the upload is half done
        assert look_for_update(page) == "refused"
        assert marks(page) == [False, False]

        (published / EDITED[1]).write_bytes(late)
        host.sent.clear()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert look_for_update(page) == "installed"
        assert {path.name for path in host.sent} == {"service-worker.js", "search.html"}
        expect_state(page, "update")
        assert marks(page) == [True, True]
        # The open page is left alone, and can still get its own build's assets.
        dropped = f"../assets/{theme.name}/search.js"
        assert page.evaluate("async name => (await fetch(name)).ok", dropped)

        with page.expect_event("load"):
            page.get_by_role("button", name="Open the new version").click()
        player = Player(page, FIRST).play()
        assert player.root.locator(".rt-stars svg").get_attribute("aria-label") == stars
        assert len(page.evaluate("caches.keys()")) == 1


def test_lessons_work_at_a_classroom_address(site, new_page, finish):
    page = new_page(service_workers="allow")
    with running(open_server(site, port=0)) as server:
        address = f"http://{ROOM_HOST}:{server.port}"
        page.goto(f"{address}/ru/movement.html")
        assert not page.evaluate("isSecureContext")
        finish(page, FIRST)
        page.locator("[data-share]:visible").click()
        page.get_by_role("button", name="Скопировать").click()
        expect(page.locator("#copied")).to_be_visible()

        page.goto(f"{address}/en/device.html")
        expect(page.locator('[data-verdict="yes"]')).to_be_visible()
        failed = page.locator('[data-check][data-passed="false"]:visible')
        expect(failed).to_have_attribute("data-check", "offline")


def test_a_device_that_cannot_run_lessons_is_told_so(book, new_page):
    page = new_page()
    page.add_init_script("""
        delete window.WebAssembly;
        for (const [owner, name] of [[window, "localStorage"], [navigator, "serviceWorker"]])
            Object.defineProperty(owner, name, { get() { throw new DOMException("blocked"); } });
    """)
    page.goto(f"{book.address}en/device.html")
    expect(page.locator('[data-verdict="no"]')).to_be_visible()
    expect(page.locator('[data-check][data-passed="false"]:visible')).to_have_count(4)


def test_a_book_opened_as_a_file_says_how_to_start_it(site, book, new_page):
    page = new_page(expected=["file://"])  # browsers refuse to load modules from files
    advice = page.get_by_text("robotutor book").first
    page.goto(book.address)
    expect(advice).to_be_hidden()
    page.goto((site / "index.html").as_uri())
    expect(advice).to_be_visible()
    page.goto((site / "en" / "movement.html").as_uri())
    expect(advice).to_be_visible()
