"""Leading a child through a scripted opening: the one move to make, and what to say of others.

An answer depends only on the position and on the spot or button that was tapped, and never on
where in the spot. So the book can work them all out ahead of time.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from robotutor.errors import InputError, Refusal
from robotutor.game import Action, Move
from robotutor.i18n import Words, _
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.tutor.frame import Block, Button, Buttons
from robotutor.tutor.inputs import Input, Press, Tap
from robotutor.tutor.playfield import Playfield


@dataclass(frozen=True)
class _Clause:
    """A sentence that loses its full stop when it is turned into text, so that it can go on."""

    sentence: Words

    def __str__(self) -> str:
        return str(self.sentence).removesuffix(".")


class Lead:
    """The child's next scripted move. ``script`` is the rest of the opening, from that move on."""

    def __init__(self, field: Playfield[Any], state: Any, script: Sequence[Action]) -> None:
        self._field, self._state, self._script = field, state, script
        self.wanted = field.inputs_for(state, script[0])[-1]

    def _button(self) -> Button | None:
        rows = (row for row in self._field.controls(self._state) if isinstance(row, Buttons))
        buttons = (button for row in rows for button in row.buttons)
        return next((button for button in buttons if Press(button.key) == self.wanted), None)

    def controls(self) -> tuple[Block, ...]:
        """The one button that makes the move, unless a tap on the board does."""
        button = self._button()
        return (Buttons((replace(button, primary=True),)),) if button else ()

    def prompt(self) -> Words:
        if button := self._button():
            return _("Tap “{button}”.", button=button.label)
        move = _Clause(self._field.describe(self._state, self._script[0]))
        return _("{move} by tapping the yellow dots.", move=move)

    def pointed_out(self, scene: Scene) -> Scene:
        """The scene with the move drawn on it."""
        if isinstance(self.wanted, Tap):
            return marked(scene, [Mark(self.wanted.spot, MarkStyle.LEAD)])
        return self._field.point_out(scene, self._state, self._script[0], MarkStyle.LEAD)

    def actions_for(self, given: Input, scene: Scene) -> Sequence[Action]:
        """The scripted actions that this input asks for. Raises InputError for any other input.

        A tap on the end of a walk asks for all its steps.
        """
        if isinstance(given, Tap):
            spot = scene.spot(given.spot)
            given = Tap(spot.key, *spot.centre) if spot else Press("")
        if isinstance(given, Tap) and given.spot == getattr(self.wanted, "spot", None):
            return self._script[:1]
        moves = self._moves_for(given)
        scripted = self._script[: len(moves)]
        if moves and Move.each_made(self._state, scripted)[-1].after == moves[-1].after:
            return scripted
        if moves:
            raise InputError(_("That is allowed too, but let me show you the way first."))
        raise InputError(_("Not there just now."))

    def _moves_for(self, given: Input) -> Sequence[Move[Any]]:
        try:
            return Move.each_made(self._state, self._field.read(self._state, given))
        except Refusal:
            raise
        except InputError:  # its advice is for a free game
            return ()
        finally:
            self._field.forget()
