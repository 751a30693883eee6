"""A good call of each public function, and what any other value would mean as each argument.

A *meaning* is a function that gives the plain value which a given one stands for, such as 4 for
numpy's 4 or a tuple for a list. It raises Meaningless if there is none. Meanings are written here
from the manual, and use none of the package's own checks.
"""

import math
import pkgutil
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from numbers import Real
from pathlib import Path
from typing import NamedTuple

import numpy as np

import robotutor
from robotutor import roboquest as rq
from robotutor import tanks
from robotutor.bots.roboquest import rookie
from robotutor.bots.views import RobotView, TankView
from robotutor.course.code.tasks.robot import Robot
from robotutor.i18n import Message
from robotutor.records import Record
from robotutor.widgets import GameWidget
from tests.support.paths import SAMPLES


class Meaningless(Exception):
    pass


def _if(condition, value=None):
    if not condition:
        raise Meaningless
    return value


def number(value):
    value = value.item() if isinstance(value, np.generic | np.ndarray) and not value.ndim else value
    _if(isinstance(value, Real) and not math.isnan(value))
    return int(value) if value % 1 == 0 else float(value)


def whole(value):
    return _if(isinstance(number(value), int), number(value))


def is_empty(value):
    return isinstance(value, int | str | list | dict) and not value


def switch(value):
    return value is not None and not is_empty(value) and bool(whole(value))


def yes_or_no(value):
    return value is not None and _if(number(value) in (0, 1), bool(number(value)))


def text(value):
    return _if(isinstance(value, str), str(value))


def function(value):
    return _if(callable(value), value)


def a(*kinds):
    return lambda value: _if(isinstance(value, kinds), value)


def either(*meanings):
    def meaning(value):
        for each in meanings:
            try:
                return each(value)
            except Meaningless:
                pass
        raise Meaningless

    return meaning


def optional(meaning):
    return either(a(type(None)), meaning)


def unless_left_out(meaning):
    """Also None, or False and the like, as ``is_rematch and "red"`` may give."""
    return optional(either(lambda value: _if(is_empty(value)), meaning))


def many(meaning):
    def of_all(value):
        _if(isinstance(value, Iterable) and (not isinstance(value, str) or not value))
        _if(getattr(value, "ndim", 1))
        return tuple(map(meaning, value))

    return of_all


def numbers(count):
    def meaning(value):
        _if(isinstance(value, list | tuple | range | np.ndarray))
        return _if(len(many(number)(value)) == count, many(number)(value))

    return meaning


def table(keys, values):
    return lambda value: {keys(key): values(item) for key, item in a(Mapping)(value).items()}


def row(value):
    """Results to count. The letters of a word will do."""
    return many(either(a(bool, float, Fraction), number, text))(
        list(value) if isinstance(value, str) else value
    )


def no_title(value):
    return _if(value is None, "")


def names(value):
    return _if(many(text)(a(list, tuple)(value)) is not None, str(value))


def array(value):
    return _if(isinstance(value, np.ndarray) and value.dtype.kind in "iuf", value)


GRID = "base-red . cannon-2\n. jetpack-2 mine\n. . base-blue"
BOARD = rq.Board.parse(GRID)
WALKING = rq.setup(BOARD, roll=2)
START = rq.start(rq.Board.house("short"), "red")
PAIR = tanks.ARMIES["pair"]
TANK = tanks.tank(1, 3, "cannon")
BATTLE = tanks.position(red=TANK, blue=tanks.tank(4, 3, "cannon"), roll=1)
MATCH = tanks.new_match([PAIR, PAIR], first="red")
RECORD = Record.of(START, [rq.Roll(2)])
CHALLENGE = f"board:\n{GRID}\nred: a1\nroll: 1\ndone: stop on b1"

rules = either(a(rq.HouseRules), lambda value: _if(value is None, rq.HouseRules()))
board, state = a(rq.Board), a(rq.State, tanks.Battle, tanks.Match)
rq_action, tank_action = a(rq.Action), a(tanks.Action)
source = either(text, a(bytes, Path))
weapon = either(text, a(tanks.Weapon, Message))
weapons = either(weapon, many(weapon))
weapon_table = many(a(tanks.Weapon))
some_tanks = either(a(tanks.Tank), many(a(tanks.Tank)))
robot = optional(either(text, a(rq.Robot)))
place = optional(either(text, many(text)))
marks = either(text, a(dict), many(either(text, a(tanks.Tank))))

# By an argument's name: a good value, and its meaning. A key may begin with the end of a call's
# name or with its module, and the longest key that fits is taken.
ARGUMENTS = {
    "lesson_id": ("movement/first-step", text),
    "code": ("en", text),
    "function": (lambda: "hello", function),
    "explore controls": ((1, 6), None),
    "workbench game": ("tanks", text),
    "workbench number": (2, optional(whole)),
    "GameWidget state": (BOARD, a(rq.Board, rq.State, tanks.Battle, tanks.Match, tanks.Table)),
    "GameWidget traits": ({}, None),
    "callback": (lambda _given: None, function),
    "middle place": ("red1", either(text, a(tanks.Tank), numbers(2))),
    "path": ("monday.txt", either(text, a(Path))),
    "marked board": (BOARD, a(rq.Board, rq.State, tanks.Battle, tanks.Match, tanks.Table)),
    "cells": (["a1"], marks),
    "zone": (["b1"], marks),
    "challenge text": (CHALLENGE, text),
    "challenge board": (None, optional(board)),
    "state": (WALKING, state),
    "actions": ("step b1", either(text, whole, rq_action)),
    "rules": (rq.HouseRules(), rules),
    "face": (4, whole),
    "die": (4, whole),
    "roll": (2, optional(whole)),
    "side": ("red", text),
    "first": ("red", optional(text)),
    "roboquest:start first": ("red", unless_left_out(text)),
    "turn": ("red", unless_left_out(text)),
    **dict.fromkeys(rq.HouseRules._fields, (True, switch)),
    **dict.fromkeys(["ore", "stopped", "tesla_off", "remove"], (False, switch)),
    **dict.fromkeys(["near", "cover", "locator", "armed"], (True, yes_or_no)),
    # RoboQuest
    "roboquest:parse_state text": (str(WALKING), text),
    "roboquest:parse_action text": ("step b1", text),
    "Board.parse text": (GRID, text),
    "Board.load source": (GRID.encode(), source),
    "Board.house name": ("short", text),
    "board": (START.board, board),
    "roboquest:start board": (START.board, unless_left_out(board)),
    "setup board": (BOARD, either(text, board)),
    "setup red": ("a1", robot),
    "setup blue": ("c3", robot),
    "setup ore": (["b1"], either(text, many(text))),
    "finished": (START, a(rq.State)),
    "cell": ("c1", text),
    "arm": ("free arm", text),
    "start": ("c1", text),
    "flights start": ("b2", text),
    "moves roll": (2, whole),
    "centre": ("b2", text),
    "reach": (1, number),
    "State.apply action": (rq.Step("b1"), rq_action),
    # Tank Battle
    "tanks:parse_state text": (str(BATTLE), text),
    "tanks:parse_action text": ("drive 1 0", text),
    "parse_weapons text": (tanks.written_weapons(tanks.WEAPONS), text),
    "load_weapons source": (SAMPLES / "weapons.csv", source),
    "written_weapons weapons": (tanks.WEAPONS, many(a(tanks.Weapon, tuple, list))),
    "first_line": (1, whole),
    "sight shooter": ((1, 3), numbers(2)),
    "sight target": ((8, 3), numbers(2)),
    "walls": ([(4, 1, 5, 3)], many(numbers(4))),
    "others": ([(6, 3)], many(numbers(2))),
    "hits face": (3, either(whole, array)),
    "modifier": (1, either(whole, array)),
    "name": ("red1", text),
    "dice": (2, whole),
    "points": (5, whole),
    "army tanks": (["cannon"], weapons),
    "army table": (tanks.WEAPONS, weapon_table),
    "tanks": (PAIR, many(weapon_table)),
    "budget": (15, number),
    "armies": ([PAIR, PAIR], many(either(weapon, many(weapons)))),
    "table": (tanks.TABLES["field"], unless_left_out(a(tanks.Table))),
    "wins": (2, whole),
    "size": ((9, 6), numbers(2)),
    "red": (TANK, some_tanks),
    **dict.fromkeys(["blue", "green", "yellow"], ((), some_tanks)),
    "picked": ("red1", unless_left_out(text)),
    **dict.fromkeys(["x", "y", "across", "down"], (1, number)),
    "tank weapons": ("cannon", weapon),
    "armour": (4, whole),
    "weapon": (0, whole),
    **dict.fromkeys(["tank", "one", "shooter"], ("red1", text)),
    **dict.fromkeys(["other", "target"], ("blue1", text)),
    "goal": ((3, 3), either(text, numbers(2))),
    "Battle.apply action": (tanks.EndTurn(), tank_action),
    "Match.apply action": (tanks.Pick("red1"), tank_action),
    # Chances and charts
    "weapons": (["cannon"], weapons),
    **dict.fromkeys(["duel mine", "duel theirs"], (["cannon"], weapons)),
    **dict.fromkeys(["mine", "theirs", "my_armour", "their_armour", "shells"], (2, whole)),
    "chances": ({0: Fraction(1, 2), 1: Fraction(1, 2)}, table(whole, a(Real))),
    "times": (20, whole),
    "seed": (1, optional(whole)),
    "results": ([1, 2, 2], row),
    "bar_chart results": ([1, 2, 2], either(a(dict), row)),
    "title": ("Dice", either(text, a(Real, np.bool_), number, no_title, names)),
    "exact": (1.5, optional(either(a(Fraction), number))),
    # Bots and records
    "roboquest:rookie state": (WALKING, a(rq.State)),
    "roboquest:expert state": (rq.setup(BOARD, stopped=True), a(rq.State)),
    **dict.fromkeys(
        ["tanks:rookie state", "tanks:expert state"], (MATCH, a(tanks.Battle, tanks.Match))
    ),
    "play state": (START, state),
    "bots": ({"red": rookie, "blue": rookie}, table(lambda key: key, optional(function))),
    "play seed": (1, optional(either(a(bool, float, bytes), text, number))),
    "duel seed": (1, either(a(bool, float), number)),
    "turn_limit": (1, either(whole, lambda value: _if(number(value) == math.inf, math.inf))),
    "watch": (None, unless_left_out(function)),
    "new_state": (lambda _seed: START, function),
    **dict.fromkeys(["bot", "rival"], (rookie, function)),
    "games": (1, whole),
    "Record.of start": (START, state),
    "Record.of actions": ([rq.Roll(2)], many(rq_action)),
    "notes": ({"red": "Ann"}, unless_left_out(table(text, text))),
    "Record.parse text": (str(RECORD), text),
    "Record.load source": (str(RECORD).encode(), source),
    "Record.apply action": (RECORD.state.actions()[0], rq_action),
    "count": (1, optional(whole)),
    "move": ("end", text),
    **dict.fromkeys(["RobotView.after move", "RobotView.outcomes move"], ("b2", text)),
    "spot": ((3, 3), numbers(2)),
    "thing": ("mine", text),
    "place": ("mine", place),
    "steps": (1, whole),
    "way": ("up", text),
    "colour": ("red", text),
}

# What a method is called on, by its class.
OWNERS = {
    "Board": lambda: BOARD,
    "State": lambda: WALKING,
    "Weapon": lambda: rq.Weapon.CANNON,
    "Battle": lambda: BATTLE,
    "Match": lambda: MATCH,
    "Record": lambda: RECORD,
    "RobotView": lambda: RobotView(WALKING),
    "TankView": lambda: TankView(BATTLE),
    "GameWidget": cache(lambda: GameWidget(BATTLE)),
    "CellChallenge": cache(lambda: robotutor.challenge(CHALLENGE)),
    "Robot": lambda: Robot(rq.setup(BOARD, red="b2"), [6], lambda _done: None),
}


class Call(NamedTuple):
    """A line of public.txt: the call's full name, and its arguments as they are written there."""

    name: str
    written: tuple[str, ...]

    @property
    def arguments(self):
        return [each.strip("*=") for each in self.written]

    def about(self, argument):
        """The good value of an argument, and its meaning. A new argument must be added above."""
        whole_name = f"{self.name} {argument}"
        ends = [whole_name[at + 1 :] for at, sign in enumerate(whole_name) if sign in ".: "]
        return ARGUMENTS[next((end for end in ends if end in ARGUMENTS), whole_name)]

    def made(self, **changed):
        """What the call gives, with good values for all but the ``changed`` arguments."""
        owner, _dot, method = self.name.partition(":")[2].partition(".")
        called = getattr(OWNERS[owner](), method) if method else pkgutil.resolve_name(self.name)
        in_order, by_name = [], {}
        for written, argument in zip(self.written, self.arguments, strict=True):
            if self.about(argument)[1] is None:  # gathered by name, and has tests of its own
                continue
            value = changed[argument] if argument in changed else self.about(argument)[0]
            if written.startswith("*") and written.endswith("="):
                by_name[argument] = value
            else:
                in_order.append(value)
        return called(*in_order, **by_name)


def _calls():
    for line in (SAMPLES / "public.txt").read_text(encoding="utf-8").splitlines():
        match line.replace("robot call ", "call robot:Robot.").split():
            case ["call", name, *written] if written:
                yield Call(name, tuple(written))


CALLS = list(_calls())
