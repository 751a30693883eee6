"""The routes that children's devices use. A token is good only for its own child."""

from __future__ import annotations

import re
from http import HTTPStatus
from typing import Any

from robotutor.club.room import limits
from robotutor.club.room.member import Member
from robotutor.club.room.refusal import RoomRefusal, bad_field, not_a_member, too_big, too_fast
from robotutor.club.room.room import device_of
from robotutor.club.room.route import Route
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.runner.limits import LONGEST_SOURCE
from robotutor.tutor.progress.format import read_child
from robotutor.tutor.progress.model import checked_nickname

_KEY = re.compile("[a-z0-9-]{1,24}")  # of a robot's look, or of a game
_MOST_GAMES = 8
_MOST_MISSES = 999


class JoinRoute(Route):
    """``POST /room/members``: anyone may ask to join."""

    def admit(self) -> None:
        if not self.room.joins.allows_one():
            raise too_fast()

    def post(self) -> None:
        nickname, robot = checked_nickname(self.field("nickname", str)), self.field("robot", str)
        if not _KEY.fullmatch(robot):
            raise bad_field("robot")
        token = self.room.join(nickname, robot)
        joined = {"room": self.room.settings.id, "token": token}
        if member := self.room.member_on(device_of(token)):
            self.answer(joined | member.identity, HTTPStatus.CREATED)
        else:
            code = self.room.claims[device_of(token)].code
            self.answer(joined | {"code": code}, HTTPStatus.ACCEPTED)


class DeviceRoute(Route):
    """A route for a device that holds a child's token."""

    @property
    def device(self) -> str:
        return device_of(self.bearer)

    @property
    def member(self) -> Member:
        """The token's child. It is found afresh, since they may be removed while a body comes."""
        member = self.room.member_on(self.device)
        if member is None:
            raise not_a_member()
        return member

    def admit(self) -> None:
        # Two clubs may meet at one address, and a device must keep its token for the other.
        if self.get_query_argument("room", self.room.settings.id) != self.room.settings.id:
            said = _("Another club is using this address now.")
            raise RoomRefusal(HTTPStatus.CONFLICT, "other-room", said)
        if not self.knows_device():
            raise not_a_member()
        self.room.count_request(self.device)

    def knows_device(self) -> bool:
        return self.room.member_on(self.device) is not None


class ClaimRoute(DeviceRoute):
    """``/room/me/claim``: a device asks whether the teacher has let it in, or stops waiting."""

    def knows_device(self) -> bool:
        return self.device in self.room.claims or super().knows_device()

    def get(self) -> None:
        if claim := self.room.claims.get(self.device):
            self.answer({"code": claim.code}, HTTPStatus.ACCEPTED)
        else:
            self.answer(self.member.identity)

    def delete(self) -> None:
        self.room.withdraw_claim(self.device)
        self.answer({})


class MeRoute(DeviceRoute):
    """``/room/me``: a child's work is sent, fetched or erased."""

    most_bytes = limits.MOST_WORK_BYTES

    def get(self) -> None:
        self.room.note_caught_up(self.member, self.device)
        self.answer(self._news() | {"work": vars(self.member.work)})

    def post(self) -> None:
        room = self.room
        at, misses = self.place("at"), self.optional("misses", int) or 0
        wants_help, work = self.optional("help", bool), self.optional("work", dict)
        # These come first, so that a child whose work is refused can still be seen and helped.
        if at is not None:
            room.note_presence(self.member, at, min(max(misses, 0), _MOST_MISSES))
        if wants_help is not None:
            room.set_help(self.member, wanted=wants_help)
        if work is not None:
            room.save(self.member, read_child(self.member.nickname, work), self.device)
        self.answer(self._news())

    def patch(self) -> None:
        self.room.rename(self.member, checked_nickname(self.field("nickname", str)))
        self.answer(self._news())

    def delete(self) -> None:
        self.room.erase(self.member)
        self.answer({})

    def _news(self) -> dict[str, Any]:
        member = self.member
        return member.identity | {
            "behind": member.devices[self.device],
            "help": self.room.presence[member.id].wants_help,
            "run": self.room.run,
            "offer": self.room.offer,
            "bots": {game: bot["name"] for game, bot in member.bots.items()},
        }


class HandInRoute(DeviceRoute):
    """``PUT /room/me/bot``: a child hands in a bot."""

    def put(self) -> None:
        game, source = self.field("game", str), self.field("source", str)
        name = " ".join((self.optional("name", str) or "").split())
        if not _KEY.fullmatch(game):
            raise bad_field("game")
        if not source.strip():
            raise InputError(_("There is no code to hand in yet."))
        if len(source) > LONGEST_SOURCE:
            raise InputError(_("Code can be {most} letters long at most.", most=LONGEST_SOURCE))
        if len(name) > limits.LONGEST_BOT_NAME or len({*self.member.bots, game}) > _MOST_GAMES:
            raise too_big()
        self.room.hand_in(self.member, game, name, source)
        self.answer({})
