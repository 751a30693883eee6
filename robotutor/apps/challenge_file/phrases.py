"""Reading the ``done`` and ``avoid`` lines, such as "get ore, then stop on b2"."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from robotutor.apps.challenge_file.fields import Field, meaning, unknown_word, vocabulary
from robotutor.errors import InputError
from robotutor.files import folded, remark
from robotutor.i18n import Message, Words, _
from robotutor.rule import Rule

MOST_AIMS = 5

_BETWEEN = re.compile(r"[,;]|\b(?:and|then|or|и|или|потом|затем)\b")
_ENDS_IN_A_CELL = re.compile(r"(.*) (\w[0-9]+)")


class Phrase(NamedTuple):
    """One thing that a file may ask for: its other spellings, its rule and its goal text.

    ``told`` stands in for a goal that is not written. If it has a ``{cell}``, the author must give
    one.
    """

    spellings: tuple[str, ...]
    rule: Rule
    told: Message


class Aim(NamedTuple):
    """A phrase as one challenge uses it: its English name, and its cell or ""."""

    name: str
    cell: str
    phrase: Phrase

    @property
    def told(self) -> Words:
        """The aim as a sentence for the child."""
        return self.phrase.told.with_values(cell=self.cell)

    def __str__(self) -> str:
        return f"{self.name} {self.cell}".strip()


def aims_in(field: Field | None, phrases: Mapping[str, Phrase]) -> list[Aim]:
    """The aims that a ``done`` or ``avoid`` field lists, in order."""
    if field is None:
        return []
    with field.locating_errors() as value:
        parts = [part.strip(" .!") for part in _BETWEEN.split(folded(value))]
        parts = list(filter(None, parts)) or [value]
        if len(parts) > MOST_AIMS:
            raise InputError(_("Ask for {most} things at most.", most=MOST_AIMS))
        if field.key == "done" and re.search(r"\b(?:or|или)\b", folded(value)):
            said = _("Line {line}: “or” is read as “and”, so the player has to do all of these.")
            remark(said.with_values(line=field.line))
        return [_aim(part, phrases) for part in parts]


def _aim(part: str, phrases: Mapping[str, Phrase]) -> Aim:
    words = vocabulary({name: phrase.spellings for name, phrase in phrases.items()})
    with_cell = _ENDS_IN_A_CELL.fullmatch(part)
    typed, cell = with_cell.groups() if with_cell else (part, "")
    name = meaning(typed, words)
    if name is None:
        raise unknown_word(typed, words)
    if bool(cell) != ("{cell}" in phrases[name].told.key):
        model = typed if cell else f"{typed} b2"
        raise InputError(_("“{word}” should look like “{model}”.", word=part, model=model))
    return Aim(name, cell, phrases[name])
