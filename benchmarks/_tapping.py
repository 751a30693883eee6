"""A game in a real browser, with a seeded player who taps whatever is marked or offered."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from benchmarks.result import Result
from robotutor.hosts.bundle import install_assets
from robotutor.i18n import use_language
from tools.browser import chromium
from tools.pages import hosted, write_page
from tools.player import Player

# Whole turns of RoboQuest on the largest house board.
LESSON = "largest/board"
_CHAPTER = """
from robotutor import roboquest
from robotutor.i18n import _
from robotutor.lessons import catalogue, lesson
from robotutor.lessons.roboquest.toys.sandbox import Sandbox

game = Sandbox(_("RoboQuest"), roboquest.start(first="red")).named("board")
catalogue.add_chapter("largest", lesson.Chapter(_("RoboQuest"), (game,)))
"""

_TAPPER = """root => {
    let state = 1;
    const pick = among => among[(state = state * 48271 % 2147483647) % among.length];
    const all = selector => [...root.querySelectorAll(selector)];
    window.nextTarget = () => {
        const named = new Set(all("[data-key]").flatMap(piece => piece.dataset.key.split(":")));
        const spots = all("[data-spot]");
        const marked = spots.filter(spot => named.has(spot.dataset.spot));
        const buttons = all("[data-button]:not([aria-disabled])")
            .filter(button => !/undo|restart/.test(button.dataset.button));
        const likely = [...marked, ...buttons];
        return pick(likely.length ? likely : spots);
    };
    window.when = selector => new Promise(resolve => {
        const watch = new MutationObserver(look);
        function look() {
            if (!root.matches(selector)) return;
            watch.disconnect();
            resolve();
        }
        watch.observe(root, {attributes: true});
        look();
    });
}"""


@contextmanager
def game_page(lesson_id: str, worker_prelude: str) -> Iterator[Page]:
    """The page has ``nextTarget()``, and ``when(selector)`` to wait on the lesson's root."""
    exec(_CHAPTER, {})
    slug = lesson_id.partition("/")[0]
    with TemporaryDirectory() as folder:
        site = Path(folder, "club")
        version = install_assets(site / "assets")
        worker = site / "assets" / version / "lessons.worker.js"
        worker.write_bytes(worker_prelude.encode() + worker.read_bytes())
        write_page(site, version, slug, [("builtins:exec", [_CHAPTER, {}])])
        with hosted(site) as host, chromium() as browser:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"{host.address}en/{slug}.html?seed=1#{lesson_id}")
            Player(page, lesson_id).play().root.evaluate(_TAPPER)
            yield page


def run_on_named_lesson(measure: Callable[..., Iterator[Result]]) -> None:
    use_language("en")
    for result in measure(*sys.argv[1:2]):
        print(result)
