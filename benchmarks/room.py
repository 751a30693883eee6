"""A full room on loopback: 60 children, each of whom answers every two seconds.

The server has a process of its own, and the teacher's view is open in Chromium. The children are
threads that send what a device sends, each with half a term's work behind them. A star's delay runs
from just before its request to the frame after the one in which the view's grid shows it. For the
memory, the same children then answer as fast as the room allows.
"""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import psutil  # type: ignore[import-untyped]
from playwright.sync_api import Page

from benchmarks.result import Result
from robotutor.apps import catalogue
from robotutor.club.site.build import build_site
from robotutor.club.site.plan import Plan
from tools.browser import chromium

CHILDREN = 60
SECONDS_BETWEEN_ANSWERS = 2
SECONDS_BETWEEN_STARS = 0.6
CHAPTER = "movement"
_QUICKEST_PACE = 0.12  # seconds between answers, just within a device's limit

_WATCH_FOR_STAR = """selector => {
    window.shown = new Promise(resolve => new MutationObserver((_changes, watch) => {
        if (!document.querySelector(selector)) return;
        watch.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(document.body, {subtree: true, childList: true, attributes: true}));
}"""


class Device:
    """A child's device, which remembers all that the room has acknowledged."""

    def __init__(self, room: Any, nickname: str) -> None:
        self._room, self.me = room, room.join(nickname)
        self.lessons = list(catalogue.outline(CHAPTER).starred)
        self.stars: dict[str, int] = {}
        self.answers = 0
        earlier = [f"earlier/{number}" for number in range(100)]
        self._send(
            stars=dict.fromkeys(earlier, 2), drafts=dict.fromkeys(earlier[:40], "move " * 100)
        )

    def answer(self) -> None:
        """A slip, and a new revision of a draft."""
        self.answers += 1
        revision = {"draft": f"0000aaaa:{self.answers}"}
        self._send(slips={"R5": self.answers}, drafts={"draft": self._draft}, revisions=revision)

    def next_star(self) -> tuple[str, int]:
        lesson = min(self.lessons, key=lambda lesson: self.stars.get(lesson, 0))
        return lesson, self.stars.get(lesson, 0) + 1

    def win(self, lesson: str, stars: int) -> None:
        self.stars[lesson] = stars
        self._send(stars={lesson: stars})

    def has_lost_work(self) -> bool:
        kept = self._room.ask("GET", "/room/me", self.me["token"]).json["work"]
        last = kept["slips"].get("R5"), kept["drafts"].get("draft")
        return (
            last != (self.answers, self._draft) or not self.stars.items() <= kept["stars"].items()
        )

    @property
    def _draft(self) -> str:
        return f"{self.answers:8} " * 50

    def _send(self, **work: object) -> None:
        lesson = self.lessons[self.answers // 5 % len(self.lessons)]
        body = {"work": work, "at": lesson, "misses": self.answers % 5}
        answer = self._room.ask("POST", "/room/me", self.me["token"], body)
        if answer.status != 200:
            raise RuntimeError(answer)


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        site = Path(folder, "club")
        build_site(site, Plan(languages=("en",), only=(CHAPTER,)))
        started = import_module("tests.support.rooms").room_process(site, Path(folder, "class"))
        with started as (server, room), chromium() as browser:
            page = browser.new_page(viewport={"width": 1366, "height": 768})
            page.goto(f"http://127.0.0.1:{room.port}/room/teacher#key={room.key}")
            devices = [Device(room, "Child 0")]
            alone = _delays(page, devices)
            devices += [Device(room, f"Child {number}") for number in range(1, CHILDREN)]
            full = _delays(page, devices)
            before, answers = psutil.Process(server.pid).memory_info().rss, _answers(devices)
            _answer_quickly(devices, 9 * answers // CHILDREN + 1)
            after = psutil.Process(server.pid).memory_info().rss
            lost = sum(device.has_lost_work() for device in devices)
    yield Result(
        "children who lost any work", lost, at_most=0, detail=f"{_answers(devices)} answers"
    )
    yield Result(
        f"a star's median delay with {CHILDREN} children, over that with one",
        median(full) / median(alone),
        at_most=3,
        detail=f"{median(full):.0f} and {median(alone):.0f} ms; "
        f"90th percentiles {quantiles(full, n=10)[-1]:.0f} and {quantiles(alone, n=10)[-1]:.0f} ms",
    )
    yield Result(
        "the server's memory after ten times the answers, over that before",
        after / before,
        at_most=1.2,
        detail=f"{before / 1e6:.1f} MB after {answers}, then {after / 1e6:.1f} MB",
    )


def _answers(devices: Sequence[Device]) -> int:
    return sum(device.answers for device in devices)


def _delays(page: Page, devices: Sequence[Device]) -> list[float]:
    """The milliseconds that each of the newest child's stars takes, while everyone answers."""
    winner, done, delays = devices[-1], Event(), []
    cell = f'[data-child="{winner.me["id"]}"][data-lesson-id]'

    def answer_on(number: int) -> None:
        pause = random.Random(number).uniform(0, SECONDS_BETWEEN_ANSWERS)
        while not done.wait(pause):
            devices[number].answer()
            pause = SECONDS_BETWEEN_ANSWERS

    with ThreadPoolExecutor(len(devices)) as pool:
        answering = pool.map(answer_on, range(len(devices)))
        try:
            page.wait_for_selector(cell, state="attached", timeout=120_000)
            time.sleep(5)  # for the view's Python to warm up
            for _star in range(3 * len(winner.lessons)):
                lesson, stars = winner.next_star()
                page.evaluate(
                    _WATCH_FOR_STAR, f'{cell}[data-lesson-id="{lesson}"][data-stars="{stars}"]'
                )
                began = time.time()
                winner.win(lesson, stars)
                delays.append(page.evaluate("shown") - 1000 * began)
                time.sleep(SECONDS_BETWEEN_STARS)
        finally:
            done.set()
        list(answering)
    return delays


def _answer_quickly(devices: Sequence[Device], each: int) -> None:
    def answer_on(device: Device) -> None:
        for _answer in range(each):
            device.answer()
            time.sleep(_QUICKEST_PACE)

    with ThreadPoolExecutor(len(devices)) as pool:
        list(pool.map(answer_on, devices))
