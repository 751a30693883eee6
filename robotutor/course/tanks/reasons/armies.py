"""Why an answer about an army is right or wrong."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor.course.tanks import art
from robotutor.course.tanks.garage import Garage
from robotutor.course.tanks.playfield.words import sentence
from robotutor.errors import Refusal
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import tag, with_pieces
from robotutor.picture.scene import Scene
from robotutor.rule import Rule
from robotutor.tanks import Army, check_army, cost
from robotutor.tutor.challenges.reason import Reason

_SUM_INSET = 50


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
            "{tank} has {count} weapon that can fire.",
            "{tank} has {count} weapons that can fire.",
            guns,
            tank=art.tank_name(self.name),
        )
        allowed: list[Words] = [_("That's fine.")]
        if guns < len(self.alone[0]):
            allowed.append(_("The locator doesn't count as one of the four."))
        return joined([sentence(carried), self.fault or joined(allowed)])


def why_load(garage: Garage, name: str) -> Reason | None:
    """Whether this tank of the garage's army keeps the rules."""
    for number, carried in enumerate(garage.army):
        if garage.tank_name(number) == name:
            return Load(name, (carried,), garage.budget)
    return None


@dataclass(frozen=True)
class Price(Reason):
    """The sum of the points of all that an army carries. ``budget`` is given if it matters."""

    garage: Garage
    budget: int | None = None

    @property
    def points(self) -> list[int]:
        return [weapon.points for carried in self.garage.army for weapon in carried]

    @property
    def rule(self) -> Rule:
        return Rule.ARMY

    def sentence(self) -> Words:
        total, added = sum(self.points), " + ".join(map(str, self.points))
        said = _("Add up all the coins: {added} = {total}.", added=added, total=total)
        if self.budget is None:
            return said
        if total > self.budget:
            return joined([said, _("That's more than {budget}.", budget=self.budget)])
        return joined([said, _("That fits a budget of {budget}.", budget=self.budget)])

    def drawn(self, scene: Scene) -> Scene:
        """What each tank costs, at the end of its row."""
        for tank, carried in enumerate(self.garage.army):
            if row := scene.spot(self.garage.tank_name(tank)):
                x, y = row.x + row.width - _SUM_INSET, row.centre[1]
                scene = with_pieces(scene, tag(f"= {cost((carried,))}", x, y, key=f"sum:{tank}"))
        return scene


@dataclass(frozen=True)
class _ArmyCount(Reason):
    """Something that can be counted in an army, beside how many were ``wanted``."""

    garage: Garage
    wanted: int

    @property
    def rule(self) -> Rule:
        return Rule.ARMY


class TankCount(_ArmyCount):
    """The army has another number of tanks than was wanted."""

    def sentence(self) -> Words:
        return ngettext(
            "Your army has {count} tank, but it needs {wanted}.",
            "Your army has {count} tanks, but it needs {wanted}.",
            len(self.garage.army),
            wanted=self.wanted,
        )


class TooFewDice(_ArmyCount):
    """The army rolls fewer dice than were wanted."""

    def sentence(self) -> Words:
        return _("That's not enough. You need {wanted}.", wanted=self.wanted)


class PointsLeft(_ArmyCount):
    """The army costs less than was wanted."""

    def sentence(self) -> Words:
        return ngettext(
            "You still have {count} point to spend.",
            "You still have {count} points to spend.",
            self.wanted - cost(self.garage.army),
        )
