"""``Handler``: what every answer of our server shares. It keeps no record of who asked for what."""

from __future__ import annotations

import traceback
from ipaddress import ip_address
from types import TracebackType

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler


class Handler(RequestHandler):
    """A Tornado handler that logs nothing but our own faults, and those with no address."""

    @property
    def is_local(self) -> bool:
        """Whether the request comes from this computer."""
        return ip_address(self.request.remote_ip or "0.0.0.0").is_loopback

    @property
    def port(self) -> int:
        return int(self.settings["port"])

    def set_default_headers(self) -> None:
        self.set_header("X-Content-Type-Options", "nosniff")
        self.clear_header("Server")

    def compute_etag(self) -> None:
        """Tornado would hash every answer. Files have their own tags, and the rest need none."""

    def is_expected(self, error: BaseException | None) -> bool:
        """Whether an error is no fault of ours, as when a tablet has left the Wi-Fi."""
        return isinstance(error, HTTPError | StreamClosedError)

    def log_exception(
        self,
        _kind: type[BaseException] | None,
        error: BaseException | None,
        _place: TracebackType | None,
    ) -> None:
        if not self.is_expected(error):
            traceback.print_exception(error)
