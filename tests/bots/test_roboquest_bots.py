"""The rookie and the expert. Their strength is measured in benchmarks/roboquest_balance.py."""

from fractions import Fraction

import pytest

from benchmarks._large_boards import filled, large_boards
from robotutor.bots.match import duel, play
from robotutor.bots.roboquest import advise, expert, random_bot, rookie, search, steps_to
from robotutor.bots.roboquest.forecast import all_ends, forecast
from robotutor.roboquest import Board, HouseRules, Side, setup, start
from robotutor.roboquest.walking import Walker

FIELD = """base-red tesla-red . mine .          .
           reactor  .         . .    .          reactor
           .        tank6x3   . .    tesla-blue base-blue"""


def test_each_bot_beats_the_one_below_it():
    state = start()
    assert duel(lambda _seed: state, rookie, random_bot, games=20).hits >= 19
    assert duel(lambda _seed: state, expert, rookie, games=20).hits >= 14


def test_steps_go_round_dangers():
    assert steps_to(setup(FIELD, red="a3"), ["a1"])["a3"] == 2
    assert steps_to(setup(FIELD, red="a3, ore"), ["a1"])["a3"] == 4


@pytest.mark.parametrize("ore", [False, True])
def test_the_experts_map_agrees_with_the_rules(ore):
    board = Board.house()
    for cell, rolls in all_ends(Walker(board, Side.BLUE, ore)).items():
        for roll, ends in enumerate(rolls, 1):
            assert ends == set(board.moves(cell, roll, "blue", ore) or [cell])


def test_the_forecast_matches_a_case_that_can_be_worked_out():
    # Any roll gets home from b1, to put ore down or to be mended.
    tables = forecast(Board.parse("base-red mine"), HouseRules(), Side.RED, "a1")
    assert tables.carry["b1"] == pytest.approx(1)
    assert tables.mend["b1"] == pytest.approx(1 + tables.fetch["a1"])


@pytest.mark.parametrize(
    ("position", "reason", "place", "chance"),
    [
        ({"red": "c1, ore", "ore": "a1", "roll": 5}, "win", "a1", None),
        ({"red": "c1, ore", "blue": "f1", "roll": 5}, "deliver", "a1", None),
        ({"red": "c1", "roll": 1}, "mine", "d1", Fraction(1, 2)),
        ({"red": "d1", "ore": "d1", "stopped": True}, "pick_up", "d1", None),
        ({"red": "f1", "ore": "f3", "roll": 2}, "steal", "f3", None),
        ({"red": "f3, ore"}, "console", "f3", Fraction(1, 3)),
        ({"red": "f3, ore", "roll": 3}, "wait_for_console", "f3", None),
        ({"red": "a1, no arms", "stopped": True}, "repair", "a1", None),
        ({"red": "c3, ore", "roll": 1}, "towards_home", "c2", None),
        ({"red": "f1", "blue": "e1, ore", "stopped": True}, "shoot", "f1", Fraction(1, 2)),
    ],
)
def test_the_expert_finds_the_plain_best_move_and_says_why(position, reason, place, chance):
    state = setup(FIELD, **{"blue": "a3", **position})
    best = advise(state)[0]
    assert (best.reason, best.chance, best.action) == (reason, chance, expert(state))
    assert best.place == place


def test_advice_covers_every_end_of_a_walk_and_warns_of_dangers():
    state = setup(FIELD, red="b2, ore", blue="f1", roll=1)
    advice = {each.place: each for each in advise(state)}
    assert set(advice) == set(state.stops())
    assert (advice["a2"].reason, advice["b3"].reason) == ("boom", "guard")
    assert advice["b3"].chance == Fraction(7, 8)
    assert advice["b1"].value > advice["b3"].value > advice["a2"].value


def test_advice_is_legal_and_in_order_throughout_a_game():
    def check(state, action, _events):
        advice = advise(state)
        assert bool(advice) == (state.decider != "dice")
        values = [each.value for each in advice]
        assert values == sorted(values, reverse=True)
        assert all(0 <= value <= 1 for value in values)
        for each in advice:
            state.after(*each.plan)
        if state.decider == "red":
            assert advice[0].action == action

    assert play(start(), {"red": expert, "blue": rookie}, seed=2, watch=check).winner


def test_the_expert_plays_alone_on_a_scrap():
    assert play(setup("base-red . .\n. . mine"), {"red": expert}).winner == "red"


def test_the_expert_keeps_to_its_budget_on_a_board_full_of_jetpacks(monkeypatch):
    played, tried = search.played, []
    monkeypatch.setattr(search, "played", lambda *given: tried.append(1) or played(*given))
    state = setup("\n".join(["jetpack9 " * 5] * 5), red="a1", blue="e5", roll=6)
    assert expert(state) in state.actions()
    assert search.BUDGET <= len(tried) < 2 * search.BUDGET


def test_the_expert_beats_the_rookie_on_a_large_board():
    state = start(large_boards()["like full"])
    assert duel(lambda _seed: state, expert, rookie, games=6).hits >= 4


@pytest.mark.parametrize("word", ["teleport", "jetpack9"])
def test_the_expert_tries_few_plans_on_a_crowded_large_board_and_finds_the_mine(monkeypatch, word):
    played, tried = search.played, []
    monkeypatch.setattr(search, "played", lambda *given: tried.append(1) or played(*given))
    state = setup(filled([word]), red="e5", blue="z26", roll=6)
    while state.decider == "red":
        state = state.after(expert(state))
    assert (state.cell, state.side, state.decider) == ("n14", "red", "dice")
    assert len(tried) < search.BUDGET


def test_on_a_large_board_the_expert_flies_to_an_island_and_advises_on_every_stop():
    rows = ["base-red . . jetpack3 rock . . . . . ."] + [". . . . rock . . . . . ."] * 9
    board = "\n".join([*rows, ". . . . rock . . . . . mine"])
    state = setup(board, red="b1", roll=2)
    advice = advise(state)
    assert {each.plan[-1].cell for each in advice if each.reason == "fly"} == {"d1"}
    assert len(advice) == len(state.stops())
    assert advice[0].action == expert(state) == state.walk_to("d1")[0]
