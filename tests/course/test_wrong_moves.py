"""What a child is told after a wrong move in a "do it" challenge."""

import pytest

from robotutor.apps import catalogue
from robotutor.tutor.frame import Tone
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import rolling_by_itself, settled


def after(lesson_id, script):
    """The last frame, and the beliefs that were noted for the teacher."""
    context = Context(lesson_id, rolling_by_itself())
    presenter = catalogue.find(lesson_id).open(context)
    attempt = presenter.attempt
    for action in attempt.field.read_script(script):
        for given in attempt.field.inputs_for(attempt.try_state.state, action):
            frame = settled(presenter, presenter.handle(given))
    return frame, list(Tracker(context.store).child.beliefs)


@pytest.mark.parametrize(
    ("lesson_id", "script", "belief"),
    [
        ("movement/round-the-corner", "step b2", "diagonal-steps"),
        ("movement/the-long-way", "step b2; stop", "up-to-the-roll"),
        ("movement/the-long-way", "step b2; step c2; step b2", "stepping-back"),
        ("ramming/drive-clear", "fire 1 blue1", "fire-in-contact"),
    ],
)
def test_a_refused_move_is_answered_as_the_belief_behind_it(lesson_id, script, belief):
    frame, beliefs = after(lesson_id, script)
    listed = catalogue.find(lesson_id).rulebooks.misreadings
    assert beliefs == [belief]
    assert frame.message == next(each.reply for each in listed if each.name == belief)


def test_a_slip_that_no_belief_explains_keeps_its_refusal():
    frame, beliefs = after("movement/round-the-corner", "step c2")
    assert (frame.tone, beliefs) == (Tone.WRONG, [])
    assert "too far" in str(frame.message)


def test_blue_does_not_roll_the_dice_that_were_meant_for_red():
    frame, _beliefs = after("match/last-box", "end")
    assert str(frame.message).startswith("Blue tank 1 still has 1 box.")
    frame, _beliefs = after("tank-shooting/peek", "end")  # hidden, but with no shot on the way
    assert str(frame.message).startswith("You didn't fire.")


def test_a_long_story_does_not_bury_the_reason():
    frame, _beliefs = after("ramming/two-at-once", "drive 1 0; drive 1 0")
    assert "takes 3 damage" not in str(frame.message)
    assert frame.tone is Tone.WRONG
