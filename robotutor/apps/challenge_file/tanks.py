"""Building a Tank Battle challenge from the fields of a challenge file.

Red plays one turn, and lengths are in steps.
"""

from __future__ import annotations

import re

from robotutor import tanks
from robotutor.apps.challenge_file import common
from robotutor.apps.challenge_file.fields import Field, Fields
from robotutor.apps.challenge_file.phrases import Aim, Phrase, aims_in
from robotutor.apps.challenge_file.tank_task import TankTask
from robotutor.course.tanks import GAME, authoring, goals
from robotutor.course.tanks.playfield import Flag
from robotutor.errors import InputError
from robotutor.files import folded, on_line, shown
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import Battle
from robotutor.tanks.setup import check_room
from robotutor.tanks.weapons import MOST_TANKS, check_army
from robotutor.tutor.challenges import Challenge, Do, Goal

KEYS = (*common.COMMON_KEYS, "table", "wall", "flag", "red", "blue")
PHRASES = {
    "reach the flag": Phrase(
        ("flag", "флажок", "доехать до флажка"), Rule.STEPS, _("Drive onto the flag.")
    ),
    "ram": Phrase(("таран", "протаранить"), Rule.RAM, _("Ram another tank.")),
    "hit": Phrase(("попасть", "попади"), Rule.SHOT, _("Damage a blue tank with a shot.")),
    "destroy": Phrase(("уничтожить", "подбить"), Rule.ARMOUR, _("Knock out a blue tank.")),
    "win": Phrase(("победить", "победи", "победа"), Rule.WINNER, _("Win the battle.")),
}
_GOALS = {"ram": goals.RAMS, "hit": goals.HITS, "destroy": goals.DESTROYS, "win": goals.WON}

_NUMBER = re.compile(r"[0-9]{1,3}(?:[.,][0-9]{1,6})?")
_ARMOUR = re.compile(r"(?:armou?r|броня) ?([0-9]{1,3})")
_NO_BUDGET = 10**6


def build_challenge(fields: Fields) -> common.BuiltChallenge:
    """Build the challenge that the fields describe."""
    fields.check_keys(KEYS, common.OTHER_GAME)
    battle = _battle(fields)
    aims = aims_in(fields.required("done", "ram"), PHRASES)
    avoided = aims_in(fields.get("avoid"), PHRASES)
    flags = []
    if fields.get("flag") or any(aim.name == "reach the flag" for aim in (*aims, *avoided)):
        flags = [_flag(fields.required("flag", "5 2"), battle.table)]
    dice = fields.required("dice", "3")
    if not fields.dice()[1:] and any(aim.name in ("ram", "hit", "destroy") for aim in aims):
        dice.refuse(_("List the dice of the shot or the ram too, after the one for the steps."))
    *via, done = (_goal(aim, flags) for aim in aims)
    places = {
        number: None if aim.name == "ram" else flags[0]
        for number, aim in enumerate(aims)
        if aim.name in ("ram", "reach the flag")
    }
    task: Do = TankTask(done, fields.dice(), places=places)
    task = common.with_conditions(task, via, [(aim, _goal(aim, flags)) for aim in avoided])
    words = common.teaching_fields(fields, aims, GAME)
    lines = [
        ("game", GAME.name),
        ("table", _written(battle.table.width, battle.table.height)),
        *(("wall", _written(*wall)) for wall in battle.table.walls),
        *((tank.side, _tank_words(tank)) for tank in battle.tanks),
        *(("flag", _written(*flag.at)) for flag in flags),
        *common.task_lines(task.dice, aims, avoided),
    ]
    return common.BuiltChallenge(
        Challenge("", position=battle, task=task, flags=flags, **words), lines
    )


def _numbers(text: str, model: str) -> list[float]:
    """The numbers in the text, which must be as many as ``model`` has.

    A comma is a decimal point unless a space follows it.
    """
    words = re.split(r"(?:, |[\s;xх×])+", folded(text).strip(", "))
    if len(words) != len(model.split()) or not all(map(_NUMBER.fullmatch, words)):
        raise InputError(_("“{word}” should look like “{model}”.", word=shown(text), model=model))
    return [float(word.replace(",", ".")) for word in words]


def _battle(fields: Fields) -> Battle:
    with (
        fields.get("table") or Field("table", _written(*authoring.SIZE), fields.line)
    ).locating_errors() as text:
        width, height = _numbers(text, "7 4")
        table = tanks.Table.of((width, height))
    for field in fields.every("wall"):
        with field.locating_errors() as text:
            left, top, right, bottom = _numbers(text, "3 0 3.5 2")
            table = tanks.Table.of((width, height), [*table.walls, (left, top, right, bottom)])
    armies: dict[str, list[tanks.Tank]] = {"red": [], "blue": []}
    for field in fields.every("red") or [fields.required("red", "1 2, cannon")]:
        _add_tank(field, table, armies)
    for field in fields.every("blue"):
        _add_tank(field, table, armies)
    red, blue = armies.values()
    with on_line(fields.line):
        picked = None if red[1:] else "red1"
        return tanks.position(
            size=(width, height), walls=table.walls, red=red, blue=blue, picked=picked
        )


def _add_tank(field: Field, table: tanks.Table, armies: dict[str, list[tanks.Tank]]) -> None:
    with field.locating_errors() as text:
        if len(armies[field.key]) == MOST_TANKS:
            raise InputError(_("An army has three tanks at most."))
        place, *rest = re.split(r"[,; ]+(?=[^\W\d]{2})", folded(text), maxsplit=1)
        x, y = _numbers(place, "1.5 2")
        armour, weapons = tanks.ARMOUR, []
        for part in filter(None, map(str.strip, re.split("[,;]", "".join(rest)))):
            if boxes := _ARMOUR.fullmatch(part):
                armour = int(boxes[1])
            else:
                weapons.append(part)
        tank = tanks.tank(x, y, *weapons, armour=armour)
        if weapons:
            check_army((tank.weapons,), _NO_BUDGET)
        armies[field.key].append(tank)
        check_room(table, [*armies["red"], *armies["blue"]])


def _flag(field: Field, table: tanks.Table) -> Flag:
    with field.locating_errors() as text:
        x, y = _numbers(text, "5 2")
        if x > table.width or y > table.height:
            raise InputError(_("The flag must be on the table."))
    return Flag(x, y)


def _goal(aim: Aim, flags: list[Flag]) -> Goal:
    return goals.covers(flags[0]) if aim.name == "reach the flag" else _GOALS[aim.name]


def _written(*numbers: float) -> str:
    return " ".join(f"{number:g}" for number in numbers)


def _tank_words(tank: tanks.Tank) -> str:
    armour = [f"armour {tank.armour}"] * (tank.armour != tanks.ARMOUR)
    return ", ".join([_written(*tank.at), *(weapon.name for weapon in tank.weapons), *armour])
