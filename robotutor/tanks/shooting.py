"""Firing, a shot's dice and the locator: T5 to T9 and T12."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from robotutor.dice import Roll
from robotutor.errors import Refusal
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import events, turns
from robotutor.tanks.actions import Fire, Keep, Reroll
from robotutor.tanks.events import Events
from robotutor.tanks.geometry import touching
from robotutor.tanks.pieces import Phase, Shot, Tank, is_hit
from robotutor.tanks.view import Sight, line_of_sight
from robotutor.tanks.weapons import Weapon

if TYPE_CHECKING:
    from robotutor.tanks.battle import Battle, Outcome

OWN_TANK = _("That's your own tank! You can only fire at a rival's.")


def fire(battle: Battle, action: Fire) -> Outcome:
    """T5: begin a shot. Each weapon fires once a turn, at any enemy that is not hidden."""
    tank, target = battle.active, battle.tank(action.target)
    both = [tank.name, target.name]
    if target.side == tank.side:
        raise Refusal(Rule.WHEN_TO_FIRE, OWN_TANK, [target.name])
    if not 0 <= action.weapon < len(tank.weapons):
        raise Refusal(Rule.WHEN_TO_FIRE, _("That tank doesn't have that weapon."), [tank.name])
    weapon = tank.weapons[action.weapon]
    if weapon.is_locator:
        reason = _("A locator doesn't fire. It lets you roll one die again.")
        raise Refusal(Rule.LOCATOR, reason, [tank.name])
    if action.weapon in battle.fired:
        raise Refusal(Rule.WHEN_TO_FIRE, _("That weapon has already fired this turn."), [tank.name])
    if touched := battle.touching(tank.name):
        reason = _("You can't fire while you're touching another tank. Back away first.")
        raise Refusal(Rule.IN_CONTACT, reason, [tank.name, *touched])
    aim = battle.aim(tank.name, target.name)
    if aim.sight is Sight.HIDDEN:
        raise Refusal(
            Rule.COVER,
            _("That tank is hidden. You need to see at least a bit of it to fire."),
            both,
        )
    after = battle._replace(
        phase=Phase.SHOT,
        fired=tuple(sorted((*battle.fired, action.weapon))),
        shot=Shot(action.weapon, target.name, aim.modifier),
    )
    return after, (events.Fired(tank.name, weapon, target.name, aim),)


def roll_shot(battle: Battle, roll: Roll) -> Outcome:
    """T6: roll the weapon's dice, one after another."""
    tank, shot, faces = battle.active, _shot(battle), (*battle.faces, roll.face)
    rolled = events.ShotRolled(
        len(battle.faces), roll.face, shot.modifier, is_hit(roll.face, shot.modifier)
    )
    if len(faces) < tank.weapons[shot.weapon].dice:
        return battle._replace(faces=faces), (rolled,)
    if tank.has_locator:
        return battle._replace(faces=faces, phase=Phase.LOCATOR), (rolled,)
    return _land(battle, faces, (rolled,))


def reroll(battle: Battle, action: Reroll) -> Outcome:
    """T7: choose the die to roll again. A locator allows one for each shot."""
    if not 0 <= action.die < len(battle.faces):
        raise Refusal(
            Rule.LOCATOR, _("Pick one of the dice you've just rolled."), [battle.active.name]
        )
    return battle._replace(phase=Phase.REROLL, shot=_shot(battle)._replace(reroll=action.die)), ()


def keep(battle: Battle, _action: Keep) -> Outcome:
    """T7: settle the shot with its dice as they fell. Nobody has to use a locator."""
    return _land(battle, battle.faces, ())


def roll_again(battle: Battle, roll: Roll) -> Outcome:
    """T7: settle the shot with the locator's new die. It has the same modifiers, and it stands."""
    shot = _shot(battle)
    die = shot.reroll or 0
    faces = (*battle.faces[:die], roll.face, *battle.faces[die + 1 :])
    hit = is_hit(roll.face, shot.modifier)
    rerolled = events.Rerolled(die, battle.faces[die], roll.face, shot.modifier, hit)
    return _land(battle, faces, (rerolled,))


def _land(battle: Battle, faces: tuple[int, ...], before: Events) -> Outcome:
    """T6: each die that hits is one damage."""
    shot = _shot(battle)
    damage = sum([is_hit(face, shot.modifier) for face in faces])
    landed = events.ShotLanded(battle.active.name, shot.target, faces, shot.modifier, damage)
    battle = battle._replace(phase=Phase.ACT, shot=None, faces=())
    battle, results = turns.deal(battle, {shot.target: damage}) if damage else (battle, ())
    return battle, (*before, landed, *results)


def _shot(battle: Battle) -> Shot:
    assert battle.shot is not None
    return battle.shot


@lru_cache(maxsize=256)
def ready_weapons(weapons: tuple[Weapon, ...], fired: tuple[int, ...]) -> tuple[int, ...]:
    """T5: the indexes of the weapons that can still fire this turn."""
    return tuple(at for at, weapon in enumerate(weapons) if weapon.dice and at not in fired)


def possible_shots(battle: Battle, tank: Tank) -> list[Fire]:
    """Every shot that ``fire`` would allow the picked tank."""
    ready = ready_weapons(tank.weapons, battle.fired)
    if not ready:
        return []
    start, walls = tank.at, battle.table.walls
    others = []
    for other in battle.tanks:
        if other is not tank:
            if touching(start, other.at):
                return []
            others.append(other.at)
    shots = []
    for enemy in battle.tanks:
        # The target may stay among the others: a tank casts no shadow on itself.
        if enemy.side != tank.side and line_of_sight(start, enemy.at, walls, others) != _HIDDEN:
            for weapon in ready:
                shots.append(_fire(weapon, enemy.name))
    return shots


_fire = lru_cache(maxsize=256)(Fire)
_HIDDEN = Sight.HIDDEN
