"""A slow link that all its connections share, in front of a server on this machine."""

from __future__ import annotations

import socket
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Lock, Thread

PACKET = 4096


class SlowLink(ThreadingTCPServer):
    """A proxy whose answers leave at ``bits_per_second`` in all. It adds no latency."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, to_port: int, bits_per_second: float) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.to_port, self.port = to_port, self.server_address[1]
        self._seconds_per_byte = 8 / bits_per_second
        self._free_at, self._lock = 0.0, Lock()

    def wait_for_turn(self, size: int) -> None:
        with self._lock:
            self._free_at = max(self._free_at, time.monotonic()) + size * self._seconds_per_byte
            sent_at = self._free_at
        time.sleep(max(0, sent_at - time.monotonic()))


class _Connection(BaseRequestHandler):
    server: SlowLink

    def handle(self) -> None:
        with socket.create_connection(("127.0.0.1", self.server.to_port)) as far, suppress(OSError):
            Thread(target=self._pass_requests, args=(far,), daemon=True).start()
            while packet := far.recv(PACKET):
                self.server.wait_for_turn(len(packet))
                self.request.sendall(packet)

    def _pass_requests(self, far: socket.socket) -> None:
        with suppress(OSError):
            while packet := self.request.recv(PACKET):
                far.sendall(packet)
            far.shutdown(socket.SHUT_RDWR)
