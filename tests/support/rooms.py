"""A running room, and a client for its routes."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import Any, NamedTuple

from robotutor.club.room.database import Database
from robotutor.club.room.room import Room
from robotutor.club.serve.server import open_server
from tests.support.paths import ROOT
from tools.serving import running

_SERVER = """
import sys
from pathlib import Path
from robotutor.club.room.database import Database
from robotutor.club.room.room import Room
from robotutor.club.serve.server import open_server
room = Room(Database(Path(sys.argv[1])))
server = open_server(Path(sys.argv[2]), port=int(sys.argv[3]), room=room)
print(server.port, room.settings.key, flush=True)
server.serve_forever()
"""


class Answer(NamedTuple):
    status: int
    json: Any


class RoomClient:
    def __init__(self, port, key):
        self.port, self.key = port, key

    def ask(self, method, address, secret=None, body=None, **headers):
        if secret is not None:
            headers["Authorization"] = f"Bearer {secret}"
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=20)) as connection:
            connection.request(method, address, content, headers)
            response = connection.getresponse()
            is_json = response.headers["Content-Type"] == "application/json"
            content = response.read()
        return Answer(response.status, json.loads(content) if is_json else content)

    def teach(self, method, address, **fields):
        return self.ask(method, address, self.key, fields or None)

    def join(self, nickname):
        return self.ask("POST", "/room/members", body={"nickname": nickname, "robot": "red"}).json

    def children(self):
        return {
            child["nickname"]: child for child in self.teach("GET", "/room/class").json["children"]
        }


@contextmanager
def running_room(site, file, port=0):
    """Serves ``site`` on loopback, with the class in ``file``."""
    with (
        closing(Room(Database(file))) as room,
        running(open_server(site, port=port, room=room)) as server,
    ):
        yield RoomClient(server.port, room.settings.key)


@contextmanager
def room_process(site, file, port=0):
    """The same in a process of its own, which is killed at the end. Gives it, and a client."""
    command = [sys.executable, "-c", _SERVER, file, site, str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            port, key = server.stdout.readline().split()
            yield server, RoomClient(int(port), key)
        finally:
            server.kill()
