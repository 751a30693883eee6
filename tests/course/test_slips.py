"""A try that ends without the goal is told where it went wrong, and the engine confirms it."""

import random

import pytest

from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.tutor.challenges import Do, slip
from robotutor.tutor.challenges.solver import Outcome
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.work import finished
from tests.support.driving import GAME_CHAPTERS, challenges_of, play

COURSE = {
    lesson_id: challenge
    for lesson_id, challenge in challenges_of(*GAME_CHAPTERS)
    if isinstance(challenge.task, Do)
}


def can_be_won(scenario, position, known):
    """By trying every legal action, with no help from the solver."""
    if position.outcome is not Outcome.OPEN:
        return position.outcome is Outcome.DONE
    if position not in known:
        known[position] = False
        reached = (scenario.after(position, action)[0] for action in position.state.actions())
        known[position] = any(can_be_won(scenario, each, known) for each in reached)
    return known[position]


def failed_tries(attempt, count):
    chance = random.Random(1)
    for _try in range(count):
        position, actions = attempt.first, []
        while position.outcome is Outcome.OPEN and len(actions) < 40:
            actions.append(chance.choice(attempt.field.candidates(position.state)))
            position = attempt.scenario.after(position, actions[-1])[0]
        if position.outcome is Outcome.MISSED:
            yield actions


def check_slips(challenge, count):
    attempt, known = challenge.attempt(), {}
    scenario = attempt.scenario
    for actions in failed_tries(attempt, count):
        search = slip.find_slip(scenario, attempt.field, attempt.first, actions)
        if (found := finished(search)) is None:
            assert not attempt.field.tries_every_action
            continue
        position = attempt.first
        for action in actions[: found.number - 1]:
            position = scenario.after(position, action)[0]
        assert (position, actions[found.number - 1]) == (found.before, found.taken)
        after = scenario.after(position, found.taken)[0]
        if found.proven:
            assert attempt.field.tries_every_action or after.outcome is Outcome.MISSED
            assert not can_be_won(scenario, after, known)
        for action in found.way:
            position = scenario.after(position, action)[0]
        assert position.outcome is Outcome.DONE


@pytest.mark.parametrize("lesson_id", COURSE)
def test_the_engine_confirms_the_slips_of_the_course(lesson_id):
    challenge = COURSE[lesson_id]
    check_slips(challenge, 8 if challenge.attempt().field.tries_every_action else 1)


def test_the_engine_confirms_the_slips_of_practice():
    puzzles = [finished(maker.make(seed)) for maker in all_makers() for seed in range(3)]
    doing = [puzzle for puzzle in puzzles if isinstance(puzzle.task, Do)]
    assert len(doing) >= 15
    for puzzle in doing:
        check_slips(puzzle, 2)


def after(lesson_id, *inputs):
    return play(catalogue.find(lesson_id).open(Context(lesson_id)), *inputs)


def test_a_child_who_did_not_fire_is_told_so():
    frame = after("shooting-ranges/pick-your-cannon", Tap("b1"), Tap("a1"), Press("field:end turn"))
    assert frame.tone is Tone.WRONG
    assert "At move 3, try this instead: “Fire the cannon.”" in str(frame.message)


def test_an_early_wrong_step_is_named_and_drawn_and_the_right_one_is_not_given_away():
    frame = after("shooting-ranges/pick-your-cannon", Tap("d1"), Tap("d2"))
    assert "After move 1 there was no way left: “Step to d1.”" in str(frame.message)
    assert "b1" not in str(frame.message)
    assert any(piece.key.startswith("point:step d1") for piece in frame.scene.pieces)


def test_a_search_that_gave_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(slip, "MOST_TRIES", 8)
    attempt = COURSE["movement/odd-one-out"].attempt()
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
