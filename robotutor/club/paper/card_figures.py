"""The pictures that end the rule cards, drawn by the rules themselves."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor import roboquest
from robotutor.course.roboquest import art as roboquest_pictures
from robotutor.course.tanks import art as tank_pictures
from robotutor.i18n import Words, _
from robotutor.picture.marks import with_pieces
from robotutor.picture.scene import Scene
from robotutor.picture.shapes import put
from robotutor.picture.signs import TARGET
from robotutor.rule import HouseRules
from robotutor.tanks import SIDES, TABLES, Weapon
from robotutor.tanks.house import TABLE_TITLES
from robotutor.tanks.setup import lined_up

Figures = Sequence[tuple[Words, Scene]]

_ANY_GUN = Weapon("", dice=2, points=0)


def range_figures() -> Figures:
    """Captioned pictures of the cells that the weapon arm, a cannon and a rocket can hit."""
    return [
        (_("Where the weapon arm can hit"), _range(".")),
        (_("Where a cannon with range 2 can hit"), _range("cannon2")),
        (_("Where a rocket with range 3 can hit"), _range("rocket3")),
    ]


def _range(word: str) -> Scene:
    rows = [". . . . . . ."] * 3
    state = roboquest.setup("\n".join([*rows, f". . . {word} . . .", *rows]), red="d4")
    board = state.board
    cells = board.arm_targets("d4") if word == "." else board.targets("d4")
    sights = (put(TARGET, *roboquest_pictures.centre(cell), 0.8, key=cell) for cell in cells)
    return with_pieces(roboquest_pictures.draw(state), *sights, beneath=True)


def table_figures(step: float) -> Figures:
    """Each house table with its walls and starting places, and its size for a step in mm."""
    figures = []
    for name, table in TABLES.items():
        armies = [((_ANY_GUN,),) * len(places) for places in table.starts]
        battle = lined_up(armies, table, SIDES[0], HouseRules())
        caption = _(
            "{table}: {width} by {height} cm",
            table=TABLE_TITLES[name],
            width=round(table.width * step / 10),
            height=round(table.height * step / 10),
        )
        figures.append((caption, tank_pictures.draw(battle, show_armour=False)))
    return figures
