"""Reads back the text that ``notation`` writes."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any, Final

from robotutor.arguments import check_text, counted
from robotutor.dice import checked_face
from robotutor.errors import InputError
from robotutor.files import folded, lines_of, on_line, shown
from robotutor.i18n import _
from robotutor.rule import HouseRules
from robotutor.tanks.battle import Battle
from robotutor.tanks.geometry import Point, checked_wall
from robotutor.tanks.match import Match
from robotutor.tanks.pieces import SIDES, Phase, Shot, Tank, checked_armour
from robotutor.tanks.table import STEP_CM, Table, snapped_point
from robotutor.tanks.text.notation import NOTHING
from robotutor.tanks.text.possible import check_battle, check_match
from robotutor.tanks.weapons import MOST_TANKS, WEAPONS, Army, Weapon, checked_weapon

LONGEST_TEXT: Final = 50_000
_TANK_NAMES: Final = [f"{side}{index + 1}" for side in SIDES for index in range(MOST_TANKS)]
_HOUSE_WEAPON: Final = re.compile(
    rf"(?:^|(?<=[+|] )|(?<=carries ))(?:{'|'.join(row.name for row in WEAPONS)})(?= \d+/)",
    re.IGNORECASE,
)


def parse_state(text: str, first_line: int = 1) -> Battle | Match:
    """The battle or match that a text describes: the reverse of ``str()``.

    Errors count lines from ``first_line``.
    """
    check_text("text", text)
    first_line = counted("first_line", first_line)
    if len(text) > LONGEST_TEXT:
        raise InputError(_("This text is too long to be a Tank Battle position."))
    facts = _Facts(wall=[])
    for number, line in enumerate(lines_of(text), first_line):
        if line.strip():
            with on_line(number):
                _read_line(re.sub(r"\s", " ", line.strip()), facts)
    battle = _battle(facts)
    check_battle(battle)
    if "wins needed" not in facts:
        return battle
    armies = tuple(facts[f"{side} army"] for side in battle.sides)
    match = Match(battle, armies, facts["wins"], facts["wins needed"], facts.get("trophy"))
    check_match(match)
    return match


class _Facts(dict[str, Any]):
    """The values of the lines read so far, by key. A missing one raises InputError."""

    def __missing__(self, key: str) -> Any:
        raise InputError(_("A line that starts with “{key}:” is missing.", key=key))


def _read_line(line: str, facts: _Facts) -> None:
    key, _colon, value = (part.strip() for part in line.partition(":"))
    if key != folded(key):  # then the house weapons' names may have got capitals too
        key, value = folded(key), _HOUSE_WEAPON.sub(lambda name: name[0].lower(), value)
    names_weapons = key in (*_TANK_NAMES, "trophy") or key.endswith(" army")
    try:
        fact = _READERS[key](value if names_weapons else folded(value))
    except InputError:
        raise
    except (KeyError, ValueError) as error:
        # A long line is shown cut short, which could hide its fault.
        part = str(error).strip()
        words = part if part and part in line and shown(line) != line else line
        reason = _("“{text}” is not part of a Tank Battle position.", text=shown(words))
        raise InputError(reason) from None
    if key == "wall":
        facts[key].append(fact)
    elif key in facts:
        raise InputError(_("“{name}” is given twice.", name=key))
    else:
        facts[key] = fact


def _battle(facts: _Facts) -> Battle:
    seats = sum(f"{side} starts" in facts for side in SIDES)
    starts = [facts[f"{side} starts"] for side in SIDES[:seats]]
    table = Table.of(facts["table"], facts["wall"], starts, facts.get("step cm", STEP_CM))
    tanks = tuple(facts[name] for name in _TANK_NAMES if name in facts)
    rules = facts.get("house rules", HouseRules())
    return Battle(table, tanks, facts["sides"], rules, **facts["turn"])


def _found(pattern: str, text: str) -> tuple[str, ...]:
    if found := re.fullmatch(pattern, text.strip(), re.IGNORECASE):
        return found.groups("")
    raise ValueError(text)


def _lengths(text: str) -> list[float]:
    return [float(word) for word in text.split()]


def _point(text: str) -> Point:
    return snapped_point(_lengths(text))


def _count(text: str) -> int:
    return int(_found("([0-9]{1,4})", text)[0])


def _counts(text: str) -> tuple[int, ...]:
    return tuple(map(_count, text.split()))


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _weapon(text: str) -> Weapon:
    name, _space, figures = text.strip().rpartition(" ")
    dice, points = map(_count, figures.split("/"))
    unmarked = re.sub("%([0-9A-Fa-f]{2})", lambda mark: chr(int(mark[1], 16)), name)
    return checked_weapon(Weapon(unmarked, dice, points))


def _weapons(text: str) -> tuple[Weapon, ...]:
    return () if folded(text) == NOTHING else tuple(map(_weapon, text.split("+")))


def _army(text: str) -> Army:
    return tuple(map(_weapons, text.split("|")))


def _tank(name: str, text: str) -> Tank:
    at, armour, carried = _found("at ([^,]*), armour ([^,]*), carries (.*)", text)
    return Tank(name, name[:-1], _point(at), _weapons(carried), checked_armour(_count(armour)))


def _switches(text: str) -> HouseRules:
    names = {name.strip() for name in text.split(",")}
    if not names <= set(HouseRules._fields):
        raise ValueError(text)
    return HouseRules(**dict.fromkeys(names, True))


def _shot(text: str) -> Shot:
    weapon, target, modifier, die = _found(r"(\S+) (\S+) ([-+][01])(?: reroll (\S+))?", text)
    return Shot(_count(weapon) - 1, target, int(modifier), _count(die) - 1 if die else None)


def _turn(text: str) -> dict[str, Any]:
    side, phase, *facts = (part.strip() for part in text.split(","))
    pairs = (fact.split(" ", 1) for fact in facts)
    told = {name: _TURN_READERS[name](value) for name, value in pairs}
    return {"side": side, "phase": Phase(phase), **told}


_TURN_READERS: Final[dict[str, Callable[[str], object]]] = {
    "picked": str,
    "acted": _words,
    "steps": _count,
    "fired": lambda text: tuple(weapon - 1 for weapon in _counts(text)),
    "shot": _shot,
    "rolling": _words,
    "faces": lambda text: tuple(map(checked_face, _counts(text))),
}
_READERS: Final[dict[str, Callable[[str], object]]] = {
    "table": _point,
    "step cm": float,
    "wall": lambda text: checked_wall(_lengths(text)),
    "sides": _words,
    "house rules": _switches,
    "turn": _turn,
    "winner": str,  # for the reader alone: it follows from the rest
    "wins needed": _count,
    "wins": _counts,
    "trophy": _weapon,
    **{f"{side} starts": lambda text: [*map(_point, text.split(","))] for side in SIDES},
    **{f"{side} army": _army for side in SIDES},
    **{name: partial(_tank, name) for name in _TANK_NAMES},
}
