"""The land on the map of each part of the course. A game draws its own, and the rest are here."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.i18n import _
from robotutor.picture.land import COG, HEAP, MOON, PLANET, WRECKED_ROCKET, Land
from robotutor.picture.palette import GOLD, LILAC, MINT, NIGHT, PINK, SILVER, SKY, STEEL
from robotutor.picture.shapes import box, circle, inked, line, put, sprite, tube
from robotutor.tutor.game import all_games

_TOWER = sprite(
    "tower",
    tube("M0-44V-62", SILVER, 3, 2),
    inked(circle(0, -65, 6), PINK, 3),
    inked(box(-28, -44, 56, 100, 8), STEEL, 3),
    line("M-13-27h.1M13-27h.1M-13-5h.1M13 17h.1", GOLD, 12),
    line("M13-5h.1M-13 17h.1", NIGHT, 12),
)
_DOME = sprite(
    "dome",
    inked("M-62 40V20A62 62 0 0 1 62 20V40z", SILVER, 3),
    inked(box(-34, -16, 68, 42, 7), NIGHT, 3),
    line("M-22-5l9 8-9 8", MINT, 5),
    line("M-2 12H20", GOLD, 5),
)
_TOWN = Land(
    _("Inventors’ Town"),
    LILAC,
    (
        put(MOON, 380, 34, 0.7),
        put(PLANET, 1010, 40, 0.55, -16),
        put(HEAP, 110, 104),
        put(_TOWER, 270, 96, 0.9),
        put(_TOWER, 480, 84),
        put(_DOME, 595, 90),
        put(_TOWER, 705, 98, 0.85),
        put(COG, 770, 112, 1.2),
        put(_DOME, 900, 102, 0.7),
        put(_TOWER, 1120, 84),
    ),
)
_UNCHARTED = Land(
    _("Uncharted lands"),
    SKY,
    (put(HEAP, 200, 104), put(MOON, 480, 44), put(WRECKED_ROCKET, 660, 88, 1.2, 18)),
)


def land_of(slug: str) -> Land:
    """The land in which a chapter lies."""
    if game := next((game for game in all_games() if slug in game.chapters), None):
        return game.land() or _UNCHARTED
    return _TOWN if slug in catalogue.modules() else _UNCHARTED
