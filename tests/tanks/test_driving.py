"""T4, T11 and T12: steps, rams and contact."""

import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from robotutor import tanks
from robotutor.tanks import Drive, events, position, tank
from robotutor.tanks.geometry import ray_to_wall
from tests.tanks.helpers import after, armours, complaint, listed, played, refusal

WALL = (4, 2, 5, 4)


def alone(x, y, walls=(WALL,), roll=3):
    return position(red=tank(x, y), walls=walls, roll=roll)


def facing(far=1.5, mine=10, theirs=10, **more):
    red = tank(2, 3, "cannon", "locator", armour=mine)
    return position(red=red, blue=tank(2 + far, 3, "cannon", armour=theirs), roll=3, **more)


def test_t4_any_direction_and_a_short_step_counts_whole():
    battle, happened = played(alone(1, 1), "drive 0.6 0.8, drive -0.1 0")
    assert (battle.active.at, battle.steps, battle.phase) == ((1.5, 1.8), 1, "act")
    assert happened == (events.Drove("red1", (1.6, 1.8), (1.5, 1.8), None),)


def test_t4_a_step_is_at_most_one_length():
    too_far = ("T4", "red1", "That's too far! A step can't be longer than your tank.")
    assert refusal(alone(1, 1), "drive 1.006 0") == refusal(alone(1, 1), "drive 0.8 0.8") == too_far
    assert refusal(alone(1, 1), "drive 0 0") == ("T4", "red1", "Your tank is already there.")
    assert after(alone(1, 1), "drive 0.708 0.708").active.at == (1.708, 1.708)


@pytest.mark.parametrize(
    ("start", "step", "end", "stopper"),
    [
        ((1, 3), "-1 0", (0.5, 3), "edge"),
        ((8, 3), "1 0", (8.5, 3), "edge"),
        ((2, 0.9), "0.6 -0.8", (2.3, 0.5), "edge"),
        ((2, 5.1), "-0.6 0.8", (1.7, 5.5), "edge"),
        ((0.5, 3), "-1 0", (0.5, 3), "edge"),
        ((0.5, 3), "0 1", (0.5, 4), None),
        ((1.5, 3), "-1 0", (0.5, 3), None),
        ((3, 3), "1 0", (3.5, 3), "wall"),
        ((6, 3), "-1 0", (5.5, 3), "wall"),
        ((4.5, 1), "0 1", (4.5, 1.5), "wall"),
        ((4.5, 5), "0 -1", (4.5, 4.5), "wall"),
        ((2.51, 3), "1 0", (3.5, 3), "wall"),
        ((2.5, 3), "1 0", (3.5, 3), None),
        ((3.5, 3), "1 0", (3.5, 3), "wall"),
        ((3.5, 3), "0 1", (3.5, 4), None),
        ((3.5, 3), "-1 0", (2.5, 3), None),
        ((3, 1.7), "1 0", (3.6, 1.7), "wall"),  # the hull is round
        ((3.5, 1.5), "1 0", (4.5, 1.5), None),
        ((3.2, 1.9), "0.7 -0.7", (3.9, 1.2), None),
        ((3.1, 0.8), "0.6 0.8", (3.7, 1.6), None),  # it ends just as it meets the corner
        ((3.301, 1.9), "0.8 -0.6", (4.101, 1.3), None),  # it only scrapes the corner
        ((3.49, 2.5), "0.03 0.9", (3.5, 2.8), "wall"),  # at a very shallow slant
    ],
)
def test_t4_walls_and_edges_stop_a_tank_unharmed(start, step, end, stopper):
    battle, happened = played(alone(*start), f"drive {step}")
    assert happened == (events.Drove("red1", start, end, stopper),)
    assert (battle.active.at, battle.active.armour, battle.steps) == (end, 10, 2)


def test_t4_a_gap_one_step_wide_lets_a_tank_through():
    for width, end in (1, (5, 3)), (0.98, (3.901, 3)):
        walls = [(4, 0, 5, 3 - width / 2), (4, 3 + width / 2, 5, 6)]
        assert after(alone(3, 3, walls), "drive 1 0, drive 1 0").active.at[0] == pytest.approx(
            end[0], abs=0.002
        )


@settings(max_examples=300)
@given(st.randoms(use_true_random=True))
def test_t4_a_step_ends_where_creeping_along_it_would(chance):
    left, top = chance.uniform(0, 3), chance.uniform(0, 3)
    wall = (left, top, left + chance.uniform(0.1, 1.5), top + chance.uniform(0.1, 1.5))
    table = tanks.Table.of((4, 4), [wall])
    left, top, right, bottom = table.walls[0]
    other = chance.uniform(0, 4), chance.uniform(0, 4)

    def room(x, y):
        to_wall = np.hypot(x - np.clip(x, left, right), y - np.clip(y, top, bottom)) - 0.5
        to_tank = np.hypot(x - other[0], y - other[1]) - 1
        return np.min([to_wall, to_tank, x - 0.5, y - 0.5, 3.5 - x, 3.5 - y], axis=0)

    starts = [(chance.uniform(0, 4), chance.uniform(0, 4)) for _attempt in range(20)]
    start = next((start for start in starts if room(*start) > 0.01), None)
    assume(start)
    angle = chance.uniform(0, math.tau)
    across, down = math.cos(angle), math.sin(angle)
    end, stopper = table.step(start, across, down, [other])
    way = np.linspace(0, math.dist(start, end), 200)
    assert end == pytest.approx((start[0] + across * way[-1], start[1] + down * way[-1]), abs=0.002)
    assert room(start[0] + across * way, start[1] + down * way).min() > -0.003
    assert room(*end) < 0.007 if stopper else way[-1] == pytest.approx(1, abs=0.002)


def test_t11_the_step_stops_at_the_touch_and_each_owner_rolls_their_own_damage():
    battle, happened = played(facing(), "drive 1 0")
    assert happened == (
        events.Drove("red1", (2, 3), (2.5, 3), "tank"),
        events.Rammed("red1", ("blue1",)),
    )
    assert (battle.phase, battle.decider, battle.roller, battle.steps) == ("ram", "dice", "red", 0)
    battle, happened = played(battle, "roll 2")
    assert (battle.roller, happened) == ("blue", (events.RamRolled("red1", 2),))
    assert armours(battle) == {"red1": 10, "blue1": 10}
    battle, happened = played(battle, "roll 5")
    assert armours(battle) == {"red1": 8, "blue1": 5}
    assert (battle.side, battle.phase, battle.rolling, battle.faces) == ("blue", "steps", (), ())
    assert happened == (
        events.RamRolled("blue1", 5),
        events.Damaged("red1", (2.5, 3), 2, 8),
        events.Damaged("blue1", (3.5, 3), 5, 5),
        events.TurnEnded("red"),
    )


@pytest.mark.parametrize(("far", "phase"), [(2, "ram"), (2.004, "ram"), (2.006, "act")])
def test_t11_a_step_that_just_reaches_is_a_ram(far, phase):
    battle = after(facing(far), "drive 1 0")
    assert (battle.phase, battle.active.at) == (phase, (3, 3))
    assert battle.touching("red1") == (["blue1"] if phase == "ram" else [])


@pytest.mark.parametrize(("aside", "end"), [(1, 2.5), (1.003, 2.5), (1.006, 3)])
def test_t11_a_graze_is_a_ram(aside, end):
    battle = position(red=tank(2, 3), blue=tank(2.5, 3 + aside), roll=1)
    battle = after(battle, "drive 1 0")
    assert (battle.active.at, battle.phase) == ((end, 3), "act" if end == 3 else "ram")


def test_t11_friends_too_and_all_that_are_touched_at_once():
    battle = position(red=[tank(2, 3), tank(3.3, 2.4)], blue=[tank(3.3, 3.6), tank(8, 3)], roll=1)
    battle = after(battle, "drive 1 0, roll 1, roll 2, roll 3")
    assert armours(battle) == {"red1": 9, "red2": 8, "blue1": 7, "blue2": 10}


def test_t11_a_tank_behind_a_wall_is_not_rammed():
    battle = facing(1.9, walls=[(2.9, 2, 3, 4)])
    assert played(battle, "drive 1 0")[1] == (events.Drove("red1", (2, 3), (2.4, 3), "wall"),)


def test_t11_earlier_shots_stand():
    battle = after(facing(), "fire 1 blue1, roll 6, roll 6, keep, drive 1 0, roll 1, roll 1")
    assert armours(battle) == {"red1": 9, "blue1": 7}


def test_t11_t12_nothing_but_the_dice_during_a_ram():
    ram, both = after(facing(), "drive 1 0"), "red1 blue1"
    ended = "A ram ends your turn. Now you each roll for your own tank."
    assert refusal(ram, "drive -1 0") == ("T11", both, ended)
    assert refusal(ram, "reroll 1") == ("T11", both, "A locator doesn't help in a ram.")
    assert refusal(ram, "fire 1 blue1") == (
        "T12",
        both,
        "Nobody can fire in the middle of a ram.",
    )


def test_t12_no_fire_until_clear_and_driving_away_is_no_ram():
    battle = facing(1)
    reason = "You can't fire while you're touching another tank. Back away first."
    assert refusal(battle, "fire 1 blue1") == ("T12", "red1 blue1", reason)
    assert "fire 1 blue1" not in listed(battle)
    for step in "drive -0.01 0", "drive 0 1":
        assert "fire 1 blue1" in listed(after(battle, step))
    assert after(battle, "drive 1 0").phase == "ram"
    assert after(battle, "drive 0.1 0.9").active.at == (2, 3)


def test_t12_a_friend_in_contact_stops_fire_but_a_touched_target_can_be_shot():
    red = [tank(1, 1, "cannon"), tank(1, 2, "cannon"), tank(5, 5, "cannon")]
    blue = [tank(7, 1), tank(8, 1)]
    assert refusal(position(red=red, blue=blue, roll=1), "fire 1 blue1")[:2] == ("T12", "red1 red2")
    assert "fire 1 blue1" in listed(position(red=red, blue=blue, picked="red3", roll=1))


COMPASS = ["1 0", "0 1", "-1 0", "0 -1", "0.707 0.707", "0.707 -0.707", "-0.707 0.707"]
COMPASS += ["-0.707 -0.707"]


@pytest.mark.parametrize(
    ("far", "more"),
    [(5, []), (3, []), (2.5, []), (2.4, ["0.54 0.72"]), (2, ["0.3 0.4"]), (1.9, [])],
)
def test_the_listed_steps_go_at_each_enemy_up_close_to_it_and_round_the_compass(far, more):
    enemy = tank(2 + far * 0.6, 1 + far * 0.8)
    battle = position(red=[tank(2, 1), tank(8, 3)], blue=enemy, roll=1)
    assert listed(battle) == [f"drive {way}" for way in ["0.6 0.8", *more, *COMPASS]] + ["end"]


def test_no_step_is_listed_twice():
    assert listed(facing(5)) == ["fire 1 blue1", *(f"drive {way}" for way in COMPASS), "end"]


def test_towards_a_point_or_a_tank():
    battle = facing(5)
    assert battle.towards("blue1") == Drive(1, 0)
    assert battle.towards((5, -1)) == Drive(0.6, -0.8)
    assert battle.towards((1.8, 3.5)) == Drive(-0.2, 0.5)


def test_a_step_is_snapped_and_checked():
    assert str(Drive(1 / 3, -0.0001)) == "drive 0.333 0"
    for bad in (0.0, math.inf), (-1e300, 0.0):
        assert complaint(Drive, *bad).startswith("A point is two numbers")
    assert complaint(Drive, math.nan, 0.0) == "Give “across” a number, not nan."


@pytest.mark.parametrize(("other", "step"), [((3.1, 3), "0.2 0"), ((2, 4.1), "0 0.2")])
def test_t11_a_short_step_rams_only_the_tank_that_it_touches(other, step):
    battle = position(red=tank(2, 3), blue=[tank(*other), tank(5, 3), tank(2, 5.5)], roll=1)
    assert played(battle, f"drive {step}")[1][-1] == events.Rammed("red1", ("blue1",))


def test_t4_a_step_that_passes_a_walls_corner_at_a_slant_goes_on():
    for start, step in ((3, 1.6), "0.6 -0.8"), ((3.9, 0.7), "-0.8 0.6"):
        assert played(alone(*start), f"drive {step}")[1][0].stopped_by is None


def test_a_ray_that_passes_a_wall_never_enters_it():
    assert ray_to_wall((1, 0), (0.8, 0.6), WALL) == pytest.approx(3.75)
    assert ray_to_wall((0, 0), (0.6, 0.8), WALL) == math.inf
