"""``Lineage``: what a draft follows from, told without a clock, as tablets' clocks are wrong.

A count alone cannot tell, since two devices may each go on from the same draft. So revisions are
counted in runs. A run is the saves that one open page made one after another, under a random mark.
"""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from zlib import crc32

MOST_RUNS = 16  # older ones are forgotten, which can only lead to both drafts being kept
_RUN = "[0-9a-f]{8}:[0-9]{1,15}"
_WRITTEN = re.compile(f"{_RUN}( {_RUN})*")


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "replace"))


def is_lineage(text: str) -> bool:
    """Whether ``Lineage.parse`` can read this."""
    return bool(_WRITTEN.fullmatch(text))


@dataclass(frozen=True)
class Lineage:
    """The runs that led to a draft, oldest first: each one's mark, and its count of revisions."""

    runs: tuple[tuple[str, int], ...] = ()

    @classmethod
    def parse(cls, text: str) -> Lineage:
        """Read what ``str`` wrote, such as "3fa9c1d2:4 77ab01ff:12"."""
        runs = (run.split(":") for run in text.split()[-MOST_RUNS:])
        return cls(tuple((mark, int(count)) for mark, count in runs))

    @classmethod
    def of_text(cls, text: str) -> Lineage:
        """The lineage of a draft that came with none. It is the same on every device."""
        return cls(((f"{checksum(text):08x}", 0),))

    def __str__(self) -> str:
        return " ".join(f"{mark}:{count}" for mark, count in self.runs)

    def follows(self, other: Lineage) -> bool:
        """Whether this draft is known to have been made by going on from the other."""
        return self._reaches(other) and not other._reaches(self)

    def _reaches(self, other: Lineage) -> bool:
        counts = dict(self.runs)
        return all(counts.get(mark, -1) >= count for mark, count in other.runs[-1:])

    def including(self, other: Lineage) -> Lineage:
        """This lineage with the other's runs too, for a draft that takes the other's place."""
        ours, theirs = dict(self.runs), dict(other.runs)
        runs = [(mark, count) for mark, count in theirs.items() if mark not in ours]
        runs += [(mark, max(count, theirs.get(mark, 0))) for mark, count in ours.items()]
        return Lineage(tuple(runs[-MOST_RUNS:]))


class Reviser:
    """Counts the revisions that one open page makes."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def next(self, lineage: Lineage) -> Lineage:
        """The lineage of a draft's next revision.

        A run goes on only from its own last revision, so it never forks, even if a whole disk is
        copied or an old file is opened.
        """
        runs = lineage.runs
        if runs and self._counts.get(runs[-1][0]) == runs[-1][1]:
            runs, (mark, count) = runs[:-1], runs[-1]
        else:
            mark, count = os.urandom(4).hex(), 0
        self._counts[mark] = count + 1
        return Lineage((*runs, (mark, count + 1))[-MOST_RUNS:])
