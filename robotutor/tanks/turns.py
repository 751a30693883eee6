"""T2, T3, T10 and T13: who goes when, and how a battle ends."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import events
from robotutor.tanks.actions import EndTurn, Pick
from robotutor.tanks.events import Event, Events
from robotutor.tanks.pieces import Phase, armour_left

if TYPE_CHECKING:
    from robotutor.tanks.battle import Battle, Outcome


def draw_lot(battle: Battle, roll: Roll) -> Outcome:
    """T2: each side rolls a die, and the highest goes first. Those who tie roll again."""
    faces = (*battle.faces, roll.face)
    drawn = events.LotDrawn(battle.side, roll.face)
    if len(faces) < len(battle.rolling):
        return battle._replace(faces=faces, side=battle.rolling[len(faces)]), (drawn,)
    best = tuple(
        side for side, face in zip(battle.rolling, faces, strict=True) if face == max(faces)
    )
    if len(best) > 1:
        return battle._replace(faces=(), rolling=best, side=best[0]), (drawn, events.LotsTied(best))
    return begin_turn(battle, best[0]), (drawn, events.GoesFirst(best[0]))


def begin_turn(battle: Battle, side: str, acted: tuple[str, ...] = ()) -> Battle:
    """T3: the side picks a tank. With only one to pick from, it goes straight to the roll."""
    ready = [tank.name for tank in battle.tanks if tank.side == side and tank.name not in acted]
    phase, picked = (Phase.STEPS, ready[0]) if len(ready) == 1 else (Phase.PICK, None)
    return battle.afresh(phase, side, picked, acted)


def pick(battle: Battle, action: Pick) -> Outcome:
    """T3: pick one tank before rolling."""
    tank = battle.tank(action.tank)
    if tank.side != battle.side:
        raise Refusal(Rule.TURN, _("That's not your tank! Pick one of your own."), [tank.name])
    if tank.name in battle.acted:
        raise Refusal(Rule.TURN, _("That tank has had its go. Pick another one."), [tank.name])
    return battle._replace(phase=Phase.STEPS, picked=tank.name), (events.Picked(tank.name),)


def roll_steps(battle: Battle, roll: Roll) -> Outcome:
    """T3: the roll is the most steps that the tank can take."""
    rolled = events.StepsRolled(battle.active.name, roll.face)
    return battle._replace(phase=Phase.ACT, steps=roll.face), (rolled,)


def end_turn(battle: Battle, _action: EndTurn | None = None) -> Outcome:
    """T3: play passes to the next side that has a tank."""
    if battle.rules.all_tanks_act and battle.picked:
        acted = (*battle.acted, battle.picked)
        if any(tank.name not in acted for tank in battle.tanks_of(battle.side)):
            return begin_turn(battle, battle.side, acted), ()
    seat = battle.sides.index(battle.side) + 1
    following = next(filter(battle.tanks_of, battle.sides[seat:] + battle.sides[:seat]))
    return begin_turn(battle, following), (events.TurnEnded(battle.side),)


def deal(battle: Battle, damage: Mapping[str, int]) -> Outcome:
    """T10: take damage off the named tanks' armour, all at once.

    Wrecks leave the table, which may end the battle.
    """
    tanks = []
    happened: list[Event] = []
    for tank in battle.tanks:
        if taken := damage.get(tank.name):
            tank = tank._replace(armour=armour_left(tank.armour, taken))
            happened.append(events.Damaged(tank.name, tank.at, taken, tank.armour))
        if tank.armour:
            tanks.append(tank)
        else:
            happened.append(events.Destroyed(tank.name, tank.at))
    after = battle._replace(tanks=tuple(tanks))
    if len(tanks) == len(battle.tanks):
        return after, tuple(happened)
    after, ending = _judged(after)
    return after, (*happened, *ending)


def _judged(battle: Battle) -> tuple[Battle, Events]:
    """T13: the last side with a tank wins. If the last tanks go together, it is a draw."""
    left = sum(bool(battle.tanks_of(side)) for side in battle.sides)
    practising_alone = left == len(battle.sides) == 1
    if left > 1 or practising_alone:
        return battle, ()
    over = battle.afresh(Phase.OVER, battle.side)
    return over, (events.BattleEnded(over.winner),)
