"""States and actions as text, and back."""

import random
from contextlib import suppress

import pytest

from robotutor import InputError, tanks
from robotutor.rule import HouseRules
from robotutor.tanks import Table, Weapon, parse_action, parse_state, position, tank
from tests.tanks.helpers import after, complaint

BATTLE = """table: 9 6
wall: 4 4 5 5.5
sides: red blue
house rules: all_tanks_act
red1: at 1 3, armour 10, carries cannon 2/6 + locator 0/1
red2: at 1 5, armour 10, carries nothing
blue1: at 2.5 3, armour 4, carries rocket rack 4/8
turn: red, reroll, picked red1, acted red2, steps 3, fired 1, shot 1 blue1 +1 reroll 2, faces 6 1"""
MATCH = """wins needed: 2
wins: 1 0
red army: cannon 2/6 | nothing
blue army: nothing
trophy: light gun 1/4
table: 9 6
sides: red blue
red1: at 1 1, armour 10, carries cannon 2/6
turn: red, over
winner: red"""
TURN = BATTLE.splitlines()[-1]


def test_a_battle_prints_and_reads_back():
    battle = position(
        walls=[(4, 4, 5, 5.5)],
        red=[tank(1, 3, "cannon", "locator"), tank(1, 5)],
        blue=tank(2.5, 3, "rocket rack", armour=4),
        picked="red2",
        rules=HouseRules(all_tanks_act=True),
    )
    battle = after(battle, "roll 1, end, roll 3, fire 1 blue1, roll 6, roll 1, reroll 2")
    assert str(battle) == repr(battle) == BATTLE
    assert parse_state(BATTLE) == parse_state(BATTLE.replace("\n", " \r\n\r\n ")) == battle


def test_a_match_prints_and_reads_back():
    match = parse_state(MATCH)
    assert (match.phase, match.wins, match.trophy) == ("mount", (1, 0), tanks.WEAPONS[0])
    assert str(match) == repr(match) == MATCH


def test_any_weapon_name_and_step_length_survive():
    odd = Weapon("a, b + c | 50%2C #1: <i> 3/4", 12, 999)
    table = Table.of((20, 3), starts=[[(1, 1)], [(12.5, 1)]], step_cm=5)
    match = tanks.new_match([((odd, Weapon("nothing", 1, 0)),)] * 2, table, budget=999)
    assert parse_state(str(match)) == match


def test_states_and_tables_display_as_pictures():
    for thing in parse_state(BATTLE), parse_state(MATCH), tanks.TABLES["fort"]:
        assert "<svg" in thing._repr_svg_()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("wall:", "well:", "Line 12: “well: 4 4 5 5.5” is not part of a Tank Battle position."),
        ("armour 4", "armour 11", "Line 17: Armour is a whole number from 1 to 10, not 11."),
        ("all_tanks_act", "flying", "Line 14: “house rules: flying” is not part of"),
        ("red2:", "red1:", "Line 16: “red1” is given twice."),
        ("rack 4/8", "rack 13/8", "Line 17: A weapon has 1 to 12 dice."),
        ("faces 6 1", "faces 7 1", "Line 18: A roll is a whole number from 1 to 6, not 7."),
        ("table: 9 6", "", "A line that starts with “table:” is missing."),
        ("at 2.5 3", "at 1.5 3", "One tank can't stand on top of another."),
        ("sides: red blue", "sides: blue red", "The line “sides:” does not fit the rest of this"),
        ("sides: red blue", "sides: red", "The line “sides:” does not fit"),
        ("table", " " * 50_000, "This text is too long to be a Tank Battle position."),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_with_its_line(old, new, reason):
    assert complaint(parse_state, BATTLE.replace(old, new), first_line=11).startswith(reason)


@pytest.mark.parametrize(
    "turn",
    [
        "green, pick",
        "red, over",
        "red, lots, rolling red",
        "red, lots, rolling red green",
        "red, lots, rolling red blue, faces 1",
        "red, pick, picked red1",
        "red, pick, steps 1",
        "red, pick, acted red1 red2",
        "red, steps, picked blue1",
        "red, steps, picked red1, acted red1",
        "red, steps, picked red1, fired 1",
        "red, act, picked red1, steps 7",
        "red, act, picked red1, faces 1",
        "red, ram, picked red1, rolling red1 red1",
        "red, ram, picked red1, rolling red1 blue1, faces 1 1",
        "red, shot, picked red1",
        "red, shot, picked red1, shot 1 red2 +0",
        "red, shot, picked red1, shot 3 blue1 +0",
        "red, shot, picked red1, shot 0 blue1 +0",
        "red, shot, picked red1, shot 1 blue1 +0, faces 1 1",
        "red, shot, picked red1, shot 1 blue1 +0 reroll 1",
        "red, locator, picked red1, shot 1 blue1 +0, faces 1",
        "red, reroll, picked red1, shot 1 blue1 +0 reroll 3, faces 1 1",
        "red, trophy, picked red1, shot 1 blue1 +0, faces 1 1",
        "blue, locator, picked blue1, shot 1 red1 +0, faces 1 1 1 1",
    ],
)
def test_a_turn_that_cannot_be_is_refused(turn):
    assert "“turn:” does not fit" in complaint(parse_state, BATTLE.replace(TURN, f"turn: {turn}"))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("wins: 1 0", "wins: 1", "“wins:”"),
        ("wins: 1 0", "wins: 0 0", "“wins:”"),
        ("wins: 1 0", "wins: 3 0", "“wins:”"),
        ("wins: 1 0", "wins: 1 2", "“wins:”"),
        ("wins: 1 0", "wins: 2 0", "“trophy:”"),
        ("needed: 2", "needed: 0", "1 to 9 wins"),
        ("red1:", "red3:", "“red army:”"),
        ("sides: red blue", "sides: red", "“sides:”"),
        ("over", "pick", "“turn:”"),
        ("blue army: nothing", "blue army: nothing|nothing|nothing|nothing", "no starting places"),
    ],
)
def test_a_match_that_cannot_be_is_refused(old, new, reason):
    assert reason in complaint(parse_state, MATCH.replace(old, new))


def test_garbled_text_is_refused_or_can_be_played_on():
    chance, readable = random.Random(1), 0
    words = f"{BATTLE} {MATCH} nan inf -1 1e9 lots ram".split()
    for _attempt in range(1000):
        garbled = chance.choice([BATTLE, MATCH]).replace("\n", " \n ").split(" ")
        garbled[chance.randrange(len(garbled))] = chance.choice([*words, "", "1", "2", "3"])
        state = None
        with suppress(InputError):
            state = parse_state(" ".join(garbled))
            readable += 1
        for _action in range(30):
            if state and state.decider:
                state = state.apply(chance.choice(state.actions()))[0]
    assert readable > 20


def test_actions_read_back():
    lines = "roll 6,pick red1,drive -0.5 0.25,fire 2 blue3,reroll 1,keep,end,take 1 yellow2"
    for line in f"{lines},mount red2,aside,next".split(","):
        assert str(parse_action(f" {line.upper()} ")) == line
    assert parse_action("fire 2 blue3") == tanks.Fire(1, "blue3")


@pytest.mark.parametrize(
    "line",
    ["", "jump", "end now", "roll x", "pick 1", "drive 1", "drive nan 0", "drive 0 x",
     "fire x red1", "fire 1 red", "reroll ²", "take -1 red1", "take 1 1", "mount <b>"],
)  # fmt: skip
def test_a_bad_action_shows_good_ones(line):
    assert complaint(parse_action, line) == (
        f"“{line}” is not a move in Tank Battle. "
        "Moves look like this: drive 1 0, fire 1 blue1, end."
    )


@pytest.mark.parametrize(
    "turn",
    [
        "red, pick",
        "red, pick, acted red2",
        "red, steps, picked red1, acted red2",
        "red, act, picked red1, steps 6, fired 1",
        "red, shot, picked red1, fired 1, shot 1 blue1 -1, faces 3",
        "blue, lots, rolling red blue, faces 4",
    ],
)
def test_a_turn_that_can_be_reads_back(turn):
    text = BATTLE.replace(TURN, f"turn: {turn}")
    assert str(parse_state(text)) == text


def test_a_lone_side_with_every_house_rule_reads_back():
    rules = HouseRules(True, True, True)
    battle = position(red=[tank(1, 1), tank(3, 1), tank(5, 1)], roll=1, rules=rules)
    battle = after(battle, "end, pick red2, roll 1, end")
    assert parse_state(str(battle)) == battle


def test_only_known_tanks_roll_in_a_ram():
    turn = "turn: red, ram, picked red1, rolling red1 red2 blue1 blue2"
    assert "“turn:” does not fit" in complaint(parse_state, BATTLE.replace(TURN, turn))


def test_a_winners_tank_carries_what_its_army_does():
    assert "“red army:”" in complaint(parse_state, MATCH.replace("carries cannon", "carries gun"))


def test_lines_count_from_one():
    assert complaint(parse_state, "hello").startswith("Line 1:")


def test_what_is_no_move_is_named_even_between_battles():
    assert complaint(parse_state(MATCH).apply, "next").endswith("not 'next'.")
