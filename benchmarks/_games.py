"""Seeded games against a bot, worked out on the desktop and then tapped out in a browser."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from robotutor.hosts.bundle import install_assets
from robotutor.tutor.inputs import Input, Press
from tools.browser import chromium
from tools.pages import hosted, write_page
from tools.player import Player

SEED = 1
GAMES = ("roboquest", "tanks")

# Beats follow one another at once, or the games would take an hour. While a tap is being timed
# they keep their own pace, since a child's page never has to paint two of them in one frame.
_HURRY = """{
    const [wait, clear, live] = [setTimeout, clearTimeout, new Set()];
    window.clearTimeout = timer => (live.delete(timer), clear(timer));
    window.setTimeout = (then, time, ...rest) => {
        const timer = wait(async () => {
            await Promise.race([window.took, new Promise(due => wait(due, time))]);
            if (live.delete(timer)) then(...rest);
        }, Math.min(time, 1));
        live.add(timer);
        return timer;
    };
}"""
_WHEN = """root => {
    window.lessonRoot = root;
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


def _opening(game: str, bot: str) -> list[Input]:
    """In the lobby: blue goes from the rookie to the expert, and RoboQuest to the full board."""
    presses = ["set:blue"] * (bot == "expert") + ["set:board"] * (game == "roboquest")
    return [Press(button) for button in (*presses, "start")]


def games_of(game: str, bot: str) -> Iterator[list[Input]]:
    """A child's inputs in one game after another, each with the press that starts the next."""
    child = import_module("tests.support.players")
    lesson = child.opened(game, seed=SEED)
    child.play(lesson, *_opening(game, bot))
    while True:
        inputs = child.play_out(lesson, bot)
        child.play(lesson, Press("again"))
        yield [*inputs, Press("again")]


@contextmanager
def game_begun(
    game: str, bot: str, worker_prelude: str, screen: tuple[int, int] = (1366, 768)
) -> Iterator[Player]:
    """The page has ``lessonRoot``, and ``when(selector)`` to wait until that matches."""
    slug = f"{game}-play"
    with TemporaryDirectory() as folder:
        site = Path(folder, "club")
        version = install_assets(site / "assets")
        worker = site / "assets" / version / "lessons.worker.js"
        worker.write_bytes(worker_prelude.encode() + worker.read_bytes())
        write_page(site, version, slug)
        with hosted(site) as host, chromium() as browser:
            page = browser.new_page(viewport={"width": screen[0], "height": screen[1]})
            page.add_init_script(_HURRY)
            page.goto(f"{host.address}en/{slug}.html?seed={SEED}")
            player = Player(page, f"{slug}/game").play(*_opening(game, bot), Press("roll-for-me"))
            player.root.evaluate(_WHEN)
            yield player
