"""The built-in tables and armies. The first table for so many players is the default."""

from __future__ import annotations

from typing import Final

from robotutor.i18n import Message, _
from robotutor.tanks.table import Table
from robotutor.tanks.weapons import army

_TWO: Final = (
    [(1.2, 3), (1.2, 1.2), (1.2, 4.8)],
    [(7.8, 3), (7.8, 4.8), (7.8, 1.2)],
)
_THREE: Final = (
    [(1.8, 2.55), (1.81, 1.37), (0.78, 3.15)],
    [(8.2, 2.55), (9.22, 3.15), (8.19, 1.37)],
    [(5, 8.1), (3.97, 8.68), (6.03, 8.68)],
)
_FOUR: Final = (
    [(2, 2), (2, 0.8), (0.8, 2)],
    [(8, 2), (9.2, 2), (8, 0.8)],
    [(8, 8), (8, 9.2), (9.2, 8)],
    [(2, 8), (0.8, 8), (2, 9.2)],
)

TABLES: Final = {
    "fort": Table.of((9, 6), [(4, 1.5, 5, 4.5)], _TWO),
    "ruins": Table.of((9, 6), [(2.6, 1.4, 3.1, 3.6), (5.9, 2.4, 6.4, 4.6)], _TWO),
    "field": Table.of((9, 6), [], _TWO),
    # Found by simulation. A small change moves the seats' shares a long way, so measure again.
    "triangle": Table.of(
        (10, 10), [(5.2, 2.5, 6, 3.3), (5.7, 5.4, 6.3, 6), (3.1, 4.5, 3.9, 5.3)], _THREE
    ),
    "crossroads": Table.of(
        (10, 10),
        [(4.7, 1.3, 5.3, 3.3), (6.7, 4.7, 8.7, 5.3), (4.7, 6.7, 5.3, 8.7), (1.3, 4.7, 3.3, 5.3)],
        _FOUR,
    ),
}
# By the number of players: where a match goes on if its own table has no starting places. Its
# record does not spell these out, so stored records replay only as long as they never change.
SPARE_TABLES: Final = {
    2: TABLES["fort"],
    3: Table.of(
        (10, 9),
        [(4.3, 3.26, 5.7, 4.66)],
        [
            [(1.95, 2.2), (1.95, 1), (0.911, 2.8)],
            [(8.05, 2.2), (9.089, 2.8), (8.05, 1)],
            [(5, 7.483), (3.961, 8.083), (6.039, 8.083)],
        ],
    ),
    4: TABLES["crossroads"],
}
TABLE_TITLES: Final[dict[str, Message]] = {
    "fort": _("The fort"),
    "ruins": _("The ruins"),
    "field": _("The open field"),
    "triangle": _("The triangle"),
    "crossroads": _("The crossroads"),
}

ARMIES: Final = {
    "pair": army(["rocket rack"], ["heavy cannon"]),
    "pack": army(["heavy cannon"], ["light gun"], ["light gun"]),
    "giant": army(["rocket rack", "cannon", "locator"]),
}
ARMY_TITLES: Final[dict[str, Message]] = {
    "pair": _("The strong pair"),
    "pack": _("The wolf pack"),
    "giant": _("The lone giant"),
}


def tables_for(players: int) -> dict[str, Table]:
    """The built-in tables with starting places for this many players, by name."""
    return {name: table for name, table in TABLES.items() if len(table.starts) == players}


def default_table(players: int) -> Table:
    return next(iter(tables_for(players).values()))
