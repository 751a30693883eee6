"""What is going on in the room just now. None of it is stored: devices soon tell it again."""

from __future__ import annotations

from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from robotutor.club.room import limits

SECONDS_UNTIL_AWAY = 12  # a page that is in view reports every three


@dataclass
class Presence:
    """Where one child is, and how they are getting on there."""

    at: str = ""  # a lesson's id, a cell's key or a page's slug
    misses: int = 0  # wrong answers and failed runs there, since the last right one
    wants_help: bool = False
    seen: float | None = None
    arrived: float = field(default_factory=monotonic)
    version: int = 0  # the room's, when the child's work or place last changed

    def facts(self) -> dict[str, Any]:
        """What the teacher's view is told."""
        now = monotonic()
        return {
            "here": self.seen is not None and now - self.seen < SECONDS_UNTIL_AWAY,
            "at": self.at,
            "secondsThere": int(now - self.arrived),
            "misses": self.misses,
            "help": self.wants_help,
        }


@dataclass(frozen=True)
class Claim:
    """A device that asks to be a child whose nickname is known, and waits for the teacher."""

    code: str
    nickname: str
    robot: str
    member_id: str  # "" for a child who was removed
    made: float = field(default_factory=monotonic)

    @property
    def is_stale(self) -> bool:
        return monotonic() - self.made > limits.SECONDS_TO_CONFIRM
