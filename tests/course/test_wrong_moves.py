"""What a child is told after a wrong move in a "do it" challenge."""

from itertools import product

import pytest

from robotutor import roboquest as rq
from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.roboquest.cells import offset
from robotutor.roboquest.walk_refusals import why_not_step
from robotutor.tutor.challenges import Do
from robotutor.tutor.challenges.solver import Outcome
from robotutor.tutor.frame import Tone
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.work import finished
from tests.support.driving import GAME_CHAPTERS, challenges_of, rolling_by_itself, settled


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


def test_a_dead_end_is_not_blamed_on_a_cut_corner():
    frame, beliefs = after("movement/home-early", "step c1; step b1; step a1")
    assert str(frame.message).startswith("That's a dead end.")
    assert beliefs == []


@pytest.fixture(scope="module")
def walks():
    """Each position within a walk that a "do it" challenge or a sample of puzzles can reach."""
    makers = [maker for maker in all_makers() if maker.topic in GAME_CHAPTERS]
    puzzles = (finished(maker.make(seed)) for maker, seed in product(makers, range(3)))
    found = []
    for challenge in (*(each for _id, each in challenges_of(*GAME_CHAPTERS)), *puzzles):
        if not (isinstance(challenge.task, Do) and isinstance(challenge.position, rq.State)):
            continue
        attempt = challenge.attempt()
        waiting, seen = [attempt.first], {attempt.first}
        for now in waiting:
            if now.outcome is not Outcome.OPEN:
                continue
            if now.state.phase is rq.Phase.WALK:
                found.append((challenge, now))
            reached = {attempt.scenario.after(now, action)[0] for action in now.state.actions()}
            waiting += reached - seen
            seen |= reached
    return found


def test_a_refused_step_is_blamed_only_on_a_belief_about_that_very_step(walks):
    blamed = set()
    for challenge, now in walks:
        books, state, legal = challenge.rulebooks, now.state, now.state.actions()
        for cell, tile in state.board.tiles.items():
            apart = offset(state.cell, cell)
            if max(apart) != 1 or rq.Step(cell) in legal:
                continue
            is_so = {
                "diagonal-steps": apart == (1, 1),
                "stepping-back": cell == state.came_from,
                "over-rocks": tile.kind is rq.Kind.ROCK,
                "free-hop": state.tile.kind is rq.Kind.TELEPORT and apart == (1, 1),
            }
            if belief := books.belief_behind(state, rq.Step(cell), why_not_step(state, cell).rule):
                assert is_so[belief.name], (challenge.name, state, cell)
                blamed.add(belief.name)
    assert blamed >= {"diagonal-steps", "stepping-back", "over-rocks"}


def test_a_walk_s_prompt_offers_what_is_legal_and_nothing_else(walks):
    field, offers = walks[0][0].attempt().field, set()
    for _challenge, now in walks:
        said, kinds = str(field.prompt(now.state)), set(map(type, now.state.actions()))
        offered = "Stop here" in said, "Tap a cell" in said
        assert offered == (rq.Stop in kinds, rq.Step in kinds)
        offers.add(offered)
    assert len(offers) == 3
