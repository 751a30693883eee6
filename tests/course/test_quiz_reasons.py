"""Every wrong option gets a reason of its own, and no second answer can be defended."""

import re
from collections import Counter

import pytest

from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.tutor.challenges import BetterChance
from robotutor.tutor.challenges.quiz import Quiz
from robotutor.tutor.frame import Buttons, Figure, Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.work import finished
from tests.support.driving import GAME_CHAPTERS, challenges_of, play

MAKERS = {maker.name: maker for maker in all_makers()}
QUIZZES = [each for _id, each in challenges_of(*GAME_CHAPTERS) if isinstance(each.attempt(), Quiz)]


def puzzles(name, count):
    return [finished(MAKERS[name].make(seed)) for seed in range(count)]


def answering(challenge, *labels):
    presenter = challenge.open(Context("a/b"))
    frame = presenter.frame()
    for label in labels:
        rows = (block.buttons for block in frame.blocks if isinstance(block, Buttons))
        keys = {str(button.label): button.key for row in rows for button in row}
        frame = play(presenter, Press(keys[label]) if label in keys else Tap(label))
    return frame


@pytest.mark.parametrize(
    ("lesson_id", "answer", "rule", "said"),
    [
        ("movement/round-the-rock", "3", "R6", "to c2 takes 4 steps. You only rolled 3."),
        ("movement/round-the-rock", "6", "R4", "no room for a walk of 6 steps"),
        ("heist/crack-the-console", "6", "R24", "But a smaller roll works too."),
        ("robots/who-starts", "Red", "R1", "5 is more than 2, so Blue starts."),
        ("robots/a-tie", "Red", "R1", "That's a tie, so you both roll again."),
        ("heist/zapped", "d3", "R15", "The ore falls on c3."),
        ("heist/crack-the-console", "4", "R24", "4"),
        ("ramming/safe-armour", "6", "T11", "With only 6, a roll of 6 would knock"),
        ("army/one-purse", "Yes", "T1", "one budget for the whole army"),
    ],
)
def test_a_wrong_option_is_played_out(lesson_id, answer, rule, said):
    frame = answering(catalogue.find(lesson_id), answer)
    assert (frame.tone, frame.rule) == (Tone.WRONG, rule)
    assert said in str(frame.message)


def test_a_diagonal_step_onto_a_rock_may_be_put_down_to_either_rule():
    both = [
        puzzle
        for puzzle in puzzles("referee-a-walk", 60)
        if puzzle.task.also_broken and puzzle.attempt().turn.refusal.rule == "R6"
    ]
    assert both
    for rule in ("Rocks", "Exactly the roll"):
        assert answering(both[0], "Not legal", rule).solved
    assert not answering(both[0], "Not legal", "No stepping back").solved


@pytest.mark.parametrize("name", ["referee-a-walk", "tank-referee"])
def test_neither_its_place_in_the_list_nor_a_free_hint_gives_the_rule_away(name):
    places = Counter()
    for puzzle in puzzles(name, 60):
        asked = puzzle.attempt().questions[1]
        places[[option.key for option in asked.options].index(asked.right)] += 1
    assert len(places) == 3
    assert max(places.values()) <= 30
    assert answering(puzzle, "Hint").rule is None


def test_after_a_wrong_choice_the_chances_are_drawn_and_told():
    for quiz in (quiz for quiz in QUIZZES if isinstance(quiz.task, BetterChance)):
        for wrong in quiz.wrong_answers():
            frame = play(quiz.open(Context("a/b")), *wrong.inputs)
            assert isinstance(frame.blocks[0], Figure)
    frame = answering(catalogue.find("ore/a-sure-thing"), "Dig in the mine")
    assert re.findall(r"\d+%", str(frame.message)) == ["50%", "100%"]


def test_naming_an_unrelated_rule_counts_against_the_one_that_was_missed():
    context = Context("roboquest-test/a-short-cut")
    challenge = catalogue.find(context.lesson_id)
    mines = [option.key for option in challenge.attempt().questions[1].options].index("R11")
    frame = play(challenge.open(context), challenge.solution()[0], Press(f"answer:1:{mines}"))
    assert (frame.rule, Tracker(context.store).child.slips) == ("R4", {"R4": 1})
    assert "doesn't break the rule “Mines”" in str(frame.message)
