"""Serving the files of one built site, byte for byte, to a room of children."""

from __future__ import annotations

import asyncio
import gzip
import os
import re
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from pathlib import Path
from threading import Lock
from urllib.parse import quote, unquote

from tornado.web import stream_request_body

from robotutor.club.serve.handler import Handler
from robotutor.hosts.html.tags import DOCTYPE, tag, text
from robotutor.i18n import Words, _, language, pgettext

_TO_THE_BOOK = _("Open the book"), "/"
_TO_JOINING = pgettext("bar", "Join the club"), "/room/join"
_PIECE = 65536  # bytes, sent one after another so that a slow tablet holds little memory

# Our own table: on Windows, Python's comes from the registry and is often wrong for scripts.
COMPRESSIBLE_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ipynb": "application/x-ipynb+json",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/plain; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".pdf": "application/pdf",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
PACKED_TYPES = {
    ".bin": "application/octet-stream",
    ".gz": "application/gzip",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".whl": "application/zip",  # in a site that an earlier release built
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


@dataclass(frozen=True)
class Body:
    """A file's content ready to send: plain, gzipped if that is smaller, and with its ETag."""

    plain: bytes
    gzipped: bytes | None
    etag: str

    @classmethod
    def of(cls, path: Path) -> Body:
        plain = path.read_bytes()
        gzipped = plain if path.suffix in PACKED_TYPES else gzip.compress(plain, 6, mtime=0)
        etag = f'W/"{sha256(plain).hexdigest()[:20]}"'
        return cls(plain, gzipped if len(gzipped) < len(plain) else None, etag)


class Site:
    """The files of a folder, each compressed once however many children ask at once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._bodies: dict[Path, tuple[tuple[int, int, int], Body]] = {}
        self._locks: dict[Path, Lock] = {}
        self.is_reached = False  # by any other device, which a firewall may prevent

    @property
    def has_room_pages(self) -> bool:
        """Whether children can join a room from this site. The first release built none."""
        return any(self.folder.glob("room/join.*.html"))

    def find(self, address: str) -> Path | None:
        """The file or folder at an address, if it is inside the site and not hidden."""
        names = [name for name in unquote(address).split("/") if name]
        if any(name.startswith(".") or set(name) & set("\\:\0") for name in names):
            return None
        try:
            path = self.folder.joinpath(*names).resolve(strict=True)
        except (OSError, RuntimeError):
            return None
        return path if path.is_relative_to(self.folder) else None

    def body(self, path: Path) -> Body:
        """A file's content, from memory unless the file has changed since it was last read."""
        with self._locks.setdefault(path, Lock()):
            status = path.stat()
            stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
            if path not in self._bodies or self._bodies[path][0] != stamp:
                self._bodies[path] = (stamp, Body.of(path))
            return self._bodies[path][1]


class FileSender(Handler):
    """A handler that can answer with a file of the site."""

    async def send_file(self, site: Site, path: Path) -> None:
        site.is_reached |= not self.is_local
        body = await asyncio.to_thread(site.body, path)
        # The name of the folder under assets/ changes whenever anything in it does.
        lasting = path.is_relative_to(site.folder / "assets")
        keep = "public, max-age=31536000, immutable" if lasting else "no-cache"
        self.set_header("Cache-Control", keep)
        self.set_header("ETag", body.etag)
        self.set_header("Vary", "Accept-Encoding")
        if lasting and path.name.endswith("worker.js") and site.has_room_pages:
            self.set_header("Content-Security-Policy", worker_policy(self.request.host))
        if body.etag in self.request.headers.get("If-None-Match", ""):
            self.set_status(HTTPStatus.NOT_MODIFIED)
            return
        types = COMPRESSIBLE_TYPES | PACKED_TYPES
        self.set_header("Content-Type", types.get(path.suffix, "application/octet-stream"))
        content = body.plain
        if body.gzipped and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            content = body.gzipped
        self.set_header("Content-Length", len(content))
        if self.request.method == "GET":
            for start in range(0, len(content), _PIECE):
                self.write(content[start : start + _PIECE])
                await self.flush()

    def send_not_found(self, problem: Words, way_on: tuple[Words, str] = _TO_THE_BOOK) -> None:
        label, address = way_on
        inside = (
            tag("meta", charset="utf-8")
            + tag("title", "404")
            + tag("meta", name="viewport", content="width=device-width")
            + tag("p", f"{text(problem)} {tag('a', text(label), href=address)}")
        )
        self.set_status(HTTPStatus.NOT_FOUND)
        self.set_header("Content-Type", COMPRESSIBLE_TYPES[".html"])
        self.write(DOCTYPE + tag("html", inside, lang=language()))


@stream_request_body
class FileHandler(FileSender):
    """Answers GET and HEAD with the site's files, and takes nothing.

    On ``bare_host`` the book may not install its service worker. ``can_join`` is whether
    there is a room for children to join.
    """

    def initialize(self, site: Site, bare_host: str, can_join: bool) -> None:
        self._site, self._bare_host, self._can_join = site, bare_host, can_join

    def prepare(self) -> None:
        if self.request.method not in ("GET", "HEAD"):
            self.send_error(HTTPStatus.NOT_IMPLEMENTED)
        elif "Service-Worker" in self.request.headers and self.request.host_name == self._bare_host:
            self.send_error(HTTPStatus.FORBIDDEN)

    def data_received(self, _chunk: bytes) -> None:
        """A body is thrown away as it comes."""

    async def get(self) -> None:
        site, address, query = self._site, self.request.path, self.request.query
        path = site.find(address)
        if path and path.is_dir():
            if not address.endswith("/"):
                name = quote(unquote(address).rpartition("/")[2])
                self.redirect(f"{name}/{'?' * bool(query)}{quote(query, safe='=&%+')}")
                return
            path = site.find(f"{address}index.html")
        if path and path.is_file() and os.access(path, os.R_OK):
            await self.send_file(site, path)
        else:
            # A child who has mistyped the room's address would play on where no teacher sees them.
            way_on = _TO_JOINING if self._can_join and not self.is_local else _TO_THE_BOOK
            self.send_not_found(_("There is no such page."), way_on)

    head = get


def worker_policy(host: str) -> str:
    """The Content-Security-Policy of a worker, in which children's code may run.

    It can fetch the book's assets and nothing else.
    """
    assets = f"{host}/assets/" if re.fullmatch(r"[\w.:-]+", host) else ""
    scripts = f"{assets} blob: 'unsafe-eval' 'wasm-unsafe-eval'"
    return f"default-src 'none'; connect-src {assets}; script-src {scripts}; worker-src 'none'"
