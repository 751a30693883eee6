"""Starting the system's Chromium, for screenshots, tests and benchmarks."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Playwright, sync_playwright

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
def chromium(*arguments: str) -> Iterator[Browser]:
    """The browser named by ROBOTUTOR_CHROMIUM, or on the PATH, or else Playwright's own."""
    path = os.environ.get("ROBOTUTOR_CHROMIUM") or shutil.which("chromium")
    with (
        _playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=arguments) as browser,
    ):
        yield browser
