"""Every wrong option gets a reason of its own, and no second answer can be defended."""

import re
from collections import Counter

import pytest

from robotutor import odds, tanks
from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.course.roboquest.reasons import questions
from robotutor.course.roboquest.reasons.walks import NoWalk
from robotutor.course.tanks.reasons import NextStart, Price, WorstRam
from robotutor.errors import Refusal
from robotutor.tutor.challenges import BetterChance, Predict, Referee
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


@pytest.fixture(scope="module")
def quizzes():
    """Those of the course, and some from each maker that makes any."""
    names = [name for name in MAKERS if isinstance(puzzles(name, 1)[0].attempt(), Quiz)]
    return [*QUIZZES, *(puzzle for name in names for puzzle in puzzles(name, 20))]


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
        ("movement/round-the-rock", "3", "R6", "to c2 takes 4 steps. You rolled only 3."),
        ("movement/round-the-rock", "6", "R4", "no room for a walk of 6 steps"),
        ("heist/crack-the-console", "6", "R24", "But a smaller roll works too."),
        ("robots/who-starts", "Red", "R1", "5 is more than 2, so Blue starts."),
        ("robots/a-tie", "Red", "R1", "That is a tie, so both roll again."),
        ("heist/zapped", "d3", "R15", "The ore falls on c3."),
        ("heist/crack-the-console", "4", "R24", "4"),
        ("ramming/safe-armour", "6", "T11", "leaves 0 of 6"),
        ("army/one-purse", "Yes", "T1", "one budget for the whole army"),
    ],
)
def test_a_wrong_option_is_played_out(lesson_id, answer, rule, said):
    frame = answering(catalogue.find(lesson_id), answer)
    assert (frame.tone, frame.rule) == (Tone.WRONG, rule)
    assert said in str(frame.message)


def test_every_prediction_has_a_source_for_its_reasons(quizzes):
    tasks = [quiz.task for quiz in quizzes if isinstance(quiz.task, Predict)]
    assert len(tasks) > 200
    assert all(task.reason or task.tried or task.then for task in tasks)


def check_facts(reason, state, key, right):
    match reason:
        case questions.NotTheSmallest(works):
            assert key > right
            check_facts(works, state, key, right)
        case questions.DieTried(moves):
            assert (moves[0].before, moves[-1].action) == (state, rq.Roll(key))
            assert moves[-1].events[0].success == (key > right)
        case questions.OpeningRolls():
            assert reason.starter == right
        case questions.LoserStarts():
            assert reason.winner.enemy == right
        case questions.OreAtHome():
            assert reason.to_go == right if type(right) is int else (not reason.to_go) == right
        case questions.PartsToBuild():
            assert reason.turns == right
        case questions.NoWeaponArm(cell):
            assert not any(
                robot.cell == cell and robot.can_shoot for robot in (state.red, state.blue)
            )
        case Price(army, budget):
            assert sum(reason.points) == tanks.cost(state.army)
            assert army == state.army
            assert right == (sum(reason.points) <= budget if budget else sum(reason.points))
        case NextStart(winner):
            assert (state.battle.decider, winner or "lots") == (None, right)
        case WorstRam(boxes):
            ends = odds.ram(boxes, tanks.ARMOUR)
            assert bool(reason.left) == (not ends["lose"] + ends["both"]) == (key > right)
        case NoWalk(roll):
            assert (roll, state.board.moves(state.cell, roll)) == (key, {})
        case _:  # a walk to the flag; test_mark_reasons.py confirms such facts
            assert (reason.start, reason.roll) == (state.cell, key)


def test_the_engine_confirms_the_facts_of_every_reason(quizzes):
    for quiz in quizzes:
        if isinstance(quiz.task, Predict) and quiz.task.reason:
            attempt = quiz.attempt()
            keys = [each.key for each in quiz.task.options or attempt.scene().spots]
            for key in set(keys) - {attempt.question.right}:
                reason = quiz.task.reason(attempt.start, key)
                check_facts(reason, attempt.start, key, attempt.question.right)


def test_a_refused_rule_is_broken_by_no_move_of_the_turn(quizzes):
    for quiz in quizzes:
        if isinstance(quiz.task, Referee):
            attempt, broken = quiz.attempt(), set()
            for state, action in attempt.turn.steps:
                try:
                    state.apply(action)
                except Refusal as refusal:
                    broken.add(refusal.rule)
            asked = attempt.questions[1]
            assert not {each.key for each in asked.options if not asked.accepts(each.key)} & broken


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
    assert (frame.rule, Tracker(context.store).child.slips) == ("R11", {"R4": 1})
