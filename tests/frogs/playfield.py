"""How Frog Race looks and answers to taps. A tap on a stone is a jump to it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from robotutor.game import Move
from robotutor.i18n import Message, _, joined
from robotutor.picture.marks import marked
from robotutor.picture.palette import GOLD, LIME, SAND, SKY
from robotutor.picture.scene import Beat, Group, Label, Mark, MarkStyle, Scene, Spot
from robotutor.picture.shapes import box, circle, inked
from robotutor.tutor.frame import Block
from robotutor.tutor.inputs import Input, Tap
from robotutor.tutor.playfield import Playfield
from tests.frogs import rules
from tests.frogs.rules import LAST, SIDES, WET, Jump, Race

NAMES = {"green": _("Green"), "yellow": _("Yellow")}
Past = Sequence[Move[Race]]


def frog(side: str) -> Group:
    return Group((inked(circle(0, 0, 45), LIME if side == "green" else GOLD), Label(side[0])))


def _corner(stone: int) -> tuple[int, int]:
    return stone % 5 * 100, stone // 5 * 100


def _stone(stone: int) -> Group:
    top = inked(box(4, 4, 92, 92, 20), SKY if stone in WET else SAND)
    return Group((top, Label(str(stone), 50, 24)), *_corner(stone))


class FrogField(Playfield[Race]):
    def draw(self, state: Race, past: Past = ()) -> Scene:
        frogs = []
        for across, side in zip((30, 70), SIDES, strict=True):
            x, y = _corner(state.stone_of(side))
            frogs.append(Group((frog(side),), x + across, y + 65, scale=0.4, key=side))
        stones = range(LAST + 1)
        spots = (Spot(str(each), _("Stone {n}", n=each), *_corner(each)) for each in stones)
        ground = tuple(map(_stone, stones))
        return Scene(500, 200, _("The pond"), ground, tuple(frogs), tuple(spots), str(state))

    def animate(self, move: Move[Race], past: Past) -> tuple[Beat, ...]:
        return (Beat(self.draw(move.after)),)

    def narrate(self, moves: Past) -> Message | None:
        return joined(
            _("{who} lands on {stone}.", who=NAMES[move.before.side], stone=move.action.stone)
            for move in moves
            if isinstance(move.action, Jump)
        )

    def prompt(self, state: Race) -> Message:
        if state.roll:
            return _("You rolled {roll}. Tap a stone.", roll=state.roll)
        return _("{who} rolls.", who=NAMES[state.side])

    def controls(self, state: Race) -> tuple[Block, ...]:
        return ()

    def read(self, state: Race, given: Input) -> tuple[Jump, ...]:
        if isinstance(given, Tap) and self.draw(state).spot(given.spot):
            return (Jump(int(given.spot)),)
        return ()

    def inputs_for(self, state: Race, action: Any) -> tuple[Input, ...]:
        x, y = _corner(action.stone)
        return (Tap(str(action.stone), x + 50, y + 50),)

    def describe(self, state: Race, action: Any) -> Message:
        return _("Jump to {stone}.", stone=action.stone)

    def parse_action(self, text: str) -> Any:
        return rules.parse_action(text)

    def point_out(self, scene: Scene, state: Race, action: Any, style: MarkStyle) -> Scene:
        return marked(scene, [Mark(str(action.stone), style)])
