"""Practice puzzles make sense, and the rules confirm the replies to their wrong answers."""

from itertools import cycle, islice

from robotutor.apps.practice.topics import all_makers, maker_called
from robotutor.tutor.work import finished
from tests.support.replies import check_replies
from tools.replies.wrong_answers import Coverage, wrong_replies

A_FEW_TRIES = Coverage(positions=40, random_tries=1, drags=0)


def puzzles(name):
    return [finished(maker_called(name).make(seed)) for seed in range(60)]


def test_the_rules_confirm_every_reply_of_a_thousand_puzzles():
    count = 0
    for seed, maker in enumerate(islice(cycle(all_makers()), 1000)):
        replies = wrong_replies(finished(maker.make(seed)), A_FEW_TRIES)
        check_replies(replies)
        count += len(replies)
    assert count > 5000


def test_nobody_is_asked_how_much_more_ore_a_winner_needs():
    assert {puzzle.attempt().question.right for puzzle in puzzles("ore-to-go")} == {1, 2}


def test_the_locator_never_turns_a_die_into_the_same_number():
    for puzzle in puzzles("tank-locator"):
        values = dict(puzzle.goal.values)
        assert values["old"] != values["new"]


def test_the_factory_s_puzzles_differ_by_more_than_their_scenery():
    made = puzzles("new-arm")
    asked = {(str(p.goal), p.position.tile, p.position.robot.missing_arms) for p in made}
    assert len(asked) >= 30
    assert len({(str(puzzle.goal), puzzle.position) for puzzle in made}) >= 58
