"""What happens in Tank Battle, each with its rule. Tanks are given by name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from robotutor.rule import Rule
from robotutor.tanks.geometry import Point
from robotutor.tanks.pieces import Aim
from robotutor.tanks.table import Obstacle
from robotutor.tanks.weapons import Weapon


class Event:
    __slots__ = ()
    rule: ClassVar[Rule]


Events = tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class LotDrawn(Event):
    rule = Rule.BATTLE_START
    side: str
    face: int


@dataclass(frozen=True, slots=True)
class LotsTied(Event):
    """These sides share the highest die, and roll again."""

    rule = Rule.BATTLE_START
    sides: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GoesFirst(Event):
    rule = Rule.BATTLE_START
    side: str


@dataclass(frozen=True, slots=True)
class Picked(Event):
    rule = Rule.TURN
    tank: str


@dataclass(frozen=True, slots=True)
class StepsRolled(Event):
    rule = Rule.TURN
    tank: str
    face: int


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """The whole side has finished."""

    rule = Rule.TURN
    side: str


@dataclass(frozen=True, slots=True)
class Drove(Event):
    rule = Rule.STEPS
    tank: str
    start: Point
    end: Point
    stopped_by: Obstacle | None


@dataclass(frozen=True, slots=True)
class Fired(Event):
    rule = Rule.WHEN_TO_FIRE
    tank: str
    weapon: Weapon
    target: str
    aim: Aim


@dataclass(frozen=True, slots=True)
class ShotRolled(Event):
    """``die`` is its place among the shot's dice, from 0."""

    rule = Rule.SHOT
    die: int
    face: int
    modifier: int
    hit: bool


@dataclass(frozen=True, slots=True)
class Rerolled(Event):
    rule = Rule.LOCATOR
    die: int
    was: int
    face: int
    modifier: int
    hit: bool


@dataclass(frozen=True, slots=True)
class ShotLanded(Event):
    """The shot's dice are final. ``damage`` is how many of them hit, and may be 0."""

    rule = Rule.SHOT
    tank: str
    target: str
    faces: tuple[int, ...]
    modifier: int
    damage: int


@dataclass(frozen=True, slots=True)
class Rammed(Event):
    """``others`` is one tank, or several that were touched at the same moment."""

    rule = Rule.RAM
    tank: str
    others: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RamRolled(Event):
    """The damage that this tank takes once every owner has rolled."""

    rule = Rule.RAM
    tank: str
    face: int


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    rule = Rule.ARMOUR
    tank: str
    at: Point
    damage: int
    armour_left: int


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    rule = Rule.ARMOUR
    tank: str
    at: Point


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    """With no winner it is a draw."""

    rule = Rule.WINNER
    winner: str | None


@dataclass(frozen=True, slots=True)
class TrophyTaken(Event):
    rule = Rule.TROPHY
    side: str
    weapon: Weapon
    from_tank: str


@dataclass(frozen=True, slots=True)
class TrophyPlaced(Event):
    """With no tank, it was put aside."""

    rule = Rule.TROPHY
    side: str
    weapon: Weapon
    tank: str | None


@dataclass(frozen=True, slots=True)
class BattleBegan(Event):
    """The next battle of a match. With nobody ``first``, lots are drawn."""

    rule = Rule.MATCH
    first: str | None


@dataclass(frozen=True, slots=True)
class MatchWon(Event):
    rule = Rule.MATCH
    winner: str
    wins: int
