"""Checks that play could have led to a state read from text, so that it can safely go on."""

from __future__ import annotations

from robotutor.dice import FACES
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.tanks.battle import Battle
from robotutor.tanks.match import Match, check_wins_needed, table_for_next
from robotutor.tanks.pieces import SIDES, Phase
from robotutor.tanks.setup import check_room, lined_up


def check_battle(battle: Battle) -> None:
    """Raise InputError unless the battle's tanks, sides and turn fit together."""
    check_room(battle.table, battle.tanks)
    sides = list(battle.sides)
    _require("sides", sides == [side for side in SIDES if side in sides])
    _require("sides", all(tank.side in sides for tank in battle.tanks))
    _require("turn", battle.side in sides and _turn_fits(battle))


def _turn_fits(battle: Battle) -> bool:
    own = [tank.name for tank in battle.tanks_of(battle.side)]
    ready = [name for name in own if name not in battle.acted]
    bare = battle.afresh(battle.phase, battle.side, battle.picked, battle.acted)
    if battle.phase is Phase.OVER:
        return battle == bare and len({tank.side for tank in battle.tanks}) < 2
    if len(battle.sides) > 1 and len(own) == len(battle.tanks):
        return False
    if battle.phase is Phase.LOTS:
        fighting = [side for side in battle.sides if battle.tanks_of(side)]
        return _queue_fits(battle, fighting) and battle.rolling[len(battle.faces)] == battle.side
    if battle.phase is Phase.PICK:
        return battle == bare and bool(ready) and not battle.picked
    if battle.picked not in ready or battle.steps > max(FACES):
        return False
    if battle.phase is Phase.RAM:
        return _queue_fits(battle, [tank.name for tank in battle.tanks])
    if battle.phase is Phase.STEPS:
        return battle == bare
    if battle.phase is Phase.ACT:
        return battle == bare._replace(steps=battle.steps, fired=battle.fired)
    return _shot_fits(battle)


def _queue_fits(battle: Battle, known: list[str]) -> bool:
    """Several different sides or tanks each roll a die, and not all have yet."""
    queue = battle.rolling
    return len(queue) == len(set(queue) & set(known)) > max(len(battle.faces), 1)


def _shot_fits(battle: Battle) -> bool:
    shot, tank = battle.shot, battle.active
    enemies = [enemy.name for enemy in battle.enemies_of(battle.side)]
    if not (shot and shot.target in enemies and 0 <= shot.weapon < len(tank.weapons)):
        return False
    dice, rolled = tank.weapons[shot.weapon].dice, len(battle.faces)
    if battle.phase is Phase.SHOT:
        return rolled < dice and shot.reroll is None
    rerolls = {Phase.LOCATOR: [None], Phase.REROLL: [*range(dice)]}.get(battle.phase, [])
    return tank.has_locator and rolled == dice and shot.reroll in rerolls


def check_match(match: Match) -> None:
    """Raise InputError unless the match's wins, trophy and armies fit its battle."""
    battle, needed = match.battle, match.wins_needed
    check_wins_needed(needed)
    _require("sides", len(battle.sides) > 1 and battle.sides == SIDES[: len(battle.sides)])
    _require("wins", len(match.wins) == len(battle.sides))
    for side, won in zip(battle.sides, match.wins, strict=True):
        _require("wins", 1 <= won <= needed if side == battle.winner else won < needed)
    _require("trophy", not match.trophy or bool(battle.winner and not match.winner))
    for tank in battle.tanks:
        _require(f"{tank.side} army", match.loadouts.get(tank.name) == tank.weapons)
    lined_up(match.armies, table_for_next(battle), None, battle.rules)


def _require(key: str, fits: bool) -> None:
    if not fits:
        raise InputError(_("The line “{key}:” does not fit the rest of this position.", key=key))
