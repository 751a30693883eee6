"""The chance to win that the coaches quote. benchmarks/coach.py checks it against results."""

from itertools import pairwise

import pytest

from benchmarks._coached_games import Guess, Place, guesses_in
from benchmarks.coach import CURVES, by_fifth, fitted
from robotutor import roboquest as rq
from robotutor import tanks
from robotutor.bots.advice import Advice
from robotutor.dice import Roll
from robotutor.game import DICE, Move
from robotutor.picture.charts import percent
from robotutor.rule import HouseRules
from robotutor.tanks import ARMIES, TABLES
from robotutor.tutor.game import game_of
from robotutor.tutor.play.calibration import Calibration
from robotutor.tutor.play.coach import Evaluation
from robotutor.tutor.play.review import LEAST_REGRET, Moment

VALUES = [0, 1e-9, *(step / 200 for step in range(1, 200)), 1 - 1e-9, 1]
PAIRS = [ARMIES["pair"]] * 2


def on_board(board, **rules):
    return rq.start(board, "red", rules=HouseRules(**rules)).after(1)


def battle(armies=PAIRS, table=None, **options):
    match = tanks.new_match(armies, table, first="red", **options)
    return match.apply(Roll(1))[0] if match.decider == DICE else match


def between_battles():
    last_box = tanks.position(
        red=tanks.tank(1, 3, "light gun"), blue=tanks.tank(3, 3, "cannon", armour=1), roll=1
    )
    match = tanks.match_from(last_box._replace(table=TABLES["field"]))
    return match.apply(tanks.Fire(0, "blue1"))[0].apply(Roll(6))[0]


MEASURED = {
    "short": on_board(rq.Board.house("short")),
    "full": on_board(rq.Board.parse(str(rq.Board.house("full")))),
    "tanks": battle([ARMIES["giant"], ARMIES["pack"]], TABLES["ruins"]),
}
UNMEASURED = {
    "own board": on_board(rq.Board.parse(str(rq.Board.house("short")).replace("rock", ".", 1))),
    "house rule of RoboQuest": on_board(rq.Board.house("full"), straight_lines_only=True),
    "three sides": battle([ARMIES["giant"]] * 3),
    "four sides": battle([ARMIES["giant"]] * 4),
    "all tanks go": battle(rules=HouseRules(all_tanks_act=True)),
    "big budget": battle([tanks.army(["rocket rack"] * 2)] * 2, budget=16),
    "own weapon": battle([((tanks.Weapon("laser", 3, 6),),)] * 2),
    "own table": battle(table=TABLES["fort"]._replace(height=7.0)),
    "trophy": between_battles(),
}


@pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)
def test_a_better_value_is_a_better_chance_and_only_a_certainty_is_certain(curve):
    chances = [curve.chance(value) for value in VALUES]
    assert all(lower < higher for lower, higher in pairwise(chances))
    assert (chances[0], chances[-1], curve.chance(1 + 1e-15)) == (0, 1, 1)


@pytest.mark.parametrize("name", MEASURED)
def test_the_coach_quotes_the_calibrated_chance_and_its_condition(name):
    state, curve = MEASURED[name], CURVES[name]
    coach = game_of(state).coach()
    advice = coach.best(state)._replace(value=0.8, chance=None)
    said = str(coach.why(state, advice))
    assert "If you both play well, your chance to win" in said
    assert said.endswith(f" about {percent(curve.chance(0.8))}.")
    assert "80%" not in said
    assert ("this battle" in said) == (name == "tanks")

    moves = Move.each_made(state, advice.plan or [advice.action])
    said = str(coach.compared(coach.weigh(moves)._replace(best=advice, taken=0.3)))
    taken, best = percent(curve.chance(0.3)), percent(curve.chance(0.8))
    assert said.endswith(
        f" about {taken}, if you both play well. There's a move that makes it {best}!"
    )


@pytest.mark.parametrize("state", UNMEASURED.values(), ids=UNMEASURED)
def test_no_chance_to_win_is_quoted_where_none_was_measured(state):
    coach = game_of(state).coach()
    advice = coach.best(state)._replace(chance=None)
    evaluation = coach.weigh(Move.each_made(state, advice.plan or [advice.action]))
    assert str(coach.why(state, advice)).endswith(".")
    assert "%" not in f"{coach.why(state, advice)} {coach.compared(evaluation)}"


@pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)
def test_a_slip_is_a_point_of_the_quoted_chance(curve):
    for gap in 0.005, 0.012, 0.03:
        for taken in VALUES[2:-8]:
            evaluation = Evaluation(Advice(None, taken + gap, ""), taken, taken, curve)
            lost = curve.chance(taken + gap) - curve.chance(taken)
            assert Moment(0, 1, evaluation).was_missed == (lost >= LEAST_REGRET)


def test_fitting_finds_the_curve_that_made_the_results():
    true = Calibration(slope=0.5, bend=0.1, shift=-0.2)
    games = [
        [Guess(value, game + 0.5 < 200 * true.chance(value), Place.WHY)]
        for value in VALUES[5:-5:10]
        for game in range(200)
    ]
    assert fitted(games) == pytest.approx(true, abs=0.02)
    assert [result.met for result in by_fifth("", games, true, 1)] == [True] * 5
    assert not all(result.met for result in by_fifth("", games, Calibration(1, 0, 0), 5))


def test_a_measured_game_repeats_and_has_a_winner_and_a_loser():
    guesses = guesses_in("short", "test")
    assert guesses == guesses_in("short", "test")
    assert {guess.won for guess in guesses} == {True, False}
