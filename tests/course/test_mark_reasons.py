"""What a child is told about a wrong or missing mark."""

import pytest

from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.course.roboquest.reasons import why_stop
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import play
from tools.replies.roboquest_facts import says_to_mark

CHECK = Press("check")


def test_the_engine_confirms_every_stop_on_a_house_board():
    board = rq.Board.house("short")
    for start in ("a1", "c3", "e4"):
        for roll in range(1, 7):
            state = rq.setup(board, red=f"{start}, ore", roll=roll)
            for cell in board.cells:
                is_stop = state.stops().get(cell) == "stop"
                assert says_to_mark(why_stop(state, cell), state, cell) == is_stop


def opened(lesson_id):
    context = Context(lesson_id)
    return catalogue.find(lesson_id).open(context), Tracker(context.store)


@pytest.mark.parametrize(
    ("lesson_id", "spot", "rule", "said"),
    [
        ("shooting-ranges/under-the-rocket", "a2", "R4", "You'd get to a2 too soon"),
        ("shooting-ranges/under-the-rocket", "b2", "R18", "take you to b2. It's 2 steps from d2"),
        ("movement/two-bases", "b1", "R5", "step straight back"),
        ("teleports/landing-places", "a1", "R10", "You're already on a1."),
        ("tank-shooting/who-is-close", "blue3", "T8", "more than a step"),
        ("match/line-up", "blue2", "T2", "Blue tank 2 is fine"),
    ],
)
def test_a_wrong_mark_is_told_the_first_condition_that_it_fails(lesson_id, spot, rule, said):
    presenter, tracker = opened(lesson_id)
    frame = play(presenter, Tap(spot), CHECK)
    assert (frame.tone, frame.rule) == (Tone.WRONG, rule)
    assert said in str(frame.message)
    assert tracker.child.slips == {rule: 1}


def test_a_missed_cell_is_shown_with_its_walk():
    presenter, _tracker = opened("movement/excuse-me")
    frame = play(presenter, Tap("a2"), Tap("b1"), Tap("d1"), CHECK)
    assert str(frame.message).endswith("3 steps take you to c2.")
    assert {"walk:1", "walk:2", "walk:3"} <= {piece.key for piece in frame.scene.pieces}


def test_each_cross_can_be_tapped_for_its_own_reason_at_no_cost():
    presenter, tracker = opened("shooting-ranges/rocket-zone")
    checked = play(presenter, Tap("b2"), Tap("d1"), Tap("d3"), CHECK)
    assert "Tap any cross" in str(checked.message)
    frame = play(presenter, Tap("d3"))
    assert str(frame.message).startswith("It's 3 steps from b2 to d3. The range is only 2.")
    crosses = {piece.key for piece in frame.scene.pieces if piece.key.endswith(":wrong")}
    assert crosses == {"mark:b2:wrong", "mark:d1:wrong"}
    assert sum(tracker.child.slips.values()) == 1


def test_what_the_question_is_not_about_cannot_be_marked():
    presenter, _tracker = opened("driving/in-range")
    assert "nothing to mark" in str(play(presenter, Tap("red1")).message)
    assert presenter.attempt.choices() == []
