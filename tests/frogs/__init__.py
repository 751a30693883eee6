"""Frog Race, a tiny third game that proves that the engine names no game.

It is also the worked example of docs/developers/adding-a-game.md.
"""

from tests.frogs.game import FrogRace

GAME = FrogRace()
