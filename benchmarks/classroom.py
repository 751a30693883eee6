"""What a room of children costs the classroom server.

A real browser opens the chapters at an address that is no secure context, as in a classroom, and
the server notes what it asks for. Then 30 clients, with six connections each, ask a fresh server
for the first lesson's files at once. Sizes are of the bodies as they are sent.
"""

from __future__ import annotations

import gzip
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier
from time import perf_counter
from urllib.parse import quote

from benchmarks.result import Result
from robotutor.apps.catalogue import parts
from robotutor.club.serve.files import Body, Site
from robotutor.club.serve.server import Server, open_server
from robotutor.club.site.build import build_site
from tools.browser import chromium
from tools.serving import ROOM_HOST, ROOM_HOST_RULE, running

CLIENTS = 30
CONNECTIONS = 6
LANGUAGE = "ru"  # its pages and fonts are the larger


class WatchedSite(Site):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.asked: list[tuple[str, int]] = []

    def body(self, path: Path) -> Body:
        body = super().body(path)
        name = path.relative_to(self.folder).as_posix()
        self.asked.append((name, len(body.gzipped or body.plain)))
        return body


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        build_site(Path(folder))
        yield from measure_site(Path(folder))


def measure_site(site: Path) -> Iterator[Result]:
    (_slug, first), *later = downloads_by_chapter(site).items()
    yield Result(
        "MB for a first lesson", _size(first) / 1e6, at_most=10, detail=f"{len(first)} files"
    )
    slug, dearest = max(later, key=lambda chapter: _size(chapter[1]))
    detail = f"{slug}, the dearest of {len(later)}"
    yield Result("kB more for a later chapter", _size(dearest) / 1e3, at_most=300, detail=detail)
    started = perf_counter()
    failures = failures_of_a_room(site, [name for name, _bytes in first])
    detail = f"{CLIENTS * len(first)} requests in {perf_counter() - started:.1f} s"
    yield Result(
        f"failures when {CLIENTS} clients start at once", failures, at_most=0, detail=detail
    )


def downloads_by_chapter(site: Path) -> dict[str, list[tuple[str, int]]]:
    """The names and sizes of the files that one browser asks for, going through the course."""
    watched = WatchedSite(site)
    downloads: dict[str, list[tuple[str, int]]] = {}
    slugs = [slug for part in parts().values() for slug in part.modules]
    with running(Server(watched, "127.0.0.1", 0)) as server, chromium(ROOM_HOST_RULE) as browser:
        page = browser.new_page()
        for slug in slugs:
            watched.asked = downloads[slug] = []
            address = f"http://{ROOM_HOST}:{server.port}/{LANGUAGE}/{slug}.html"
            page.goto(address, wait_until="networkidle")
            page.wait_for_selector("[data-lesson][data-ready]", state="attached", timeout=120_000)
    return downloads


def failures_of_a_room(site: Path, names: list[str]) -> int:
    """How many files did not arrive exactly as they are on the disk."""
    wanted = [(name, (site / name).read_bytes()) for name in names]
    shares = [wanted[start::CONNECTIONS] for start in range(CONNECTIONS)] * CLIENTS
    together = Barrier(len(shares))
    with running(open_server(site, port=0)) as server, ThreadPoolExecutor(len(shares)) as pool:

        def fetch(share: list[tuple[str, bytes]]) -> int:
            connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
            together.wait()
            failures = sum(_get(connection, name) != content for name, content in share)
            connection.close()
            return failures

        return sum(pool.map(fetch, shares))


def _get(connection: HTTPConnection, name: str) -> bytes | None:
    try:
        connection.request("GET", f"/{quote(name)}", headers={"Accept-Encoding": "gzip"})
        response = connection.getresponse()
        body = response.read()
    except (OSError, HTTPException):
        return None
    return gzip.decompress(body) if response.getheader("Content-Encoding") else body


def _size(files: list[tuple[str, int]]) -> int:
    return sum(size for _name, size in files)
