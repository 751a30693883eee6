"""T1 and T2: armies, tables and starting places."""

from itertools import product

import pytest

from robotutor import tanks
from robotutor.tanks import ARMIES, TABLES, Table, Weapon, army, check_army, position, tank
from robotutor.tanks.house import ARMY_TITLES, TABLE_TITLES, default_table
from tests.tanks.helpers import complaint, refused

GIANTS = [ARMIES["giant"]] * 2


def test_t1_an_army_costs_its_weapons_and_keeps_to_the_budget():
    assert [(row.dice, row.points) for row in tanks.WEAPONS] == [
        (1, 4),
        (2, 6),
        (3, 7),
        (4, 8),
        (0, 1),
    ]
    assert {tanks.cost(each) for each in ARMIES.values()} == {tanks.BUDGET} == {15}
    dear = army(["rocket rack", "locator"], "heavy cannon")
    over = "This army costs 16, but the budget is only 15."
    assert refused(check_army, dear) == ("T1", "red1 red2", over)
    assert refused(tanks.new_battle, [GIANTS[0], dear]) == ("T1", "blue1 blue2", over)
    assert len(tanks.new_battle([dear, dear], budget=16).tanks) == 4


@pytest.mark.parametrize(
    ("loads", "places", "reason"),
    [
        ([], "", "An army needs at least one tank."),
        ([["cannon"]] * 4, "red4", "An army has three tanks at most."),
        ([["cannon"], []], "red2", "Every tank needs a weapon that can fire."),
        ([["locator"]], "red1", "Every tank needs a weapon that can fire."),
        ([["cannon"] * 5], "red1", "A tank starts with four weapons at most."),
        ([["cannon", "locator", "locator"]], "red1", "A tank can carry only one locator."),
    ],
)
def test_t1_the_shape_of_an_army(loads, places, reason):
    check_army(army(*[["cannon"] * 4 + ["locator"]] * 3), budget=99)
    assert refused(check_army, army(*loads), budget=99) == ("T1", places, reason)


@pytest.mark.parametrize("players", [1, 5])
def test_t1_two_to_four_players(players):
    reason = "Tank Battle is for two, three or four players."
    assert refused(tanks.new_battle, GIANTS[:1] * players) == ("T1", "", reason)


def test_weapons_are_found_in_either_language_or_guessed_at():
    assert army(["Лёгкая  пушка", "легкая пушка", " LIGHT GUN"]) == ((tanks.WEAPONS[0],) * 3,)
    assert complaint(army, "canon") == "There is no weapon called “canon”. Did you mean “cannon”?"
    own = [Weapon("ray", 1, 1), Weapon("zap", 2, 2)]
    assert army("ZAP", own[0], table=own) == ((own[1],), (own[0],))
    unknown = "There is no weapon called “cannon”. Choose from: ray, zap."
    assert complaint(army, "cannon", table=own) == unknown


def test_a_home_made_weapon_is_checked():
    assert army(Weapon("x" * 40, 12, 999), Weapon("x", 0, 0))
    for name in "", "x" * 41, "a\nb", " a":
        assert complaint(army, Weapon(name, 1, 1)) == "A weapon's name has 1 to 40 letters."
    for dice in -1, 13:
        assert complaint(army, Weapon("x", dice, 1)).startswith("A weapon has 1 to 12 dice.")
    for points in -1, 1000:
        assert complaint(army, Weapon("x", 1, points)) == "A weapon costs 0 to 999 points."


@pytest.mark.parametrize("name", TABLES)
def test_t2_every_house_table_seats_armies_of_any_size(name):
    table = TABLES[name]
    for armies in product(ARMIES.values(), repeat=len(table.starts)):
        battle = tanks.new_battle(armies, table)
        assert [each.at for each in battle.tanks_of("blue")] == [*table.starts[1][: len(armies[1])]]
        assert {each.armour for each in battle.tanks} == {10}


@pytest.mark.parametrize("name", ["fort", "ruins", "field", "crossroads"])
def test_a_house_table_looks_the_same_from_every_seat(name):
    width, height, walls, starts, _step_cm = TABLES[name]
    assert len(starts) == 2 or width == height

    def turned(x, y):
        across, down = (width - x, height - y) if len(starts) == 2 else (height - y, x)
        return round(across, 3), round(down, 3)

    turned_walls = [(*turned(*wall[:2]), *turned(*wall[2:])) for wall in walls]
    assert sorted(Table.of((width, height), turned_walls).walls) == sorted(walls)
    assert [tuple(turned(*at) for at in places) for places in starts] == [*starts[1:], starts[0]]


def test_the_house_material_has_titles_and_defaults():
    assert (TABLE_TITLES.keys(), ARMY_TITLES.keys()) == (TABLES.keys(), ARMIES.keys())
    defaults = [TABLES[name] for name in ("fort", "triangle", "crossroads")]
    assert [default_table(players) for players in (2, 3, 4)] == defaults


def spaced(gap, step_cm=10):
    return Table.of((20, 3), starts=[[(1, 1)], [(2 + gap, 1)]], step_cm=step_cm)


def test_t2_tanks_start_50_to_60_cm_apart():
    for table in spaced(5), spaced(6), spaced(4.996), spaced(6.004), spaced(10, 5), spaced(12, 5):
        assert tanks.new_battle(GIANTS, table).table == table
    for gap in 4.99, 6.01:
        reason = "Rival tanks start 5 to 6 steps apart."
        assert refused(tanks.new_battle, GIANTS, spaced(gap)) == ("T2", "red1 blue1", reason)
    assert "7.14 to 8.57 steps" in refused(tanks.new_battle, GIANTS, spaced(6, 7))[2]


def test_t2_a_table_needs_a_place_for_every_tank():
    no_room = ("T2", "", "This table has no starting places for these armies.")
    assert refused(tanks.new_battle, GIANTS, TABLES["triangle"]) == no_room
    assert refused(tanks.new_battle, [ARMIES["pair"]] * 2, spaced(5)) == no_room
    walled = spaced(5)._replace(walls=((0, 0, 2, 2),))
    assert refused(tanks.new_battle, GIANTS, walled)[0] == "T4"
    unknown = "No side here is called “green”. Choose from: red, blue."
    assert complaint(tanks.new_battle, GIANTS, first="green") == unknown


def test_a_table_has_limits():
    wall = (2.0004, 2, 1, 1)
    assert Table.of((40, 1), [wall] * 40, step_cm=50).walls[0] == (1, 1, 2, 2)
    assert Table.of((1, 40), step_cm=1) == (1, 40, (), (), 1)
    for size in (0.9, 5), (5, 0.9), (40.1, 5), (5, 40.1):
        assert complaint(Table.of, size) == "A table is 1 to 40 steps each way."
    for step_cm in 0.9, 50.1:
        assert complaint(Table.of, (5, 5), step_cm=step_cm) == "A step is 1 to 50 cm long."
    assert complaint(Table.of, (5, 5), [wall] * 41) == "A table has room for 40 walls at most."


def test_a_position_names_its_tanks_and_starts_where_it_is_told():
    sides = {
        "blue": [tank(1, 1, "cannon", "light gun", armour=4), tank(3, 1)],
        "yellow": tank(5, 5),
    }
    battle = position(**sides)
    first, second, _third = battle.tanks
    assert (battle.table, battle.sides) == (Table(9, 6), ("blue", "yellow"))
    assert (first.name, first.armour, first.dice, second.number) == ("blue1", 4, 3, 2)
    for told, expected in [
        ({}, ("blue", "pick", None, 0)),
        ({"turn": "yellow"}, ("yellow", "steps", "yellow1", 0)),
        ({"picked": "blue2"}, ("blue", "steps", "blue2", 0)),
        ({"roll": 2}, ("blue", "act", "blue1", 2)),
        ({"picked": "yellow1", "roll": 6}, ("yellow", "act", "yellow1", 6)),
    ]:
        battle = position(**sides, **told)
        assert (battle.side, battle.phase, battle.picked, battle.steps) == expected


def test_a_battle_takes_armies_by_their_weapons_names():
    by_name = tanks.new_battle([[["rocket rack"], "heavy cannon"], "cannon"])
    assert by_name == tanks.new_battle([ARMIES["pair"], army("cannon")])
    assert complaint(tanks.new_battle, [3, 4]).startswith("Give “armies” a list of armies")


def test_a_position_is_checked():
    assert complaint(position, blue=(1, 3)) == 'Place a tank like this: blue=tank(1, 3, "cannon").'
    assert refused(position) == ("T1", "", "An army needs at least one tank.")
    assert refused(position, red=[tank(1, 1)] * 4) == ("T1", "", "An army has three tanks at most.")
    for armour in 0, 11:
        reason = f"Armour is a whole number from 1 to 10, not {armour!r}."
        assert complaint(tank, 1, 1, armour=armour) == reason


def test_t4_every_tank_has_a_disc_to_itself():
    battle = position(red=tank(1, 1), blue=tank(7, 3), walls=[(4, 2, 5, 4)])
    for place in (0.5, 0.5), (8.5, 5.5), (0.496, 3), (3.504, 3), (6.004, 3):
        moved = tanks.rearranged(battle, "red1", place)
        assert [each.at for each in moved.tanks] == [place, (7, 3)]
    assert moved.gap("red1", "blue1") == 0
    for place in (0.49, 3), (8.51, 1), (3, 0.49), (3, 5.51):
        off = ("T4", "red1", "The whole tank must be on the table.")
        assert refused(tanks.rearranged, battle, "red1", place) == off
    on_wall = ("T4", "red1", "A tank can't stand on a wall.")
    assert refused(tanks.rearranged, battle, "red1", (3.51, 3)) == on_wall
    assert refused(tanks.rearranged, battle, walls=[(0, 0, 1, 1)]) == on_wall
    on_top = ("T4", "red1 blue1", "One tank can't stand on top of another.")
    assert refused(tanks.rearranged, battle, "red1", (6.01, 3)) == on_top
    assert tanks.rearranged(battle, walls=[]).table == Table(9, 6)


def test_rearranging_changes_only_what_it_is_told_to():
    battle = tanks.new_battle(GIANTS, spaced(10, step_cm=5))
    assert tanks.rearranged(battle, "red1", walls=[]) == battle


def test_the_guess_is_the_nearest_weapon():
    assert complaint(army, "roket rack").endswith("Did you mean “rocket rack”?")


def test_a_long_value_is_cut_short_in_a_complaint():
    long, battle = "q" * 1000, tanks.new_battle(GIANTS)
    for reason in (
        complaint(tanks.parse_action, long),
        complaint(battle.tank, long),
        complaint(tanks.new_battle, GIANTS, first=long),
    ):
        assert f"“{long[:40]}”" in reason
    for reason in (
        complaint(Table.of, long),
        complaint(Table.of, (5, 5), [long]),
    ):
        assert reason.endswith(f" '{long[:39]}.")
    assert complaint(tank, 1, 1, armour=long).endswith(f" '{long[:38]}….")
