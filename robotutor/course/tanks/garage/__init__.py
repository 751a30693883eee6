"""The army builder. A Garage is a game state, so lessons, toys and matches all play it alike.

It may use this game's rules, art and rulebook, ``picture`` and ``tutor``.
"""

from robotutor.course.tanks.garage.playfield import GarageField
from robotutor.course.tanks.garage.state import Add, Garage, Ready, Remove

__all__ = ["Add", "Garage", "GarageField", "Ready", "Remove"]
