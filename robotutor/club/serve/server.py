"""The web server for one built site and, in a classroom, for its room. It is one Tornado loop."""

from __future__ import annotations

import asyncio
import errno
import logging
import socket
from pathlib import Path
from threading import Event
from typing import Any, Self

from tornado.httpserver import HTTPServer
from tornado.web import Application

from robotutor.club.room.limits import MOST_WORK_BYTES
from robotutor.club.room.room import Room
from robotutor.club.room.route import TEACHERS_HOST
from robotutor.club.room.routes import ROUTES
from robotutor.club.serve.files import FileHandler, Site
from robotutor.errors import InputError
from robotutor.i18n import _

# Browsers keep stars by address, so the port stays the same from week to week if it can.
USUAL_PORT = 8642
SPARE_PORTS = 20
_BACKLOG = 256  # a browser opens six connections, and a whole room starts at once
_SECONDS_OF_SILENCE = 120


class Server:
    """A server that is listening. It has the methods of a ``socketserver`` one."""

    def __init__(self, site: Site, host: str, port: int, room: Room | None = None) -> None:
        self.site, self.room = site, room
        self._socket = socket.create_server((host, port), backlog=_BACKLOG)
        self._socket.setblocking(False)
        self.server_address: tuple[str, int] = self._socket.getsockname()
        self.port = self.server_address[1]
        self._is_stopping, self._has_stopped = False, Event()

    @property
    def can_join(self) -> bool:
        """Whether there is a room, and a page from which children can join it."""
        return bool(self.room) and self.site.has_room_pages

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.server_close()

    def serve_forever(self, poll_interval: float = 0.3) -> None:
        """Serve until ``shutdown`` or Ctrl+C."""
        # Tornado's remarks on odd requests name the devices that sent them.
        logging.getLogger("tornado.general").setLevel(logging.CRITICAL)
        try:
            asyncio.run(self._serve(poll_interval))
        finally:
            self._has_stopped.set()

    def shutdown(self) -> None:
        """Stop ``serve_forever`` from another thread, and wait for it."""
        self._is_stopping = True
        self._has_stopped.wait()

    def server_close(self) -> None:
        self._socket.close()

    async def _serve(self, poll_interval: float) -> None:
        server = HTTPServer(
            self._application(),
            max_body_size=MOST_WORK_BYTES,
            idle_connection_timeout=_SECONDS_OF_SILENCE,
            body_timeout=_SECONDS_OF_SILENCE,
        )
        server.add_socket(self._socket)
        try:
            while not self._is_stopping:  # waking also lets Windows notice Ctrl+C
                await asyncio.sleep(poll_interval)
                if self.room:
                    self.room.settle()
        finally:
            server.stop()
            await server.close_all_connections()
            # A handler that was cancelled in mid-answer would print a traceback.
            for watcher in list(self.room.watchers if self.room else ()):
                watcher()
            if answering := asyncio.all_tasks() - {asyncio.current_task()}:
                await asyncio.wait(answering, timeout=2)

    def _application(self) -> Application:
        site, room, can_join = self.site, self.room, self.can_join
        routes: list[Any] = [
            (pattern, route, {"room": room, "site": site})
            for pattern, route in ROUTES.items()
            if room
        ]
        files = {"site": site, "bare_host": TEACHERS_HOST if can_join else "", "can_join": can_join}
        routes.append((".*", FileHandler, files))
        return Application(routes, port=self.port, log_function=lambda _handler: None)


def open_server(
    folder: Path, *, classroom: bool = False, port: int | None = None, room: Room | None = None
) -> Server:
    """A server for the folder, listening but not yet serving.

    It listens on ``port``; without one, on the usual port or the first free one after it. Only with
    ``classroom`` can other devices reach it.
    """
    host = "0.0.0.0" if classroom else "127.0.0.1"
    ports = [*range(USUAL_PORT, USUAL_PORT + SPARE_PORTS), 0] if port is None else [port]
    for candidate in ports:
        try:
            return Server(Site(folder), host, candidate, room)
        except OSError as fault:
            if fault.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
    raise InputError(
        _("Port {port} is busy or not allowed. Choose another, or leave out --port.", port=ports[0])
    )
