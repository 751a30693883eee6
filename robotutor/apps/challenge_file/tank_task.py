"""The task of a written tank challenge, with a guide that keeps the solver's search short."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from math import inf

from robotutor.apps.challenge_file.wall_corners import CornerField, corners_of
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.tanks import Battle
from robotutor.tanks.geometry import RADIUS, SLACK, WIDTH, distance
from robotutor.tutor.challenges import Challenge, Do
from robotutor.tutor.challenges.do import DoAttempt
from robotutor.tutor.challenges.solver import TryState

_GRAIN = 0.3  # places within one square of this side are much alike
_LEEWAY = 10 * SLACK  # each step may be a hair longer than one


@dataclass(frozen=True)
class DrivingGuide:
    """The solver's ``Guide`` on a table.

    ``places`` has the flag for each aim that is to reach one, and None for each that is to ram. Its
    keys number the aims in order.
    """

    places: Mapping[int, Flag | None]

    def left(self, try_state: TryState) -> float:
        battle: Battle = try_state.state
        if battle.picked is None:
            return 0
        unmet = (flag for aim, flag in self.places.items() if aim not in try_state.passed)
        far = max((_way_to(battle, flag) - _LEEWAY for flag in unmet), default=0)
        return inf if far > battle.steps else max(far, 0)

    def likeness(self, try_state: TryState) -> Hashable:
        battle: Battle = try_state.state
        if battle.picked is None:
            return try_state
        own = battle.active
        x, y = own.at
        # A tank that is in line with a wall's side may fit a gap which its neighbours do not.
        lines = [corner.beside for corner in corners_of(battle.table)]
        column = (
            x if any(abs(x - line[0]) < SLACK for line in lines) else (x // _GRAIN + 0.5) * _GRAIN
        )
        row = y if any(abs(y - line[1]) < SLACK for line in lines) else (y // _GRAIN + 0.5) * _GRAIN
        tanks = tuple(own._replace(at=(column, row)) if it is own else it for it in battle.tanks)
        return try_state._replace(state=battle._replace(tanks=tanks, steps=0))


def _way_to(battle: Battle, flag: Flag | None) -> float:
    """How far the tank must drive at the least, to cover the flag or else to touch a tank."""
    own = battle.active
    if flag is None:
        others = (distance(own.at, tank.at) for tank in battle.tanks if tank is not own)
        return min(others, default=inf) - WIDTH
    is_covered = any(flag.is_under(tank.at) for tank in battle.tanks_of(own.side))
    return 0 if is_covered else distance(own.at, flag.at) - RADIUS


@dataclass(frozen=True)
class TankTask(Do):
    """A ``Do`` task that is played on a ``CornerField``, and solved with a ``DrivingGuide``."""

    places: Mapping[int, Flag | None] = field(default_factory=dict, compare=False)

    def attempt(self, challenge: Challenge) -> DoAttempt:
        attempt = DoAttempt(challenge, self)
        usual = attempt.field
        assert isinstance(usual, TankField)
        attempt.field = CornerField(
            usual.flags, usual.drawn_aids, usual.steering, usual.foretold, usual.circles
        )
        attempt.scenario = replace(attempt.scenario, guide=DrivingGuide(self.places))
        return attempt
