"""Starting the system's Chromium, for screenshots, tests and benchmarks."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright, sync_playwright

FULL_FIRST = ("chromium", "chromium-headless-shell")
# The same engine with no window round it, which opens a page for about half the work.
SHELL_FIRST = FULL_FIRST[::-1]

_running: list[Playwright] = []


@contextmanager
def _playwright() -> Iterator[Playwright]:
    """A thread can run only one, however many fixtures want a browser."""
    _running.append(_running[0] if _running else sync_playwright().start())
    try:
        yield _running[0]
    finally:
        playwright = _running.pop()
        if not _running:
            playwright.stop()


@contextmanager
def chromium(
    *arguments: str, names: Sequence[str] = FULL_FIRST, back_forward_cache: bool = False
) -> Iterator[Browser]:
    """The browser named by ROBOTUTOR_CHROMIUM, or the first on the PATH, or Playwright's own.

    Playwright and the headless shell each switch the back-forward cache off, and every user's
    browser has it on.
    """
    left_out = ["--disable-back-forward-cache"] if back_forward_cache else []
    arguments += ("--enable-bfcache",) if back_forward_cache else ()
    on_path = next(filter(None, map(shutil.which, names)), None)
    path = os.environ.get("ROBOTUTOR_CHROMIUM") or on_path
    with (
        _playwright() as playwright,
        playwright.chromium.launch(
            executable_path=path, args=arguments, ignore_default_args=left_out
        ) as browser,
    ):
        yield browser
