"""R1-R24, each by what it allows and by exactly what then happens."""

import pytest

from robotutor.roboquest import (
    Board,
    HouseRules,
    Roll,
    Weapon,
    next_game,
    parse_action,
    setup,
    start,
)

FACES = range(1, 7)
OPEN = ". . .\n. . .\n. . ."
HOMES = "base-red . . base-blue"
HEIST = "base-red . tesla-blue base-blue reactor"
ENDED = "R9 turn_ended"


def choices(state):
    return [str(action) for action in state.actions()]


def told(state, *actions):
    """The last action's events, each as its rule, its kind and every field that is filled."""
    last = actions[-1]
    last = Roll(last) if isinstance(last, int) else parse_action(last)
    events = state.after(*actions[:-1]).apply(last)[1]
    return [
        " ".join(str(field) for field in (event.rule, event.kind, *event[2:]) if field is not None)
        for event in events
    ]


def facts(state):
    """The lines under the board."""
    return " | ".join(repr(state).splitlines()[state.board.height + 1 :])


def test_r1_robots_start_on_their_bases_and_the_higher_die_begins():
    state = start()
    red, blue = state.board.base("red"), state.board.base("blue")
    assert state.board == Board.house("full")
    assert facts(state) == f"red: {red} | blue: {blue} | turn: red, opening roll"
    assert (state.decider, state.needed) == ("dice", None)
    assert choices(state) == [f"roll {face}" for face in FACES]
    assert told(state, 4) == [f"R1 opening_roll red {red} 4"]
    assert told(state, 4, 3) == [f"R1 opening_roll blue {blue} 3", f"R1 goes_first red {red}"]
    assert state.after(4, 3) == start(first="red")
    assert state.after(4, 5) == start(first="blue")
    assert told(state, 4, 4)[1:] == [f"R1 tie blue {blue}"]
    assert state.after(4, 4) == state


def test_r1_the_loser_starts_the_next_game():
    board, rules = Board.house("short"), HouseRules(straight_lines_only=True)
    for winner, loser in (("red", "blue"), ("blue", "red")):
        over = setup(board, ore=[board.base(winner)] * 2, rules=rules)
        following = next_game(over)
        assert (following.board, following.rules, following.ore) == (board, rules, ())
        assert (following.side, following.phase) == (loser, "move roll")
    assert next_game(start(board, "blue")) == start(board)


def test_r2_ore_is_put_down_at_once_and_the_second_wins():
    state = setup(HOMES, red="b1, ore, no weapon arm", blue="d1", roll=1)
    assert told(state, "step a1")[1:] == ["R4 stopped red a1", "R2 delivered red a1"]
    home = state.after("step a1")
    assert (home.score("red"), home.score("blue"), home.winner) == (1, 0, None)
    assert not home.red.ore
    assert choices(home) == ["repair weapon arm", "end turn"]

    state = setup(HOMES, red="b1", blue="c1, ore", ore="d1 a1", turn="blue", roll=1)
    assert told(state, "step d1")[-1] == "R2 won blue d1"
    over = state.after("step d1")
    assert facts(over) == "red: b1 | blue: d1 | ore: a1 d1 d1 | turn: blue, over | winner: blue"
    assert (over.decider, over.actions(), over.ore.count("d1")) == (None, (), 2)


def test_r2_passing_over_home_or_stopping_on_the_enemy_base_delivers_nothing():
    assert setup(". base-red .", red="a1, ore", roll=2).after("step b1", "step c1").red.ore
    assert setup(HOMES, red="c1, ore", roll=1).after("step d1").red.ore


def test_r2_ore_that_a_thief_drops_on_a_base_counts():
    state = setup(HOMES, red="b1", blue="a1, ore", ore="a1", stopped=True)
    assert told(state, "shoot", 6)[2:] == ["R15 dropped blue a1", "R2 won red a1"]
    assert state.after("shoot", 6).winner == "red"


@pytest.mark.parametrize(
    ("robot", "allowed"),
    [
        ("a1", ["fire", "shoot", "pick up"]),
        ("a1, ore", ["fire", "shoot"]),
        ("a1, no free arm", ["fire", "shoot"]),
        ("a1, no weapon arm", ["fire", "pick up"]),
        ("a1, no arms", []),
    ],
)
def test_r3_each_arm_has_its_job(robot, allowed):
    state = setup("cannon2 .", red=robot, blue="b1", ore="a1", stopped=True)
    assert choices(state) == [*allowed, "end turn"]


def test_r3_teleports_jetpacks_and_the_console_need_no_arm():
    assert choices(setup("teleport rock teleport", red="a1, no arms", roll=1)) == ["step c1"]
    assert "fly b1" in choices(setup("jetpack1 .", red="a1, no arms", stopped=True))
    assert "use console" in choices(setup(HEIST, red="d1, no arms"))


def test_r4_a_walk_is_exactly_the_roll_across_sides_and_through_robots():
    state = setup(OPEN, red="b2", blue="b1")
    assert told(state, 2) == ["R4 move_roll red b2 2"]
    assert state.after(2).decider == "red"
    assert choices(state.after(2)) == ["step b1", "step a2", "step c2", "step b3"]
    assert told(state, 2, "step b1") == ["R4 stepped red b2 b1"]
    assert facts(state.after(2, "step b1")).endswith("walk, roll 2, steps left 1, came from b2")
    assert facts(state.after(2, "step b1", "step a1")) == (
        "red: a1, home b2 | blue: b1 | turn: red, act"
    )


def test_r4_with_no_legal_walk_the_turn_ends():
    state = setup("mine . .", red="a1", blue="c1")
    assert told(state, 3) == ["R4 move_roll red a1 3", "R4 stuck red a1 3", f"{ENDED} red a1"]
    assert facts(state.after(3)) == "red: a1 | blue: c1 | turn: blue, move roll"
    assert state.stops() == state.walks() == {}


def test_r5_no_stepping_back_within_one_walk():
    assert choices(setup(OPEN, red="a1", roll=2).after("step b1")) == ["step c1", "step b2"]
    assert [roll for roll in FACES if "a1" in Board.parse(OPEN).moves("a1", roll)] == [4, 6]
    next_turn = setup(". .", red="a1", roll=1).after("step b1", "end turn", 1)
    assert choices(next_turn) == ["step a1"]


def test_r6_rocks_stop_walkers_and_landings_but_not_shots_or_flights():
    assert Board.parse(". rock .\n. . .").moves("a1", 1) == {"a2": "stop"}
    assert Board.parse("jetpack2 rock .").flights("a1") == ["c1"]
    assert Board.parse("cannon2 rock .").targets("a1") == ["a1", "c1"]


@pytest.mark.parametrize("base", ["base-red", "base-blue"])
def test_r7_either_base_may_end_a_walk_early(base):
    state = setup(f". {base} . .", red="a1", roll=3)
    assert choices(state.after("step b1")) == ["step c1", "stop"]
    assert told(state, "step b1", "stop") == ["R7 stopped red b1"]
    assert list(map(str, state.walk_to("b1"))) == ["step b1", "stop"]
    assert list(map(str, setup(f". {base}", red="a1", roll=1).walk_to("b1"))) == ["step b1"]
    assert choices(setup(f"{base} .", red="a1", roll=6)) == ["stop"]


def test_r8_every_teleport_neighbours_every_other():
    state = setup("teleport . teleport rock teleport .", red="a1", roll=2)
    assert choices(state) == ["step b1", "step c1", "step e1"]
    assert told(state, "step c1") == ["R8 teleported red a1 c1"]
    assert told(state, "step b1") == ["R4 stepped red a1 b1"]
    assert choices(state.after("step e1")) == ["step f1", "step c1"]
    assert choices(setup("teleport teleport", red="a1", roll=1)) == ["step b1"]


def test_r8_shots_go_through_teleports_only_by_house_rule():
    board = Board.parse("cannon3 teleport . . . . teleport . .")
    through = HouseRules(shoot_through_teleports=True)
    assert board.targets("a1") == ["a1", "b1", "c1", "d1"]
    assert board.targets("a1", through) == ["a1", "b1", "c1", "d1", "f1", "g1", "h1"]
    assert board.arm_targets("b1", through) == ["a1", "b1", "c1", "g1"]
    assert Board.parse("cannon1 . .").targets("a1", through) == ["a1", "b1"]
    for rules, can in ((through, True), (HouseRules(), False)):
        state = setup(board, red="b1", blue="g1", stopped=True, rules=rules)
        assert ("shoot" in choices(state)) is can


def test_r8_a_shot_leaves_by_another_teleport_than_it_went_in():
    both = HouseRules(shoot_through_teleports=True, straight_lines_only=True)
    board = Board.parse("cannon3 teleport .\n. . .\n. . teleport")
    assert "b2" not in board.targets("a1", both)  # round the corner at b1
    assert {"c2", "b3"} <= set(board.targets("a1", both))


def test_r9_any_one_action_ends_the_turn():
    state = setup("mine .", red="a1", blue="b1", ore="a1", stopped=True)
    assert choices(state) == ["mine", "shoot", "pick up", "end turn"]
    assert told(state, "end turn") == [f"{ENDED} red a1"]
    for actions in (["mine", 1], ["shoot", 1], ["pick up"], ["end turn"]):
        assert facts(state.after(*actions)).endswith("turn: blue, move roll")
    assert setup(".", blue="a1", stopped=True).after("end turn").side == "blue"


def test_r10_landing_is_stopping_and_each_jetpack_works_once():
    state = setup("jetpack2 mine jetpack2 .", red="a1", stopped=True)
    assert choices(state) == ["fly b1", "fly c1", "end turn"]
    assert told(state, "fly b1") == ["R10 flew red a1 b1", "R10 stopped red b1"]
    assert choices(state.after("fly b1")) == ["mine", "end turn"]
    back = state.after("fly c1", "fly a1")
    assert (choices(back), back.used_jetpacks) == (["end turn"], ("a1", "c1"))
    assert back.after("end turn").used_jetpacks == ()


def test_r10_dangers_strike_on_landing_but_not_on_flying_over():
    state = setup("jetpack4 tesla-blue reactor tank4x3 base-red", red="a1, ore", stopped=True)
    assert "R13 zapped red b1 e1" in told(state, "fly b1")
    assert "R14 exploded red c1 e1" in told(state, "fly c1")
    assert state.after("fly d1").phase == "duel roll"
    assert state.after("fly e1").score("red") == 1


def test_r11_a_mine_gives_ore_on_4_to_6():
    state = setup("mine", red="a1", stopped=True)
    assert [face for face in FACES if state.after("mine", face).red.ore] == [4, 5, 6]
    assert told(state, "mine", 4) == ["R11 mine_roll red a1 4 4", f"{ENDED} red a1"]
    for robot in ("a1, ore", "a1, no free arm"):
        assert choices(setup("mine", red=robot, stopped=True)) == ["end turn"]


def test_r12_one_loose_ore_is_picked_up_but_never_from_your_own_base():
    state = setup(HOMES, red="b1", ore="b1 c1 b1", stopped=True)
    assert told(state, "pick up") == ["R12 picked_up red b1", f"{ENDED} red b1"]
    assert facts(state.after("pick up")).startswith("red: b1, ore | ore: b1 c1 |")
    thief = setup(HOMES, red="d1", ore="d1", stopped=True)
    assert told(thief, "pick up")[0] == "R12 stole red d1"
    assert thief.after("pick up").score("blue") == 0
    assert choices(setup(HOMES, red="a1", ore="a1", stopped=True)) == ["end turn"]


def test_r13_the_enemy_tesla_sends_you_home_and_keeps_your_ore():
    state = setup(HEIST, red="b1, ore", blue="e1", roll=5)
    assert told(state, "step c1")[1:] == [
        "R15 dropped red c1",
        "R13 zapped red c1 a1",
        f"{ENDED} red a1",
    ]
    assert facts(state.after("step c1")) == "red: a1 | blue: e1 | ore: c1 | turn: blue, move roll"
    assert setup(HEIST, blue="b1", roll=1).after("step c1").blue.cell == "c1"


@pytest.mark.parametrize("roll", [1, 2])
def test_r14_ore_explodes_on_a_reactor(roll):
    board = "base-red . reactor ."
    state = setup(board, red="b1, ore", roll=roll)
    assert told(state, "step c1")[1:] == [
        "R14 exploded red c1 a1",
        "R21 damaged red a1 free arm",
        f"{ENDED} red a1",
    ]
    assert facts(state.after("step c1")) == "red: a1, no free arm | turn: red, move roll"
    assert setup(board, red="b1", roll=roll).after("step c1").red.cell == "c1"


def test_r14_ore_picked_up_on_a_reactor_explodes():
    state = setup("base-red reactor", red="b1", ore="b1", stopped=True)
    assert told(state, "pick up")[1] == "R14 exploded red b1 a1"


def test_r15_ore_stays_where_the_free_arm_was_lost():
    state = setup(OPEN, red="a1", blue="b1, ore", ore="c3", stopped=True)
    assert told(state, "shoot", 4)[2] == "R15 dropped blue b1"
    assert "blue: b1, no free arm | ore: b1 c3 |" in facts(state.after("shoot", 4))


def hitting_faces(state, action):
    return [face for face in FACES if not state.after(action, face).blue.free_arm]


def test_r16_the_weapon_arm_hits_this_cell_or_the_next_above_3():
    assert Board.parse(OPEN).arm_targets("b2") == ["a2", "b1", "b2", "b3", "c2"]
    state = setup("rocket5 base-blue", red="a1", blue="b1", stopped=True)
    assert hitting_faces(state, "shoot") == [4, 5, 6]
    assert told(state, "shoot", 3) == ["R16 shot red a1 b1 3 4", f"{ENDED} red a1"]
    assert [face for face in FACES if Weapon.ARM.hits(face)] == [4, 5, 6]


def test_r17_a_cannon_covers_a_diamond():
    board = Board.parse("\n".join([". " * 11] * 11))
    assert [len(board.zone("f6", reach)) for reach in (1, 2, 5)] == [5, 13, 61]
    state = setup("cannon2 . .\n. . .", red="a1", blue="b2", stopped=True)
    assert hitting_faces(state, "fire") == [4, 5, 6]
    assert told(state, "fire", 4)[0] == "R17 shot red a1 b2 4 4"
    assert choices(setup(state.board, red="a1", blue="c2", stopped=True)) == ["end turn"]


def test_r17_by_house_rule_ranges_are_straight_lines():
    straight = HouseRules(straight_lines_only=True)
    board = Board.parse("cannon2 . jetpack2\n. . .")
    assert board.targets("a1", straight) == ["a1", "a2", "b1", "c1"]
    assert board.zone("a1", 2, straight) == ["a1", "a2", "b1", "c1"]
    assert board.flights("c1", straight) == ["a1", "b1", "c2"]
    for cell, last in (("a1", []), ("c1", ["fly a1", "fly b1", "fly c2"])):
        state = setup(board, red=cell, blue="b2", stopped=True, rules=straight)
        assert choices(state) == [*last, "end turn"]


def test_r18_a_rocket_hits_on_5_or_6_and_not_next_door():
    state = setup("rocket2 . . .\n. . . .", red="a1", blue="b2", stopped=True)
    assert state.board.targets("a1") == ["b2", "c1"]
    assert hitting_faces(state, "fire") == [5, 6]
    assert told(state, "fire", 4)[0] == "R18 shot red a1 b2 4 5"


def test_r19_a_robot_in_a_bunker_cannot_be_shot_but_can_shoot():
    for turn, allowed in (("red", []), ("blue", ["shoot"])):
        state = setup("cannon2 bunker", red="a1", blue="b1", turn=turn, stopped=True)
        assert choices(state) == [*allowed, "end turn"]


@pytest.mark.parametrize("guard", ["turret", "tank"])
def test_r20_a_die_above_the_armour_switches_a_guard_off(guard):
    state = setup(f". {guard}4x2 .", red="a1", roll=1).after("step b1")
    assert [face for face in FACES if state.after(face).phase == "act"] == [5, 6]
    assert told(state, 4) == ["R20 duel_roll red b1 4 5"]
    assert facts(state.after(4)).endswith("shell roll, shells left 2")
    passing = setup(state.board, red="a1", roll=2).after("step b1", "step c1")
    assert passing.phase == "act"


@pytest.mark.parametrize(
    ("shells", "lost"), [((3, 3, 3), 0), ((4, 1, 1), 1), ((1, 1, 4), 1), ((6, 6, 6), 1)]
)
def test_r20_any_shell_above_3_is_one_damage_and_the_action_remains(shells, lost):
    state = setup(". tank4x3", red="a1", blue="a1", roll=1).after("step b1", 1)
    assert told(state, shells[0]) == [f"R20 shell_roll red b1 {shells[0]} 4"]
    after = state.after(*shells)
    assert facts(after) == f"red: b1{', no free arm' * lost}, home a1 | blue: a1 | turn: red, act"
    assert choices(after) == ["shoot", "end turn"]


def test_r20_with_no_weapon_arm_there_is_no_duel():
    state = setup("base-red turret1x1", red="a1, no arms", roll=1).after("step b1")
    assert told(state, 4)[1:] == ["R21 damaged red b1 body", f"{ENDED} red"]
    assert state.after(4).phase == "rebuild"


@pytest.mark.parametrize(
    ("before", "part", "after"),
    [
        ("c1", "free arm", "c1, no free arm"),
        ("c1, no weapon arm", "free arm", "c1, no free arm, no weapon arm"),
        ("c1, no free arm", "weapon arm", "c1, no free arm, no weapon arm"),
        ("c1, no arms", "body", "off the board"),
    ],
)
def test_r21_a_hit_takes_the_first_part_that_is_left(before, part, after):
    state = setup(HOMES, red="b1", blue=before, stopped=True)
    assert told(state, "shoot", 6)[1] == f"R21 damaged blue c1 {part}"
    assert f"blue: {after} |" in facts(state.after("shoot", 6))


def test_r21_putting_the_body_back_is_a_whole_turn():
    state = setup(HOMES, red="off the board", blue="b1")
    assert (state.decider, choices(state)) == ("red", ["rebuild"])
    assert told(state, "rebuild") == ["R21 repaired red a1 body", f"{ENDED} red a1"]
    assert facts(state.after("rebuild")) == (
        "red: a1, no free arm, no weapon arm | blue: b1 | turn: blue, move roll"
    )
    waiting = setup(HOMES, red="off the board", blue="a1", turn="blue", stopped=True)
    assert choices(waiting) == ["end turn"]


@pytest.mark.parametrize(("arm", "other"), [("free", "weapon"), ("weapon", "free")])
def test_r22_your_own_base_gives_back_one_chosen_arm(arm, other):
    state = setup(HOMES, red="a1, no arms", roll=3).after("stop")
    assert choices(state) == ["repair free arm", "repair weapon arm", "end turn"]
    repair = f"repair {arm} arm"
    assert told(state, repair) == [f"R22 repaired red a1 {arm} arm", f"{ENDED} red a1"]
    assert state.after(repair).red.missing_arms == (f"{other} arm",)
    for board in ("base-blue", "tesla-red"):
        assert choices(setup(board, red="a1, no arms", stopped=True)) == ["end turn"]


def test_r23_a_factory_gives_one_arm_on_its_number_or_more():
    state = setup("factory5", red="a1, no weapon arm", stopped=True).after("use factory")
    assert [face for face in FACES if state.after(face).red.weapon_arm] == [5, 6]
    assert told(state, 5) == [
        "R23 factory_roll red a1 5 5",
        "R23 repaired red a1 weapon arm",
        f"{ENDED} red a1",
    ]
    choosing = setup("factory5", red="a1, no arms", stopped=True).after("use factory", 6)
    assert choices(choosing) == ["repair free arm", "repair weapon arm"]
    assert told(choosing, "repair free arm")[0] == "R23 repaired red a1 free arm"
    assert choices(setup("factory5", red="a1", stopped=True)) == ["end turn"]


def test_r24_the_console_switches_the_tesla_off_for_one_turn_on_5_or_6():
    state = setup(HEIST, red="d1, ore")
    assert choices(state) == ["use console", "skip console"]
    assert [face for face in FACES if state.after("use console", face).tesla_off] == [5, 6]
    assert told(state, "use console", 5) == ["R24 console_roll red d1 c1 5 5"]
    assert state.after("use console", 4) == state.after("skip console")
    assert state.after("skip console", 2).stops() == {"c1": "zapped", "d1": "stop", "e1": "boom"}
    out = state.after("use console", 5, 2, "step c1", "step b1", "end turn")
    assert facts(out) == "red: b1, ore | turn: red, move roll"
    for board in ("base-blue tesla-red", "base-red tesla-blue", "tesla-blue ."):
        assert setup(board, red="a1").phase == "move roll"


def test_r24_the_console_is_aimed_at_the_enemys_tesla_not_your_own():
    state = setup("tesla-red . tesla-blue base-blue", red="d1")
    assert told(state, "use console", 5) == ["R24 console_roll red d1 c1 5 5"]
