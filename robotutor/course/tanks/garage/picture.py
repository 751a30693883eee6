"""The garage as a scene: weapon cards on top, a bay for each tank, and the budget beneath."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from robotutor.course.tanks import art
from robotutor.course.tanks.art import vehicles, weapons
from robotutor.course.tanks.art.sheets import CARD_HEIGHT, CARD_WIDTH, card
from robotutor.course.tanks.garage.state import Garage
from robotutor.i18n import Message, _, joined, language
from robotutor.picture import signs
from robotutor.picture.palette import (
    CLOUD,
    CREAM,
    GOLD,
    PAPER,
    PINK,
    SAND,
    SIDES,
    STEEL,
    VIOLET,
    WHITE,
)
from robotutor.picture.scene import Group, Label, Scene, Spot
from robotutor.picture.shapes import Part, box, circle, fitted, flat, inked, line, put
from robotutor.tanks import Tank, Weapon, cost
from robotutor.tanks.weapons import MOST_TANKS

WIDTH = 790
_MARGIN = 10
_BAY = 104
_SLOTS_LEFT, _SLOTS_ROOM, _SLOT = 128, 560, 112
_BUDGET_BAR = 56
_FEWEST_CARDS, _MOST_CARDS = 5, 8  # in a row


def card_key(row: int) -> str:
    """The key of the card for this row of the weapon table."""
    return f"card{row}"


def slot_key(tank: int, slot: int) -> str:
    """The key of a weapon that is mounted on a tank."""
    return f"slot{tank}-{slot}"


def draw(garage: Garage, chosen: int | None) -> Scene:
    """The picture of the garage, with the ``chosen`` bay highlighted.

    With no ``chosen`` bay it shows only the army: no cards, and no sums.
    """
    shop = chosen is not None
    cards, top = _cards(garage.table, language()) if shop else ((), _MARGIN)
    rows = max(MOST_TANKS, len(garage.army))
    height = top + rows * _BAY + (_BUDGET_BAR if shop else 0) + _MARGIN / 2
    pieces, spots = [piece for piece, _spot in cards], [spot for _piece, spot in cards]
    for tank in range(garage.bays if shop else len(garage.army)):
        y = top + tank * _BAY
        pieces.append(_bay(garage, tank, chosen, y))
        spots.append(
            Spot(
                garage.tank_name(tank),
                _bay_words(garage, tank),
                _MARGIN,
                y,
                _SLOTS_LEFT - _MARGIN if shop else WIDTH - 2 * _MARGIN,
                _BAY - 6,
            )
        )
        for piece, spot in _mounted(garage, tank, y):
            pieces.append(piece)
            spots += [spot] if shop else []
    if shop:
        pieces.append(_budget_bar(garage, top + rows * _BAY))
    lines = [_bay_words(garage, tank) for tank in range(len(garage.army))] + (
        [spent(garage)] if shop else []
    )
    bays = (
        flat(box(_MARGIN, top + row * _BAY, WIDTH - 2 * _MARGIN, _BAY - 6, 16), CREAM)
        for row in range(rows)
    )
    floor = Group((inked(box(2, 2, WIDTH - 4, height - 4, 18), SAND, 3), *bays))
    return Scene(
        WIDTH,
        height,
        joined(lines, "; "),
        (floor,),
        tuple(pieces),
        tuple(spots),
        joined(lines, "\n"),
    )


def bay_at(scene: Scene, garage: Garage, y: float) -> int | None:
    """The bay at this height. All of its row counts, not only the tank."""
    for tank in range(garage.bays):
        spot = scene.spot(garage.tank_name(tank))
        if spot and spot.y <= y < spot.y + _BAY:
            return tank
    return None


def spent(garage: Garage) -> Message:
    """A line that says how much of the budget is spent."""
    return _("Points spent: {spent} of {budget}", spent=cost(garage.army), budget=garage.budget)


def _bay_words(garage: Garage, tank: int) -> Message:
    if tank == len(garage.army):
        return _("room for a new tank")
    carried = joined((_priced(weapon) for weapon in garage.army[tank]), ", ")
    return joined([art.tank_name(garage.tank_name(tank)), carried], ": ")


def _priced(weapon: Weapon) -> Message:
    return joined([weapon.title, f"({weapon.points})"])


@lru_cache(maxsize=8)
def _cards(
    table: tuple[Weapon, ...], _language: str
) -> tuple[tuple[tuple[Group, Spot], ...], float]:
    """The cards with their spots, and where the room beneath them begins.

    They are cached for each language, since a name is laid out to fit its card.
    """
    in_a_row = min(max(len(table), _FEWEST_CARDS), _MOST_CARDS)
    across = (WIDTH - 2 * _MARGIN) / in_a_row
    scale = (across - 4) / CARD_WIDTH
    down = CARD_HEIGHT * scale + 6
    cards = []
    for row, weapon in enumerate(table):
        key, x, y = (
            card_key(row),
            _MARGIN + row % in_a_row * across,
            _MARGIN + row // in_a_row * down,
        )
        spot = Spot(key, art.weapon_card(weapon).name, x, y, across, down - 6, drags=key)
        face = put(card(weapon), -CARD_WIDTH / 2, -CARD_HEIGHT / 2)
        cards.append((Group((face,), *spot.centre, scale=scale, key=key), spot))
    return tuple(cards), _MARGIN + ceil(len(table) / in_a_row) * down + 4


def _coin(points: int, x: float, y: float, radius: float) -> tuple[Part, Part]:
    return inked(circle(x, y, radius), GOLD, 3), fitted(
        str(points), x, y, radius * 1.25, radius * 1.8
    )


def _bay(garage: Garage, tank: int, chosen: int | None, y: float) -> Group:
    outline, middle = box(_MARGIN, 0, WIDTH - 2 * _MARGIN, _BAY - 6, 16), _BAY / 2 - 3
    parts: list[Part] = [flat(outline, SIDES[garage.side].light if tank == chosen else PAPER)]
    if tank < len(garage.army):
        carried = garage.army[tank]
        drawn = vehicles.drawn(Tank(garage.tank_name(tank), garage.side, (0, 0), carried))
        parts += line(outline, STEEL, 2.5), put(drawn, 66, middle)
        parts += _coin(cost((carried,)), WIDTH - 54, middle, 28) if chosen is not None else ()
    else:
        bare = Group((vehicles.hull(garage.side),), 66, middle, opacity=0.4)
        parts += line(outline, STEEL, 2.5, 8, 8), bare, put(signs.PLUS, 66, middle, 0.5)
        parts.append(Label(_("New tank"), _SLOTS_LEFT + 6, middle, 26, anchor="start"))
    if tank == chosen:
        parts.append(line(outline, VIOLET, 7))
    return Group(tuple(parts), 0, y, key=f"bay{tank}")


def _mounted(garage: Garage, tank: int, y: float) -> Iterator[tuple[Group, Spot]]:
    carried = garage.army[tank] if tank < len(garage.army) else ()
    room = min(_SLOT, _SLOTS_ROOM / max(len(carried), 1))
    for slot, weapon in enumerate(carried):
        key = slot_key(tank, slot)
        name = _(
            "{weapon} on {tank}: take it off",
            weapon=weapon.title,
            tank=art.tank_name(garage.tank_name(tank)),
        )
        spot = Spot(key, name, _SLOTS_LEFT + slot * room, y + 4, room - 6, _BAY - 14)
        tile = (
            inked(box(-51, -42, 102, 84, 12), WHITE, 2.5),
            put(weapons.weapon(weapon.dice), -8, 0, 0.7),
            *_coin(weapon.points, 31, 22, 16),
        )
        yield Group(tile, *spot.centre, scale=room / _SLOT, key=key), spot


def _budget_bar(garage: Garage, y: float) -> Group:
    whole, share = WIDTH - 2 * _MARGIN, min(1, cost(garage.army) / max(garage.budget, 1))
    track = box(_MARGIN, 0, whole, _BUDGET_BAR - 8, 16)
    filled = flat(
        box(_MARGIN, 0, whole * share, _BUDGET_BAR - 8, 16),
        GOLD if garage.points_left >= 0 else PINK,
    )
    return Group(
        (
            flat(track, CLOUD),
            filled,
            line(track, width=3),
            Label(spent(garage), WIDTH / 2, _BUDGET_BAR / 2 - 4, 26),
        ),
        0,
        y,
        key="purse",
    )
