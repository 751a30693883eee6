"""The RoboQuest course as a whole: its rulebook, its puzzle makers and its harder answers."""

from fractions import Fraction

import pytest

from robotutor import odds
from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.course.roboquest.authoring import TRUE_RULES, is_damaged
from robotutor.course.roboquest.puzzles import MAKERS
from robotutor.rule import Rule
from robotutor.tutor.work import finished

SLUGS = [slug for slug in catalogue.parts()["roboquest"].modules if not slug.endswith("-play")]


def test_every_chapter_and_every_rule_has_a_maker():
    assert {maker.topic for maker in MAKERS} == set(SLUGS) - {"first-game"}  # it has no puzzles
    made = (finished(maker.make(seed)) for maker in MAKERS for seed in range(12))
    taught = {rule for puzzle in made for rule in puzzle.teaches}
    assert taught == {rule for rule in Rule if rule.startswith("R")}


@pytest.mark.parametrize("maker", MAKERS, ids=lambda maker: maker.name)
def test_a_seed_makes_the_same_puzzle_and_the_answers_vary(maker):
    puzzles = [finished(maker.make(seed)) for seed in range(10)]
    again = finished(maker.make(0))
    assert (again.position, again.solution()) == (puzzles[0].position, puzzles[0].solution())
    assert len({puzzle.solution() for puzzle in puzzles}) > 1


@pytest.mark.parametrize("red", ["b2", "b2, no free arm", "b2, no weapon arm", "b2, no arms"])
@pytest.mark.parametrize("tile", [".", "cannon2", "rocket2", "bunker"])
def test_the_true_rulebook_allows_just_the_shots_that_the_engine_does(tile, red):
    board = rq.Board.parse(f". . bunker .\n. {tile} . .")
    for blue in board.cells:
        state = rq.setup(board, red=red, blue=blue, stopped=True)
        for shot in (rq.Shoot(), rq.Fire()):
            assert TRUE_RULES.may(state, shot) == (shot in state.actions())


@pytest.mark.parametrize(("armour", "shells"), [(4, 1), (2, 3), (6, 2)])
def test_the_rulebook_s_chances_are_the_exact_odds(armour, shells):
    state = rq.setup(f". tank{armour}x{shells}", red="a1", roll=1).after("step b1")
    assert TRUE_RULES.chance(state, is_damaged("red")) == odds.guard(armour, shells, armed=True)


def test_a_weapon_arm_does_turn_the_lesser_evil_round():
    challenge = catalogue.find("guards/the-lesser-evil")
    armed = challenge.position.with_robot(rq.Side.RED, rq.Robot("b1", home="b1"))
    risks = [choice.chance(TRUE_RULES, armed) for choice in challenge.task.chances]
    assert risks == [Fraction(5, 12), Fraction(1, 8)]
