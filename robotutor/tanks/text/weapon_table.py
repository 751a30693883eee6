"""A teacher's own weapon table, with the columns ``name``, ``dice`` and ``points``."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable
from typing import Final

from robotutor.arguments import check_source, check_text, listed, within, wrong
from robotutor.errors import InputError
from robotutor.files import (
    Entry,
    Row,
    Source,
    closest,
    folded,
    parse_rows,
    read_rows,
    read_table,
    remark,
    remark_left_out,
    shown,
    whole_number,
)
from robotutor.files.columns import BLANKS, WEAPON_COLUMNS
from robotutor.files.other_kinds import board_for_weapon_table, naming_other_kinds
from robotutor.i18n import Message, _
from robotutor.tanks.weapons import (
    A_WEAPON_TABLE,
    LOCATOR,
    MOST_DICE,
    MOST_POINTS,
    WEAPONS,
    Weapon,
    checked_weapon,
    find_weapon,
    spellings,
)

MOST_WEAPON_KINDS: Final = 30
_SIX_SIDED: Final = re.compile(r"(.*?) ?[x×х*]? ?(?:[dдкk] ?6|dice|die|кубик(?:а|ов)?)")
_POINTS_WORD: Final = re.compile(r"(?<=\d) ?(?:points?|pts?|очк(?:о|а|ов)|балл(?:а|ов)?)\.?$")
_TOTALS: Final = ("total", "totals", "grand total", "sum", "итого", "всего")
_FORMULA_MARKS: Final = ("=", "+", "-", "@", "#")


def load_weapons(source: Source) -> tuple[Weapon, ...]:
    """The weapons in a CSV, TSV or xlsx file, given as its path or its bytes."""
    check_source(source)
    return _weapons(read_rows(source, may_be_painted=False))


def parse_weapons(text: str) -> tuple[Weapon, ...]:
    """The weapons in a table that is typed or pasted as text."""
    check_text("text", text)
    return _weapons(parse_rows(text))


def written_weapons(weapons: Iterable[Weapon]) -> str:
    """The table as tidy CSV, in which a spreadsheet takes no name for a formula."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(WEAPON_COLUMNS)
    for name, dice, points in _rows(weapons):
        writer.writerow(
            [f"'{name}" if name.startswith(_FORMULA_MARKS) else name, dice or "", points]
        )
    return text.getvalue()


def _rows(weapons: object) -> list[Weapon]:
    """A plain (name, dice, points) will do for a Weapon."""
    with within("weapons", weapons, A_WEAPON_TABLE):
        rows = [
            listed("weapons", row, A_WEAPON_TABLE)
            for row in listed("weapons", weapons, A_WEAPON_TABLE)
        ]
        if any(len(row) != len(WEAPON_COLUMNS) for row in rows):
            raise wrong("weapons", weapons, A_WEAPON_TABLE)
        return [Weapon(name, dice or 0, points) for name, dice, points in rows]


def _weapons(rows: list[Row]) -> tuple[Weapon, ...]:
    with naming_other_kinds(rows, board_for_weapon_table):
        return _weapons_in(rows)


def _weapons_in(rows: list[Row]) -> tuple[Weapon, ...]:
    weapons: list[Weapon] = []
    for entry in read_table(rows, WEAPON_COLUMNS):
        name, *figures = entry.values.values()
        is_note = name[:1] in ("", "#") and not any(figures)
        if is_note or folded(name).rstrip(":") in _TOTALS:
            remark_left_out(entry.line, *entry.values.values())
            continue
        weapon = _weapon(entry)
        if find_weapon(weapon.name, weapons):
            raise _fault(entry, "name", _("“{name}” is in the table twice.", name=weapon.title))
        weapons.append(weapon)
        if len(weapons) > MOST_WEAPON_KINDS:
            reason = _("A weapon table has room for {most} rows.", most=MOST_WEAPON_KINDS)
            raise _fault(entry, "name", reason)
    if all(weapon.is_locator for weapon in weapons):
        raise InputError(_("This table has no weapon that can fire. Add a row such as: cannon,2,6"))
    return tuple(weapons)


def _weapon(entry: Entry) -> Weapon:
    name = "".join(filter(str.isprintable, entry.values["name"])).strip()
    if name != entry.values["name"]:
        said = _("Line {line}: an invisible sign is left out of “{name}”.")
        remark(said.with_values(line=entry.line, name=shown(name)))
    if name.startswith("'") and name[1:].startswith(_FORMULA_MARKS):
        name = name[1:]
    house = find_weapon(name, WEAPONS)  # so that its picture and its translation are used
    weapon = Weapon(house.name if house else name, _dice(entry), _points(entry))
    try:
        return checked_weapon(weapon)
    except InputError as error:
        raise _fault(entry, "name", error.message) from None


def _dice(entry: Entry) -> int:
    name, text = entry.values["name"], folded(entry.values["dice"])
    if named := _SIX_SIDED.fullmatch(text[:40]):  # 2d6, 2д6 or “2 dice”; d6 alone is one die
        text = named[1] or ("1" if text.endswith("6") else text)
    dice = 0 if text in BLANKS else whole_number(text)
    is_locator = find_weapon(name, [LOCATOR]) is not None
    if is_locator and dice != 0 and not entry.values["points"]:
        reason = _("A locator has no dice. Put a dash for them, and then its points.")
        raise _fault(entry, "dice", reason)
    if is_locator and dice != 0:
        raise _fault(entry, "dice", _("A locator does not fire, so leave its dice empty."))
    if dice is None or not 0 <= dice <= MOST_DICE:
        reason = _(
            "Dice are a whole number from 1 to {most}, not “{value}”.",
            most=MOST_DICE,
            value=shown(entry.values["dice"]),
        )
        raise _fault(entry, "dice", reason)
    if dice or not name or is_locator or any(word in folded(name) for word in spellings(LOCATOR)):
        return dice  # a "big locator" needs none either
    if guess := closest(name, spellings(LOCATOR)):
        reason = _("“{name}” has no dice. Did you mean “{guess}”?", name=shown(name), guess=guess)
        raise _fault(entry, "name", reason)
    if not entry.values["points"]:
        reason = _("“{name}” has no dice and no points. If it is only a note, put # before it.")
        raise _fault(entry, "name", reason.with_values(name=shown(name)))
    reason = _("How many dice does “{name}” roll? Only a locator has none.", name=shown(name))
    raise _fault(entry, "dice", reason)


def _points(entry: Entry) -> int:
    points = whole_number(_POINTS_WORD.sub("", folded(entry.values["points"])))
    if points is None or not 0 <= points <= MOST_POINTS:
        reason = _(
            "Points are a whole number from 0 to {most}, not “{value}”.",
            most=MOST_POINTS,
            value=shown(entry.values["points"]),
        )
        raise _fault(entry, "points", reason)
    return points


def _fault(entry: Entry, column: str, reason: Message) -> InputError:
    place = entry.places[column]
    return InputError(
        _("Line {line}, cell {cell}: {reason}", line=entry.line, cell=place, reason=reason)
    )
