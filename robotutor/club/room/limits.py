"""How much a room takes. Each limit is well above what a club brings."""

from __future__ import annotations

from time import monotonic

MOST_CHILDREN = 100
MOST_DEVICES = 20  # for one child; a new address counts as a new device, so the oldest gives way
MOST_CLAIMS = 100  # devices that wait for the teacher
SECONDS_TO_CONFIRM = 600

MOST_WORK_BYTES = 6_000_000  # in one request
MOST_OTHER_BYTES = 200_000
MOST_WORK_LETTERS = 2_500_000  # kept for one child, as on a device
MOST_ENTRIES = 5_000  # stars, counts and drafts of one child
LONGEST_KEY = 300  # of a lesson or a draft
LONGEST_BOT_NAME = 60

REQUESTS_A_SECOND = 10  # from one device
JOINS_A_SECOND = 10  # from the whole room
SECONDS_OF_BURST = 20


class RateLimit:
    """Allows so many things a second, and a burst of what a few seconds would allow."""

    def __init__(self, a_second: int) -> None:
        self._a_second = a_second
        self._allowed = float(a_second * SECONDS_OF_BURST)
        self._counted_at = monotonic()

    def allows_one(self) -> bool:
        """Whether one more may be done now. If so, it is counted."""
        now = monotonic()
        earned = (now - self._counted_at) * self._a_second
        self._allowed = min(self._allowed + earned, self._a_second * SECONDS_OF_BURST)
        self._counted_at = now
        if self._allowed < 1:
            return False
        self._allowed -= 1
        return True
