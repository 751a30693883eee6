"""``RoomRefusal``: a request that the room will not carry out."""

from __future__ import annotations

from http import HTTPStatus

from robotutor.errors import InputError
from robotutor.i18n import Message, _


class RoomRefusal(InputError):
    """A refused request, with its HTTP status, and a ``code`` by which a page can tell why."""

    def __init__(self, status: HTTPStatus, code: str, message: Message) -> None:
        super().__init__(message)
        self.status, self.code = status, code


def too_big() -> RoomRefusal:
    said = _("This is more than the room can keep. It is still saved on this device.")
    return RoomRefusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-big", said)


def too_fast() -> RoomRefusal:
    said = _("The room is busy. Wait a moment, and try again.")
    return RoomRefusal(HTTPStatus.TOO_MANY_REQUESTS, "too-fast", said)


def not_a_member() -> RoomRefusal:
    said = _("You are not in this club on this device. Ask your teacher how to join.")
    return RoomRefusal(HTTPStatus.UNAUTHORIZED, "not-a-member", said)


def bad_field(name: str) -> InputError:
    return InputError(_("The room cannot use “{name}” in this request.", name=name))
