"""The worker pool for the command line and JupyterLab. It is no sandbox."""

from __future__ import annotations

import faulthandler
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

from robotutor.errors import InputError
from robotutor.tournament.director import Director, News
from robotutor.tournament.schedule import Schedule
from robotutor.tournament.standings import Standings
from robotutor.tournament.worker import Worker

SECONDS_TO_LISTEN = 0.05
MOST_SECONDS_AN_ORDER = 600
MOST_MEMORY = 2 * 1024**3
MOST_PROCESSES = 60  # Windows cannot wait for many more


def cores() -> int:
    """The number of processor cores that this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class ProcessPool:
    """A ``WorkerPool`` of Python processes: by default, one for each core."""

    def __init__(self, size: int | None = None) -> None:
        self.size = min(size or cores(), MOST_PROCESSES)
        self._workers: dict[int, tuple[BaseProcess, Connection]] = {}

    def send(self, worker: int, text: str) -> None:
        if worker in self._workers:
            with suppress(OSError):  # it has died, as listen() will tell
                self._workers[worker][1].send_bytes(text.encode())
            return
        # Spawn, as on Windows and macOS: a fork would copy a kernel's threads and locks.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_serve, args=(theirs, text), daemon=True)
        with _safe_path():
            process.start()
        theirs.close()
        self._workers[worker] = process, ours

    def end(self, worker: int) -> None:
        process, pipe = self._workers.pop(worker)
        process.kill()
        process.join()
        pipe.close()

    def listen(self) -> list[News]:
        wait([pipe for _process, pipe in self._workers.values()], SECONDS_TO_LISTEN)
        return [
            (number, text)
            for number, (_process, pipe) in self._workers.items()
            for text in _messages_in(pipe)
        ]


def play_out(
    schedule: Schedule, size: int | None = None, on_progress: Callable[[int], object] = int
) -> Standings:
    """Run a whole tournament. ``on_progress`` is told how many games have been counted."""
    director = Director(schedule, ProcessPool(size))
    try:
        while director.is_running:
            director.advance()
            on_progress(director.standings.played)
    finally:
        director.stop()
    if director.trouble:
        raise InputError(director.trouble)
    return director.standings


@contextmanager
def _safe_path() -> Iterator[None]:
    """Keep the current folder off a new Python's import path.

    Otherwise it would take a child's "random.py" there for its own module.
    """
    was_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not was_set:
            del os.environ["PYTHONSAFEPATH"]


def _messages_in(pipe: Connection) -> Iterator[str | None]:
    try:
        while pipe.poll():
            yield pipe.recv_bytes().decode()
    except (EOFError, OSError):
        yield None


def _serve(pipe: Connection, setup: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the director
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    _limit_memory()
    worker = Worker(lambda text: pipe.send_bytes(text.encode()))
    order = setup
    while True:
        # Should the director be killed while a bot hangs, this process still ends.
        faulthandler.dump_traceback_later(MOST_SECONDS_AN_ORDER, file=nowhere, exit=True)
        worker.hear(order)
        faulthandler.cancel_dump_traceback_later()
        order = pipe.recv_bytes().decode()


def _limit_memory() -> None:
    """A list that grows for ever then forfeits a game, and does not bring the laptop down."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # the limit is lower already
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
