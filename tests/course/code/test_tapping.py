"""The exercises that are done by tapping: driving, predicting and putting lines in order."""

from itertools import permutations

import pytest

from robotutor.apps import catalogue
from robotutor.course.code.tapping.exercise import TappedExercise
from robotutor.course.code.tapping.predict import WhatItPrints
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from tests.support.driving import play

TAPPED = {
    lesson_id: lesson
    for slug in catalogue.parts()["code"].modules
    for lesson_id, lesson in catalogue.lessons_of(slug)
    if isinstance(lesson, TappedExercise)
}


@pytest.mark.parametrize("lesson_id", TAPPED)
def test_the_solution_wins_three_stars_and_a_mistake_costs_one_even_after_a_reload(lesson_id):
    exercise = TAPPED[lesson_id]
    frame = play(exercise.open(Context(lesson_id)), *exercise.solution())
    assert (frame.solved, frame.stars) == (True, 3)
    assert len(str(exercise.goal).split()) <= 20
    if isinstance(exercise, WhatItPrints):
        assert exercise.right not in exercise.mistakes
    for wrong in exercise.wrong_choices()[:1]:
        context = Context(lesson_id)
        frame = play(exercise.open(context), *map(exercise.input_for, wrong))
        assert (frame.tone, frame.stars) == (Tone.WRONG, 0)
        assert play(exercise.open(context), Press("restart"), *exercise.solution()).stars == 2


def test_driving_writes_a_line_for_each_step_that_the_robot_can_take():
    context, drive = Context("first-lines/drive"), TAPPED["first-lines/drive"]
    card = drive.open(context)
    frame = play(card, Tap("b1"), Tap("d2"), Press("up"), Tap("a2"), Press("right"))
    assert frame.blocks[0].text.startswith("1  robot.down()\n2  robot.right()\n3  …")
    assert drive.open(context).frame().blocks[0] == frame.blocks[0]
    assert play(card, Press("undo")).blocks[0].text.startswith("1  robot.down()\n2  …")
    long_walk = play(card, *[Press("up"), Press("down")] * 3)
    assert long_walk.blocks[0].text.startswith("3  robot.down()\n")


def test_a_wrong_order_is_told_in_terms_of_what_is_on_screen():
    order = TAPPED["lists-and-text/keepers"]
    empty, loop, question, append, last = order.right_choices()
    outcome = order.outcome((empty, loop, append, question, last))
    assert "3  · · · · good.append(roll)" in outcome.playback.blocks[0].text
    assert str(outcome.message).startswith("Line 3 has too many dots")
    assert "Start again" in str(outcome.message)


def test_every_order_that_works_passes():
    order = TAPPED["first-lines/in-order"]
    passed = [each for each in permutations(order.lines) if order.outcome(each).tone is Tone.GOOD]
    assert len(passed) == 2  # either of the two steps left may come first


def test_a_wrong_guess_is_answered_and_acted_out():
    card = TAPPED["first-lines/how-far"].open(Context("first-lines/how-far"))
    frame = card.handle(Tap("d3"))
    assert "robot.left() takes it further" in str(frame.message)
    keys = [piece.key for beat in frame.beats for piece in beat.scene.pieces]
    assert [key[-1] for key in keys if key.startswith("line:")] == list("111223")
