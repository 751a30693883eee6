"""Every mistake gets its own rule, cells and sentence."""

import pytest

from robotutor import InputError, Refusal
from robotutor.roboquest import Board, HouseRules, Repair, setup, start

FIELD = ". . . .\n. rock . .\n. . . ."
HEIST = "base-red . tesla-blue base-blue"
PORTS = "teleport . . teleport . ."
STRAIGHT = HouseRules(straight_lines_only=True)


def stopped(board, red="a1", **rest):
    return setup(board, red=red, stopped=True, **rest)


def walking(board, roll, red="a1"):
    return setup(board, red=red, roll=roll)


def verdict(attempt):
    with pytest.raises(Refusal) as caught:
        attempt()
    refusal = caught.value
    return f"{' '.join([refusal.rule, *refusal.places])}: {refusal.message}"


WON = setup(HEIST, ore="a1 a1")
OFF = setup(HEIST, red="off the board")
ON_GUARD = walking(". tank4x2", 1).after("step b1")
ON_HOME = walking(HEIST, 2)

# fmt: off
ACTIONS = [
    (WON, 1, "R2: The game is over: two ore are on a base."),
    (WON, "use console", "R2: The game is over: two ore are on a base."),
    (start(), "stop", "R1: First roll the dice to see who starts."),
    (OFF, "use console",
     "R21 a1: Your robot is off the board. Putting its body back takes this whole turn."),
    (setup(HEIST, red="d1"), 3, "R24 d1: First choose: will you try the console or not?"),
    (setup(HEIST, red="d1").after("use console"), "stop",
     "R24 d1: First roll the die for the console."),
    (setup(HEIST, red="b1"), "use console",
     "R24 b1: The console is on your rival's base. Start a turn there."),
    (setup("base-blue tesla-red", red="a1"), "skip console",
     "R24 a1: Your rival has no Tesla to switch off."),
    (setup(HEIST, red="d1").after("use console", 1), "use console",
     "R24 d1: You get one try at the console, before you roll to walk."),
    (ON_GUARD, "end turn", "R20 b1: The fight with the guard comes first. Roll the die."),
    (ON_GUARD.after(1), "shoot", "R20 b1: The fight with the guard comes first. Roll the die."),
    (stopped("factory1", "a1, no arms").after("use factory", 1), "end turn",
     "R23 a1: The factory has made you an arm. Choose which."),
    *[(setup(FIELD, red="a1"), action, "R4 a1: Roll the die first. It tells you how far to walk.")
      for action in ("step b1", "stop", "end turn")],
    (setup(FIELD, red="a1"), "shoot",
     "R9 a1: You get just one action a turn, after your walk. Now it is time to roll."),
    (stopped("mine").after("mine"), "end turn",
     "R9 a1: You have chosen your one action for this turn. Roll the die for it."),
    (ON_HOME, 2, "R4 a1: You roll to walk just once a turn."),
    (stopped("."), 2, "R4 a1: You roll to walk just once a turn."),
    (ON_HOME, "end turn", "R9 a1: Stop on the base first. Then choose what to do."),
    (walking(FIELD, 2), "stop",
     "R4 a1: You still have 2 steps to take. Only a base lets you stop early."),
    (walking(FIELD, 1), "end turn",
     "R4 a1: You still have 1 step to take. Only a base lets you stop early."),
    (walking(FIELD, 1), "fly b1", "R10 a1: Finish your walk first. You act only where you stop."),
    (walking(FIELD, 1), "mine", "R9 a1: Finish your walk first. You act only where you stop."),
    (walking(FIELD, 2), "step b2", "R6 b2: That is a rock. Robots have to walk round it."),
    (walking(FIELD, 2).after("step b1"), "step a1",
     "R5 a1: You have just come from there. A robot never steps straight back."),
    (walking(FIELD, 2), "step a1", "R4 a1: You are standing there. Step to a cell beside you."),
    (walking(". . . .", 2, "b1"), "step a1",
     "R4 a1: That way is a dead end. You could not take all your steps."),
    (walking(FIELD, 2, "c1"), "step d2",
     "R4 d2: Robots do not cut corners. Step up, down, left or right."),
    (walking(PORTS, 1, "b1"), "step d1",
     "R8 d1: To hop to a teleport, first stand on another one."),
    (walking(PORTS, 1), "step e1", "R8 e1: A teleport takes you only to another teleport."),
    (walking(". . teleport", 1), "step c1",
     "R4 c1: That is too far for one step. Step to a cell beside you."),
    (walking(PORTS, 1, "b1"), "step e1",
     "R4 e1: That is too far for one step. Step to a cell beside you."),
    (stopped(FIELD), "step b1",
     "R4 b1: Your walk is over. You cannot take another step this turn."),
    (stopped("."), "stop", "R9 a1: You have stopped. Now act, or end your turn."),
    (stopped("."), "mine", "R11 a1: There is no mine here. Stop on a mine to dig."),
    (stopped("mine", "a1, ore"), "mine", "R11 a1: Your free arm is full. It carries just one ore."),
    (stopped("mine", "a1, no free arm"), "mine", "R11 a1: You have no free arm to hold the ore."),
    (stopped(". .", ore="b1"), "pick up",
     "R12 a1: No ore lies here. Stop on the ore to pick it up."),
    (stopped(HEIST, ore="a1"), "pick up", "R12 a1: Ore on your own base stays there."),
    (stopped(".", "a1, ore", ore="a1"), "pick up",
     "R3 a1: Your free arm is full. It carries just one ore."),
    (stopped("."), "use factory", "R23 a1: There is no factory here."),
    (stopped("factory2"), "use factory",
     "R23 a1: You have both arms. There is no room for a third."),
    (stopped("."), "rebuild", "R21 a1: Your robot is on the board. It needs no new body."),
    (stopped("factory2", "a1, no arms"), "repair free arm",
     "R23 a1: A factory gives an arm only if you roll its number."),
    (stopped("base-blue"), "repair free arm", "R22 a1: You can repair only on your own base."),
    (stopped(HEIST), "repair free arm", "R22 a1: You have your free arm already."),
    (stopped(HEIST), "repair weapon arm", "R22 a1: You have your weapon arm already."),
    (stopped(". ."), "fly b1", "R10 a1: There is no jetpack here. Stop on one to fly."),
    (stopped("jetpack1 jetpack1").after("fly b1", "fly a1"), "fly b1",
     "R10 a1: This jetpack has flown once this turn. That is all."),
    (stopped("jetpack1"), "fly a1", "R10 a1: You are here already. Fly to another cell."),
    (stopped("jetpack1 rock"), "fly b1",
     "R6 b1: You can fly over a rock, but you cannot land on it."),
    (stopped("jetpack1 . ."), "fly c1",
     "R10 c1: Too far! That is 2 steps away, and the range is 1."),
    (stopped("jetpack2 .\n. .", rules=STRAIGHT), "fly b2",
     "R10 b2: By your house rule, the range goes only along a row or a column."),
    (stopped("."), "fire", "R17 a1: There is no cannon or rocket here. Stop on one to fire."),
    (stopped("cannon1", "a1, no arms"), "fire",
     "R3 a1: With no arms, you cannot work a cannon or a rocket."),
    (stopped("rocket2"), "fire", "R18 a1: There is no other robot on the board to shoot at."),
    (stopped(HEIST, blue="off the board"), "shoot",
     "R21 a1: There is no other robot on the board to shoot at."),
    (stopped(".", "a1, no weapon arm"), "shoot", "R16 a1: You have no weapon arm to shoot with."),
    (stopped("rocket5 .", blue="b1"), "fire",
     "R18 b1: Too close! A rocket cannot hit its own cell or the cells right beside it."),
    (stopped("cannon1 bunker", blue="b1"), "fire",
     "R19 b1: That robot is in a bunker. No shot can reach it there."),
    (stopped(PORTS, blue="d1"), "shoot",
     "R8 d1: Teleports carry robots, but they do not carry shots."),
    (stopped("cannon1 . bunker", blue="c1"), "fire",
     "R17 c1: Too far! That is 2 steps away, and the range is 1."),
    (stopped(". .\n. .", blue="b2"), "shoot",
     "R16 b2: Your weapon arm cannot shoot across a corner."),
    (stopped(FIELD, blue="c1"), "shoot",
     "R16 c1: Too far! Your weapon arm reaches only your own cell and the next one."),
]

DESTINATIONS = [
    (stopped(FIELD), "b1", "R4 b1: Your walk is over. You cannot take another step this turn."),
    (walking(FIELD, 2), "b2", "R6 b2: That is a rock. Robots have to walk round it."),
    (walking(FIELD, 2), "a1",
     "R4 a1: You still have 2 steps to take. Only a base lets you stop early."),
    (walking(FIELD, 3), "b1",
     "R5 b1: To end there you would have to step straight back. A robot never does."),
    (walking(FIELD, 3).after("step b1"), "a2",
     "R5 a2: To end there you would have to step straight back. A robot never does."),
    (walking(FIELD, 2), "b1",
     "R4 b1: No walk of exactly 2 steps ends there. You would have steps left over."),
    (walking(FIELD, 2, "a2"), "c2",
     "R6 c2: Rocks are in the way, and you have too few steps to go round."),
    (walking(FIELD, 2), "d1", "R4 d1: That is too far. You have just 2 steps."),
    (walking(FIELD, 1), "d1", "R4 d1: That is too far. You have just 1 step."),
    (walking(HEIST, 3), "d1",
     "R13 d1 c1: Your rival's Tesla is on the way. It would send you home."),
    (walking(". reactor .", 2, "a1, ore"), "c1",
     "R14 c1 b1: A reactor is on the way. It would blow up your ore."),
]
# fmt: on


@pytest.mark.parametrize(("state", "action", "expected"), ACTIONS)
def test_an_illegal_action_is_explained(state, action, expected):
    assert verdict(lambda: state.after(action)) == expected


@pytest.mark.parametrize(("state", "cell", "expected"), DESTINATIONS)
def test_a_cell_out_of_reach_is_explained(state, cell, expected):
    assert verdict(lambda: state.walk_to(cell)) == expected


BOARD = Board.parse(". rock\nmine .")

# fmt: off
BAD_INPUT = [
    (lambda: BOARD.moves("c1", 1), "There is no cell c1. This board goes from a1 to b2."),
    (lambda: BOARD.moves("1a", 1), "“1a” is not a cell. Write a letter and a number, like c3."),
    (lambda: BOARD.moves(7, 1), "“7” is not a cell. Write a letter and a number, like c3."),
    (lambda: BOARD.moves("b1", 1), "Nothing can stand on b1: it is a rock."),
    (lambda: BOARD.moves("a1", 7), "A roll is a whole number from 1 to 6, not 7."),
    (lambda: BOARD.moves("a1", 1, "green"), "A side is “red” or “blue”, not “green”."),
    (lambda: BOARD.targets("a2"), "There is no cannon or rocket on a2."),
    (lambda: BOARD.flights("a2"), "There is no jetpack on a2."),
    (lambda: Board.house("big"), "The house boards are “full” and “short”, not “big”."),
    (lambda: ON_HOME.apply("stop"), "“stop” is not a RoboQuest action."),
    (lambda: ON_HOME.after("qqq"), "“qqq” is not a RoboQuest action."),
    (lambda: ON_HOME.after("stpe b1"),
     "“stpe b1” is not a RoboQuest action. Did you mean “step b1”?"),
    (lambda: ON_HOME.after("fli b1"), "“fli b1” is not a RoboQuest action. Did you mean “fly b1”?"),
    (lambda: ON_HOME.after("shot"), "“shot” is not a RoboQuest action. Did you mean “shoot”?"),
    (lambda: ON_HOME.after("roll 9"), "A roll is a whole number from 1 to 6, not 9."),
    (lambda: ON_HOME.after("step z9"), "There is no cell z9. This board goes from a1 to d1."),
    (lambda: Repair("body"), "An arm is “free arm” or “weapon arm”, not “body”."),
    (lambda: setup(BOARD, red="a1", turn="blue"), "There is no “blue” robot in this position."),
    (lambda: setup(BOARD, red="a1", ore=["a1"] * 1000), "At most 999 ore can lie on a board."),
    (lambda: setup(HEIST, red="off the board", roll=1),
     "A robot that is off the board cannot walk or act."),
    (lambda: stopped(".", roll=1), "A robot that has stopped has no roll left to walk."),
    (lambda: stopped(".", "a1, ore, no arms"), "A robot with no free arm cannot carry ore."),
    (lambda: setup(HEIST, red="off the board, ore"), "A robot with no free arm cannot carry ore."),
    (lambda: setup(BOARD, red="off the board"),
     "A robot that is off the board needs a base to come back to."),
    (lambda: stopped(".", "a1, hat"),
     "After a robot's cell you can write “ore”, “no free arm”, “no weapon arm” or “no arms”, "
     "but not “hat”."),
]
# fmt: on


@pytest.mark.parametrize(("attempt", "expected"), BAD_INPUT)
def test_bad_input_names_its_cause(attempt, expected):
    with pytest.raises(InputError) as caught:
        attempt()
    assert str(caught.value) == expected


def test_a_shot_is_measured_with_the_weapon_in_hand_and_by_the_house_rules():
    on_cannon = stopped("cannon5 . .", blue="c1")
    assert verdict(lambda: on_cannon.after("shoot")).startswith("R16 c1: Too far! Your weapon arm")
    through = HouseRules(shoot_through_teleports=True)
    far = stopped("cannon2 teleport . . . teleport .", blue="g1", rules=through)
    assert "That is 3 steps away" in verdict(lambda: far.after("fire"))


def test_a_danger_is_not_blamed_for_a_way_that_begins_by_stepping_back():
    state = walking("reactor . . . .", 3, "b1, ore").after("step c1")
    assert verdict(lambda: state.walk_to("a1")).startswith("R5 a1:")
