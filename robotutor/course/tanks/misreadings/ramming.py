"""Wrong beliefs about rams."""

from __future__ import annotations

from fractions import Fraction

from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import (
    ARMOUR,
    Action,
    Battle,
    Drive,
    Fire,
    Phase,
    Roll,
)
from robotutor.tutor.challenges import Misreading


def _last_die_of_ram(battle: Battle) -> bool:
    return battle.phase is Phase.RAM and len(battle.faces) == 1


class RamHurtsTheOther(Misreading, TankRulebook):
    name, rule = "ram-hurts-the-other", Rule.RAM
    belief = _("In a ram, my die is the damage to the other tank.")
    reply = _("A ram isn't like a shot. Your die hurts your own tank, and their die hurts theirs.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Roll) and _last_die_of_ram(battle):
            battle, action = battle._replace(faces=(action.face,)), Roll(battle.faces[0])
        return super().in_battle(battle, action)


class RammerIsSafe(Misreading, TankRulebook):
    name, rule = "rammer-is-safe", Rule.RAM
    belief = _("The tank that rams takes no damage.")
    reply = _("A ram hurts both tanks. The one that drove in loses boxes too.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        return super().in_battle(
            battle._replace(faces=(0,)) if _last_die_of_ram(battle) else battle, action
        )

    def ram(self, battle: Battle, rammer: str, other: str) -> dict[str, Fraction]:
        return super().ram(with_armour(battle, rammer, ARMOUR), rammer, other)


class FriendsOnlyBump(Misreading, TankRulebook):
    name, rule = "friends-only-bump", Rule.RAM
    belief = _("Touching a friend is no ram.")
    reply = _("Your own tanks are made of metal too! Touching any tank is a ram.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after = super().in_battle(battle, action)
        if isinstance(action, Drive) and {after.tank(name).side for name in after.rolling} == {
            after.side
        }:
            return after._replace(phase=Phase.ACT, rolling=())
        return after


class FiresInContact(Misreading, TankRulebook):
    name, rule = "fire-in-contact", Rule.IN_CONTACT
    belief = _("Tanks that touch may fire.")
    reply = _("There's no room to shoot! A tank can't fire while it's touching another one.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        if isinstance(action, Fire) and battle.picked and battle.touching(battle.picked):
            return battle
        return super().in_battle(battle, action)


class OneRamForEachTouch(Misreading, TankRulebook):
    name, rule = "one-ram-for-each-touch", Rule.IN_CONTACT
    belief = _("Tanks that already touch cannot ram again.")
    reply = _("You don't need a run-up. Pushing a tank you're already touching is another ram.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after = super().in_battle(battle, action)
        if isinstance(action, Drive) and after.rolling and battle.touching(after.rolling[0]):
            return battle
        return after


MISREADINGS: tuple[Misreading, ...] = (
    RamHurtsTheOther(),
    RammerIsSafe(),
    FriendsOnlyBump(),
    FiresInContact(),
    OneRamForEachTouch(),
)
