"""``Room``: a class, and all that can be done to it. It knows nothing of who may do what."""

from __future__ import annotations

import secrets
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from hashlib import sha256
from http import HTTPStatus
from time import monotonic
from typing import Any

from robotutor.club.room import limits
from robotutor.club.room.database import Database, new_id, new_secret
from robotutor.club.room.member import HandedInBot, Member
from robotutor.club.room.presence import Claim, Presence
from robotutor.club.room.refusal import RoomRefusal, too_fast
from robotutor.i18n import _
from robotutor.tutor.progress import Child


def device_of(token: str) -> str:
    """The name under which a token's device is stored, so that the file holds no token."""
    return sha256(token.encode(errors="replace")).hexdigest()


def today() -> str:
    return date.today().isoformat()


class Room:
    """A class. Every change is stored before it shows here, and so before it is acknowledged.

    ``version`` grows with each change, and ``watchers`` are then called.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.settings = database.settings
        self.members = {member.id: member for member in database.members}
        self.presence: defaultdict[str, Presence] = defaultdict(Presence)
        self.offer: dict[str, str] | None = None
        self.run = new_id()  # versions of an earlier run mean nothing in this one
        self.version = 1
        self.watchers: set[Callable[[], None]] = set()
        self.tickets: dict[str, float] = {}  # when each runs out, by its hash
        self.joins = limits.RateLimit(limits.JOINS_A_SECOND)
        self._claims: dict[str, Claim] = {}  # by device
        self._rates: dict[str, limits.RateLimit] = {}  # by device

    def close(self) -> None:
        self._database.close()

    def settle(self) -> None:
        """Use a quiet moment to bring the room's file up to date."""
        self._database.settle()

    def member_on(self, device: str) -> Member | None:
        return next((each for each in self.members.values() if device in each.devices), None)

    def count_request(self, device: str) -> None:
        """Raise RoomRefusal if a known device asks too often."""
        if device not in self._rates:
            known = {*self._claims}.union(*(each.devices for each in self.members.values()))
            self._rates = {each: rate for each, rate in self._rates.items() if each in known}
            self._rates[device] = limits.RateLimit(limits.REQUESTS_A_SECOND)
        if not self._rates[device].allows_one():
            raise too_fast()

    @property
    def claims(self) -> dict[str, Claim]:
        """The devices that wait for the teacher."""
        self._claims = {device: each for device, each in self._claims.items() if not each.is_stale}
        return self._claims

    def join(self, nickname: str, robot: str) -> str:
        """Give a device its token. For a known nickname, that works once the teacher agrees."""
        token, known = new_secret(), self._called(nickname)
        if known or self._was_removed(nickname):
            if len(self.claims) >= limits.MOST_CLAIMS:
                raise too_fast()
            claim = Claim(self._new_code(), nickname, robot, known.id if known else "")
            self.claims[device_of(token)] = claim
            self._changed()
        elif self.settings.joining:
            self._add(nickname, robot, device_of(token))
        else:
            said = _("The club is not taking new nicknames just now. Ask your teacher.")
            raise RoomRefusal(HTTPStatus.FORBIDDEN, "closed", said)
        return token

    def answer_claim(self, code: str, *, accept: bool) -> None:
        """Let in, or turn away, the device that shows this code."""
        device = next((each for each, claim in self.claims.items() if claim.code == code), None)
        if device is None:
            said = _("No device is waiting with that code. Ask the child to try again.")
            raise RoomRefusal(HTTPStatus.NOT_FOUND, "no-claim", said)
        claim = self.claims[device]
        if accept and (member := self.members.get(claim.member_id) or self._called(claim.nickname)):
            self._put(member.with_device(device))
        elif accept:
            self._add(claim.nickname, claim.robot, device)
            self._allow(claim.nickname)
        self.withdraw_claim(device)

    def withdraw_claim(self, device: str) -> None:
        self._claims.pop(device, None)
        self._changed()

    def save(self, member: Member, sent: Child, device: str) -> None:
        """Merge in the work that one of a child's devices has sent."""
        self._put(member.with_work(sent, device, today()))

    def note_caught_up(self, member: Member, device: str) -> None:
        """Note that a device has been given all of its child's work."""
        self._put(replace(member, devices=member.devices | {device: False}))

    def note_presence(self, member: Member, at: str, misses: int) -> None:
        """Note that a child is here, at this place."""
        presence = self.presence[member.id]
        was_here = presence.facts()["here"]
        presence.seen = monotonic()
        if at != presence.at or not was_here:
            presence.arrived = presence.seen
        elif misses == presence.misses:
            return
        presence.at, presence.misses = at, misses
        self._changed(member.id)

    def set_help(self, member: Member, *, wanted: bool) -> None:
        self.presence[member.id].wants_help = wanted
        self._changed()

    def hand_in(self, member: Member, game: str, name: str, source: str) -> None:
        """Keep a child's bot, in the place of their last for that game."""
        bot = HandedInBot(name=name, source=source, day=today())
        self._put(replace(member, bots=member.bots | {game: bot}))

    def rename(self, member: Member, nickname: str, *, by_teacher: bool = False) -> None:
        """Change a child's nickname. Only the teacher can give them one that was removed."""
        other = self._called(nickname)
        is_barred = not (other or by_teacher) and self._was_removed(nickname)
        if is_barred or (other and other.id != member.id):
            said = _("Somebody here already has this nickname. Choose another one.")
            raise RoomRefusal(HTTPStatus.CONFLICT, "taken", said)
        self._put(replace(member, nickname=nickname))
        self._allow(nickname)

    def remove(self, member: Member) -> None:
        """Erase a child, whose nickname then needs the teacher's word to come back."""
        self.erase(member, removed=[*self.settings.removed, self._fingerprint(member.nickname)])

    def forget_class(self) -> None:
        self.erase(*self.members.values(), removed=[], meeting=1)
        self._claims = {}
        self.make_offer(None)

    def erase(self, *members: Member, **changes: Any) -> None:
        """Delete all that is kept about these children, and with it their tokens.

        Any ``changes`` to the settings are stored in the same write.
        """
        ids, settings = [member.id for member in members], replace(self.settings, **changes)
        self._database.erase(ids, settings)
        self.settings = settings
        for gone in ids:
            del self.members[gone]
            self.presence.pop(gone, None)
        claims = self._claims.items()
        self._claims = {device: claim for device, claim in claims if claim.member_id not in ids}
        self._changed()

    def make_offer(self, lesson: str | None) -> None:
        """Offer a lesson to every child, or with None stop offering one."""
        self.offer = {"id": new_id(), "lesson": lesson} if lesson else None
        self._changed()

    def change_settings(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        self._database.put_settings(settings)
        self.settings = settings
        self._changed()

    def _add(self, nickname: str, robot: str, device: str) -> None:
        if len(self.members) >= limits.MOST_CHILDREN:
            said = _("The club is full: it holds {most} nicknames.", most=limits.MOST_CHILDREN)
            raise RoomRefusal(HTTPStatus.FORBIDDEN, "full", said)
        self._put(Member(new_id(), nickname, robot, devices={device: False}))

    def _put(self, member: Member) -> None:
        if member != self.members.get(member.id):
            self._database.put(member)
            self.members[member.id] = member
            self._changed(member.id)

    def _called(self, nickname: str) -> Member | None:
        same = (
            each for each in self.members.values() if _folded(each.nickname) == _folded(nickname)
        )
        return next(same, None)

    def _fingerprint(self, nickname: str) -> str:
        """What is kept of a removed nickname. It can be checked against a guess, but not read."""
        return sha256(
            f"{self.settings.id} {_folded(nickname)}".encode(errors="replace")
        ).hexdigest()

    def _was_removed(self, nickname: str) -> bool:
        return self._fingerprint(nickname) in self.settings.removed

    def _allow(self, nickname: str) -> None:
        """Forget that a nickname was removed, now that it is in the class again."""
        if self._was_removed(nickname):
            allowed = self._fingerprint(nickname)
            self.change_settings(
                removed=[each for each in self.settings.removed if each != allowed]
            )

    def _new_code(self) -> str:
        taken = {claim.code for claim in self.claims.values()}
        return secrets.choice([code for code in map(str, range(1000, 10_000)) if code not in taken])

    def _changed(self, member_id: str = "") -> None:
        self.version += 1
        if member_id:
            self.presence[member_id].version = self.version
        for watcher in list(self.watchers):
            watcher()


def _folded(nickname: str) -> str:
    """A nickname without what a teacher could not see, or a child would not type the same twice."""
    letters = unicodedata.normalize("NFKC", nickname).casefold().replace("ё", "е")
    return "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")
