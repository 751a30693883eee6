"""The toy about shooting ranges."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.authoring import TRUE_RULES, icon_of, why_no_hit
from robotutor.course.roboquest.playfield.view import marks
from robotutor.course.roboquest.rulebook import weapon_at
from robotutor.course.roboquest.toys.cell_input import cell_meant, standing_room
from robotutor.i18n import Message, Words, _, joined, ngettext
from robotutor.picture.marks import line_of_fire, marked, with_pieces
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.roboquest.cells import cell_at, offset
from robotutor.roboquest.tiles import read_tile
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Drag, Input, Press
from robotutor.tutor.toy import Toy

_WEAPONS: dict[str, Words] = {
    ".": _("Arm"),
    **{f"cannon{reach}": _("Cannon {reach}", reach=reach) for reach in (1, 2, 5)},
    "rocket5": _("Rocket {reach}", reach=5),
}
_MOVERS = {"red": _("Move Red"), "blue": _("Move Blue")}


class RangeSetting(NamedTuple):
    """The setting of the range toy: the two robots' cells, and Red's weapon.

    ``weapon`` is the word for the cell under Red, and a tap moves the ``mover``.
    """

    red: str
    blue: str
    weapon: str
    mover: str = "blue"


@lru_cache(maxsize=8)
def _with_tile(board: rq.Board, cell: str, word: str) -> rq.Board:
    return rq.Board(
        tuple(
            tuple(read_tile(word) if cell_at(x, y) == cell else tile for x, tile in enumerate(row))
            for y, row in enumerate(board.rows)
        )
    )


@dataclass
class RangeToy(Toy[RangeSetting]):
    """A toy: move a shooter and a target about, and see the zone of each weapon."""

    goal: Message
    board: rq.Board
    first: RangeSetting

    def view(self, setting: RangeSetting) -> Frame:
        red, blue = setting.red, setting.blue
        board = self.board if setting.weapon == "." else _with_tile(self.board, red, setting.weapon)
        state = rq.setup(board, red=red, blue=blue, stopped=True)
        zone = marks(TRUE_RULES.targets(state), MarkStyle.ZONE)
        why_not, weapon = why_no_hit(state, blue), weapon_at(state)
        aim = line_of_fire(
            art.centre(red), art.centre(blue), MarkStyle.WRONG if why_not else MarkStyle.RIGHT
        )
        scene = with_pieces(marked(art.draw(state, draggable=True), zone), aim)
        away = ngettext(
            "Blue is {count} step away.",
            "Blue is {count} steps away.",
            sum(offset(red, blue)),
        )
        hits = _("You can fire! You hit on {needed} or more.", needed=weapon.needs)
        told, tone = (why_not, Tone.PLAIN) if why_not else (joined([away, hits]), Tone.GOOD)
        return Frame(self.goal, scene, told, tone, weapon.rule, self._buttons(setting))

    def _buttons(self, setting: RangeSetting) -> tuple[Buttons, ...]:
        weapons = (
            Button(f"weapon:{word}", label, _icon(word), pressed=word == setting.weapon)
            for word, label in _WEAPONS.items()
        )
        movers = (
            Button(f"move:{side}", label, art.robot_icon(side), pressed=side == setting.mover)
            for side, label in _MOVERS.items()
        )
        return Buttons(tuple(weapons)), Buttons(tuple(movers))

    def changed(self, setting: RangeSetting, given: Input) -> RangeSetting:
        if isinstance(given, Press):
            what, _colon, value = given.button.partition(":")
            if what == "weapon" and value in _WEAPONS:
                return setting._replace(weapon=value)
            if what == "move" and value in _MOVERS:
                return setting._replace(mover=value)
        cell = cell_meant(art.draw(self.board), given)
        if cell is None:
            return setting
        mover = setting.mover
        if isinstance(given, Drag):
            mover = "blue" if given.spot == setting.blue else "red"
        return setting._replace(mover=mover, **{mover: standing_room(self.board, cell)})


def _icon(word: str) -> Scene:
    return art.arm_icon(rq.Part.WEAPON_ARM) if word == "." else icon_of(word)
