"""The browser's memory after six chapters in one tab, beside that after one.

The back-forward cache is on, and the run fails unless Back then finds the fifth chapter in it.
Each chapter is left by a link once all its lessons are open. Memory is the sum over the browser's
processes, with shared pages divided among them (PSS, which needs Linux). No collection is forced.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil  # type: ignore[import-untyped]
from playwright.sync_api import Browser

from benchmarks.result import Result
from robotutor.apps import catalogue
from robotutor.club.site.build import build_site
from robotutor.club.site.plan import Plan
from tools.browser import chromium
from tools.pages import hosted

CHAPTERS = tuple(catalogue.parts()["roboquest"].modules)[1:7]  # after the guided game
SETTLE_MILLISECONDS = 3000

_ALL_OPEN = "!document.querySelector('[data-lesson]:not([data-ready])')"
_NOTE_RETURN = "addEventListener('pageshow', ({persisted}) => { window.wasCached = persisted; })"


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        site = Path(folder, "club")
        build_site(site, Plan(languages=("en",), only=CHAPTERS))
        sizes = _megabytes_by_chapter(site)
    yield Result(
        "the browser's memory after six chapters, beside after one",
        sizes[-1] / sizes[0],
        at_most=1.5,
        detail=", ".join(f"{size:.0f}" for size in sizes) + " MB",
    )


def _megabytes_by_chapter(site: Path) -> list[float]:
    sizes = []
    with hosted(site) as host, chromium(back_forward_cache=True) as browser:
        page = browser.new_page(service_workers="block")
        page.add_init_script(_NOTE_RETURN)
        for slug in CHAPTERS:
            page.evaluate("address => { location = address; }", f"{host.address}en/{slug}.html")
            page.wait_for_url(f"**/{slug}.html*")
            page.wait_for_function(_ALL_OPEN, timeout=120_000)
            page.wait_for_timeout(SETTLE_MILLISECONDS)
            sizes.append(_megabytes(browser))
        page.go_back(wait_until="commit")
        page.wait_for_function("window.wasCached")
    return sizes


def _megabytes(browser: Browser) -> float:
    total = 0
    listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in listed["processInfo"]:
        with suppress(psutil.NoSuchProcess):
            total += psutil.Process(process["id"]).memory_full_info().pss
    return total / 1e6
