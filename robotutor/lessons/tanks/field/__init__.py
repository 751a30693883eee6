"""How Tank Battle looks and answers to taps, in a lesson or a whole match."""

from robotutor.lessons.tanks.field.playfield import TankField
from robotutor.lessons.tanks.field.position import Flag, Position, battle_of

__all__ = ["Flag", "Position", "TankField", "battle_of"]
