"""Telling a person that they have opened one of our files in the place for another kind."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from robotutor.errors import InputError
from robotutor.files.columns import WEAPON_COLUMNS
from robotutor.files.remarks import gathered_remarks, remark
from robotutor.files.rows import Row
from robotutor.files.table import has_headings
from robotutor.files.words import folded
from robotutor.i18n import Message, _

_FIRST_ROWS = 30
_BOARD_WORDS = {".", "rock", "mine", "base", "скала", "шахта", "база"}
_KINDS = {
    r"^robotutor record \d": _("This is a saved game. Open it in that game's chapter."),
    r"^(?:robotutor|роботьютор) (?:challenges|задания) \d": _(
        "This is a challenge file. Open it under “From a friend” in the chapter “Make your own”."
    ),
    r"format\W+robotutor-progress": _("This is a progress file. Open it on the front page."),
    r"^# ?robotutor bot \d|^def \w+\(": _(
        "This is Python code. To try a bot, open it in the workbench or in a tournament."
    ),
}


def refuse_other_kinds(rows: list[Row]) -> None:
    """Raise InputError, which names the kind, if these rows can be no board or weapon table."""
    for row in rows[:_FIRST_ROWS]:
        line = folded(" ".join(row.cells or row.comment)[:100])
        for sign, said in _KINDS.items():
            if re.search(sign, line):
                raise InputError(said)


def weapon_table_for_board(rows: list[Row]) -> Message | None:
    """The complaint, if rows that are no board look like a weapon table."""
    if has_headings(rows[:_FIRST_ROWS], WEAPON_COLUMNS):
        return _("This is a weapon table for Tank Battle, not a board for RoboQuest.")
    return None


def board_for_weapon_table(rows: list[Row]) -> Message | None:
    """The complaint, if rows that are no weapon table look like a board."""
    lines = [folded(" ".join(row.cells)[:300]).split() for row in rows[:_FIRST_ROWS]]
    has_figures = any(word.isdigit() for words in lines for word in words[1:])
    if not has_figures and any(_BOARD_WORDS.intersection(words) for words in lines):
        return _("This is a board for RoboQuest, not a weapon table for Tank Battle.")
    return None


@contextmanager
def naming_other_kinds(
    rows: list[Row], mix_up: Callable[[list[Row]], Message | None]
) -> Iterator[None]:
    """Around the reading of a board or a weapon table. If that fails, ``mix_up`` may say why."""
    refuse_other_kinds(rows)
    remarks: list[Message] = []
    try:
        with gathered_remarks() as remarks:
            yield
    except InputError:
        if complaint := mix_up(rows):
            remarks.clear()  # they would call its rows titles
            raise InputError(complaint) from None
        raise
    finally:
        for said in remarks:
            remark(said)
