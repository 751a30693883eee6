"""T9: sight, against worked cases and against a fan of rays."""

import json
import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from robotutor import tanks
from robotutor.tanks.view import wedges
from tests.support.paths import ROOT
from tests.tanks.helpers import complaint

CASES = json.loads((ROOT / "tests/cases/sight.json").read_text(encoding="utf-8"))
RAYS = 1000


@pytest.mark.parametrize("case", CASES)
def test_worked_case_from_every_side(case):
    shooter, target, walls, others = (case[key] for key in ("shooter", "target", "walls", "others"))
    for _quarter_turn in range(4):
        assert tanks.sight(shooter, target, walls, others) == case["expect"]
        shooter, target, *others = [(-y, x) for x, y in (shooter, target, *others)]
        walls = [(-top, left, -bottom, right) for left, top, right, bottom in walls]


def share_seen(shooter, target, walls, others):
    """By brute force: angles, and the crossing of each ray with each side of each wall."""
    start = complex(*shooter)
    to_target = complex(*target) - start
    spread = math.asin(0.5 / abs(to_target)) * ((np.arange(RAYS) + 0.5) * 2 / RAYS - 1)
    rays = np.exp(1j * (np.angle(to_target) + spread))

    def to_hull(centre):
        place = (complex(*centre) - start) / rays
        depth = np.sqrt(np.maximum(0.25 - place.imag**2, 0))
        return np.where((depth > 0) & (place.real > 0), place.real - depth, np.inf)

    reach, seen = to_hull(target), np.ones(RAYS, bool)
    for other in others:
        seen &= to_hull(other) > reach
    for left, top, right, bottom in walls:
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        ends = [(complex(*corner) - start) / rays for corner in corners]
        for one, other in zip(ends, ends[1:] + ends[:1], strict=True):
            crosses = one.imag * other.imag < 0
            gap = np.where(crosses, one.imag - other.imag, 1)
            ahead = one.real + (other.real - one.real) * one.imag / gap
            seen &= ~(crosses & (ahead > 0) & (ahead < reach))
    return seen.mean()


@settings(max_examples=300)
@given(st.randoms(use_true_random=True))
def test_agrees_with_a_fan_of_rays(chance):
    corners = [(chance.uniform(0, 5), chance.uniform(0, 5)) for _wall in range(3)]
    walls = [(x, y, x + chance.uniform(0.1, 2), y + chance.uniform(0.1, 2)) for x, y in corners]
    table, places = tanks.Table.of((7, 7), walls), []
    for _attempt in range(8):
        place = chance.uniform(0, 7), chance.uniform(0, 7)
        if not table.in_the_way(place) and all(math.dist(place, each) > 1 for each in places):
            places.append(place)
    assume(len(places) > 1)
    shooter, target, *others = places
    expected = share_seen(shooter, target, table.walls, others)
    parts = wedges(shooter, target, table.walls, others)

    def angle(part):
        first, last = (complex(*end) - complex(*shooter) for end in (part.first, part.last))
        return np.angle(last / first)

    share = sum(angle(part) for part in parts if part.visible) / sum(map(angle, parts))
    assert share == pytest.approx(expected, abs=3 / RAYS)
    assert all(math.dist(part.first, target) == pytest.approx(0.5) for part in parts)
    word = "hidden" if share == 0 else "clear" if share == 1 else "cover"
    assert tanks.sight(shooter, target, table.walls, others) == word


@pytest.mark.parametrize(
    ("walls", "others", "expected"),
    [
        ([(2, -1, 3, 0), (2, 0, 3, 1)], [], "hidden"),  # walls that meet leave no chink
        ([(2, -1, 3, 0), (2, 0.001, 3, 1)], [], "cover"),
        ([(2, -0.001, 3, 0.001)], [], "cover"),
        ([(5.5, -2, 6, 2), (-1, -2, -0.5, 2)], [(6, 0), (-1, 0)], "clear"),  # behind either
        ([(-2, 0.5, 8, 1), (-2, -1, 8, -0.5)], [], "clear"),  # along a corridor
        ([(-2, 0.4, 4, 1)], [], "cover"),  # from behind the shooter to just before the target
        ([(-2, -1, 4, -0.4)], [], "cover"),
        ([(-2, 0.05, 0.9, 1)], [], "cover"),  # it ends just in front of the shooter
        ([(-2, -1, 0.9, -0.05)], [], "cover"),
        ([(0, 0.05, 2, 1)], [], "cover"),  # it begins right beside the shooter
        ([(0, -1, 2, -0.05)], [], "cover"),
        ([(0, -1, 1, 1)], [], "hidden"),  # the shooter is on its face
        ([(-1, -1, 0, 1)], [], "clear"),
        ([], [(0.5, 0)], "hidden"),
        ([], [(-0.5, 0)], "clear"),
        ([], [(-0.7, 0)], "clear"),
        ([], [(4, 0)], "hidden"),
        ([], [(2.5, 0.74)], "cover"),
        ([], [(2.5, 0.76)], "clear"),
        ([], [(5, 1), (5, -1), (0, 1)], "clear"),
        ([(-1, -1, 1, 1)], [], "hidden"),  # the shooter is inside
        ([], [(0.1, 0)], "hidden"),
        ([(4, -1, 6, 1)], [], "hidden"),  # the target is inside
    ],
)
def test_edge_cases(walls, others, expected):
    assert tanks.sight((0, 0), (5, 0), walls, others) == expected


def test_from_inside_a_wall_nothing_is_seen_in_any_direction():
    for target in (5, 0), (0, 5), (-5, 0), (0, -5):
        assert tanks.sight((0, 0), target, [(-0.5, -0.5, 0.5, 0.5)]) == "hidden"


def test_a_wall_that_just_grazes_the_view_does_not_count():
    assert tanks.sight((0, 0.5), (5, 0), [(2, 0.5, 3, 1)]) == "clear"


@pytest.mark.parametrize(
    "point", [(1,), (1, 2, 3), "ab", None, (1, math.nan), (1, 2e6), (-2e6, 1), (1, "2")]
)
def test_a_bad_point_is_named(point):
    wanted = f"two numbers, such as (2, 3.5), not {point!r}."
    assert complaint(tanks.sight, point, (5, 5)) == f"Give “shooter” {wanted}"
    assert complaint(tanks.sight, (5, 5), point) == f"Give “target” {wanted}"
    expected = f"Give “others” a list of points, such as [(2, 3.5)], not [{point!r}]."
    assert complaint(tanks.sight, (0, 0), (5, 5), others=[point]) == expected


@pytest.mark.parametrize("wall", [(1, 2, 1, 3), (1, 2, 3, 2)])
def test_a_bad_wall_is_named(wall):
    expected = f"A wall is two opposite corners, such as (4, 1, 5, 3), not {wall!r}."
    assert complaint(tanks.sight, (0, 0), (5, 5), [wall]) == expected


@pytest.mark.parametrize("walls", [[(1, 2)], [(1, 2, 3, 4, 5)], (4, 1, 5, 3)])
def test_walls_are_a_list_of_fours(walls):
    expected = f"Give “walls” a list of walls, such as [(4, 1, 5, 3)], not {walls!r}."
    assert complaint(tanks.sight, (0, 0), (5, 5), walls) == expected


def test_the_shooter_stands_outside_the_target():
    assert "in the same place" in complaint(tanks.sight, (0, 0), (0.5, 0))
    assert tanks.sight((0, 0), (0.6, 0)) == "clear"
