"""The curve that turns an expert bot's value into the chance to win that a coach may quote."""

from __future__ import annotations

from math import exp, log
from typing import NamedTuple


class Calibration(NamedTuple):
    """A curve from an expert's value to how often good play wins from such a position.

    It works on log-odds. A ``slope`` under 1 tones down an expert that is too sure of a small
    lead, ``bend`` gives a large lead its due again, and a ``shift`` under 0 allows for too much
    hope. It rises as long as neither of the first two is negative.
    ``python -m benchmarks.coach`` fits all three.
    """

    slope: float
    bend: float
    shift: float

    def chance(self, value: float) -> float:
        """The chance to win for this value. A game that is won or lost for certain stays so."""
        if not 0 < value < 1:
            return float(value >= 1)
        lead = log_odds(value)
        return 1 / (1 + exp(-self.slope * lead - self.bend * lead * abs(lead) - self.shift))


def log_odds(chance: float) -> float:
    """The logarithm of a chance's odds, kept within ±8 so that a doubt never rounds away."""
    return max(-8.0, min(log(chance / (1 - chance)), 8.0))
