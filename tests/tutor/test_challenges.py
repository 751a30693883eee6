"""What all challenges share: the solver, hints, stars, undo and drafts."""

import pytest

from robotutor.course.roboquest.authoring import reach
from robotutor.course.roboquest.goals import event, stops_on
from robotutor.errors import InputError
from robotutor.roboquest import Happening, setup
from robotutor.rule import Rule
from robotutor.tutor.challenges import Challenge, Do, solver
from robotutor.tutor.challenges.effort import Effort
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import buttons_of, play, settled

ID = "tried/out"
YARD = ". . . .\n. . . .\n. . . ."
HINT, UNDO, RESTART = Press("hint"), Press("undo"), Press("restart")


def made(task, board=YARD, **position):
    start = setup(board, **({"red": "a1"} | position))
    return Challenge("out", "Go.", start, task, teaches=[Rule.EXACT_MOVE], look="Look.")


def taps(cells):
    return [Tap(cell) for cell in cells.split()]


@pytest.fixture
def context():
    return Context(ID)


@pytest.fixture
def corner():
    return made(reach("c2"), roll=3)


def test_the_solver_finds_the_fewest_decisions():
    puzzle = made(Do(stops_on("b1")), ". base-red\n. .", roll=3)
    assert list(map(str, puzzle.attempt().best_plan())) == ["step b1", "stop"]


def test_a_longer_way_than_par_costs_a_star(context):
    puzzle = made(Do(stops_on("b1")), ". base-red\n. .", roll=3)
    frame = play(puzzle.open(context), *taps("a2 b2 b1"))
    assert (frame.solved, frame.stars) == (True, 2)
    assert "shorter way" in str(frame.message)


def test_goals_on_the_way_must_all_be_met(context):
    through = event(Happening.STEPPED, target="a2")
    puzzle = made(Do(stops_on("b2"), via=[through]), roll=2)
    assert [str(action) for action in puzzle.attempt().best_plan()] == ["step a2", "step b2"]
    assert not play(puzzle.open(context), *taps("b1 b2")).solved


def test_a_challenge_with_no_solution_is_named():
    with pytest.raises(InputError, match="“out” cannot be solved"):
        made(reach("b1"), roll=2).solution()


def test_a_wrong_tap_is_drawn_names_its_rule_and_moves_nothing(corner, context):
    presenter = corner.open(context)
    before = presenter.frame().scene
    frame = play(presenter, Tap("b2"))
    assert (frame.tone, frame.rule) == (Tone.WRONG, Rule.EXACT_MOVE)
    assert frame.scene != before
    assert presenter.attempt.choices() == []


def test_the_last_hint_starts_from_where_the_child_stands(corner, context):
    presenter = corner.open(context)
    assert "b2" in str(play(presenter, Tap("a2"), HINT, HINT, HINT).message)
    assert "can't find a way" in str(play(presenter, Tap("a3"), HINT).message)


def test_a_long_search_shows_that_it_is_thinking_and_can_be_cancelled(corner, context, monkeypatch):
    monkeypatch.setattr(solver, "TRIES_PER_PIECE", 1)
    presenter = corner.open(context)
    play(presenter, HINT, HINT)
    assert presenter.handle(HINT).busy
    assert "cancel" in buttons_of(presenter.handle(Tick()))
    assert not presenter.handle(Press("cancel")).busy
    assert settled(presenter, presenter.handle(HINT)).tone is Tone.HINT


@pytest.mark.parametrize(
    ("before", "stars"),
    [
        ([], 3),
        ([HINT, HINT], 3),
        ([Tap("b1"), UNDO], 3),
        ([HINT] * 3, 2),
        (taps("d3"), 2),
        ([*taps("d3"), RESTART], 2),
        (taps("d3 d2 d3"), 1),
        ([*taps("d3 d2 d3"), *[HINT] * 3], 1),
    ],
)
def test_stars_are_for_decisions(corner, context, before, stars):
    assert play(corner.open(context), *before, *taps("b1 c1 c2")).stars == stars


def test_stars_never_go_down_and_a_clean_second_go_wins_all(corner, context):
    presenter, way = corner.open(context), taps("b1 c1 c2")
    assert play(presenter, Tap("d3"), *way).stars == 2
    assert play(presenter, RESTART, *way).stars == 3
    assert play(presenter, RESTART, Tap("d3"), *way).stars == 3


def test_a_reload_keeps_the_steps_and_the_slips(corner, context):
    play(corner.open(context), *taps("d3 b1 c1"))
    frame = play(corner.open(context), Tap("c2"))
    assert (frame.solved, frame.stars) == (True, 2)
    assert Tracker(context.store).draft(ID) is None


@pytest.mark.parametrize(
    "draft", ["", "[" * 5000, '{"mistakes": -1}', Effort().draft(["step z9"]), Effort().draft([7])]
)
def test_a_draft_that_does_not_fit_starts_the_challenge_afresh(corner, context, draft):
    Tracker(context.store).keep_draft(ID, draft)
    assert play(corner.open(context), *taps("b1 c1 c2")).stars == 3
