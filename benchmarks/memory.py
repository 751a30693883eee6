"""A page's memory after at least 2,000 taps and ten whole games, beside that after the first game.

Memory is the page's JavaScript and DOM heaps after a collection, plus the top of Python's heap.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict

from playwright.sync_api import Page

from benchmarks._games import game_begun, games_of
from benchmarks.result import Result
from robotutor.tutor.inputs import Input

GAME, BOT = "roboquest", "rookie"
GAMES = 10
TAPS = 2000
SCREEN = 360, 240  # small, or painting would take most of the time

_KEEP_PYTHON = """{
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        if (made.exports?.sbrk) self.pythonHeap = () => made.exports.sbrk(0);
        return made;
    };
}"""
# Inside the page, as Playwright's own handles would count as its memory.
_PLAY = """async inputs => {
    for (const {spot, button} of inputs) {
        const target = spot ? `[data-spot="${spot}"]` : `[data-button="${button}"]`;
        lessonRoot.querySelector(target).dispatchEvent(new MouseEvent("click", {bubbles: true}));
        await when(":not([data-pending], [data-busy])");
    }
}"""


def measure() -> Iterator[Result]:
    games, played = games_of(GAME, BOT), list[int]()
    with game_begun(GAME, BOT, _KEEP_PYTHON, SCREEN) as player:
        played.append(_play(player.page, next(games)))
        first = _megabytes(player.page)
        while len(played) < GAMES or sum(played) < TAPS:
            played.append(_play(player.page, next(games)))
        last = _megabytes(player.page)
    yield Result(
        f"memory after {sum(played)} taps and {len(played)} games, beside the first game",
        sum(last) / sum(first),
        at_most=1.2,
        detail=f"page {first[0]:.1f} to {last[0]:.1f}, Python {first[1]:.1f} to {last[1]:.1f} MB",
    )


def _play(page: Page, inputs: list[Input]) -> int:
    page.evaluate(_PLAY, [asdict(given) for given in inputs])
    return len(inputs)


def _megabytes(page: Page) -> tuple[float, float]:
    page.request_gc()
    heaps = page.context.new_cdp_session(page).send("Runtime.getHeapUsage")
    in_page = heaps["usedSize"] + heaps["embedderHeapUsedSize"]
    return in_page / 1e6, page.workers[0].evaluate("pythonHeap()") / 1e6
