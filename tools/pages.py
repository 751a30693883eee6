"""Live lessons on bare pages, which take no Sphinx to make, and a plain static host."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from time import sleep
from typing import Any

from robotutor.apps.catalogue import lessons_of
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.hosts.html.head import head_html
from robotutor.i18n import language
from tools.serving import running

_PAGE = """<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{slug}</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="{assets}/fonts.css">{head}
<body style="max-width: 1180px; margin: auto; font-family: 'Nunito Variable'"><main>{lessons}</main>
"""


def write_page(
    site: Path, version: str, slug: str, chapters: Sequence[tuple[str, list[object]]] = ()
) -> None:
    """Write a chapter's lessons where the book would, in the current language."""
    assets = f"../assets/{version}"
    html = _PAGE.format(
        language=language(),
        slug=slug,
        assets=assets,
        head=head_html(assets, chapters),
        lessons="".join(first_frame_html(lesson_id) for lesson_id, _lesson in lessons_of(slug)),
    )
    (site / language()).mkdir(parents=True, exist_ok=True)
    (site / language() / f"{slug}.html").write_text(html, encoding="utf-8")


class StaticHost(ThreadingHTTPServer):
    """The least that a host does: no compression and no special headers.

    ``sent`` lists the files served. A file whose name is in ``cut_short`` loses its second half,
    and one in ``held`` is not sent until it is taken out of there.
    """

    request_queue_size = 64  # a page and its workers open many connections at once

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(site.parent)))
        self.address = f"http://127.0.0.1:{self.server_port}/{site.name}/"
        self.sent: list[Path] = []
        self.cut_short: set[str] = set()
        self.held: set[str] = set()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A closed page breaks its connections."""


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        while path.name in self.server.held:
            sleep(0.05)
        if path.name in self.server.cut_short:
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.end_headers()
            self.wfile.write(path.read_bytes()[: path.stat().st_size // 2])
        else:
            self.server.sent.append(path)
            super().do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def hosted(site: Path) -> AbstractContextManager[StaticHost]:
    """Serve a site under a sub-path, which is its folder's name."""
    return running(StaticHost(site))
