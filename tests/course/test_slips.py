"""A try that ends without the goal is told what it lacked, and where it went wrong."""

import random

from robotutor.apps import catalogue
from robotutor.tutor.challenges import slip
from robotutor.tutor.challenges.solver import Outcome
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.work import finished
from tests.support.driving import play
from tools.replies.facts import can_be_won


def failed_tries(attempt, count):
    chance = random.Random(1)
    for _try in range(count):
        position, actions = attempt.first, []
        while position.outcome is Outcome.OPEN and len(actions) < 40:
            actions.append(chance.choice(attempt.field.candidates(position.state)))
            position = attempt.scenario.after(position, actions[-1])[0]
        if position.outcome is Outcome.MISSED:
            yield actions


def after(lesson_id, *inputs):
    return play(catalogue.find(lesson_id).open(Context(lesson_id)), *inputs)


def test_a_child_who_did_not_fire_is_told_so():
    frame = after("shooting-ranges/pick-your-cannon", Tap("b1"), Tap("a1"), Press("field:end turn"))
    assert frame.tone is Tone.WRONG
    assert "You had a shot from a1, but you didn't take it." in str(frame.message)
    assert "At move 3, try this instead: “Fire the cannon.”" in str(frame.message)


def test_an_early_wrong_step_is_named_and_drawn_and_the_right_one_is_not_given_away():
    frame = after("shooting-ranges/pick-your-cannon", Tap("d1"), Tap("d2"))
    assert "There was no way to finish after move 1: “Step to d1.”" in str(frame.message)
    assert "b1" not in str(frame.message)
    assert any(piece.key.startswith("point:step d1") for piece in frame.scene.pieces)


def test_a_search_that_gave_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(slip, "MOST_TRIES", 8)
    attempt = catalogue.find("movement/odd-one-out").attempt()
    searches = (
        slip.find_slip(attempt.scenario, attempt.field, attempt.first, actions)
        for actions in failed_tries(attempt, 30)
    )
    known = {}
    for found in filter(None, map(finished, searches)):
        position = attempt.scenario.after(found.before, found.taken)[0]
        assert not (found.proven and can_be_won(attempt.scenario, position, known))
    gave_up = finished(attempt.scenario.search(attempt.first, attempt.field, most_tries=8))
    assert gave_up == (None, False)
