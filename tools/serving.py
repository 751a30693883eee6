"""Running a server in the background, for tests and benchmarks."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from socketserver import BaseServer
from threading import Thread
from typing import TypeVar

from robotutor.club.serve.server import Server

# Chromium trusts localhost but not this made-up name for it, just as it distrusts a room's address.
ROOM_HOST = "classroom.test"
ROOM_HOST_RULE = f"--host-resolver-rules=MAP {ROOM_HOST} 127.0.0.1"

AnyServer = TypeVar("AnyServer", bound=BaseServer | Server)


@contextmanager
def running(server: AnyServer) -> Iterator[AnyServer]:
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()
