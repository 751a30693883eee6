"""The actions of Tank Battle. Weapons and dice count from 0 in Python and from 1 in text."""

from __future__ import annotations

import re
from dataclasses import dataclass

from robotutor.arguments import check_text, number, refused_by, whole, wrong, wrong_action
from robotutor.dice import Roll
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks.geometry import checked_point, snapped

_set = object.__setattr__  # how a frozen value is filled in


def tank_name(argument: str, value: object, rule: Rule = Rule.ARMOUR) -> str:
    """The argument, if it is a string. Whether there is such a tank is for the battle to say."""
    if not isinstance(value, str):
        with refused_by(rule):
            raise wrong(argument, value, _('a tank\'s name in quotes, such as "red1"'))
    return str(value)


def _index(argument: str, value: object, rule: Rule) -> int:
    with refused_by(rule):
        return whole(argument, value)


@dataclass(frozen=True, slots=True, init=False)
class Pick:
    """Choose the tank that drives and fires this turn."""

    tank: str

    def __init__(self, tank: str) -> None:
        _set(self, "tank", tank if type(tank) is str else tank_name("tank", tank))

    def __str__(self) -> str:
        return f"pick {self.tank}"


@dataclass(frozen=True, slots=True, init=False)
class Drive:
    """One straight step: so far to the right, and so far down. ``Drive(-1, 0)`` goes left."""

    across: float
    down: float

    def __init__(self, across: float, down: float) -> None:
        if not (type(across) is type(down) is float and -2 < across < 2 and -2 < down < 2):
            across, down = checked_point((number("across", across), number("down", down)))
        _set(self, "across", snapped(across))
        _set(self, "down", snapped(down))

    def __str__(self) -> str:
        return f"drive {self.across:.10g} {self.down:.10g}"


@dataclass(frozen=True, slots=True, init=False)
class Fire:
    """Fire ``tank.weapons[weapon]`` at the tank named ``target``."""

    weapon: int
    target: str

    def __init__(self, weapon: int, target: str) -> None:
        weapon = weapon if type(weapon) is int else _index("weapon", weapon, Rule.WHEN_TO_FIRE)
        _set(self, "weapon", weapon)
        _set(self, "target", target if type(target) is str else tank_name("target", target))

    def __str__(self) -> str:
        return f"fire {self.weapon + 1} {self.target}"


@dataclass(frozen=True, slots=True, init=False)
class Reroll:
    """Use the locator to roll the die ``battle.faces[die]`` again."""

    die: int

    def __init__(self, die: int) -> None:
        _set(self, "die", die if type(die) is int else _index("die", die, Rule.LOCATOR))

    def __str__(self) -> str:
        return f"reroll {self.die + 1}"


@dataclass(frozen=True, slots=True)
class Keep:
    """Leave the shot's dice as they fell."""

    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True, slots=True)
class EndTurn:
    """End the picked tank's turn, giving up any steps and shots that are left."""

    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True, init=False)
class Take:
    """Take one weapon of a loser's tank as the trophy."""

    weapon: int
    tank: str

    def __init__(self, weapon: int, tank: str) -> None:
        _set(self, "weapon", _index("weapon", weapon, Rule.TROPHY))
        _set(self, "tank", tank_name("tank", tank, Rule.TROPHY))

    def __str__(self) -> str:
        return f"take {self.weapon + 1} {self.tank}"


@dataclass(frozen=True, slots=True, init=False)
class Mount:
    """Put the trophy on one of your tanks."""

    tank: str

    def __init__(self, tank: str) -> None:
        _set(self, "tank", tank if type(tank) is str else tank_name("tank", tank, Rule.TROPHY))

    def __str__(self) -> str:
        return f"mount {self.tank}"


@dataclass(frozen=True, slots=True)
class PutAside:
    """Keep the trophy without mounting it."""

    def __str__(self) -> str:
        return "aside"


@dataclass(frozen=True, slots=True)
class NextBattle:
    """Start the next battle of a match, when there is no trophy to take."""

    def __str__(self) -> str:
        return "next"


Action = Roll | Pick | Drive | Fire | Reroll | Keep | EndTurn | Take | Mount | PutAside | NextBattle

_BARE: dict[str, Action] = {
    str(action): action for action in (Keep(), EndTurn(), PutAside(), NextBattle())
}
_is_count = re.compile(r"[0-9]{1,3}").fullmatch
_is_length = re.compile(r"-?[0-9]{1,7}(\.[0-9]{1,20})?").fullmatch
_is_tank = re.compile(r"[a-z]{1,10}[0-9]").fullmatch


def parse_action(text: str) -> Action:
    """The action that a line such as ``drive 1 0`` stands for: the reverse of ``str(action)``."""
    check_text("text", text)
    match text.lower().split():
        case [word] if word in _BARE:
            return _BARE[word]
        case ["roll", face] if _is_count(face):
            return Roll(int(face))
        case ["pick", tank] if _is_tank(tank):
            return Pick(tank)
        case ["drive", across, down] if _is_length(across) and _is_length(down):
            return Drive(float(across), float(down))
        case ["fire", weapon, tank] if _is_count(weapon) and _is_tank(tank):
            return Fire(int(weapon) - 1, tank)
        case ["reroll", die] if _is_count(die):
            return Reroll(int(die) - 1)
        case ["take", weapon, tank] if _is_count(weapon) and _is_tank(tank):
            return Take(int(weapon) - 1, tank)
        case ["mount", tank] if _is_tank(tank):
            return Mount(tank)
    raise InputError(
        _(
            "“{text}” is not a move in Tank Battle. "
            "Moves look like this: drive 1 0, fire 1 blue1, end.",
            text=text.strip()[:40],
        )
    )


def not_an_action(given: object) -> InputError:
    """The error for an argument that is not a Tank Battle action."""
    return wrong_action("action", given, _("a Tank Battle action, such as Drive(1, 0) or Roll(4)"))
