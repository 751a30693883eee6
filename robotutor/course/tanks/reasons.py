"""Why an answer about tanks, flags or armies is right or wrong: as facts, words and drawings."""

from __future__ import annotations

from dataclasses import dataclass
from math import ceil

from robotutor.course.tanks import art
from robotutor.course.tanks.garage import Garage
from robotutor.course.tanks.playfield import Flag, aids
from robotutor.course.tanks.playfield.words import SIDE_NAMES, flag_name, sentence
from robotutor.dice import FACES
from robotutor.errors import Refusal
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import arrow, with_pieces
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.rule import Rule
from robotutor.tanks import Army, Battle, Sight, check_army
from robotutor.tanks.geometry import RADIUS, SLACK, Point, distance
from robotutor.tanks.setup import START_GAP_CM
from robotutor.tutor.challenges.reason import Reason


def _about(name: Words, fact: Words) -> Words:
    return joined([sentence(name), fact], ": ")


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
                "it takes {count} step to touch it.",
                "it takes {count} steps to touch it.",
                self.needed,
            )
        else:
            way = ngettext(
                "it takes {count} step to get there.",
                "it takes {count} steps to get there.",
                self.needed,
            )
        if self.needed > self.steps:
            verdict = _("You rolled only {roll}.", roll=self.steps)
        else:
            verdict = _("You rolled {roll}, and that is enough.", roll=self.steps)
        return joined([_about(self.name, way), verdict])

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

    def _told(self, fact: Words) -> Words:
        return _about(art.tank_name(self.other), fact)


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
            return self._told(_("it is your own tank. You fire only at enemies."))
        facts = {
            Sight.CLEAR: _("you see all of it, so you may fire."),
            Sight.COVER: _("you see a part of it, and that is enough to fire."),
            Sight.HIDDEN: _("you see none of it, so you cannot fire."),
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
            return self._told(_("the gap is less than one step, so it is close."))
        if self.gap <= 1 + SLACK:
            return self._told(_("the gap is exactly one step. Close means less than that."))
        return self._told(_("the gap is more than one step, so it is not close."))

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
            fact = _("the gap is between {least} and {most} steps, so it stands well.")
        elif self.gap < least:
            fact = _("it is too near. The gap must be {least} to {most} steps.")
        else:
            fact = _("it is too far away. The gap must be {least} to {most} steps.")
        return self._told(fact.with_values(least=f"{least:.3g}", most=f"{most:.3g}"))

    def drawn(self, scene: Scene) -> Scene:
        return with_pieces(scene, *aids.ruler(self.own, self.other)(self.battle))


def why_view(battle: Battle, name: str) -> Reason | None:
    """Whether the picked tank may fire at this one."""
    return None if name == battle.active.name else View(battle, battle.active.name, name)


@dataclass(frozen=True)
class Load(Reason):
    """What one tank of an army carries, and whether T1 allows that."""

    name: str
    alone: Army  # the tank, as an army by itself
    budget: int

    @property
    def fault(self) -> Words:
        try:
            check_army(self.alone, self.budget)
        except Refusal as refusal:
            return refusal.message
        return ""

    @property
    def rule(self) -> Rule:
        return Rule.ARMY

    def sentence(self) -> Words:
        guns = sum(not weapon.is_locator for weapon in self.alone[0])
        carried = ngettext(
            "it has {count} weapon that can fire.", "it has {count} weapons that can fire.", guns
        )
        allowed: list[Words] = [_("That is allowed.")]
        if guns < len(self.alone[0]):
            allowed.append(_("A locator is not one of the four."))
        return joined([_about(art.tank_name(self.name), carried), self.fault or joined(allowed)])


def why_load(garage: Garage, name: str) -> Reason | None:
    """Whether this tank of the garage's army keeps the rules."""
    for number, carried in enumerate(garage.army):
        if garage.tank_name(number) == name:
            return Load(name, (carried,), garage.budget)
    return None


@dataclass(frozen=True)
class Price(Reason):
    """The sum of the points of all that an army carries. ``budget`` is given if it matters."""

    army: Army
    budget: int | None = None

    @property
    def points(self) -> list[int]:
        return [weapon.points for carried in self.army for weapon in carried]

    @property
    def rule(self) -> Rule:
        return Rule.ARMY

    def sentence(self) -> Words:
        total, added = sum(self.points), " + ".join(map(str, self.points))
        said = _("Add up all the coins: {added} = {total}.", added=added, total=total)
        if self.budget is None:
            return said
        if total > self.budget:
            return joined([said, _("That is more than {budget}.", budget=self.budget)])
        return joined([said, _("That is not more than {budget}.", budget=self.budget)])


@dataclass(frozen=True)
class WorstRam(Reason):
    """What the worst die of a ram leaves of so many boxes."""

    boxes: int

    @property
    def left(self) -> int:
        return max(0, self.boxes - max(FACES))

    @property
    def rule(self) -> Rule:
        return Rule.RAM

    def sentence(self) -> Words:
        if self.left:
            said = _("A roll of 6 leaves {left} of {boxes}. But fewer boxes are enough too.")
        else:
            said = _("A roll of 6 leaves 0 of {boxes}, and that tank is destroyed.")
        return said.with_values(left=self.left, boxes=self.boxes)


@dataclass(frozen=True)
class NextStart(Reason):
    """Who goes first after a battle that this side won, or after a draw."""

    winner: str | None

    @property
    def rule(self) -> Rule:
        return Rule.BATTLE_START

    def sentence(self) -> Words:
        if self.winner is None:
            return _("The battle was a draw. With no winner to go first, they draw lots.")
        return _("{side} won the battle, and the winner goes first.", side=SIDE_NAMES[self.winner])
