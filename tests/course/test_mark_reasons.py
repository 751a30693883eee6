"""Every wrong or missing mark gets a reason of its own, whose facts the engine confirms."""

from itertools import cycle, islice

import pytest

from robotutor import roboquest as rq
from robotutor import tanks
from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.course.roboquest.reasons import ranges, walks, why_stop
from robotutor.course.tanks import reasons as tank_reasons
from robotutor.errors import Refusal
from robotutor.rule import Rule
from robotutor.tutor.challenges import MarkAll
from robotutor.tutor.challenges.reason import Both
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.work import finished
from tests.support.driving import GAME_CHAPTERS, challenges_of, play

COURSE = {
    lesson_id: challenge
    for lesson_id, challenge in challenges_of(*GAME_CHAPTERS)
    if isinstance(challenge.task, MarkAll)
}
CHECK = Press("check")


def refusal_of(state, *actions):
    try:
        for action in actions:
            state = state.apply(action)[0]
    except Refusal as refusal:
        return refusal
    return None


def every_way(board, start, steps):
    """The ends of all ways of this many steps, with stepping back allowed and dangers ignored."""
    ends = {start}
    for _step in range(steps):
        ends = {there for cell in ends for there in board.neighbours[cell]}
    return ends


def is_a_way(board, start, path):
    return all(
        there in board.neighbours[cell] for cell, there in zip((start, *path), path, strict=False)
    )


def confirmed_stop(reason, state, cell):
    """Whether the reason says that the cell is a safe stop. Its facts must be true."""
    board, roll = state.board, state.steps_left
    if isinstance(reason, walks.ShutOff):
        assert not any(cell in every_way(board, state.cell, n) for n in range(len(board.cells)))
        return False
    assert reason.start == state.cell
    assert is_a_way(board, reason.start, reason.path)
    match reason:
        case walks.Walks(path=path):
            early = [rq.Stop()] * (len(path) < roll)
            assert refusal_of(state, *map(rq.Step, path), *early) is None
            assert (reason.end, state.stops()[cell]) == (cell, "stop")
            return True
        case walks.SentHome(path=path, ending=ending):
            assert reason.goal == cell
            assert len(path) <= roll
            assert list(map(state.walker.mishap, path)) == [*[None] * (len(path) - 1), ending]
        case walks.TooFar(path=path):
            assert (reason.end, reason.roll) == (cell, roll)
            assert len(path) > roll
            assert not any(cell in every_way(board, state.cell, n) for n in range(len(path)))
            assert reason.rule is not Rule.ROCKS or board.find("rock")
        case walks.StepsLeft(path=path):
            assert (reason.end, reason.roll) == (cell, roll)
            assert len(path) < roll
            assert not any(map(state.walker.mishap, path))
            if reason.rule is Rule.NO_STEPPING_BACK:
                assert cell in every_way(board, state.cell, roll)
    assert state.stops().get(cell) != "stop"
    return False


def confirmed_range(reason, state, cell):
    """Whether the reason says that the shot or flight gets there, as the engine must agree."""
    if isinstance(reason, ranges.AlreadyThere) or getattr(reason, "weapon", True) is None:
        refusal = refusal_of(state, rq.Fly(cell))
    else:
        aimed = state.with_robot(state.side.enemy, rq.Robot(cell))
        refusal = refusal_of(
            aimed, rq.Fire() if state.tile.kind in ("cannon", "rocket") else rq.Shoot()
        )
    assert reason.cell == cell
    if isinstance(reason, ranges.Range):
        assert reason.reach == (state.tile.number if reason.weapon != "arm" else 1)
        assert cell in state.board.zone(state.cell, reason.steps or 1)
        assert reason.steps < 2 or cell not in state.board.zone(state.cell, reason.steps - 1)
        assert (refusal is None) == (reason.steps <= reason.reach)
    else:
        assert refusal.rule is reason.rule
    return refusal is None


def confirmed_drive(reason, battle):
    """The tank is driven straight at the goal, with steps to spare."""
    driven, steps = battle._replace(steps=20), 0
    while not driven.rolling if reason.is_ram else not is_on(driven, reason.goal):
        driven, steps = driven.apply(driven.towards(reason.goal))[0], steps + 1
    assert (steps, reason.steps) == (reason.needed, battle.steps)
    assert not reason.is_ram or driven.tank(driven.rolling[1]).at == reason.goal
    return steps <= battle.steps


def is_on(battle, point):
    return tank_reasons.Flag(*point).is_under(battle.active.at)


def confirmed(reason, state, spot):
    """Whether the reason says that the spot is to be marked. The engine confirms its facts."""
    match reason:
        case Both(walk, shot):
            enemy = state.afresh(state.side.enemy, rq.Phase.ACT)
            return confirmed(walk, state, spot) and not confirmed(shot, enemy, spot)
        case walks.IsRock(cell):
            assert (cell, state.board[cell].kind) == (spot, "rock")
            return False
        case (
            walks.Walks() | walks.SentHome() | walks.TooFar() | walks.StepsLeft() | walks.ShutOff()
        ):
            return confirmed_stop(reason, state, spot)
        case ranges.Range() | ranges.TooClose() | ranges.InBunker() | ranges.AlreadyThere():
            return confirmed_range(reason, state, spot)
        case tank_reasons.StraightDrive():
            return confirmed_drive(reason, state)
        case tank_reasons.View():
            refusal = refusal_of(state, tanks.Fire(0, spot))
            assert refusal is None or refusal.rule is reason.rule
            return not reason.is_friend and reason.sight != "hidden"
        case tank_reasons.Closeness():
            assert reason.is_close == (state.gap("red1", spot) < 0.99)
            return reason.is_close
        case tank_reasons.StartGap():
            return not reason.fits
        case tank_reasons.Load():
            return bool(reason.fault)
    raise AssertionError(f"Nothing confirms {reason}")


def check_reasons(challenge):
    attempt = challenge.attempt()
    assert all(map(attempt.reason_for, attempt.right))
    for spot in attempt.board.spots:
        if reason := attempt.reason_for(spot.key):
            says_so = confirmed(reason, attempt.start, spot.key)
            assert says_so == (spot.key in attempt.right), (attempt.start, reason)


@pytest.mark.parametrize("lesson_id", COURSE)
def test_the_engine_confirms_every_reason_of_the_course(lesson_id):
    check_reasons(COURSE[lesson_id])


def test_the_engine_confirms_every_reason_of_a_thousand_puzzles():
    makers = [each for each in all_makers() if isinstance(finished(each.make(0)).task, MarkAll)]
    assert len(makers) >= 8
    for seed, maker in enumerate(islice(cycle(makers), 1000)):
        check_reasons(finished(maker.make(seed)))


def test_the_engine_confirms_every_stop_on_a_house_board():
    board = rq.Board.house("short")
    for start in ("a1", "c3", "e4"):
        for roll in range(1, 7):
            state = rq.setup(board, red=f"{start}, ore", roll=roll)
            for cell in board.cells:
                is_stop = state.stops().get(cell) == "stop"
                assert confirmed(why_stop(state, cell), state, cell) == is_stop


def opened(lesson_id):
    context = Context(lesson_id)
    return catalogue.find(lesson_id).open(context), Tracker(context.store)


@pytest.mark.parametrize(
    ("lesson_id", "spot", "rule", "said"),
    [
        ("shooting-ranges/under-the-rocket", "a2", "R4", "You get to a2 too soon"),
        ("shooting-ranges/under-the-rocket", "b2", "R18", "take you to b2. From d2 to b2 is 2"),
        ("movement/two-bases", "b1", "R5", "step straight back"),
        ("teleports/landing-places", "a1", "R10", "You are on a1 already."),
        ("tank-shooting/who-is-close", "blue3", "T8", "more than one step"),
        ("match/line-up", "blue2", "T2", "it stands well"),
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
    assert str(frame.message).startswith("From b2 to d3 is 3 steps. The range is only 2.")
    crosses = {piece.key for piece in frame.scene.pieces if piece.key.endswith(":wrong")}
    assert crosses == {"mark:b2:wrong", "mark:d1:wrong"}
    assert sum(tracker.child.slips.values()) == 1


def test_what_the_question_is_not_about_cannot_be_marked():
    presenter, _tracker = opened("driving/in-range")
    assert "nothing to mark" in str(play(presenter, Tap("red1")).message)
    assert presenter.attempt.choices() == []
