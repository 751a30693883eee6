"""A lock that kernels share through a file. The system frees it when its holder dies."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from robotutor.hosts.lab.clock import LOCK

MOST_SECONDS = 10  # a holder that is frozen must not freeze every other notebook
_SECONDS_BETWEEN_TRIES = 0.002
_held: set[Path] = set()

if sys.platform == "win32":
    import msvcrt

    _TAKEN = PermissionError

    def _set_lock(file: int, wanted: bool) -> None:
        msvcrt.locking(file, msvcrt.LK_NBLCK if wanted else msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    _TAKEN = BlockingIOError

    def _set_lock(file: int, wanted: bool) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB if wanted else fcntl.LOCK_UN)


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    """Hold the lock for a ``with`` block, which may take it again.

    Where it cannot be had, as on a disk that has no locks, the block runs without it.
    """
    with LOCK, ExitStack() as leaving:
        if path not in _held:
            _held.add(path)
            leaving.callback(_held.discard, path)
            with suppress(OSError):
                file = leaving.enter_context(path.open("ab")).fileno()
                _wait_for(file)
                leaving.callback(_set_lock, file, False)
        yield


def _wait_for(file: int) -> None:
    deadline = time.monotonic() + MOST_SECONDS
    while time.monotonic() < deadline:
        with suppress(_TAKEN):
            return _set_lock(file, True)
        time.sleep(_SECONDS_BETWEEN_TRIES)
    raise TimeoutError
