"""A first visit to the first game, over a link of 4 Mbit/s.

The classroom's server sends the pages through a proxy that paces its answers. Each visit has a
fresh browser context. The first game takes turns with the first chapter, an ordinary page whose
taps need Python. Then a child taps every two seconds, as far as the first die that is not
scripted: once alone on the link, and once with eleven more clients fetching the same files.
"""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.request import Request, urlopen

from playwright.sync_api import Browser

from benchmarks._slow_link import SlowLink
from benchmarks.result import Result
from robotutor.apps import catalogue
from robotutor.club.serve.server import open_server
from robotutor.club.site.build import build_site
from robotutor.club.site.plan import Plan
from robotutor.tutor.inputs import Input
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.rival_screen import RivalScreen
from robotutor.tutor.rolling import ROLL
from tools.browser import chromium
from tools.player import Player
from tools.serving import running

BITS_PER_SECOND = 4e6
RUNS = 5
CHILDREN = 12
SECONDS_BETWEEN_TAPS = 2
PATIENCE = 600_000
LESSON, GAME, CHAPTER = "first-game/game", "en/first-game.html", "en/robots.html"

_SHOWN = """new Promise(resolve => new PerformanceObserver(list => resolve(
    list.getEntries().at(-1).startTime)).observe({type: "paint", buffered: true}))"""
_TAP_AT_ONCE = """window.answered = new Promise(resolve => {
    let tapped = false;
    new MutationObserver(() => {
        const die = document.querySelector("html[data-live] [data-die]");
        if (die && !tapped) die.dispatchEvent(new MouseEvent("click", {bubbles: true}));
        if (tapped && !die) requestAnimationFrame(() => resolve(performance.now()));
        tapped ||= Boolean(die);
    }).observe(document, {subtree: true, childList: true, attributes: true});
})"""


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        site = Path(folder)
        build_site(site, Plan(languages=("en",), only=("first-game", "robots")))
        with (
            running(open_server(site, port=0)) as server,
            running(SlowLink(server.port, BITS_PER_SECOND)) as link,
            chromium() as browser,
        ):
            yield from _results(browser, f"http://127.0.0.1:{link.port}/")


def _results(browser: Browser, address: str) -> Iterator[Result]:
    runs = [
        (*_visit(browser, address + GAME), _visit(browser, address + CHAPTER)[0])
        for _ in range(RUNS)
    ]
    shown, answered, chapter = map(median, zip(*runs, strict=True))
    yield Result(
        "time until the first game shows, over a chapter's",
        shown / chapter,
        at_most=1,
        detail=f"medians of {RUNS}: {shown:.2f} s and {chapter:.2f} s",
    )
    yield Result(
        "time until its first tap is answered, over the time until a chapter shows",
        answered / chapter,
        at_most=1.5,
        detail=f"{answered:.2f} s",
    )
    wait, files = _longest_wait(browser, address + GAME)
    yield Result(
        "a child's longest wait, as a part of the time between taps",
        wait / SECONDS_BETWEEN_TAPS,
        at_most=0.25,
        detail=f"{wait:.2f} s",
    )
    with ThreadPoolExecutor(len(files) * CHILDREN) as others:
        for file in files * (CHILDREN - 1):
            others.submit(_fetch, file)
        wait, _files = _longest_wait(browser, address + GAME)
    yield Result(f"seconds of the longest wait with {CHILDREN} children on the link", wait)


def _visit(browser: Browser, address: str) -> tuple[float, float]:
    """The seconds until the page is painted, and until the first game's die has answered."""
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(_TAP_AT_ONCE)
        page = context.new_page()
        time.sleep(2)  # for the last page to close and leave the link
        page.goto(address, wait_until="commit")
        shown = page.evaluate(_SHOWN)
        answered = page.evaluate("answered") if address.endswith(GAME) else 0
        return shown / 1000, answered / 1000


def _longest_wait(browser: Browser, address: str) -> tuple[float, list[str]]:
    """The most seconds that a tap waited for its answer, and the files that the page fetched."""
    files: list[str] = []
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(PATIENCE)
        context.on("request", lambda request: files.append(request.url))
        page = context.new_page()
        page.goto(address, wait_until="domcontentloaded")
        player, waits = Player(page, LESSON).play(), []
        for given in _opening_taps():
            time.sleep(SECONDS_BETWEEN_TAPS)
            player.give(given)
            tapped = time.monotonic()
            player.wait()
            waits.append(time.monotonic() - tapped)
    return max(waits), [file for file in files if file.startswith("http")]


def _opening_taps() -> Sequence[Input]:
    screen, taps = catalogue.find(LESSON).open(Context(LESSON)), []
    assert isinstance(screen, RivalScreen)
    while screen.session.scripted:
        taps.append(screen.advised_inputs()[0])
        screen.handle(taps[-1])
    return [*taps, ROLL]


def _fetch(address: str) -> None:
    with urlopen(Request(address, headers={"Accept-Encoding": "gzip"})) as response:
        response.read()
