"""The events of RoboQuest: what an action led to, in enough detail to narrate and to animate."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import NamedTuple

from robotutor.roboquest.cells import Side
from robotutor.roboquest.robot import Part
from robotutor.rule import Rule


class Happening(StrEnum):
    """The kind of an event.

    Beside each are the fields that it fills, apart from ``rule``, ``side`` and ``cell``.
    """

    OPENING_ROLL = auto()  # die
    TIE = auto()
    GOES_FIRST = auto()
    CONSOLE_ROLL = auto()  # die, needed, target: the Tesla
    MOVE_ROLL = auto()  # die
    STUCK = auto()  # die
    STEPPED = auto()  # target
    TELEPORTED = auto()  # target
    FLEW = auto()  # target
    STOPPED = auto()
    ZAPPED = auto()  # target: home
    EXPLODED = auto()  # target: home
    DUEL_ROLL = auto()  # die, needed; success switches the guard off
    SHELL_ROLL = auto()  # die, needed; success is the guard's
    MINE_ROLL = auto()  # die, needed
    FACTORY_ROLL = auto()  # die, needed
    SHOT = auto()  # die, needed, target; the rule tells the weapon
    DAMAGED = auto()  # part; the side is the one that was hit
    REPAIRED = auto()  # part, which is the body when the robot comes back on the board
    PICKED_UP = auto()
    STOLE = auto()
    DROPPED = auto()
    DELIVERED = auto()
    TURN_ENDED = auto()
    WON = auto()


class Event(NamedTuple):
    """One thing that happened in a game, with the rule that made it happen.

    ``cell`` is where it happened or began; it is None for a robot that is off the board.
    """

    kind: Happening
    rule: Rule
    side: Side
    cell: str | None = None
    target: str | None = None
    die: int | None = None
    needed: int | None = None
    part: Part | None = None

    @property
    def success(self) -> bool:
        """Whether the die showed the number needed, or more."""
        return self.die is not None and self.needed is not None and self.die >= self.needed
