"""A battle or a match as text, one fact to a line. ``parsing`` reads it back.

    table: 9 6
    wall: 4 1.5 5 4.5
    sides: red blue
    red1: at 1.2 3, armour 10, carries cannon 2/6 + locator 0/1
    blue1: at 7.8 3, armour 4, carries rocket rack 4/8
    turn: red, act, picked red1, steps 3

A weapon is written with its dice and points, so the text needs no weapon table beside it.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from robotutor.tanks.pieces import SIDES, Shot, Tank
from robotutor.tanks.table import STEP_CM, Table
from robotutor.tanks.weapons import Army, Weapon

if TYPE_CHECKING:
    from robotutor.tanks.battle import Battle
    from robotutor.tanks.match import Match

NOTHING = "nothing"
_MARKS = re.compile(r"[%,+|#\x00-\x1f]")  # in a weapon's name these are written as in an address


def written_table(table: Table) -> str:
    lines = [f"table: {_numbers((table.width, table.height))}"]
    if table.step_cm != STEP_CM:
        lines.append(f"step cm: {_numbers([table.step_cm])}")
    lines += [f"wall: {_numbers(wall)}" for wall in table.walls]
    for side, places in zip(SIDES, table.starts, strict=False):
        lines.append(f"{side} starts: {', '.join(map(_numbers, places))}")
    return "\n".join(lines)


def written_battle(battle: Battle) -> str:
    lines = [written_table(battle.table), f"sides: {' '.join(battle.sides)}"]
    if switches := [name for name, on in battle.rules._asdict().items() if on]:
        lines.append(f"house rules: {', '.join(switches)}")
    lines += map(written_tank, battle.tanks)
    facts = {
        "picked": battle.picked,
        "acted": " ".join(battle.acted),
        "steps": battle.steps,
        "fired": _numbers(weapon + 1 for weapon in battle.fired),
        "shot": battle.shot and _written_shot(battle.shot),
        "rolling": " ".join(battle.rolling),
        "faces": _numbers(battle.faces),
    }
    told = [f"{name} {value}" for name, value in facts.items() if value]
    lines.append(f"turn: {', '.join([battle.side, battle.phase, *told])}")
    if battle.winner:
        lines.append(f"winner: {battle.winner}")
    return "\n".join(lines)


def written_match(match: Match) -> str:
    lines = [f"wins needed: {match.wins_needed}", f"wins: {_numbers(match.wins)}"]
    for side, army in zip(match.battle.sides, match.armies, strict=True):
        lines.append(f"{side} army: {written_army(army)}")
    if match.trophy:
        lines.append(f"trophy: {_written_weapons([match.trophy])}")
    return "\n".join([*lines, written_battle(match.battle)])


def written_tank(tank: Tank) -> str:
    carried = _written_weapons(tank.weapons)
    return f"{tank.name}: at {_numbers(tank.at)}, armour {tank.armour}, carries {carried}"


def written_army(army: Army) -> str:
    return " | ".join(map(_written_weapons, army))


def _written_weapons(weapons: Iterable[Weapon]) -> str:
    written = [
        f"{_MARKS.sub(lambda mark: f'%{ord(mark[0]):02X}', name)} {dice}/{points}"
        for name, dice, points in weapons
    ]
    return " + ".join(written) or NOTHING


def _written_shot(shot: Shot) -> str:
    again = "" if shot.reroll is None else f" reroll {shot.reroll + 1}"
    return f"{shot.weapon + 1} {shot.target} {shot.modifier:+}{again}"


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{value:.10g}" for value in values)
