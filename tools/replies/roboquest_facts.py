"""Checks of RoboQuest's reasons against its rules. Each raises AssertionError on a false fact."""

from __future__ import annotations

from collections.abc import Sequence

from robotutor import roboquest as rq
from robotutor.course.roboquest.reasons import questions, ranges, walks
from robotutor.rule import Rule
from robotutor.tutor.challenges.reason import Both, Reason
from tools.replies.refusals import refusal_of

WALKS = (walks.IsRock, walks.Walks, walks.SentHome, walks.TooFar, walks.StepsLeft, walks.ShutOff)
RANGES = (ranges.Range, ranges.TooClose, ranges.InBunker, ranges.AlreadyThere)


def says_to_mark(reason: Reason, state: rq.State, cell: str) -> bool:
    """Whether the reason, whose facts must be true, says that the cell is in the answer."""
    if isinstance(reason, Both):
        is_stop = says_to_mark(reason.first, state, cell)
        enemy = state.afresh(state.side.enemy, rq.Phase.ACT)
        return is_stop and not says_to_mark(reason.second, enemy, cell)
    if isinstance(reason, RANGES):
        return _is_in_range(reason, state, cell)
    assert isinstance(reason, WALKS), f"Nothing checks {reason}"
    is_stop = _is_stop(reason, state, cell)
    assert is_stop == (state.stops().get(cell) == "stop")
    return is_stop


def _every_way(board: rq.Board, start: str, steps: int) -> set[str]:
    """The ends of all ways of this many steps, with stepping back allowed and dangers ignored."""
    ends = {start}
    for _step in range(steps):
        ends = {there for cell in ends for there in board.neighbours[cell]}
    return ends


def _is_a_way(board: rq.Board, start: str, path: Sequence[str]) -> bool:
    steps = zip((start, *path), path, strict=False)
    return all(there in board.neighbours[cell] for cell, there in steps)


def _is_stop(reason: Reason, state: rq.State, cell: str) -> bool:
    board, start, roll = state.board, state.cell, state.steps_left
    match reason:
        case walks.IsRock():
            assert (reason.cell, board[cell].kind) == (cell, rq.Kind.ROCK)
            return False
        case walks.ShutOff():
            assert not any(cell in _every_way(board, start, n) for n in range(len(board.cells)))
            return False
        case walks.Walks(path=path):
            early = [rq.Stop()] * (len(path) < roll)
            assert refusal_of(state, *map(rq.Step, path), *early) is None
            assert reason.end == cell
        case walks.SentHome(path=path, ending=ending):
            assert reason.goal == cell
            assert len(path) <= roll
            assert list(map(state.walker.mishap, path)) == [*[None] * (len(path) - 1), ending]
        case walks.TooFar(path=path):
            assert (reason.end, reason.roll) == (cell, roll)
            assert len(path) > roll
            assert not any(cell in _every_way(board, start, n) for n in range(len(path)))
            assert reason.rule is not Rule.ROCKS or board.find(rq.Kind.ROCK)
        case walks.StepsLeft(path=path):
            assert (reason.end, reason.roll) == (cell, roll)
            assert len(path) < roll
            assert not any(map(state.walker.mishap, path))
            if reason.rule is Rule.NO_STEPPING_BACK:
                assert cell in _every_way(board, start, roll)
        case _:
            raise AssertionError(f"Nothing checks {reason}")
    assert reason.start == start
    assert _is_a_way(board, start, path)
    return isinstance(reason, walks.Walks)


def _is_in_range(reason: Reason, state: rq.State, cell: str) -> bool:
    assert isinstance(reason, RANGES)
    assert reason.cell == cell
    if state.tile.kind is rq.Kind.JETPACK:
        refusal = refusal_of(state, rq.Fly(cell))
    else:
        aimed = state.with_robot(state.side.enemy, rq.Robot(cell))
        on_a_gun = state.tile.kind in (rq.Kind.CANNON, rq.Kind.ROCKET)
        refusal = refusal_of(aimed, rq.Fire() if on_a_gun else rq.Shoot())
    if isinstance(reason, ranges.Range):
        assert reason.reach == (1 if reason.weapon is rq.Weapon.ARM else state.tile.number)
        assert cell in state.board.zone(state.cell, reason.steps or 1)
        assert reason.steps < 2 or cell not in state.board.zone(state.cell, reason.steps - 1)
        assert (refusal is None) == (reason.steps <= reason.reach)
    else:
        assert refusal
        assert refusal.rule is reason.rule
    return refusal is None


def check_option(reason: Reason, state: rq.State, key: object, right: object) -> None:
    """Check the reason against an option with this key, where the rules give ``right``."""
    match reason:
        case questions.NotTheSmallest(works):
            assert isinstance(key, int)
            assert isinstance(right, int)
            assert key > right
            check_option(works, state, key, right)
        case questions.DieTried(moves):
            assert isinstance(key, int)
            assert isinstance(right, int)
            assert (moves[0].before, moves[-1].action) == (state, rq.Roll(key))
            rolled = moves[-1].events[0]
            assert isinstance(rolled, rq.Event)
            assert rolled.success == (key > right)
        case questions.OpeningRolls(red=red, blue=blue):
            after = state.afresh(rq.Side.RED, rq.Phase.OPENING_ROLL).after(red, blue)
            assert (after, reason.starter) == (state, right)
        case questions.LoserStarts():
            assert reason.winner.enemy == right
        case questions.OreAtHome():
            assert right == (not reason.to_go if isinstance(right, bool) else reason.to_go)
        case questions.PartsToBuild():
            assert reason.turns == right
        case questions.NoWeaponArm(cell):
            robots = (state.robot_of(side) for side in rq.Side)
            assert [robot.can_shoot for robot in robots if robot.cell == cell] == [False]
        case walks.NoWalk(roll=roll):
            assert (roll, state.board.moves(state.cell, roll)) == (key, {})
        case walks.Walks() | walks.TooFar() | walks.StepsLeft():
            assert isinstance(key, int)
            says_to_mark(reason, state.after(key), reason.end)
        case _:
            raise AssertionError(f"Nothing checks {reason}")


def check_lacking(reason: Reason, states: Sequence[rq.State]) -> None:
    """Check what a failed try is said to lack. ``states`` are all its positions, in order."""
    last = states[-1]
    stops = [state for state in states if state.phase is rq.Phase.ACT]
    match reason:
        case questions.OreAtHome(state, side):
            assert (state, state.winner == side) == (last, False)
            assert reason.to_go == 2 - last.ore.count(last.board.base(side) or "")
        case ranges.NotFired(start, cell):
            assert (start, cell) == (stops[-1].cell, stops[-1].enemy_cell)
            assert not (refusal_of(stops[-1], rq.Shoot()) and refusal_of(stops[-1], rq.Fire()))
        case ranges.Range() if reason.steps <= reason.reach:  # the child was to get out of range
            assert reason.cell == last.robot_of(rq.Side.RED).cell
            assert _is_in_range(reason, last.afresh(rq.Side.BLUE, rq.Phase.ACT), reason.cell)
        case ranges.Range(cell=cell) | ranges.TooClose(cell=cell) | ranges.InBunker(cell=cell):
            assert cell == stops[-1].enemy_cell
            assert not _is_in_range(reason, stops[-1], cell)
        case _:
            raise AssertionError(f"Nothing checks {reason}")
