"""The routes of the teacher's view. They need the key, and answer only on the laptop itself."""

from __future__ import annotations

import asyncio
import hmac
from contextlib import suppress
from http import HTTPStatus
from time import monotonic
from typing import Any

from robotutor.club.room.database import new_secret
from robotutor.club.room.member import Member
from robotutor.club.room.refusal import RoomRefusal, bad_field
from robotutor.club.room.room import device_of, today
from robotutor.club.room.route import PROJECTORS_HOST, TEACHERS_HOST, Route, wrong_place
from robotutor.club.serve.network import room_addresses
from robotutor.i18n import _
from robotutor.tutor.progress.model import checked_nickname

SECONDS_TO_HOLD = 3  # a question about the class waits this long for news
SECONDS_OF_TICKET = 120
_MOST_MEETINGS = 99


class TeacherRoute(Route):
    """A route that needs the key."""

    def admit(self) -> None:
        host = self.request.host_name
        # A page on the projector's origin is refused even if it has come by the key.
        may_hold_key = host == TEACHERS_HOST or (
            host == PROJECTORS_HOST and "Origin" not in self.request.headers
        )
        if not (self.is_local and may_hold_key):
            raise wrong_place()
        if not hmac.compare_digest(device_of(self.bearer), device_of(self.room.settings.key)):
            said = _(
                "This needs the teacher's key. Open the link in the window that runs the room."
            )
            raise RoomRefusal(HTTPStatus.UNAUTHORIZED, "no-key", said)


class ClassRoute(TeacherRoute):
    """``/room/class``: the class as it stands, its settings, and forgetting it."""

    async def get(self) -> None:
        run, _dot, version = self.get_query_argument("after", "").partition(".")
        is_ours = run == self.room.run and version.isdecimal() and len(version) < 20
        known = int(version) if is_ours else 0
        if known == self.room.version:
            await self._wait_for_news()
            self.admit()  # the key may have been changed meanwhile
        self.answer(self._class(known))

    def patch(self) -> None:
        joining, meeting = self.optional("joining", bool), self.optional("meeting", int)
        if meeting is not None and not 1 <= meeting <= _MOST_MEETINGS:
            raise bad_field("meeting")
        changes = {"joining": joining, "meeting": meeting}
        self.room.change_settings(**{name: new for name, new in changes.items() if new is not None})
        self.answer({})

    def delete(self) -> None:
        self.room.forget_class()
        self.answer({})

    async def _wait_for_news(self) -> None:
        news = asyncio.Event()
        self.room.watchers.add(news.set)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(news.wait(), SECONDS_TO_HOLD)
        finally:
            self.room.watchers.discard(news.set)

    def _class(self, known: int) -> dict[str, Any]:
        room = self.room
        return {
            "version": f"{room.run}.{room.version}",
            "joining": room.settings.joining,
            "meeting": room.settings.meeting,
            "offer": room.offer,
            "reached": self.site.is_reached,
            "claims": [
                {"code": claim.code, "nickname": claim.nickname, "id": claim.member_id}
                for claim in room.claims.values()
            ],
            "children": [self._child(member, known) for member in room.members.values()],
        }

    def _child(self, member: Member, known: int) -> dict[str, Any]:
        """A child, with their work only if the view has not yet seen it as it is."""
        presence = self.room.presence[member.id]
        bots = {
            game: {"name": bot["name"], "day": bot["day"], "isTodays": bot["day"] == today()}
            for game, bot in member.bots.items()
        }
        told = member.identity | presence.facts() | {"bots": bots}
        if known and presence.version <= known:
            return told
        work = vars(member.work) | {"drafts": member.drafts_at(presence.at), "revisions": {}}
        return told | {"work": work, "beliefsToday": member.beliefs_on(today())}


class ChildRoute(TeacherRoute):
    """``/room/class/ID``: a child is renamed, marked as helped, or removed."""

    def patch(self, child_id: str) -> None:
        nickname, wants_help = self.optional("nickname", str), self.optional("help", bool)
        if nickname is not None:
            self.room.rename(self._member(child_id), checked_nickname(nickname), by_teacher=True)
        if wants_help is not None:
            self.room.set_help(self._member(child_id), wanted=wants_help)
        self.answer({})

    def delete(self, child_id: str) -> None:
        self.room.remove(self._member(child_id))
        self.answer({})

    def _member(self, child_id: str) -> Member:
        if child_id not in self.room.members:
            raise RoomRefusal(HTTPStatus.NOT_FOUND, "no-child", _("That child has left the club."))
        return self.room.members[child_id]


class ClaimsRoute(TeacherRoute):
    """``POST /room/claims``: a waiting device is let in or turned away."""

    def post(self) -> None:
        self.room.answer_claim(self.field("code", str), accept=self.field("accept", bool))
        self.answer({})


class OfferRoute(TeacherRoute):
    """``PUT /room/offer``: a lesson is offered to everyone, or no longer."""

    def put(self) -> None:
        self.room.make_offer(self.place("lesson"))
        self.answer({})


class KeyRoute(TeacherRoute):
    """``POST /room/key``: the key is replaced by a new one."""

    def post(self) -> None:
        self.room.change_settings(key=new_secret())
        self.room.tickets.clear()
        self.answer({"key": self.room.settings.key})


class AddressesRoute(TeacherRoute):
    """``GET /room/addresses``: where children can join, likeliest first, each with its QR code."""

    def get(self) -> None:
        import segno

        links = [f"http://{host}:{self.port}/room/join" for host in room_addresses()]
        codes = [segno.make_qr(link).svg_data_uri(scale=8, light="white") for link in links]
        self.answer([{"link": link, "qr": code} for link, code in zip(links, codes, strict=True)])


class TicketRoute(TeacherRoute):
    """``POST /room/tickets``: a ticket with which the tournament's page fetches the bots, once."""

    def post(self) -> None:
        room, ticket = self.room, new_secret()
        room.tickets = {each: end for each, end in room.tickets.items() if end > monotonic()}
        room.tickets[device_of(ticket)] = monotonic() + SECONDS_OF_TICKET
        self.answer({"ticket": ticket})


class BotsRoute(Route):
    """``GET /room/bots``: the handed-in bots, for a ticket, and only on the projector's origin."""

    def admit(self) -> None:
        if not (self.is_local and self.request.host_name == PROJECTORS_HOST):
            raise wrong_place()
        if self.room.tickets.pop(device_of(self.bearer), 0) < monotonic():
            said = _("This link has been used. Open the tournament from the teacher's view again.")
            raise RoomRefusal(HTTPStatus.UNAUTHORIZED, "no-ticket", said)

    def get(self) -> None:
        self.answer(
            [
                {"nickname": member.nickname, "robot": member.robot, "game": game}
                | {"name": bot["name"], "source": bot["source"]}
                for member in self.room.members.values()
                for game, bot in member.bots.items()
            ]
        )
