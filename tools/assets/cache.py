"""Keeping the results of build steps, under a digest of what they were made from."""

from __future__ import annotations

import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from hashlib import sha256
from pathlib import Path

# Another process may still be copying a result that has just been replaced.
SECONDS_KEPT = 300
SECONDS_TO_WAIT = 1800


def digest(sources: Iterable[Path | str]) -> str:
    """Of files' names and contents, and of plain strings."""
    whole = sha256()
    for source in sources:
        if isinstance(source, Path):
            whole.update(source.name.encode() + sha256(source.read_bytes()).digest())
        else:
            whole.update(sha256(source.encode()).digest())
    return whole.hexdigest()[:16]


def cached(folder: Path, key: str, make: Callable[[Path], object]) -> Path:
    """The folder ``shelf/key``, which ``make`` fills if it is not there. It is never half made."""
    result, draft = folder / key, folder / "draft"
    if not result.is_dir():
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        make(draft)
        draft.rename(result)
    os.utime(result)
    for old in folder.iterdir():
        if old.is_dir() and old.stat().st_mtime < time.time() - SECONDS_KEPT:
            shutil.rmtree(old, ignore_errors=True)
    return result


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """One process at a time. SQLite's lock works on every system, and dies with its holder."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "lock", timeout=SECONDS_TO_WAIT)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
