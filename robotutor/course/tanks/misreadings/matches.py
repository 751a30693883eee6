"""Wrong beliefs about armies, winners and trophies."""

from __future__ import annotations

from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.rulebook import TankRulebook
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import (
    BUDGET,
    Action,
    Army,
    Battle,
    Match,
    Mount,
    Phase,
    check_army,
    cost,
)
from robotutor.tanks.turns import begin_turn
from robotutor.tutor.challenges import Misreading


def _begins_a_battle(before: Match, after: Match) -> bool:
    return before.battle.phase is Phase.OVER and after.battle.phase is not Phase.OVER


class BudgetForEachTank(Misreading, TankRulebook):
    name, rule = "budget-for-each-tank", Rule.ARMY
    belief = _("Each tank has the whole budget to itself.")
    reply = _("There is one budget for the whole army. Add up the points on all its tanks.")

    def check_army(self, army: Army, budget: int) -> None:
        check_army(army, cost(army))
        for carried in army:
            check_army((carried,), budget)


class LocatorsAreFree(Misreading, TankRulebook):
    name, rule = "locators-are-free", Rule.ARMY
    belief = _("A locator costs nothing.")
    reply = _("A locator doesn't fire, but you still have to pay for it.")

    def check_army(self, army: Army, budget: int) -> None:
        free = sum(item.points for carried in army for item in carried if item.is_locator)
        check_army(army, budget + free)


class RammerWinsADraw(Misreading, TankRulebook):
    name, rule = "rammer-wins-a-draw", Rule.WINNER
    belief = _("If the last tanks fall together, the rammer wins.")
    reply = _("A ram hurts both tanks at the same moment. If no tanks are left, nobody wins.")

    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after = super().in_battle(battle, action)
        return after if after.tanks else after._replace(tanks=(battle.active,))


class LoserStarts(Misreading, TankRulebook):
    name, rule = "tank-loser-starts", Rule.BATTLE_START
    belief = _("The loser starts the next battle.")
    reply = _("That's how it goes in RoboQuest. In Tank Battle, the last winner goes first.")

    def in_match(self, match: Match, action: Action) -> Match:
        after, winner = super().in_match(match, action), match.battle.winner
        if winner and _begins_a_battle(match, after):
            loser = next(side for side in match.battle.sides if side != winner)
            return after._replace(battle=begin_turn(after.battle, loser))
        return after


class DamageStays(Misreading, TankRulebook):
    name, rule = "damage-stays", Rule.TROPHY
    belief = _("Damage stays for the next battle.")
    reply = _("Tanks are mended between battles. Every one starts with all ten boxes.")

    def in_match(self, match: Match, action: Action) -> Match:
        after = super().in_match(match, action)
        for tank in match.battle.tanks if _begins_a_battle(match, after) else ():
            after = after._replace(battle=with_armour(after.battle, tank.name, tank.armour))
        return after


class TrophyMustFit(Misreading, TankRulebook):
    name, rule = "trophy-must-fit", Rule.TROPHY
    belief = _("A trophy has to fit the budget and the limit of four.")
    reply = _("A trophy is a prize. It costs no points, and it can even be a fifth weapon.")

    def in_match(self, match: Match, action: Action) -> Match:
        after = super().in_match(match, action)
        if isinstance(action, Mount):
            check_army(after.armies[after.battle.sides.index(action.tank[:-1])], BUDGET)
        return after


MISREADINGS: tuple[Misreading, ...] = (
    BudgetForEachTank(),
    LocatorsAreFree(),
    RammerWinsADraw(),
    LoserStarts(),
    DamageStays(),
    TrophyMustFit(),
)
