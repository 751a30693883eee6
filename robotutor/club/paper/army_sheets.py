"""What a Tank Battle player writes on and picks from: armour sheets and weapon cards."""

from __future__ import annotations

import math
from collections.abc import Sequence

from robotutor.club.paper.booklet import (
    HEIGHT,
    SMALL,
    TOP,
    WIDTH,
    Booklet,
    cut_line,
    outlined,
    writing_line,
)
from robotutor.course.tanks.art.sheets import CARD_HEIGHT, CARD_WIDTH, card
from robotutor.i18n import _, pgettext
from robotutor.picture.shapes import box, circle, put
from robotutor.tanks import ARMOUR, Weapon
from robotutor.tanks.weapons import MOST_TANKS, MOST_WEAPONS

_BATTLES = 5  # the most that two players need to reach three wins, draws apart
_BOX = 5.2
_CARDS_ACROSS, _CARDS_DOWN = 5, 4
_COPIES = 4


def add_armour_sheets(booklet: Booklet, budget: int) -> None:
    booklet.page(
        _("Armour sheets"),
        _(
            "Take half a page each. Write down what your tanks carry. "
            "Use a fresh row of boxes for each battle, and cross out one box for each damage."
        ),
    )
    half = (HEIGHT - TOP) / 2
    for top in (TOP, TOP + half):
        booklet.draw(cut_line(box(0, top, WIDTH, half)), writing_line(24, top + 12, 58))
        booklet.label(pgettext("armour sheet", "Player"), 4, top + 10, room=19)
        booklet.label(_("Budget: {budget}", budget=budget), 88, top + 10, room=32)
        booklet.label(pgettext("armour sheet", "Wins"), 143, top + 10, room=20, anchor="end")
        booklet.draw(*(outlined(circle(150 + 8 * win, top + 10, 3.2)) for win in range(_BATTLES)))
        for index in range(MOST_TANKS):
            _tank_column(booklet, index + 1, 4 + index * 62, top + 23)


def _tank_column(booklet: Booklet, number: int, x: float, y: float) -> None:
    width = ARMOUR * _BOX + 5
    booklet.label(pgettext("armour sheet", "Tank {number}", number=number), x, y, 5)
    booklet.label(pgettext("armour sheet", "Weapons"), x, y + 7, SMALL)
    booklet.label(pgettext("armour sheet", "Points"), x + width, y + 7, SMALL, anchor="end")
    for row in range(MOST_WEAPONS + 1):
        level = y + 15 + 6.5 * row
        booklet.draw(writing_line(x, level, width - 13), writing_line(x + width - 10, level, 10))
    booklet.label(_("Armour, battle by battle"), x, y + 48, SMALL, width)
    for battle in range(_BATTLES):
        top = y + 53 + 7.6 * battle
        booklet.label(str(battle + 1), x, top + _BOX / 2, SMALL)
        booklet.draw(
            outlined("".join(box(x + 5 + _BOX * index, top, _BOX, _BOX) for index in range(ARMOUR)))
        )


def add_weapon_cards(booklet: Booklet, weapons: Sequence[Weapon]) -> None:
    scale, per_page = WIDTH / _CARDS_ACROSS / CARD_WIDTH, _CARDS_ACROSS * _CARDS_DOWN
    cards = [card(weapon) for weapon in weapons for _copy in range(_COPIES)]
    for page in range(math.ceil(len(cards) / per_page)):
        booklet.page(
            _("Weapon cards"),
            _(
                "The coin shows the weapon's points, and the dice show how many you roll. "
                "Turn a card over when it has fired. Print more if your armies need them."
            ),
        )
        for index, drawing in enumerate(cards[page * per_page :][:per_page]):
            column, row = divmod(index, _CARDS_DOWN)
            x, y = column * CARD_WIDTH * scale, TOP + row * CARD_HEIGHT * scale
            booklet.draw(put(drawing, x, y, scale))
