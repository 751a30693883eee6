"""The dice lab settles on the exact odds."""

import doctest
from itertools import product

import pytest

from robotutor import odds, simulate
from tests.tanks.helpers import complaint


def close_to(chances):
    possible = {result: float(chance) for result, chance in chances.items() if chance}
    return pytest.approx(possible, abs=0.007)  # over four standard errors at 100,000 tries


@pytest.mark.parametrize("flags", list(product((False, True), repeat=3)))
@pytest.mark.parametrize("dice", [1, 4])
def test_shots(dice, flags):
    found = simulate.shares(simulate.shots(dice, *flags, seed=1))
    assert found == close_to(odds.shot(dice, *flags))


@pytest.mark.parametrize("armour", [(4, 6), (1, 1), (10, 3), (2, 10)])
def test_rams(armour):
    assert simulate.shares(simulate.rams(*armour, seed=1)) == close_to(odds.ram(*armour))


@pytest.mark.parametrize("guard", [(3, 2, True), (3, 2, False), (6, 1, True), (1, 3, True)])
def test_guards(guard):
    chance = odds.guard(*guard)
    found = simulate.shares(simulate.guards(*guard, seed=1))
    assert found == close_to({True: chance, False: 1 - chance})


def test_rolls():
    expected = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}
    assert simulate.shares(simulate.rolls(2, seed=1)) == close_to(expected)


def test_a_childs_sums_do_not_overflow():
    totals = simulate.rolls(100, times=10, seed=1)
    assert min(totals * 1000) > 250_000
    assert sum(simulate.shots(4, times=1000, seed=1)) > 1500


def test_only_a_seed_makes_it_repeat():
    first, again, *fresh = (
        list(simulate.rolls(times=40, seed=seed)) for seed in (0, 0, None, None)
    )
    assert first == again
    assert fresh[0] != fresh[1]


def test_running_average():
    assert list(simulate.running_average([2, 4, 0])) == [2, 3, 2]
    assert list(simulate.running_average([True, False])) == [1, 0.5]
    assert doctest.testmod(simulate) == (0, 2)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: simulate.rolls(times=10**9), "Give “times” a whole number from 1 to 2000000,"),
        (lambda: simulate.rolls(100, times=10**6), "Give “times” a whole number from 1 to 200000,"),
        (lambda: simulate.rams(4, 6, seed=-1), "Give “seed” a whole number"),
        (lambda: simulate.shares([]), "Give “results” a row of results"),
        (lambda: simulate.shares([[1], [1, 2]]), "Give “results” a row of results"),
        (lambda: simulate.shares(odds.shot(2)), "Give “results” a row of results"),
        (lambda: simulate.running_average(simulate.rams(4, 6)), "Words have no average."),
    ],
)
def test_an_error_says_what_to_do_instead(call, reason):
    assert complaint(call).startswith(reason)
