"""Wrong beliefs about turns and steps."""

from __future__ import annotations

from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.playfield.steering import length_of
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import (
    Action,
    Battle,
    Drive,
    EndTurn,
    Phase,
    Pick,
    events,
)
from robotutor.tanks.table import Obstacle
from robotutor.tutor.challenges import Misreading


class WholeRoll(Misreading, TankRulebook):
    name, rule = "tank-whole-roll", Rule.TURN
    belief = _("A tank must drive its whole roll.")
    reply = _("That's how robots walk. A tank can stop early, or not drive at all.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, EndTurn) and battle.steps:
            raise self.forbidden()
        return super().in_battle(battle, action)


class SwapsTanks(Misreading, TankRulebook):
    name, rule = "tank-swap", Rule.TURN
    belief = _("The roll can be shared between tanks.")
    reply = _(
        "You can't share the steps. Only the tank you picked before the roll drives and fires."
    )

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Pick) and battle.phase is Phase.ACT:
            return battle._replace(picked=action.tank, fired=())
        return super().in_battle(battle, action)


class ShortStepsAddUp(Misreading, TankRulebook):
    name, rule = "short-steps-add-up", Rule.STEPS
    belief = _("Two half steps cost one step.")
    reply = _("Short steps don't add up. Even a tiny step uses up a whole one.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after = super().in_battle(battle, action)
        if isinstance(action, Drive) and after.phase is Phase.ACT:
            return after._replace(steps=battle.steps - length_of(action))  # type: ignore[arg-type]
        return after


class StraightOnly(Misreading, TankRulebook):
    name, rule = "tank-no-slants", Rule.STEPS
    belief = _("Tanks cannot drive on a slant.")
    reply = _("The table has no cells. A tank can drive in any direction, even diagonally.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Drive) and action.across and action.down:
            raise self.forbidden()
        return super().in_battle(battle, action)


class WallsHurt(Misreading, TankRulebook):
    name, rule = "walls-hurt", Rule.STEPS
    belief = _("Driving into a wall does damage.")
    reply = _("A wall just stops you. It doesn't hurt your armour.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after, happened = battle.apply(action)
        for event in happened:
            if isinstance(event, events.Drove) and event.stopped_by is Obstacle.WALL:
                return with_armour(after, event.tank, after.tank(event.tank).armour - 1)
        return after


MISREADINGS: tuple[Misreading, ...] = (
    WholeRoll(),
    SwapsTanks(),
    ShortStepsAddUp(),
    StraightOnly(),
    WallsHurt(),
)
