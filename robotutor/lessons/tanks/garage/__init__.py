"""The army builder. A Garage is a game state, so lessons, toys and matches all play it alike."""

from robotutor.lessons.tanks.garage.playfield import GarageField
from robotutor.lessons.tanks.garage.state import Add, Garage, Ready, Remove

__all__ = ["Add", "Garage", "GarageField", "Ready", "Remove"]
