"""``Route``: what all of the room's routes share. They check Host and Origin, and speak JSON."""

from __future__ import annotations

import json
import re
import socket
import sqlite3
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any, TypeVar

from tornado.web import Finish, stream_request_body

from robotutor.club.room import limits
from robotutor.club.room.refusal import RoomRefusal, bad_field, too_big
from robotutor.club.room.room import Room
from robotutor.club.serve.files import Site
from robotutor.club.serve.handler import Handler
from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import LANGUAGES, _, language, speaking

ValueT = TypeVar("ValueT")

TEACHERS_HOST = "127.0.0.1"  # the one origin that holds the key
PROJECTORS_HOST = "localhost"  # the same laptop, as an origin that never does
_PLACE = re.compile(rf"[^\x00-\x20]{{0,{limits.LONGEST_KEY}}}")


@stream_request_body  # so that a request can be refused before its body has come
class Route(Handler):
    """A route of the room. A subclass says in ``admit`` who may use it."""

    most_bytes = limits.MOST_OTHER_BYTES

    def initialize(self, room: Room, site: Site) -> None:
        self.room, self.site = room, site
        self._body = bytearray()
        self._fields: object = None

    def admit(self) -> None:
        """Raise RoomRefusal unless the sender may use this route."""
        raise NotImplementedError

    def prepare(self) -> None:
        self.set_header("Cache-Control", "no-store")
        headers = self.request.headers
        own_origin = f"http://{self.request.host}"
        if not _is_ours(self.request.host_name) or headers.get("Origin", own_origin) != own_origin:
            raise wrong_place()
        self.admit()
        length = headers.get("Content-Length", "0")
        if len(length) > 12 or (length.isdecimal() and int(length) > self.most_bytes):
            raise too_big()

    def data_received(self, chunk: bytes) -> None:
        if len(self._body) <= self.most_bytes:
            self._body += chunk

    @property
    def bearer(self) -> str:
        """The key, token or ticket that the request carries, or ""."""
        scheme, _space, secret = self.request.headers.get("Authorization", "").partition(" ")
        return secret.strip() if scheme.lower() == "bearer" else ""

    @property
    def language(self) -> str:
        asked = self.request.query_arguments.get("lang", [b""])[-1].decode(errors="replace")
        return asked if asked in LANGUAGES else language()

    def field(self, name: str, kind: type[ValueT]) -> ValueT:
        """A field of the request's JSON. Raises InputError if it is missing or of another kind."""
        value = self.optional(name, kind)
        if value is None:
            raise bad_field(name)
        return value

    def optional(self, name: str, kind: type[ValueT]) -> ValueT | None:
        """A field of the request's JSON, or None if it is missing."""
        if len(self._body) > self.most_bytes:
            raise too_big()
        if self._fields is None:
            self._fields = json_or_none(self._body.decode(errors="replace") or "{}")
        if not isinstance(self._fields, dict):
            raise bad_field(name)
        value = self._fields.get(name)
        if value is None or type(value) is kind:
            return value
        raise bad_field(name)

    def place(self, name: str) -> str | None:
        """A field that names a page, lesson or cell, or None if it is missing."""
        place = self.optional(name, str)
        if place is not None and not _PLACE.fullmatch(place):
            raise bad_field(name)
        return place

    def answer(self, value: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.set_status(status)
        self.set_header("Content-Type", "application/json")
        self.write(json.dumps(value, separators=(",", ":")))

    def is_expected(self, error: BaseException | None) -> bool:
        return isinstance(error, InputError | Finish) or super().is_expected(error)

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", [None, None])[1]
        if isinstance(error, sqlite3.Error):
            said = _("The teacher's laptop could not save this. Is its disk full?")
            error = RoomRefusal(HTTPStatus.INSUFFICIENT_STORAGE, "cannot-save", said)
        if not isinstance(error, InputError):
            super().write_error(status_code, **details)
            return
        if not isinstance(error, RoomRefusal):
            error = RoomRefusal(HTTPStatus.BAD_REQUEST, "bad-request", error.message)
        self.set_header("Cache-Control", "no-store")
        with speaking(self.language):
            self.answer({"error": error.code, "message": str(error.message)}, error.status)


def wrong_place() -> RoomRefusal:
    said = _(
        "This address cannot be used from here. Open the link that the teacher's laptop gives."
    )
    return RoomRefusal(HTTPStatus.FORBIDDEN, "wrong-place", said)


def _is_ours(host: str) -> bool:
    """Whether a Host is this laptop's. Any other name is a website's, pointed at us by its DNS."""
    own = socket.gethostname().lower()
    if host in (PROJECTORS_HOST, own, f"{own.partition('.')[0]}.local"):
        return True
    try:
        ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True
