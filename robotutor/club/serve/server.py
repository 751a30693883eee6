"""A read-only web server for one built site, fit for a room of children on one laptop."""

from __future__ import annotations

import errno
import gzip
import os
import sys
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from threading import Lock
from typing import Any
from urllib.parse import quote, unquote

from robotutor.errors import InputError
from robotutor.hosts.html.tags import DOCTYPE, tag, text
from robotutor.i18n import _, language

# Browsers keep stars by address, so the port stays the same from week to week if it can.
USUAL_PORT = 8642
SPARE_PORTS = 20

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


class Server(ThreadingTCPServer):
    """An HTTP server for one site, with a thread for each connection."""

    daemon_threads = True
    request_queue_size = 256  # a browser opens six connections, and a whole room starts at once
    allow_reuse_address = sys.platform != "win32"  # there it would take over a busy port

    def __init__(self, site: Site, host: str, port: int) -> None:
        self.site = site
        super().__init__((host, port), _Handler)

    @property
    def port(self) -> int:
        return self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A closed tab or a tablet that left the Wi-Fi is no news to the teacher.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


def open_server(folder: Path, *, classroom: bool = False, port: int | None = None) -> Server:
    """A server for the folder, listening but not yet serving.

    It listens on ``port``; without one, on the usual port or the first free one after it. Only with
    ``classroom`` can other devices reach it.
    """
    host = "0.0.0.0" if classroom else "127.0.0.1"
    ports = [*range(USUAL_PORT, USUAL_PORT + SPARE_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            return Server(Site(folder), host, candidate)
        except OSError as fault:
            if fault.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise InputError(
        _("Port {port} is busy or not allowed. Choose another, or leave out --port.", port=ports[0])
    )


class _Handler(BaseHTTPRequestHandler):
    """Answers GET and HEAD. The base class refuses every other method."""

    server: Server
    protocol_version = "HTTP/1.1"
    timeout = 120
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        address, mark, query = self.path.partition("?")
        site = self.server.site
        path = site.find(address)
        if path and path.is_dir():
            if not address.endswith("/"):
                name = quote(unquote(address).rpartition("/")[2])
                onward = f"{name}/{mark}{quote(query, safe='=&%+')}"
                self._reply(HTTPStatus.FOUND, {"Location": onward})
                return
            path = site.find(f"{address}index.html")
        if path and path.is_file() and os.access(path, os.R_OK):
            self._send_file(path)
        else:
            self._send_not_found()

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep no record of who asked for what."""

    def _send_file(self, path: Path) -> None:
        site = self.server.site
        body = site.body(path)
        # The name of the folder under assets/ changes whenever anything in it does.
        lasting = path.is_relative_to(site.folder / "assets")
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if lasting else "no-cache",
            "ETag": body.etag,
            "Vary": "Accept-Encoding",
        }
        if body.etag in self.headers.get("If-None-Match", ""):
            self._reply(HTTPStatus.NOT_MODIFIED, headers)
            return
        types = COMPRESSIBLE_TYPES | PACKED_TYPES
        headers["Content-Type"] = types.get(path.suffix, "application/octet-stream")
        if body.gzipped and "gzip" in self.headers.get("Accept-Encoding", ""):
            self._reply(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, body.gzipped)
        else:
            self._reply(HTTPStatus.OK, headers, body.plain)

    def _send_not_found(self) -> None:
        problem, way_on = _("There is no such page."), _("Open the book")
        inside = (
            tag("meta", charset="utf-8")
            + tag("title", "404")
            + tag("meta", name="viewport", content="width=device-width")
            + tag("p", f"{text(problem)} {tag('a', text(way_on), href='/')}")
        )
        page = DOCTYPE + tag("html", inside, lang=language())
        headers = {"Content-Type": COMPRESSIBLE_TYPES[".html"]}
        self._reply(HTTPStatus.NOT_FOUND, headers, page.encode())

    def _reply(self, status: HTTPStatus, headers: dict[str, str], content: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("X-Content-Type-Options", "nosniff")
        if status != HTTPStatus.NOT_MODIFIED:
            self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            # In pieces, since the timeout covers a whole write and shared Wi-Fi is slow.
            for start in range(0, len(content), 65536):
                self.wfile.write(content[start : start + 65536])
