"""Misreadings of guards, damage and repair: R20-R23."""

from __future__ import annotations

from robotutor.course.roboquest.rulebook import RoboQuestRulebook
from robotutor.i18n import _
from robotutor.roboquest import Action, Phase, Repair, Roll, Side, State
from robotutor.roboquest.effects import damage
from robotutor.roboquest.tiles import GUARDS
from robotutor.rule import Rule
from robotutor.tutor.challenges import Misreading


class EqualBeatsArmour(Misreading, RoboQuestRulebook):
    name, rule = "equal-beats-armour", Rule.GUARDS
    belief = _("A die equal to a guard's armour switches it off.")
    reply = _("Matching the guard's armour isn't enough. You have to roll higher.")

    def play(self, state: State, action: Action) -> State:
        equal = state.phase is Phase.DUEL_ROLL and action == Roll(state.tile.number)
        return state._replace(phase=Phase.ACT) if equal else super().play(state, action)


class EveryShellHurts(Misreading, RoboQuestRulebook):
    name, rule = "every-shell-hurts", Rule.GUARDS
    belief = _("Each shell that hits takes a part.")
    reply = _("However many shells hit, a guard only knocks off one part.")

    def play(self, state: State, action: Action) -> State:
        again = state.phase is Phase.SHELL_ROLL and state.shell_hit
        hit = isinstance(action, Roll) and action.face >= (state.needed or 0)
        if again and hit and len(state.robot.missing_arms) < 2:
            state = damage(state, state.side, [])
        return super().play(state, action)


class GuardsFireAtPassers(Misreading, RoboQuestRulebook):
    name, rule = "guards-fire-at-passers", Rule.GUARDS
    belief = _("A guard fires at a robot that walks through.")
    reply = _("Guards only fire if you stop on them. Walking through is safe.")

    def play(self, state: State, action: Action) -> State:
        after = super().play(state, action)
        passing = after.phase is Phase.WALK and after.came_from and after.tile.kind in GUARDS
        return damage(after, after.side, []) if passing and after.robot.can_work_guns else after


class WeaponArmFirst(Misreading, RoboQuestRulebook):
    name, rule = "weapon-arm-first", Rule.DAMAGE
    belief = _("The first hit takes the weapon arm.")
    reply = _("The free arm always goes first. The weapon arm is second.")

    def play(self, state: State, action: Action) -> State:
        after = super().play(state, action)
        for side, was, now in zip(
            Side, (state.red, state.blue), (after.red, after.blue), strict=True
        ):
            if was and now and not was.missing_arms and now.missing_arms:
                after = after.with_robot(side, now._replace(free_arm=True, weapon_arm=False))
        return after


class WholeRepairAtOnce(Misreading, RoboQuestRulebook):
    name, rule = "whole-repair-at-once", Rule.REPAIR
    belief = _("The base gives back every part in one turn.")
    reply = _("Repairs take time. Your base gives you just one part each turn.")

    def play(self, state: State, action: Action) -> State:
        after = super().play(state, action)
        if isinstance(action, Repair) and state.on_own_base:
            return after.with_robot(
                state.side, state.robot._replace(free_arm=True, weapon_arm=True)
            )
        return after


class FactoryNeedsMore(Misreading, RoboQuestRulebook):
    name, rule = "factory-needs-more", Rule.FACTORY
    belief = _("A factory needs a die above its number.")
    reply = _("A factory is kinder than a guard. Rolling the number on it is enough.")

    def play(self, state: State, action: Action) -> State:
        equal = state.phase is Phase.FACTORY_ROLL and action == Roll(state.tile.number)
        return super().play(state, Roll(1) if equal else action)


MISREADINGS: tuple[Misreading, ...] = (
    EqualBeatsArmour(),
    EveryShellHurts(),
    GuardsFireAtPassers(),
    WeaponArmFirst(),
    WholeRepairAtOnce(),
    FactoryNeedsMore(),
)
