"""The names of the sounds that go with pictures. A host that has sound makes each one itself."""

from enum import StrEnum, auto


class Sound(StrEnum):
    """A short sound. The later it stands in this list, the more it tells about a move."""

    STEP = auto()
    DRIVE = auto()
    DIE = auto()
    TELEPORT = auto()
    JETPACK = auto()
    SHOT = auto()
    ROCKET = auto()
    MISS = auto()
    TWINKLE = auto()  # a lucky roll, a repair, a new part
    RAM = auto()
    HIT = auto()
    ZAP = auto()
    BOOM = auto()
    ORE = auto()
    DELIVERY = auto()
    WRONG = auto()
    STAR = auto()
    GAME_OVER = auto()  # on a beat, whoever has won
    FANFARE = auto()
