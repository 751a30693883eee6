"""Why an answer about a drive, a view or a gap on the table is right or wrong."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil

from robotutor.course.tanks import art
from robotutor.course.tanks.playfield import Flag, aids
from robotutor.course.tanks.playfield.words import flag_name, sentence
from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.picture.marks import arrow, with_pieces
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.rule import Rule
from robotutor.tanks import Battle, Sight
from robotutor.tanks.geometry import RADIUS, SLACK, Point, distance
from robotutor.tanks.setup import START_GAP_CM
from robotutor.tutor.challenges.reason import Reason


@dataclass(frozen=True)
class StraightDrive(Reason):
    """How many steps it takes to drive straight to a flag or a tank, beside how many there are."""

    name: Words
    start: Point
    goal: Point
    gap: float  # how far the tank must go: until it covers the flag, or touches the other tank
    steps: int
    is_ram: bool

    @property
    def needed(self) -> int:
        return max(1, ceil(self.gap - SLACK))

    @property
    def rule(self) -> Rule:
        return Rule.RAM if self.is_ram and self.needed <= self.steps else Rule.TURN

    def sentence(self) -> Words:
        if self.is_ram:
            way = ngettext(
                "It takes {count} step to bump into {goal}.",
                "It takes {count} steps to bump into {goal}.",
                self.needed,
                goal=self.name,
            )
        else:
            way = ngettext(
                "It takes {count} step to reach {goal}.",
                "It takes {count} steps to reach {goal}.",
                self.needed,
                goal=self.name,
            )
        if self.needed > self.steps:
            verdict = _("You only rolled {roll}.", roll=self.steps)
        else:
            verdict = _("You rolled {roll}, so you can make it.", roll=self.steps)
        return joined([way, verdict])

    def drawn(self, scene: Scene) -> Scene:
        """An arrow for each step that there is, from the hull on, as the ruler lies."""
        style = MarkStyle.RIGHT if self.needed <= self.steps else MarkStyle.WRONG
        arrows = (
            arrow([self._at(step), self._at(min(step + 1, self.gap))], style, f"reason:{step}")
            for step in range(min(self.needed, self.steps))
        )
        return with_pieces(scene, *arrows)

    def _at(self, steps: float) -> Point:
        share = (RADIUS + steps) / distance(self.start, self.goal)
        (x, y), (to_x, to_y) = self.start, self.goal
        return art.at((x + (to_x - x) * share, y + (to_y - y) * share))


def why_flag(battle: Battle, flag: Flag) -> Reason:
    """Whether the picked tank has steps enough for a flag. Nothing may stand in its way."""
    start = battle.active.at
    gap = distance(start, flag.at) - RADIUS
    return StraightDrive(flag_name(flag), start, flag.at, gap, battle.steps, is_ram=False)


def why_ram(battle: Battle, name: str) -> Reason | None:
    """Whether the picked tank has steps enough to ram another. Nothing may stand in its way."""
    own = battle.active
    if name == own.name:
        return None
    goal, gap = battle.tank(name).at, battle.gap(own.name, name)
    return StraightDrive(art.tank_name(name), own.at, goal, gap, battle.steps, is_ram=True)


@dataclass(frozen=True)
class _TwoTanks(Reason):
    """A reason about another tank, as the child's own sees it."""

    battle: Battle
    own: str
    other: str

    @property
    def gap(self) -> float:
        return self.battle.gap(self.own, self.other)

    def _told(self, fact: Message) -> Words:
        return sentence(fact.with_values(tank=art.tank_name(self.other)))


class View(_TwoTanks):
    """Whether the other tank is an enemy, and how much of it is seen."""

    @property
    def is_friend(self) -> bool:
        return self.battle.tank(self.own).side == self.battle.tank(self.other).side

    @property
    def sight(self) -> Sight:
        return self.battle.aim(self.own, self.other).sight

    @property
    def rule(self) -> Rule:
        return Rule.WHEN_TO_FIRE if self.is_friend else Rule.COVER

    def sentence(self) -> Words:
        if self.is_friend:
            return self._told(_("{tank} is on your side! You can only fire at a rival's tank."))
        facts = {
            Sight.CLEAR: _("You can see all of {tank}, so you can fire at it."),
            Sight.COVER: _("You can see part of {tank}, and that's enough to fire."),
            Sight.HIDDEN: _("You can't see {tank} at all, so you can't fire at it."),
        }
        return self._told(facts[self.sight])

    def drawn(self, scene: Scene) -> Scene:
        lines = () if self.is_friend else aids.view(self.own, self.other)(self.battle)
        return with_pieces(scene, *lines, beneath=True)


class Closeness(_TwoTanks):
    """Whether the gap to the other tank is less than one step."""

    @property
    def is_close(self) -> bool:
        return self.battle.aim(self.own, self.other).close

    @property
    def rule(self) -> Rule:
        return Rule.CLOSE

    def sentence(self) -> Words:
        if self.is_close:
            return self._told(_("{tank} is less than a step away, so it's close."))
        if self.gap <= 1 + SLACK:
            return self._told(_("{tank} is exactly one step away. Close means less than that."))
        return self._told(_("{tank} is more than a step away, so it isn't close."))

    def drawn(self, scene: Scene) -> Scene:
        return with_pieces(scene, *aids.close_ring(self.own)(self.battle), beneath=True)


class StartGap(_TwoTanks):
    """Whether the gap to the other tank is one at which a battle may start."""

    @property
    def limits(self) -> tuple[float, float]:
        least, most = START_GAP_CM
        return least / self.battle.table.step_cm, most / self.battle.table.step_cm

    @property
    def fits(self) -> bool:
        return self.limits[0] - SLACK <= self.gap <= self.limits[1] + SLACK

    @property
    def rule(self) -> Rule:
        return Rule.BATTLE_START

    def sentence(self) -> Words:
        least, most = self.limits
        if self.fits:
            fact = _("{tank} is fine: it's between {least} and {most} steps away.")
        elif self.gap < least:
            fact = _("{tank} is too near. Tanks start {least} to {most} steps apart.")
        else:
            fact = _("{tank} is too far away. Tanks start {least} to {most} steps apart.")
        return self._told(fact.with_values(least=f"{least:.3g}", most=f"{most:.3g}"))

    def drawn(self, scene: Scene) -> Scene:
        return with_pieces(scene, *aids.ruler(self.own, self.other)(self.battle))


def why_view(battle: Battle, name: str) -> Reason | None:
    """Whether the picked tank may fire at this one."""
    return None if name == battle.active.name else View(battle, battle.active.name, name)


@dataclass(frozen=True)
class OffTheFlag(Reason):
    """The try ended with this tank, the nearest to the flag, not on it."""

    battle: Battle
    name: str
    flag: Flag

    @property
    def rule(self) -> Rule:
        return Rule.STEPS

    def sentence(self) -> Words:
        return _("Your tank isn't on {flag}.", flag=flag_name(self.flag))

    def drawn(self, scene: Scene) -> Scene:
        return with_pieces(scene, *aids.ruler_to(self.name, self.flag)(self.battle), beneath=True)


class InView(_TwoTanks):
    """The other tank sees all or a part of the child's own."""

    @property
    def rule(self) -> Rule:
        return Rule.COVER

    def sentence(self) -> Words:
        if self.battle.aim(self.other, self.own).sight is Sight.COVER:
            return self._told(_("{tank} can still see a bit of you."))
        return self._told(_("{tank} can see your whole tank."))

    def drawn(self, scene: Scene) -> Scene:
        return with_pieces(scene, *aids.view(self.other, self.own)(self.battle), beneath=True)
