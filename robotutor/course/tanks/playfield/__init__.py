"""How Tank Battle looks and answers to taps, in a lesson or a whole match.

Start at ``field``. It may use this game's rules and art, ``picture`` and ``tutor``.
"""

from robotutor.course.tanks.playfield.field import TankField
from robotutor.course.tanks.playfield.position import Flag, Position

__all__ = ["Flag", "Position", "TankField"]
