"""A real browser, and sites for it on a plain static host under a sub-path."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.club.site.build import build_site
from robotutor.hosts.bundle import install_assets
from robotutor.i18n import LANGUAGES, speaking
from tests.support import specimen
from tests.support.installed import Computer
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
def shared_folder(tmp_path_factory):
    """A folder that is the same for all workers."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session")
def computer(shared_folder):
    """The package, installed once for all workers, and the site that it has built."""
    made = Computer(shared_folder / "installed" / "computer")
    with locked(made.folder.parent):
        if not made.site.exists():
            made.set_up()
    return made


@pytest.fixture(scope="session")
def site(shared_folder, request):
    """The whole book, built once for all workers, unless ROBOTUTOR_TEST_SITE names a built one.

    If the run also tests the installed package, the book that it builds serves for all tests.
    """
    if built := os.environ.get("ROBOTUTOR_TEST_SITE"):
        return Path(built).resolve()
    folder = shared_folder / "book" / "club"
    wanted = (getattr(test, "fixturenames", ()) for test in request.session.items)
    installed = (
        request.getfixturevalue("computer")
        if any("computer" in names for names in wanted)
        else None
    )
    with locked(folder.parent):
        if installed and not folder.exists():
            shutil.copytree(installed.site, folder)
        elif not folder.exists():
            build_site(folder)
    return folder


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
    for code in LANGUAGES:
        with speaking(code), patch.dict(catalogue._added):
            specimen.add()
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
