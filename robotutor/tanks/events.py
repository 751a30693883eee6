"""The events of Tank Battle, each with its rule. Tanks are given by name."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from robotutor.rule import Rule
from robotutor.tanks.geometry import Point
from robotutor.tanks.pieces import Aim
from robotutor.tanks.table import Obstacle
from robotutor.tanks.weapons import Weapon


class Event:
    """Something that happened. ``rule`` is the rule that made it happen."""

    __slots__ = ()
    rule: ClassVar[Rule]


Events = tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class LotDrawn(Event):
    """A side rolled its die for who goes first."""

    rule = Rule.BATTLE_START
    side: str
    face: int


@dataclass(frozen=True, slots=True)
class LotsTied(Event):
    """These sides tied for who goes first with the highest die, and roll again."""

    rule = Rule.BATTLE_START
    sides: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class GoesFirst(Event):
    """This side won the roll for who goes first."""

    rule = Rule.BATTLE_START
    side: str


@dataclass(frozen=True, slots=True)
class Picked(Event):
    """A side picked the tank that goes this turn."""

    rule = Rule.TURN
    tank: str


@dataclass(frozen=True, slots=True)
class StepsRolled(Event):
    """The die was rolled for how many steps the picked tank may take."""

    rule = Rule.TURN
    tank: str
    face: int


@dataclass(frozen=True, slots=True)
class TurnEnded(Event):
    """A whole side, and not just one of its tanks, finished its turn."""

    rule = Rule.TURN
    side: str


@dataclass(frozen=True, slots=True)
class Drove(Event):
    """A tank took one step. ``stopped_by`` is what cut it short, if anything did."""

    rule = Rule.STEPS
    tank: str
    start: Point
    end: Point
    stopped_by: Obstacle | None


@dataclass(frozen=True, slots=True)
class Fired(Event):
    """A tank fired one weapon. The shot's dice are still to be rolled."""

    rule = Rule.WHEN_TO_FIRE
    tank: str
    weapon: Weapon
    target: str
    aim: Aim


@dataclass(frozen=True, slots=True)
class ShotRolled(Event):
    """One die of a shot was rolled. ``die`` is its place among the shot's dice, from 0."""

    rule = Rule.SHOT
    die: int
    face: int
    modifier: int
    hit: bool


@dataclass(frozen=True, slots=True)
class Rerolled(Event):
    """The locator rolled one die of a shot again. ``was`` is the face that it had before."""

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
    """A tank drove into ``others``: one tank, or several that it touched at the same moment."""

    rule = Rule.RAM
    tank: str
    others: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class RamRolled(Event):
    """A tank's die in a ram was rolled. It takes that damage once every owner has rolled."""

    rule = Rule.RAM
    tank: str
    face: int


@dataclass(frozen=True, slots=True)
class Damaged(Event):
    """A tank lost armour."""

    rule = Rule.ARMOUR
    tank: str
    at: Point
    damage: int
    armour_left: int


@dataclass(frozen=True, slots=True)
class Destroyed(Event):
    """A tank lost its last armour, and left the table."""

    rule = Rule.ARMOUR
    tank: str
    at: Point


@dataclass(frozen=True, slots=True)
class BattleEnded(Event):
    """The battle is over. With no winner it is a draw."""

    rule = Rule.WINNER
    winner: str | None


@dataclass(frozen=True, slots=True)
class TrophyTaken(Event):
    """The winner of a battle took a weapon from a loser's tank."""

    rule = Rule.TROPHY
    side: str
    weapon: Weapon
    from_tank: str


@dataclass(frozen=True, slots=True)
class TrophyPlaced(Event):
    """The winner mounted the trophy on a tank or, if ``tank`` is None, put it aside."""

    rule = Rule.TROPHY
    side: str
    weapon: Weapon
    tank: str | None


@dataclass(frozen=True, slots=True)
class BattleBegan(Event):
    """The next battle of a match began. With nobody ``first``, lots are drawn."""

    rule = Rule.MATCH
    first: str | None


@dataclass(frozen=True, slots=True)
class MatchWon(Event):
    """A side reached the agreed number of wins."""

    rule = Rule.MATCH
    winner: str
    wins: int
