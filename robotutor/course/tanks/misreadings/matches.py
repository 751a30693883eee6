"""Wrong beliefs about armies, winners and trophies."""

from __future__ import annotations

from robotutor.course.tanks.playfield.position import with_armour
from robotutor.course.tanks.rulebook import Rulebook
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


class BudgetForEachTank(Rulebook):
    def check_army(self, army: Army, budget: int) -> None:
        check_army(army, cost(army))
        for carried in army:
            check_army((carried,), budget)


class LocatorsAreFree(Rulebook):
    def check_army(self, army: Army, budget: int) -> None:
        free = sum(item.points for carried in army for item in carried if item.is_locator)
        check_army(army, budget + free)


class RammerWinsADraw(Rulebook):
    def in_battle(self, battle: Battle, action: Action) -> Battle:
        after = super().in_battle(battle, action)
        return after if after.tanks else after._replace(tanks=(battle.active,))


class LoserStarts(Rulebook):
    def in_match(self, match: Match, action: Action) -> Match:
        after, winner = super().in_match(match, action), match.battle.winner
        if winner and _begins_a_battle(match, after):
            loser = next(side for side in match.battle.sides if side != winner)
            return after._replace(battle=begin_turn(after.battle, loser))
        return after


class DamageStays(Rulebook):
    def in_match(self, match: Match, action: Action) -> Match:
        after = super().in_match(match, action)
        for tank in match.battle.tanks if _begins_a_battle(match, after) else ():
            after = after._replace(battle=with_armour(after.battle, tank.name, tank.armour))
        return after


class TrophyMustFit(Rulebook):
    def in_match(self, match: Match, action: Action) -> Match:
        after = super().in_match(match, action)
        if isinstance(action, Mount):
            check_army(after.armies[after.battle.sides.index(action.tank[:-1])], BUDGET)
        return after


MISREADINGS = (
    Misreading(
        "budget-for-each-tank",
        Rule.ARMY,
        _("Each tank has the whole budget to itself."),
        _("There is one budget for the whole army. Add up the points on all its tanks."),
        BudgetForEachTank(),
    ),
    Misreading(
        "locators-are-free",
        Rule.ARMY,
        _("A locator costs nothing."),
        _("A locator does not fire, but it costs points like any weapon."),
        LocatorsAreFree(),
    ),
    Misreading(
        "rammer-wins-a-draw",
        Rule.WINNER,
        _("If the last tanks fall together, the rammer wins."),
        _("Ram damage lands on both tanks at once. With no tank left, nobody wins."),
        RammerWinsADraw(),
    ),
    Misreading(
        "tank-loser-starts",
        Rule.BATTLE_START,
        _("The loser starts the next battle."),
        _("That is RoboQuest's way. In Tank Battle the last winner goes first."),
        LoserStarts(),
    ),
    Misreading(
        "damage-stays",
        Rule.TROPHY,
        _("Damage stays for the next battle."),
        _("Tanks are mended between battles. Every one starts with all ten boxes."),
        DamageStays(),
    ),
    Misreading(
        "trophy-must-fit",
        Rule.TROPHY,
        _("A trophy has to fit the budget and the limit of four."),
        _("A trophy is a prize. It goes on top of the budget, and may be a fifth weapon."),
        TrophyMustFit(),
    ),
)
