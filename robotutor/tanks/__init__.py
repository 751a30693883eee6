"""The rules of Tank Battle, T1 to T15. Lengths are in steps, and y grows downwards.

Start at ``battle``. It may use only ``i18n``, ``rule``, ``errors``, ``dice``, ``game``, ``files``
and ``arguments``.
"""

from robotutor.dice import Roll
from robotutor.tanks import events
from robotutor.tanks.actions import (
    Action,
    Drive,
    EndTurn,
    Fire,
    Keep,
    Mount,
    NextBattle,
    Pick,
    PutAside,
    Reroll,
    Take,
    parse_action,
)
from robotutor.tanks.battle import Battle
from robotutor.tanks.house import ARMIES, TABLES
from robotutor.tanks.match import Match, match_from, new_match
from robotutor.tanks.pieces import ARMOUR, SIDES, Phase, Tank, hits
from robotutor.tanks.setup import new_battle, position, rearranged, tank
from robotutor.tanks.table import Table
from robotutor.tanks.text.parsing import parse_state
from robotutor.tanks.text.weapon_table import load_weapons, parse_weapons, written_weapons
from robotutor.tanks.view import Sight, sight
from robotutor.tanks.weapons import BUDGET, WEAPONS, Army, Weapon, army, check_army, cost

__all__ = [
    "ARMIES",
    "ARMOUR",
    "BUDGET",
    "SIDES",
    "TABLES",
    "WEAPONS",
    "Action",
    "Army",
    "Battle",
    "Drive",
    "EndTurn",
    "Fire",
    "Keep",
    "Match",
    "Mount",
    "NextBattle",
    "Phase",
    "Pick",
    "PutAside",
    "Reroll",
    "Roll",
    "Sight",
    "Table",
    "Take",
    "Tank",
    "Weapon",
    "army",
    "check_army",
    "cost",
    "events",
    "hits",
    "load_weapons",
    "match_from",
    "new_battle",
    "new_match",
    "parse_action",
    "parse_state",
    "parse_weapons",
    "position",
    "rearranged",
    "sight",
    "tank",
    "written_weapons",
]
