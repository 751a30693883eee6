"""A picture as plain values, which every host can paint.

The origin is top left and y grows downwards. A cell and a tank's step are both UNIT long.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from robotutor.i18n import Words
from robotutor.picture.sound import Sound

UNIT = 100


@dataclass(frozen=True, slots=True)
class Shape:
    """An SVG path. Ends and joins of strokes are round; colours are CSS colours."""

    path: str
    fill: str | None = None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Label:
    """One line of bold text, whose middle is at height ``y``."""

    text: Words
    x: float = 0
    y: float = 0
    size: float = 24
    fill: str = "#2b2440"
    anchor: Literal["start", "middle", "end"] = "middle"
    halo: str | None = None


class Effect(StrEnum):
    """A short movement that a host plays once, about the group's origin, when it shows a scene."""

    SHAKE = "shake"
    TUMBLE = "tumble"
    POP = "pop"


@dataclass(frozen=True, slots=True)
class Group:
    """A drawing: children that are scaled, turned ``angle`` degrees clockwise and moved to (x, y).

    A host glides a group from where the one with the same ``key`` stood in the scene before.
    A group with a ``sprite`` name has the same children wherever that name is used, so a host
    may draw them once and reuse them.
    """

    children: tuple[Shape | Label | Group, ...]
    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1
    opacity: float = 1
    key: str = ""
    sprite: str = ""
    effect: Effect | None = None


@dataclass(frozen=True, slots=True)
class Spot:
    """A rectangle that can be tapped, or reached by keyboard and named by a screen reader.

    A board cell's key is its name. A later spot lies on top of an earlier one.
    ``drags`` is the key of the piece that follows a finger which starts here.
    ``numbers`` is the part of the ground here that must stay readable, round the spot's middle.
    It is drawn again over any mark.
    """

    key: str
    name: Words
    x: float
    y: float
    width: float = UNIT
    height: float = UNIT
    is_cell: bool = False
    drags: str = ""
    numbers: Group | None = None

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        """Whether the point lies inside this spot."""
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


@dataclass(frozen=True, slots=True)
class Scene:
    """A whole picture: its size, its drawings and the spots that can be tapped.

    ``ground`` seldom changes; ``pieces`` are painted over it, and each has a key of its own.

    ``name`` is the picture's spoken name, and ``text`` the same position as plain text.
    """

    width: float
    height: float
    name: Words
    ground: tuple[Group, ...] = ()
    pieces: tuple[Group, ...] = ()
    spots: tuple[Spot, ...] = ()
    text: Words = ""

    def spot(self, key: str) -> Spot | None:
        """The spot with this key, or None."""
        return next((spot for spot in self.spots if spot.key == key), None)

    def spot_at(self, x: float, y: float) -> Spot | None:
        """The topmost spot at this point, or None."""
        return next((spot for spot in reversed(self.spots) if spot.holds(x, y)), None)


@dataclass(frozen=True, slots=True)
class Beat:
    """One moment of an animation: the pieces glide into this scene over ``milliseconds``.

    ``sound`` is heard as the beat begins.
    """

    scene: Scene
    milliseconds: int = 180
    sound: Sound | None = None


# Starts an answer's animation with its first beat, while the rest is still being drawn.
ShowAhead = Callable[[Beat], None]


class MarkStyle(StrEnum):
    """What a mark on a spot means. Each has a shape of its own as well as a colour."""

    OPTION = "option"  # you can go or tap here
    ZONE = "zone"  # within range
    DANGER = "danger"  # you can go here, but it ends badly
    GOAL = "goal"  # get here
    CHOSEN = "chosen"  # the child has marked it
    RIGHT = "right"
    WRONG = "wrong"
    HINT = "hint"  # look here
    LEAD = "lead"  # the guide asks for a tap here
    TRAIL = "trail"  # walked through; the label is the step's number


@dataclass(frozen=True, slots=True)
class Mark:
    """A sign on the spot whose key is ``place``, with a short label if wanted."""

    place: str
    style: MarkStyle
    label: Words = ""
