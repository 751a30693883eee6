"""A page's memory after 2,000 taps in ten games, beside that after the first game.

A game is 200 taps and then "Start again". Memory is the page's JavaScript and DOM heaps after a
collection, plus the most that Python's heap has ever held.
``python -m benchmarks.memory LESSON`` picks the game.
"""

from __future__ import annotations

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks._tapping import LESSON, game_page, run_on_named_lesson
from benchmarks.result import Result

GAMES = 10
TAPS_A_GAME = 200

_KEEP_PYTHON = """{
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
        const made = await instantiate(...given);
        if (made.exports?.sbrk) self.pythonHeap = () => made.exports.sbrk(0);
        return made;
    };
}"""
_PLAY = """async ([lessonId, taps]) => {
    const tap = async target => {
        target.dispatchEvent(new MouseEvent("click", {bubbles: true}));
        await when("[data-ready]:not([data-pending])");
    };
    for (let count = 0; count < taps; count++) await tap(nextTarget());
    await tap(document.getElementById(lessonId).querySelector("[data-button$=restart]"));
    await when(":not([data-playing], [data-busy])");
}"""


def measure(lesson_id: str = LESSON) -> Iterator[Result]:
    with game_page(lesson_id, _KEEP_PYTHON) as page:
        first = _megabytes_after(page, lesson_id, games=1)
        last = _megabytes_after(page, lesson_id, games=GAMES - 1)
    yield Result(
        f"memory after {GAMES * TAPS_A_GAME} taps in {GAMES} games, beside the first game",
        sum(last) / sum(first),
        at_most=1.2,
        detail=f"page {first[0]:.1f} to {last[0]:.1f} MB, Python {first[1]:.1f} to {last[1]:.1f} MB",
    )


def _megabytes_after(page: Page, lesson_id: str, games: int) -> tuple[float, float]:
    for _game in range(games):
        page.evaluate(_PLAY, [lesson_id, TAPS_A_GAME])
    page.request_gc()
    heaps = page.context.new_cdp_session(page).send("Runtime.getHeapUsage")
    in_page = heaps["usedSize"] + heaps["embedderHeapUsedSize"]
    return in_page / 1e6, page.workers[0].evaluate("pythonHeap()") / 1e6


if __name__ == "__main__":
    run_on_named_lesson(measure)
