"""Pictures of Tank Battle: the table and its tanks, measuring aids, armour sheets and cards.

Start at ``table.draw``. It uses ``picture``, ``tanks`` and ``i18n``, and may not use ``apps`` or
any layer above it.
"""

from robotutor.course.tanks.art.aids import close_ring, gap_line, reach, ruler, sight_lines, trail
from robotutor.course.tanks.art.sheets import armour_sheet, tank_icon, weapon_card, weapon_icon
from robotutor.course.tanks.art.table import (
    at,
    draw,
    ghost,
    on_table,
    tank_key,
    tank_name,
    with_circles,
)

__all__ = [
    "armour_sheet",
    "at",
    "close_ring",
    "draw",
    "gap_line",
    "ghost",
    "on_table",
    "reach",
    "ruler",
    "sight_lines",
    "tank_icon",
    "tank_key",
    "tank_name",
    "trail",
    "weapon_card",
    "weapon_icon",
    "with_circles",
]
