"""``Member``: all that the room's file keeps about one child."""

from __future__ import annotations

import json
from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, TypedDict

from robotutor.club.room import limits
from robotutor.club.room.refusal import too_big
from robotutor.tutor.progress import Child
from robotutor.tutor.progress.format import read_child


class HandedInBot(TypedDict):
    """A bot that a child has handed in. On the laptop it is only ever text."""

    name: str
    source: str
    day: str


@dataclass(frozen=True)
class Member:
    """A child who has joined. A change makes a new one, which counts once it has been stored."""

    id: str
    nickname: str
    robot: str
    work: Child = field(default_factory=Child)
    bots: dict[str, HandedInBot] = field(default_factory=dict)  # by game
    # Each device's token, hashed, oldest first, and whether it lacks work done on another.
    devices: dict[str, bool] = field(default_factory=dict)
    day: str = ""  # on which work last came
    beliefs_before: dict[str, int] = field(default_factory=dict)  # as that day began

    @property
    def identity(self) -> dict[str, Any]:
        """Who the child is, as their devices and the teacher's view are told."""
        return {"id": self.id, "nickname": self.nickname, "robot": self.robot}

    def with_work(self, sent: Child, device: str, today: str) -> Member:
        """This member with a device's work merged in, which may be only what has changed.

        Merging the same work again changes nothing, so a device may always send it again.
        """
        work = deepcopy(sent)  # the device's drafts are the present ones
        work.absorb(self.work)
        tables: tuple[Collection[str], ...]
        tables = (work.stars, work.slips, work.successes, work.beliefs, work.drafts, work.revisions)
        texts = chain(*tables, work.drafts.values(), work.revisions.values())
        if (
            sum(len(table) for table in tables) > limits.MOST_ENTRIES
            or any(len(key) > limits.LONGEST_KEY for key in chain([work.last], *tables))
            or sum(len(text) for text in texts) > limits.MOST_WORK_LETTERS
        ):
            raise too_big()
        is_news = work != self.work
        devices = {
            each: is_behind or (is_news and each != device)
            for each, is_behind in self.devices.items()
        }
        # What a device brings to the day's first save was done before the meeting.
        before = self.beliefs_before if self.day == today else work.beliefs
        return replace(self, work=work, devices=devices, day=today, beliefs_before=before)

    def with_device(self, device: str) -> Member:
        """This member with one more device, which has yet to fetch their work."""
        devices = [*self.devices.items(), (device, True)]
        return replace(self, devices=dict(devices[-limits.MOST_DEVICES :]))

    def beliefs_on(self, today: str) -> dict[str, int]:
        """How often the child has shown each misreading on this day."""
        now, before = self.work.beliefs if self.day == today else {}, self.beliefs_before
        return {name: more for name in now if (more := now[name] - before.get(name, 0)) > 0}

    def drafts_at(self, place: str) -> dict[str, str]:
        """The drafts of one lesson or cell: its try or game, its lobby and its code."""
        drafts = self.work.drafts.items()
        return {key: text for key, text in drafts if place in (key, key.partition(":")[2] or key)}

    def written(self) -> str:
        """The member as JSON. It is ASCII, so that even half an emoji can be stored."""
        return json.dumps(vars(self) | {"work": vars(self.work)})

    @classmethod
    def read(cls, text: str) -> Member:
        """Read what ``written`` wrote. Raises ValueError, LookupError or TypeError."""
        found: dict[str, Any] = json.loads(text)
        found["work"] = read_child(found["nickname"], found["work"])
        return cls(**found)
