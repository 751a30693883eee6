"""Telling a person that they have opened one of our files in the place for another kind."""

from __future__ import annotations

import re

from robotutor.errors import InputError
from robotutor.files.rows import Row
from robotutor.files.words import folded
from robotutor.i18n import _

_FIRST_ROWS = 30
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
