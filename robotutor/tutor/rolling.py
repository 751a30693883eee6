"""Rolling the die with a tap, and the setting that rolls it by itself."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from robotutor.game import DICE
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.picture.scene import Scene, Spot
from robotutor.tutor.frame import Button, DieButton
from robotutor.tutor.game import Game
from robotutor.tutor.inputs import Input, Press, Tap
from robotutor.tutor.store import Store

DIE = DieButton("roll", _("Roll"), icons.die(), primary=True)
ROLL = Press(DIE.key)
TAP_THE_DIE = _("Tap the die.")
DIE_FIRST = _("Tap the die first.")

_KEY, _BY_ITSELF, _BY_TAP = "dice", '"roll themselves"', '"are tapped"'
_SWITCH = "roll-for-me"
_DIE_PIECE = re.compile(r"die:?\d+")  # the key of a die that a playfield has drawn
_DIE_SPOT = 104  # across, at a scale of 1


def is_roll(given: Input) -> bool:
    """Whether this input is on the die: its button, or a picture of one."""
    return given == ROLL or (isinstance(given, Tap) and given.spot.startswith("die"))


def with_dice_to_tap(scene: Scene) -> Scene:
    """The scene of a game that waits for a throw, in which a tap on any die makes it."""
    spots = []
    for piece in scene.pieces:
        if _DIE_PIECE.fullmatch(piece.key) and not scene.spot(piece.key):
            size = _DIE_SPOT * piece.scale
            left, top = piece.x - size / 2, piece.y - size / 2
            spots.append(Spot(piece.key, DIE.label, left, top, size, size))
    return replace(scene, spots=(*scene.spots, *spots))


def begins_throw(game: Game, state: Any) -> bool:
    """Whether a throw is to be made. One tap throws all the dice of a shot or a ram."""
    return state.decider == DICE and not game.is_mid_throw(state)


class DiceSetting:
    """Whether the dice roll by themselves. It holds for every game and challenge on the device."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def is_automatic(self) -> bool:
        return self._store.read(_KEY) == _BY_ITSELF

    @property
    def button(self) -> Button:
        return Button(_SWITCH, _("Roll for me"), pressed=self.is_automatic)

    def switched_by(self, given: Input) -> bool:
        """Change the setting if this input is a press of its button, and say whether it was."""
        if given == Press(_SWITCH):
            self._store.write(_KEY, _BY_TAP if self.is_automatic else _BY_ITSELF)
        return given == Press(_SWITCH)
