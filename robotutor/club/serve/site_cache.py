"""The site that ``robotutor book`` serves, kept in the user's own cache between runs."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from robotutor.club.output import is_whole
from robotutor.club.scratch import check_writable, temporary_folder
from robotutor.club.sources import BOOK, CONFIG, IN_CHECKOUT, NOTEBOOKS, PACKAGE

# More than one: another window may be serving a book with other chapters.
MOST_SITES = 3
# A checkout makes its assets from sources; an installed package has only the assets.
_NOT_SOURCES = {"__pycache__", "node_modules", *(["assets"] if IN_CHECKOUT else [])}


@contextmanager
def cached_site(build: Callable[[Path], None], extra: str = "") -> Iterator[Path]:
    """A site that is whole and up to date. ``build`` is called only if there is none.

    ``extra`` is whatever goes into it besides our own sources: a teacher's chapters.
    """
    with ExitStack() as cleanup:
        cache = user_cache_path("robotutor", appauthor=False) / "sites"
        site = cache / _fingerprint(extra)
        if not is_whole(site, "site"):
            if not _can_write(cache):
                site = cleanup.enter_context(temporary_folder()) / "site"
            shutil.rmtree(site, ignore_errors=True)
            build(site)
        with suppress(OSError):  # a cache that cannot be tidied can still be served
            os.utime(site)
            _drop_least_used(cache)
        yield site


def _drop_least_used(cache: Path) -> None:
    sites = sorted(cache.glob("*"), key=lambda site: site.stat().st_mtime_ns)
    for older in sites[:-MOST_SITES]:
        shutil.rmtree(older, ignore_errors=True)


def _can_write(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        check_writable(folder)
    except OSError:
        return False
    return True


def _fingerprint(extra: str) -> str:
    whole = sha256(extra.encode())
    for root in (PACKAGE, NOTEBOOKS, BOOK, CONFIG):
        for path in _sources_under(root):
            whole.update(path.relative_to(root).as_posix().encode() + b"\0" + path.read_bytes())
    return whole.hexdigest()[:16]


def _sources_under(path: Path) -> Iterator[Path]:
    if path.is_file():
        yield path
        return
    for child in sorted(path.iterdir()):
        if child.name not in _NOT_SOURCES and not child.name.startswith("."):
            yield from _sources_under(child)
