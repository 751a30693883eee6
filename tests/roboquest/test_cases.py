"""Walks and ranges against stored answers, and against a brute force that shares no code."""

import json
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor.roboquest import Board, Phase, setup
from tests.support.paths import CASES

WORDS = [
    *[".", ".", ".", "rock", "rock", "teleport", "teleport", "reactor", "bunker", "mine"],
    *["base-red", "base-blue", "tesla-red", "tesla-blue"],
]


def cases(name):
    return json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", cases("moves"))
def test_stored_moves(case):
    arguments = {key: case[key] for key in case if key not in ("board", "expect")}
    assert Board.parse(case["board"]).moves(**arguments) == case["expect"]


@pytest.mark.parametrize("case", cases("targets"))
def test_stored_targets(case):
    assert Board.parse(case["board"]).targets(case["start"]) == case["expect"]


@st.composite
def grids(draw, start_words):
    width, height = draw(st.integers(1, 5)), draw(st.integers(1, 4))
    grid = {spot: draw(st.sampled_from(WORDS)) for spot in product(range(width), range(height))}
    start = draw(st.sampled_from(sorted(grid)))
    grid[start] = draw(st.sampled_from(start_words))
    text = "\n".join(" ".join(grid[x, y] for x in range(width)) for y in range(height))
    return grid, start, Board.parse(text)


def name(spot):
    return f"{'abcde'[spot[0]]}{spot[1] + 1}"


def apart(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def every_walk(grid, path, roll, dangers):
    here = path[-1]
    if len(path) > 1 and grid[here] in dangers:
        yield name(here), dangers[grid[here]]
        return
    if len(path) > roll or grid[here].startswith("base"):
        yield name(here), "stop"
    for there, word in grid.items() if len(path) <= roll else ():
        joined = apart(here, there) == 1 or word == grid[here] == "teleport"
        if joined and word != "rock" and there not in path[-2:]:
            yield from every_walk(grid, [*path, there], roll, dangers)


def stepped_ends(state):
    """Where the walk ends when it is played one legal action at a time."""
    for action in state.actions():
        after, events = state.apply(action)
        ends = [event for event in events if event.kind in ("stopped", "zapped", "exploded")]
        if ends:
            yield ends[0].cell
        else:
            assert after.actions()
            yield from stepped_ends(after)


@given(
    grids([word for word in WORDS if word != "rock"]),
    st.integers(1, 6),
    st.sampled_from(["red", "blue"]),
    st.booleans(),
    st.booleans(),
)
def test_moves_agree_with_brute_force(drawn, roll, side, ore, tesla_off):
    grid, start, board = drawn
    dangers = {"reactor": "boom"} if ore else {}
    if not tesla_off:
        dangers["tesla-blue" if side == "red" else "tesla-red"] = "zapped"
    expected = dict(every_walk(grid, [start], roll, dangers))
    assert board.moves(name(start), roll, side, ore, tesla_off) == expected

    robot = {side: name(start) + ", ore" * ore}
    state = setup(board, **robot, roll=roll, tesla_off=tesla_off)
    assert state.stops() == expected
    if state.phase is Phase.WALK:
        assert set(stepped_ends(state)) == set(expected)
    for cell in expected:
        *steps, last = state.walk_to(cell)
        assert state.after(*steps).apply(last)[0].phase is not Phase.WALK
        assert getattr(last, "cell", state.after(*steps).cell) == cell


@given(grids([f"{word}{reach}" for word in ("cannon", "rocket", "jetpack") for reach in (1, 2, 5)]))
def test_ranges_agree_with_brute_force(drawn):
    grid, start, board = drawn
    kind, reach = grid[start][:-1], int(grid[start][-1])
    nearest = {"cannon": 0, "jetpack": 1, "rocket": 2}[kind]
    barred = ["rock"] if kind == "jetpack" else ["rock", "bunker"]
    expected = [
        name(spot)
        for spot in grid
        if nearest <= apart(start, spot) <= reach and grid[spot] not in barred
    ]
    ask = board.flights if kind == "jetpack" else board.targets
    assert ask(name(start)) == sorted(expected)
