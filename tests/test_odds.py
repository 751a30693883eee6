"""The exact odds, against worked cases, icepool and the engine itself."""

import doctest
import json
from collections import Counter
from fractions import Fraction
from itertools import count, product

import icepool
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.odds import icepool_duel, icepool_volley
from robotutor import odds, tanks
from tests.support.paths import ROOT
from tests.tanks.helpers import after, complaint

CASES = json.loads((ROOT / "tests/cases/odds.json").read_text(encoding="utf-8"))
LOADS = st.lists(st.sampled_from(tanks.WEAPONS), max_size=3)
ARMOURS = st.integers(1, 10)


@pytest.mark.parametrize("case", CASES)
def test_worked_case(case):
    found = getattr(odds, case["call"])(**case["args"])
    if isinstance(found, dict):
        assert {str(key): str(chance) for key, chance in found.items()} == case["expect"]
    else:
        assert found == Fraction(case["expect"])


def test_the_examples_in_the_module():
    assert doctest.testmod(odds) == (0, 2)


@given(LOADS, st.booleans(), st.booleans())
def test_a_volley_agrees_with_icepool(weapons, near, cover):
    die = icepool_volley(weapons, near - cover)
    chances = odds.volley(weapons, near, cover)
    assert chances == {damage: die.probability(damage) for damage in die}
    assert odds.average(chances) == die.mean()


@settings(max_examples=25)
@given(LOADS, LOADS, ARMOURS, ARMOURS, st.booleans(), st.booleans())
def test_a_duel_agrees_with_icepool(mine, theirs, my_armour, their_armour, near, cover):
    theirs = [*theirs, tanks.WEAPONS[0]]
    win = icepool_duel(mine, theirs, (my_armour, their_armour), near - cover)
    found = odds.duel(mine, theirs, my_armour, their_armour, near, cover)
    assert found == {"win": win, "lose": 1 - win}


def test_duels_that_can_be_worked_by_hand():
    assert odds.duel("light gun", "light gun", 1, 1)["win"] == Fraction(2, 3)
    assert odds.duel("cannon", [])["win"] == 1
    assert odds.duel("cannon", "cannon") == odds.duel(["пушка"], ["cannon"], 10, 10)


@pytest.mark.parametrize(("armour", "shells"), list(product(range(1, 7), (1, 2, 5))))
def test_a_guard_agrees_with_icepool(armour, shells):
    struck = icepool.d6.highest(shells) > 3
    assert odds.guard(armour, shells, armed=False) == struck.probability(True)
    assert odds.guard(armour, shells) == (struck & (icepool.d6 <= armour)).probability(True)


@pytest.mark.parametrize(("mine", "theirs"), [(1, 6), (3, 5), (6, 2), (7, 7)])
def test_a_ram_agrees_with_the_engine(mine, theirs):
    red, blue = tanks.tank(1, 1, armour=mine), tanks.tank(2.5, 1, armour=theirs)
    ram = after(tanks.position(red=red, blue=blue, roll=1), "drive 1 0")
    ends = [after(ram, f"roll {one}, roll {two}") for one, two in product(range(1, 7), repeat=2)]
    left = Counter("".join(tank.side for tank in end.tanks) for end in ends)
    names = {"win": "red", "lose": "blue", "both": "", "neither": "redblue"}
    assert odds.ram(mine, theirs) == {name: Fraction(left[key], 36) for name, key in names.items()}


def test_numpy_numbers_are_welcome():
    assert odds.shot(np.int64(2), near=np.True_, cover=0) == odds.shot(2, near=True)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: odds.shot(0), "Give “dice” a whole number from 1 to 100, not 0."),
        (lambda: odds.shot(101), "Give “dice” a whole number from 1 to 100, not 101."),
        (lambda: odds.shot("2"), "Give “dice” a whole number from 1 to 100, not '2'."),
        (lambda: odds.shot(True), "Give “dice” a whole number from 1 to 100, not True."),
        (lambda: odds.shot(2, near="False"), "Write near=True or near=False, with no quotes."),
        (lambda: odds.shot(2, cover=np.ones(2)), "Write cover=True or cover=False"),
        (lambda: odds.guard(7, 1), "Give “armour” a whole number from 1 to 6, not 7."),
        (lambda: odds.ram(4, 0), "Give “theirs” a whole number from 1 to 10, not 0."),
        (lambda: odds.duel(2, 3), "Give mine a list of up to 20 weapons"),
        (lambda: odds.volley(count()), "Give weapons a list of up to 20 weapons"),
        (lambda: odds.duel([], "locator"), "Neither tank can fire"),
        (lambda: odds.average(odds.ram(1, 1)), "Give “chances” the odds of a shot"),
    ],
)
def test_an_error_says_what_to_do_instead(call, reason):
    assert complaint(call).startswith(reason)
