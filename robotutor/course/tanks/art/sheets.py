"""Pictures of what lies beside the table: armour sheets, weapon cards and icons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from robotutor.course.tanks.art import vehicles, weapons
from robotutor.course.tanks.art.table import tank_name
from robotutor.i18n import Message, _, joined, ngettext, pgettext
from robotutor.picture.dice import die
from robotutor.picture.icons import icon
from robotutor.picture.palette import BAD, CREAM, GOLD, INK, PAPER, SIDES, SKY, WHITE
from robotutor.picture.scene import Group, Label, Scene
from robotutor.picture.shapes import Part, box, circle, fitted, flat, inked, line, put, text_width
from robotutor.tanks import ARMOUR, Battle, Tank, Weapon

CARD_WIDTH, CARD_HEIGHT = 150, 190
_BOX = 34
_ROW = 54
_TITLE = 22
_REROLL = pgettext("weapon card", "re-roll")


@lru_cache(maxsize=64)
def _armour_row(name: str, left: int, fresh: int) -> Group:
    """A tank's emblem, its boxes and the number left. The newest ``fresh`` crosses are red."""
    side = name[:-1]
    parts: list[Part] = [put(vehicles.emblem(side, name[-1]), 26, 0, 1.2)]
    for index in range(ARMOUR):
        x = 56 + index * _BOX
        whole = index < left
        parts.append(inked(box(x, -16, 32, 32, 5), SIDES[side].light if whole else WHITE, 2.5))
        if not whole:
            colour = BAD if index < left + fresh else INK
            parts.append(line(f"M{x + 6} -10l20 20m0-20l-20 20", colour, 4.5))
    parts.append(Label(str(left), 419, 0, 28))
    return Group(tuple(parts))


def armour_sheet(battle: Battle, before: Battle | None = None, names: Sequence[str] = ()) -> Scene:
    """A sheet of armour boxes, with a row for each tank or for each of ``names``.

    Damage done since ``before`` is in red.
    """
    now, then = ({tank.name: tank.armour for tank in at.tanks} for at in (battle, before or battle))
    rows = {name: now.get(name, 0) for name in names or then | now}
    width, height = 456, _ROW * len(rows) + 16
    paper = Group((inked(box(2, 2, width - 4, height - 4, 14), PAPER, 3),))
    pieces = tuple(
        put(
            _armour_row(name, left, then.get(name, 0) - left),
            6,
            8 + (index + 0.5) * _ROW,
            key=f"armour:{name}",
        )
        for index, (name, left) in enumerate(rows.items())
    )
    said = joined(
        (
            _("{tank}: armour {left} of {most}", tank=tank_name(name), left=left, most=ARMOUR)
            for name, left in rows.items()
        ),
        "; ",
    )
    return Scene(width, height, said, (paper,), pieces, text=said)


def tank_icon(tank: Tank) -> Scene:
    name = tank_name(tank.name)
    return replace(icon(vehicles.drawn(tank)), name=name, text=name)


def weapon_icon(weapon: Weapon) -> Scene:
    return icon(weapons.weapon(weapon.dice))


def _card_title(title: str) -> tuple[Label, ...]:
    """A name that is too wide for one line breaks at the space nearest to its middle."""
    room, lines = CARD_WIDTH - 14, [title]
    spaces = [index for index, letter in enumerate(title) if letter == " "]
    if spaces and text_width(title, _TITLE) > room:
        cut = min(spaces, key=lambda index: abs(2 * index - len(title)))
        lines = [title[:cut], title[cut + 1 :]]
    size = min(fitted(words, 0, 0, _TITLE, room).size for words in lines)
    return tuple(
        Label(words, CARD_WIDTH / 2, 125 + (row - (len(lines) - 1) / 2) * _TITLE, size)
        for row, words in enumerate(lines)
    )


def card(weapon: Weapon) -> Group:
    """A weapon's card, from its top left: its picture, its points in a coin, and its dice."""
    middle, dice = CARD_WIDTH / 2, weapon.dice
    gap = min(31, 130 / max(dice, 1))
    shots: tuple[Part, ...] = tuple(
        put(die(5), middle + (index - (dice - 1) / 2) * gap, 167, gap / 90) for index in range(dice)
    )
    return Group(
        (
            inked(box(2, 2, CARD_WIDTH - 4, CARD_HEIGHT - 4, 14), PAPER),
            flat(box(10, 10, CARD_WIDTH - 20, 90, 8), CREAM if dice else SKY),
            put(weapons.weapon(dice), middle - 8, 57, 0.82),
            inked(circle(CARD_WIDTH - 27, 79, 18), GOLD, 3),
            fitted(str(weapon.points), CARD_WIDTH - 27, 79, 22, 32),
            *_card_title(str(weapon.title)),
            *(shots or (fitted(_REROLL, middle, 165, 18, CARD_WIDTH - 16),)),
        )
    )


def weapon_card(weapon: Weapon) -> Scene:
    """A weapon's card as a scene of its own, with a spoken name."""
    cost = ngettext("{count} point", "{count} points", weapon.points)
    rolls: Message = ngettext("{count} die", "{count} dice", weapon.dice)
    said = joined((weapon.title, rolls if weapon.dice else _REROLL, cost), ", ")
    return Scene(CARD_WIDTH, CARD_HEIGHT, said, (card(weapon),), text=said)
