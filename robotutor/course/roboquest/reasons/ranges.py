"""Why a shot or a flight can, or cannot, reach a cell."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor import roboquest as rq
from robotutor.course.roboquest.playfield.pointing import with_count
from robotutor.course.roboquest.reasons.walks import IsRock
from robotutor.course.roboquest.rulebook import weapon_at
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.scene import Scene
from robotutor.roboquest import ranges
from robotutor.roboquest.cells import offset
from robotutor.rule import Rule
from robotutor.tutor.challenges.reason import Reason


def why_target(state: rq.State, cell: str) -> Reason:
    """The shot that could hit a robot on this cell, or else the first thing that rules it out."""
    if state.board[cell].kind is rq.Kind.ROCK:
        return IsRock(cell)
    weapon = weapon_at(state)
    shot = Range(state.cell, cell, ranges.reach(state.board, state.cell, weapon), weapon)
    if shot.steps > shot.reach:
        return shot
    if weapon.is_blind_at(shot.steps):
        return TooClose(state.cell, cell)
    return InBunker(cell) if ranges.is_sheltered(state.board, cell) else shot


def why_flight(state: rq.State, cell: str) -> Reason:
    """The flight that gets to this cell, or else the first thing that rules it out."""
    if state.board[cell].kind is rq.Kind.ROCK:
        return IsRock(cell)
    if cell == state.cell:
        return AlreadyThere(cell)
    return Range(state.cell, cell, state.tile.number, None)


@dataclass(frozen=True)
class Range(Reason):
    """How far a cell is, beside the reach of a weapon. With no weapon, it is a jetpack's."""

    start: str
    cell: str
    reach: int
    weapon: rq.Weapon | None

    @property
    def steps(self) -> int:
        return sum(offset(self.start, self.cell))

    @property
    def rule(self) -> Rule:
        return self.weapon.rule if self.weapon else Rule.JETPACK

    def sentence(self) -> Words:
        if not self.steps:
            return _("Another robot can stand on {cell} too, and be hit there.", cell=self.cell)
        away = ngettext(
            "It's {count} step from {start} to {cell}.",
            "It's {count} steps from {start} to {cell}.",
            self.steps,
            start=self.start,
            cell=self.cell,
        )
        if self.steps <= self.reach:
            verdict = _("A shot can reach that far.") if self.weapon else _("You can fly there.")
        elif self.weapon is rq.Weapon.ARM:
            verdict = _("The weapon arm only reaches one step.")
        else:
            verdict = _("The range is only {reach}.", reach=self.reach)
        return joined([away, verdict])

    def drawn(self, scene: Scene) -> Scene:
        return with_count(scene, self.start, self.cell, self.reach)


@dataclass(frozen=True)
class TooClose(Reason):
    """The cell is the rocket's own, or one beside it."""

    start: str
    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.ROCKETS

    def sentence(self) -> Words:
        if self.cell == self.start:
            return _("The rocket is on {cell}, and it can't hit its own cell.", cell=self.cell)
        return _("The rocket is right next to {cell}, and that's too close to hit.", cell=self.cell)

    def drawn(self, scene: Scene) -> Scene:
        return with_count(scene, self.start, self.cell, 0)


@dataclass(frozen=True)
class InBunker(Reason):
    """The cell is in range, but it is a bunker."""

    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.BUNKER

    def sentence(self) -> Words:
        return _("There's a bunker on {cell}. Nobody can shoot a robot in there.", cell=self.cell)


@dataclass(frozen=True)
class AlreadyThere(Reason):
    """The cell is the jetpack's own."""

    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.JETPACK

    def sentence(self) -> Words:
        return _("You're already on {cell}. You have to fly somewhere else.", cell=self.cell)


@dataclass(frozen=True)
class NotFired(Reason):
    """The robot had a shot from ``start`` at the one on ``cell``, and did not take it."""

    start: str
    cell: str

    @property
    def rule(self) -> Rule:
        return Rule.ONE_ACTION

    def sentence(self) -> Words:
        return _("You had a shot from {cell}, but you didn't take it.", cell=self.start)
