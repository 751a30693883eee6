"""The expert's choices with their reasons, for a coach to put into words."""

from __future__ import annotations

from enum import StrEnum
from fractions import Fraction
from typing import Final

from robotutor import odds
from robotutor.bots.advice import Advice
from robotutor.bots.tanks.expert import best_plan, expert, unfired, value_of
from robotutor.bots.tanks.openings import openings
from robotutor.game import DICE
from robotutor.tanks import (
    Action,
    Battle,
    Drive,
    EndTurn,
    Fire,
    Keep,
    Match,
    Mount,
    NextBattle,
    Phase,
    Pick,
    PutAside,
    Reroll,
    Take,
    Tank,
    Weapon,
)
from robotutor.tanks.geometry import Point, distance
from robotutor.tanks.match import battle_of

_Why = tuple["Reason", Fraction | None, str | None]


class Reason(StrEnum):
    """A code for why the expert values a choice as it does.

    Beside each is what ``Advice.chance`` is the chance of, if it has one. That is only where the
    chance is exact, and holds after this very action. ``Advice.place`` is the tank that is meant.
    """

    PICK = "pick"  # this tank has the best turn ahead of it
    FIRE = "fire"  # at least one die of the unfired weapons hits
    FINISH = "finish"  # the unfired weapons destroy the target
    GET_CLOSE = "get-close"  # one die hits, from where this step ends
    GET_VIEW = "get-view"  # one die hits, from where this step ends
    TOWARDS_SHOT = "towards-shot"  # the place to fire from is further on
    RAM = "ram"  # the rammer survives it
    RAM_TO_FINISH = "ram-to-finish"  # the other tank is destroyed
    TOWARDS_RAM = "towards-ram"  # a later step rams
    HIDE = "hide"  # towards where the nearest enemy is less likely to get a clear shot
    KEEP_AWAY = "keep-away"  # towards where the nearest enemy is less likely to get close
    ADVANCE = "advance"  # nearer to the enemy, for the next turn
    STAY = "stay"
    REROLL = "reroll"  # the new die hits
    KEEP = "keep"
    TROPHY = "trophy"
    MOUNT = "mount"
    PUT_ASIDE = "put-aside"
    NEXT_BATTLE = "next-battle"


_PLAIN: Final = {
    Pick: Reason.PICK,
    EndTurn: Reason.STAY,
    Keep: Reason.KEEP,
    Take: Reason.TROPHY,
    Mount: Reason.MOUNT,
    PutAside: Reason.PUT_ASIDE,
    NextBattle: Reason.NEXT_BATTLE,
}


def advise(state: Battle | Match, *, others: bool = True) -> list[Advice]:
    """Advice on the expert's own choice, then on the other listed actions, best first.

    The list is empty when the dice decide.

    A step that the expert did not think of may look a shade better; it is shown as equal.
    Weighing the ``others`` is most of the work.
    """
    if state.decider in (DICE, None):
        return []
    chosen = expert(state)
    first = advice_on(state, chosen)
    listed = (action for action in (state.actions() if others else ()) if action != chosen)
    weighed = (advice_on(state, action) for action in listed)
    rest = [advice._replace(value=min(advice.value, first.value)) for advice in weighed]
    return [first, *sorted(rest, key=lambda advice: -advice.value)]


def advice_on(state: Battle | Match, action: Action) -> Advice:
    """The expert's value and reason for any legal action."""
    reason, chance, place = _why(battle_of(state), action)
    return Advice(action, value_of(state, action), reason, chance, place=place)


def _why(battle: Battle, action: Action) -> _Why:
    if isinstance(action, Fire):
        bonus = battle.aim(battle.active.name, action.target).modifier
        return _firing(unfired(battle), battle.tank(action.target), bonus)
    if isinstance(action, Reroll) and battle.shot:
        return Reason.REROLL, _one_die(battle.shot.modifier), battle.shot.target
    if not isinstance(action, Drive):
        return _PLAIN[type(action)], None, getattr(action, "tank", None)
    after, _events = battle.apply(action)
    if after.phase is Phase.RAM:
        return _ramming(battle.active, battle.tank(after.rolling[1]))
    if len(battle.sides) == 1:
        return Reason.ADVANCE, None, None
    return _driving(battle, after)


def _firing(weapons: tuple[Weapon, ...], target: Tank, bonus: int) -> _Why:
    damage = odds.volley(weapons, near=bonus > 0, cover=bonus < 0)
    if deadly := sum(chance for hit, chance in damage.items() if hit >= target.armour):
        return Reason.FINISH, Fraction(deadly), target.name
    return Reason.FIRE, 1 - damage[0], target.name


def _ramming(tank: Tank, other: Tank) -> _Why:
    ending = odds.ram(tank.armour, other.armour)
    if other.side != tank.side and (deadly := ending["win"] + ending["both"]):
        return Reason.RAM_TO_FINISH, deadly, other.name
    return Reason.RAM, ending["win"] + ending["neither"], other.name


def _driving(battle: Battle, after: Battle) -> _Why:
    tank, plan = battle.active, best_plan(after)
    if plan.target is not None:
        target = battle.tanks[plan.target].name
        if plan.spot != after.active.at:
            return Reason.TOWARDS_SHOT, None, target
        reason = Reason.GET_CLOSE if plan.modifier > 0 else Reason.GET_VIEW
        return reason, _one_die(plan.modifier), target
    if plan.rammed is not None:
        return Reason.TOWARDS_RAM, None, battle.tanks[plan.rammed].name
    enemy = min(battle.enemies_of(tank.side), key=lambda each: distance(each.at, plan.rest))
    for reason, bonus in (Reason.HIDE, 0), (Reason.KEEP_AWAY, 1):
        safe = _kept_below(bonus, battle, enemy, plan.rest)
        if safe > _kept_below(bonus, battle, enemy, tank.at):
            return reason, None, enemy.name
    return Reason.ADVANCE, None, enemy.name


def _kept_below(bonus: int, battle: Battle, enemy: Tank, at: Point) -> Fraction:
    """The share of an enemy's rolls that, as far as the expert sees, fall short of this bonus."""
    found = [opening.modifier for opening in openings(battle.table, enemy.at, at)]
    return Fraction(sum(modifier is None or modifier < bonus for modifier in found), len(found))


def _one_die(bonus: int) -> Fraction:
    return odds.shot(1, near=bonus > 0, cover=bonus < 0)[1]
