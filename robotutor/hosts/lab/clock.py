"""A timer that waits without blocking the kernel, and the lock that all lessons share."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable

# JupyterLab sends widgets' events to a thread of their own, while cells run in the main one.
LOCK = threading.RLock()


class Timer:
    """Runs one piece of work after a delay. Setting it again forgets the work before."""

    def __init__(self, guard: Callable[[Callable[[], None]], None]) -> None:
        self._guard = guard
        self._ticket: object | None = None

    @property
    def waiting(self) -> bool:
        return self._ticket is not None

    def set(self, seconds: float, work: Callable[[], None]) -> None:
        ticket = self._ticket = object()

        def ring() -> None:
            if self._ticket is ticket:
                self._ticket = None
                work()

        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # no kernel, so nobody is watching
            self._ticket = None
        else:
            loop.call_later(seconds, self._guard, ring)

    def cancel(self) -> None:
        self._ticket = None
