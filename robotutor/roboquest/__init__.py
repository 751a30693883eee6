"""The rules of RoboQuest, R1-R24.

Beside the rule sheet, read ``walking`` and ``ranges``, then ``legal``, ``turn`` and ``effects``. It
may use only ``i18n``, ``rule``, ``errors``, ``dice``, ``game``, ``files`` and ``arguments``.
"""

from robotutor.dice import Roll
from robotutor.roboquest.actions import (
    Action,
    EndTurn,
    Fire,
    Fly,
    Mine,
    PickUp,
    Rebuild,
    Repair,
    Shoot,
    SkipConsole,
    Step,
    Stop,
    UseConsole,
    UseFactory,
    parse_action,
)
from robotutor.roboquest.board import Board
from robotutor.roboquest.cells import Side
from robotutor.roboquest.events import Event, Happening
from robotutor.roboquest.phase import Phase
from robotutor.roboquest.playable import check_playable
from robotutor.roboquest.positions import next_game, setup, start
from robotutor.roboquest.ranges import Weapon
from robotutor.roboquest.robot import Part, Robot
from robotutor.roboquest.state import State
from robotutor.roboquest.text.parsing import parse_state
from robotutor.roboquest.tiles import Kind, Tile
from robotutor.roboquest.walking import Ending
from robotutor.rule import HouseRules

__all__ = [
    "Action",
    "Board",
    "EndTurn",
    "Ending",
    "Event",
    "Fire",
    "Fly",
    "Happening",
    "HouseRules",
    "Kind",
    "Mine",
    "Part",
    "Phase",
    "PickUp",
    "Rebuild",
    "Repair",
    "Robot",
    "Roll",
    "Shoot",
    "Side",
    "SkipConsole",
    "State",
    "Step",
    "Stop",
    "Tile",
    "UseConsole",
    "UseFactory",
    "Weapon",
    "check_playable",
    "next_game",
    "parse_action",
    "parse_state",
    "setup",
    "start",
]
