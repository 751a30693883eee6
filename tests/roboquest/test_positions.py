"""Boards and states as values and as text, and whether a board can be played on."""

import pickle

import pytest

from robotutor import InputError
from robotutor.roboquest import (
    Board,
    HouseRules,
    Kind,
    Robot,
    Step,
    check_playable,
    parse_state,
    setup,
    start,
)

SCRAP = "base-red jetpack2 tank4x2\nmine factory3 base-blue"
PRINTED = """\
   a            b         c
1  base-red[*]  jetpack2  tank4x2
2  mine[RB**]   factory3  base-blue
red: a2, no weapon arm, ore
blue: a2
ore: a1 a2 a2
house rules: shoot_through_teleports, straight_lines_only
turn: blue, walk, roll 3, steps left 2, came from b2, tesla off, used jetpacks b1"""


def complaint(attempt, *arguments):
    with pytest.raises(InputError) as caught:
        attempt(*arguments)
    return str(caught.value)


def test_a_state_prints_and_reads_back():
    state = setup(
        SCRAP,
        red="a2, ore, no weapon arm",
        blue="b2",
        ore="a2, a1, a2",
        turn="blue",
        roll=3,
        tesla_off=True,
        rules=HouseRules(True, True),
    )
    state = state.after("step a2")._replace(used_jetpacks=("b1",))
    assert repr(state) == PRINTED
    assert parse_state(PRINTED) == parse_state(PRINTED.upper()) == state
    assert pickle.loads(pickle.dumps(state)) == state
    assert len({state, parse_state(PRINTED)}) == 1


@pytest.mark.parametrize(
    "state",
    [
        start().after(3),
        setup(SCRAP, ore="c2 c2"),
        setup(". .", red="off the board, home b1"),
        setup(SCRAP, red="b1", roll=1).after("step c1"),
        setup(SCRAP, red="b1", roll=1).after("step c1", 1, 6),
        setup(SCRAP, red="b2, no arms", stopped=True).after("use factory", 6),
        setup(SCRAP, red="a2", stopped=True).after("mine"),
        setup("base-blue tesla-blue", red="a1"),
        setup("base-blue tesla-blue", red="a1").after("use console"),
    ],
)
def test_every_phase_reads_back(state):
    assert parse_state(repr(state)) == state


@pytest.mark.parametrize(
    "turn",
    [
        *("over", "rebuild", "console", "console roll", "duel roll", "mine roll", "choose arm"),
        *("walk", "walk, roll 7, steps left 1", "walk, roll 1, steps left 2"),
        *("shell roll, shells left 1", "shell roll", "opening roll"),
    ],
)
def test_a_turn_that_cannot_happen_is_refused(turn):
    text = f"{SCRAP}\nred: b1\nturn: red, {turn}"
    assert (
        complaint(parse_state, text) == "Line 4: This turn does not fit the position on the board."
    )


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("red: a1", "The position needs a line such as “turn: red, move roll”."),
        ("red: a1\nred: b1", "Line 4: “red” is given twice."),
        ("red: a1\nturn: red", "Line 4: “red” makes no sense here."),
        ("red: a1\nturn: red, nap", "Line 4: “red, nap” makes no sense here."),
        ("red: a1\nturn: red, act, roll x", "Line 4: “roll x” makes no sense here."),
        ("red: a1\nturn: red, act, tesla off 1", "Line 4: “tesla off 1” makes no sense here."),
        ("house rules: fly\nturn: red, act", "Line 3: “fly” makes no sense here."),
        ("turn: red, act", "Line 3: There is no “red” robot in this position."),
        (
            "red: a1\nore: a1 a1\nturn: red, act",
            "Line 5: This turn does not fit the position on the board.",
        ),
        (
            "red: a1\nore: a1 a1\nturn: red, over\nwinner: blue",
            "Line 5: This turn does not fit the position on the board.",
        ),
    ],
)
def test_a_bad_line_is_named(lines, expected):
    assert complaint(parse_state, f"{SCRAP}\n{lines}") == expected


@pytest.mark.parametrize(
    ("words", "robot"),
    [
        *[(words, Robot("b1", ore=True)) for words in ("B1, With ore", "в1, руда", "b1,с рудой")],
        ("b1, без свободной руки", Robot("b1", free_arm=False)),
        ("b1, без оружия", Robot("b1", weapon_arm=False)),
        ("b1, без руки с оружием", Robot("b1", weapon_arm=False)),
        ("b1 , без рук,", Robot("b1", False, False)),
        ("вне поля", Robot(None, False, False)),
        (Robot("B1", weapon_arm=False), Robot("b1", weapon_arm=False)),
    ],
)
def test_a_robot_is_described_in_either_language(words, robot):
    assert setup(SCRAP, red=words).red == robot._replace(home="a1")


def test_with_no_base_home_is_where_a_robot_sets_out():
    state = setup(". .", red="a1, дом b1", blue="a1", turn="Синий")
    assert (state.red.home, state.blue.home, state.side) == ("b1", "a1", "blue")
    assert state.robot_of("красный") is state.red is state.enemy


def test_cell_names_may_have_cyrillic_look_alikes():
    board = Board.parse(SCRAP)
    assert board.cell(" С2 ") == "c2"
    assert board["А2"].kind is Kind.MINE
    assert Step("В1") == Step("b1")
    assert (board.width, board.height) == (3, 2)
    assert board.cells == ("a1", "b1", "c1", "a2", "b2", "c2")
    assert repr(board.moves("а1", 1)) == "{'a1': 'stop', 'a2': 'stop', 'b1': 'stop'}"


def test_boards_and_states_show_themselves_as_pictures():
    state = setup(SCRAP)
    assert "<svg" in state.board._repr_svg_()
    assert state._repr_svg_() != state.board._repr_svg_()


def test_the_house_boards_are_playable_and_look_the_same_from_both_sides():
    full, short = Board.house(), Board.house("short")
    assert {tile.kind for tile in full.tiles.values()} == set(Kind)
    assert (full.width <= 11, full.height <= 9, short.width <= 7) == (True, True, True)
    for board in (full, short):
        check_playable(board)
        tiles = list(board.tiles.values())
        turned = [tile._replace(side=tile.side and tile.side.enemy) for tile in reversed(tiles)]
        assert tiles == turned


def corridor(top, bottom):
    return f"base-red tesla-red {top} tesla-blue base-blue\nreactor . {bottom} . reactor"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("base-blue", "The red robot needs a base. Add a “base-red” cell."),
        ("base-red", "The blue robot needs a base. Add a “base-blue” cell."),
        ("base-red base-red", "A robot has just one base. Keep one of these: a1, b1."),
        (corridor(".", "."), "There's nowhere to dig for ore! Add a “mine” cell."),
        (
            corridor("mine", ".").replace("tesla-blue", "tesla-red"),
            "The base on e1 needs just two ways out: its own Tesla and a reactor. "
            "Close any other side with a rock.",
        ),
        (
            corridor("rock mine", "rock ."),
            "The robot that starts on a1 can't get to a mine.",
        ),
        (
            corridor("mine reactor", ". reactor"),
            "The robot can't get its ore home to f1. "
            "Every way back is blocked by a reactor, its rival's Tesla or rocks.",
        ),
    ],
)
def test_a_board_that_cannot_be_won_is_refused_with_the_reason(text, expected):
    assert complaint(start, Board.parse(text)) == expected


def test_jetpacks_and_house_rules_count_in_whether_a_board_can_be_won():
    board = Board.parse(corridor("jetpack3 rock .", ". rock .").replace("rock . .", "rock mine ."))
    assert "can't get its ore home to a1" in complaint(check_playable, board)
    board = Board.parse(
        corridor("jetpack3 rock rock", ". rock mine").replace("mine .", "mine jetpack3")
    )
    assert start(board).board is board
    straight = HouseRules(straight_lines_only=True)
    assert "can't get to a mine" in complaint(start, board, None, straight)


@pytest.mark.parametrize(
    "lines",
    [
        "red: b1\nblue: a2\nturn: red, opening roll",
        "red: b1\nblue: a2\nturn: blue, opening roll, roll 1",
        "red: b1\nblue: a2\nturn: blue, opening roll, roll 6",
        "red: b1\nturn: red, move roll",
        "red: b1\nturn: red, walk, roll 1, steps left 1",
        "red: b1\nturn: red, walk, roll 6, steps left 6",
        "red: c1\nturn: red, shell roll, shells left 2",
        "red: b1\nturn: red, act, used jetpacks a2 b1",
    ],
)
def test_a_turn_at_the_edge_of_what_can_happen_reads_back(lines):
    assert repr(parse_state(f"{SCRAP}\n{lines}")).endswith(lines)


@pytest.mark.parametrize(
    "lines",
    [
        "red: b1\nblue: a2\nturn: red, opening roll, roll 1",
        "red: b1\nblue: a2\nturn: blue, opening roll, roll 0",
        "red: b1\nblue: a2\nturn: blue, opening roll, roll 7",
        "red: b1\nwinner: red\nturn: red, act",
        "red: off the board\nturn: red, act",
        "red: b2, no free arm\nturn: red, choose arm",
        "red: b1, no arms\nturn: red, choose arm",
    ],
)
def test_a_turn_just_past_that_edge_is_refused(lines):
    assert "does not fit" in complaint(parse_state, f"{SCRAP}\n{lines}")


def test_what_lasts_only_a_walk_or_a_fight_is_forgotten_after_it():
    on_base = setup(SCRAP, red="b1", roll=3).after("step a1", "stop")
    assert on_base == setup(SCRAP, red="a1", stopped=True)
    shelled = setup(SCRAP, red="b1", roll=1).after("step c1", 1, 6, 1)
    assert shelled == setup(SCRAP, red="c1, no free arm", stopped=True)


@pytest.mark.parametrize(
    ("before", "actions", "robot"),
    [
        ("b1, ore", [1, "step a1"], "a1"),
        ("b1, ore", [1, "step c1"], "a1, no free arm"),
        ("e1, no free arm", [1, "step d1", 1, 6], "d1, no arms"),
    ],
)
def test_the_same_robot_is_the_same_value_however_it_came_about(before, actions, robot):
    board = "base-red . reactor tank6x1 ."
    assert setup(board, red=before).after(*actions).red == setup(board, red=robot).red


def test_sides_and_parts_print_as_plain_words():
    state = setup(SCRAP, red="a1, no free arm")
    assert repr((state.side, state.robot.missing_arms)) == "('red', ('free arm',))"


def test_by_default_a_walker_has_no_ore_and_the_tesla_is_on():
    assert Board.parse("reactor . tesla-blue").moves("b1", 1) == {"a1": "stop", "c1": "zapped"}


def test_a_board_has_room_for_999_ore():
    assert setup(SCRAP, ore=["b1"] * 999).ore.count("b1") == 999


def test_a_robots_own_tesla_may_be_its_only_way_to_the_mine():
    board = Board.parse(corridor("mine", "rock").replace("reactor .", "reactor rock"))
    assert start(board).board is board
