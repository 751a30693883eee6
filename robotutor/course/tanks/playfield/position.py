"""What the playfield shows: a battle or a match, and the flags that a lesson plants on it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robotutor.game import Event, Move
from robotutor.tanks import Battle, Match, Phase, events
from robotutor.tanks.geometry import RADIUS, SLACK, Point, distance

Position = Battle | Match
Past = Sequence[Move[Position]]


class Flag(NamedTuple):
    """A place to drive to. A ``label`` tells several flags apart."""

    x: float
    y: float
    label: str = ""

    @property
    def at(self) -> Point:
        return self.x, self.y

    @property
    def key(self) -> str:
        return f"flag{self.label}"

    def is_under(self, centre: Point) -> bool:
        """Whether a tank with this centre covers the flag."""
        return distance(centre, self.at) <= RADIUS + SLACK


def with_battle(state: Position, battle: Battle) -> Position:
    """The position with its battle replaced. A match stays a match."""
    return state._replace(battle=battle) if isinstance(state, Match) else battle


def with_armour(battle: Battle, name: str, armour: int) -> Battle:
    tanks = (tank._replace(armour=armour) if tank.name == name else tank for tank in battle.tanks)
    return battle._replace(tanks=tuple(tanks))


def can_drive(battle: Battle) -> bool:
    return battle.phase is Phase.ACT and battle.steps > 0


def latest_first(past: Past) -> Iterator[Event]:
    """The events of the present battle, backwards."""
    from_now = (event for move in reversed(past) for event in reversed(move.events))
    for event in from_now:
        if isinstance(event, events.BattleBegan):
            return
        yield event
