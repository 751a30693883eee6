"""Noticing that progress has changed on the disk, where any notebook may write it."""

from __future__ import annotations

from collections.abc import Callable

from robotutor.hosts.lab.clock import LOCK, Timer
from robotutor.hosts.lab.store import FileStore, notebooks_folder
from robotutor.tutor.progress.tracker import KEY, SPARE_KEY

SECONDS_BETWEEN_LOOKS = 0.5

_listeners: list[Callable[[], None]] = []
_seen: object = None


def watch_progress(listener: Callable[[], None]) -> None:
    """Call ``listener`` after each change from now on. Ask from a cell, whose thread lasts."""
    with LOCK:
        if listener not in _listeners:
            _listeners.append(listener)
        if not _timer.waiting:
            _timer.set(SECONDS_BETWEEN_LOOKS, _look)


def _look() -> None:
    global _seen
    _timer.set(SECONDS_BETWEEN_LOOKS, _look)
    store = FileStore(notebooks_folder())
    before, _seen = _seen, (store.stamp(KEY), store.stamp(SPARE_KEY))
    if _seen != before:
        for listener in _listeners:
            listener()


def _under_lock(work: Callable[[], None]) -> None:
    with LOCK:
        work()


_timer = Timer(_under_lock)
