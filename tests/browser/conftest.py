"""A real browser, and sites for it on a plain static host under a sub-path."""

import os
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.club.site.build import build_site
from robotutor.hosts.bundle import install_assets
from robotutor.i18n import LANGUAGES, speaking
from tests.support import specimen
from tools.assets.cache import locked
from tools.browser import SHELL_FIRST, chromium
from tools.pages import hosted, write_page
from tools.player import Player
from tools.serving import ROOM_HOST, ROOM_HOST_RULE

PATIENCE = 60_000  # milliseconds: only a failing test waits this long
OWN_HOSTS = (None, "127.0.0.1", "localhost", ROOM_HOST)
NO_OTHER_HOSTS = f"{ROOM_HOST_RULE}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
# A test's page is closed before optimising Python's WebAssembly could repay the work.
NO_OPTIMISING = "--js-flags=--liftoff-only"
ENDED = pytest.StashKey()

expect.set_options(timeout=PATIENCE)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """From here on a page's host may be stopped under it, which is no fault of the page."""
    item.stash[ENDED] = True


@pytest.fixture(scope="session")
def browser():
    with chromium(NO_OTHER_HOSTS, NO_OPTIMISING, names=SHELL_FIRST) as launched:
        yield launched


@pytest.fixture(scope="module")
def optimising_browser():
    """For a module whose Python runs long or against a clock: see ``browser`` in test_bots.py."""
    with chromium(NO_OTHER_HOSTS, names=SHELL_FIRST) as launched:
        yield launched


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The whole book, built once for all workers, unless ROBOTUTOR_TEST_SITE names a built one."""
    if built := os.environ.get("ROBOTUTOR_TEST_SITE"):
        return Path(built).resolve()
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "book"
    with locked(folder):
        if not (folder / "club").exists():
            build_site(folder / "club")
    return folder / "club"


@pytest.fixture
def book(site):
    """The book's host: ``book.address + "en/movement.html"``."""
    with hosted(site) as host:
        yield host


@pytest.fixture(scope="session")
def specimen_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("specimen")
    version = install_assets(folder / "assets")
    source = Path(specimen.__file__).read_text(encoding="utf-8")
    specimen.add()
    for code in LANGUAGES:
        with speaking(code):
            write_page(folder, version, "specimen", [("builtins:exec", [f"{source}\nadd()", {}])])
    return folder


@pytest.fixture
def specimens(specimen_site):
    """The host of en/specimen.html and ru/specimen.html, which need no Sphinx."""
    with hosted(specimen_site) as host:
        yield host


@pytest.fixture
def new_page(browser, request):
    """Makes a page with storage of its own; ``page.context.new_page()`` is a second tab.

    It takes the options of ``Browser.new_context``. A console error or a request to another
    origin fails the test, unless it holds one of the ``expected`` texts.
    """
    faults, test = [], request.node

    def make(*, expected=(), **options):
        def note(fault):
            if ENDED not in test.stash and not any(text in fault for text in expected):
                faults.append(fault)

        def on_console(message):
            if message.type == "error":
                note(f"{message.text} {message.location['url']}")

        def on_request(request):
            if urlsplit(request.url).hostname not in OWN_HOSTS:
                note(f"another origin: {request.url}")

        usual = {"viewport": {"width": 1366, "height": 768}, "service_workers": "block"}
        context = contexts.enter_context(browser.new_context(**usual | options))
        context.set_default_timeout(PATIENCE)
        context.on("console", on_console)
        context.on("weberror", lambda error: note(str(error.error)))
        context.on("request", on_request)
        return context.new_page()

    with ExitStack() as contexts:
        yield make
    assert not faults


@pytest.fixture
def finish():
    """Plays a challenge of an open page to its end, and returns the Player."""

    def play(page, lesson_id, hand="mouse"):
        player = Player(page, lesson_id, hand).play()
        assert not player.solved
        assert player.play(*catalogue.find(lesson_id).solution()).solved, lesson_id
        return player

    return play
