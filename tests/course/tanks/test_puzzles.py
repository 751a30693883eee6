"""The puzzle makers cover the game, and the misreadings are wrong in the way that they say."""

import pytest

from robotutor.apps import catalogue
from robotutor.course.tanks import GAME
from robotutor.course.tanks.misreadings import MISREADINGS
from robotutor.course.tanks.puzzles import MAKERS
from robotutor.rule import Rule
from robotutor.tanks import position, tank
from robotutor.tutor.work import finished
from tests.support.driving import GAME_CHAPTERS

BELIEVERS = {belief.name: belief for belief in MISREADINGS}


def test_every_topic_and_rule_has_a_maker():
    topics = {slug for slug in GAME_CHAPTERS if slug in catalogue.parts()["tanks"].modules}
    assert {maker.topic for maker in MAKERS} == topics
    assert {rule for maker in MAKERS for rule in maker.rules} == {
        rule for rule in Rule if rule.startswith("T")
    }


@pytest.mark.parametrize("maker", MAKERS, ids=lambda maker: maker.name)
def test_a_maker_varies_its_answers_and_keeps_to_its_rules(maker):
    puzzles = [finished(maker.make(seed)) for seed in range(100, 112)]
    assert len({str(puzzle.answer().message) for puzzle in puzzles}) >= 3
    assert all(puzzle.teaches[0] in maker.rules for puzzle in puzzles)


@pytest.mark.parametrize(
    ("name", "script", "victim", "true", "believed"),
    [
        ("ram-hurts-the-other", "drive 1 0; roll 5; roll 2", "red1", 5, 2),
        ("rammer-is-safe", "drive 1 0; roll 5; roll 2", "red1", 5, 0),
        ("four-misses", "fire 1 blue1; roll 4; roll 5", "blue1", 2, 1),
        ("pips-are-damage", "fire 1 blue1; roll 6; roll 1", "blue1", 1, 6),
        ("one-step-is-close", "fire 1 blue1; roll 3; roll 3", "blue1", 0, 2),
    ],
)
def test_a_believer_counts_damage_its_own_way(name, script, victim, true, believed):
    battle = position(red=tank(2, 3, "cannon"), blue=tank(4, 3), roll=1)
    assert GAME.rulebook.damage(battle, script, victim) == true
    assert BELIEVERS[name].damage(battle, script, victim) == believed
