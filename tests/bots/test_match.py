"""The runner that both games share."""

import random

import pytest

from robotutor.bots.match import Share, duel, play
from robotutor.bots.roboquest import random_bot, rookie
from robotutor.roboquest import Board, setup, start

START = start(Board.house("short"))
RANDOM = {"red": random_bot, "blue": random_bot}


def test_a_seed_repeats_the_game_and_leaves_the_callers_random_alone():
    before = random.getstate()
    first, again, other = (play(START, RANDOM, seed, turn_limit=20) for seed in (1, 1, 2))
    assert first == again != other
    assert random.getstate() == before


def test_a_game_is_a_draw_at_the_turn_limit():
    events = []
    outcome = play(START, RANDOM, 3, 6, lambda _state, _action, happened: events.extend(happened))
    assert (outcome.winner, outcome.turns) == (None, 6)
    assert sum(event.kind == "turn_ended" for event in events) == 6


def test_a_game_in_which_nobody_can_move_ends():
    assert play(setup(". rock .", red="a1", blue="c1"), RANDOM, turn_limit=2).winner is None


def test_a_duel_swaps_seats():
    assert duel(lambda _seed: START, rookie, rookie, games=10) == Share(5, 10)


def test_the_interval_is_wilsons():
    assert (Share(81, 263).low, Share(81, 263).high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert (Share(0, 20).low, Share(0, 20).high) == pytest.approx((0, 0.1611), abs=1e-4)
