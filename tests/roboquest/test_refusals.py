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
    (WON, 1, "R2: The game is over. Somebody has two ore on their base!"),
    (WON, "use console", "R2: The game is over. Somebody has two ore on their base!"),
    (start(), "stop", "R1: First roll the dice to see who starts."),
    (OFF, "use console",
     "R21 a1: Your robot is in pieces! You need this whole turn to put its body back."),
    (setup(HEIST, red="d1"), 3, "R24 d1: Do you want to try the console? Decide that first."),
    (setup(HEIST, red="d1").after("use console"), "stop",
     "R24 d1: First roll the die for the console."),
    (setup(HEIST, red="b1"), "use console",
     "R24 b1: The console is on your rival's base. Start a turn there."),
    (setup("base-blue tesla-red", red="a1"), "skip console",
     "R24 a1: Your rival has no Tesla to switch off."),
    (setup(HEIST, red="d1").after("use console", 1), "use console",
     "R24 d1: You get one try at the console, before you roll to walk."),
    (ON_GUARD, "end turn", "R20 b1: You have to fight the guard first. Roll the die!"),
    (ON_GUARD.after(1), "shoot", "R20 b1: You have to fight the guard first. Roll the die!"),
    (stopped("factory1", "a1, no arms").after("use factory", 1), "end turn",
     "R23 a1: The factory has an arm for you. Which one would you like?"),
    *[(setup(FIELD, red="a1"), action, "R4 a1: Roll the die first. It tells you how far to walk.")
      for action in ("step b1", "stop", "end turn")],
    (setup(FIELD, red="a1"), "shoot",
     "R9 a1: You get one action a turn, after your walk. Now it's time to roll."),
    (stopped("mine").after("mine"), "end turn",
     "R9 a1: You've already chosen your action. Now roll the die and see if it works!"),
    (ON_HOME, 2, "R4 a1: You roll to walk just once a turn."),
    (stopped("."), 2, "R4 a1: You roll to walk just once a turn."),
    (ON_HOME, "end turn", "R9 a1: Stop on the base first. Then choose what to do."),
    (walking(FIELD, 2), "stop",
     "R4 a1: You still have 2 steps to take. Only a base lets you stop early."),
    (walking(FIELD, 1), "end turn",
     "R4 a1: You still have 1 step to take. Only a base lets you stop early."),
    (walking(FIELD, 1), "fly b1", "R10 a1: Finish your walk first. You act only where you stop."),
    (walking(FIELD, 1), "mine", "R9 a1: Finish your walk first. You act only where you stop."),
    (walking(FIELD, 2), "step b2", "R6 b2: That's a rock! You'll have to walk round it."),
    (walking(FIELD, 2).after("step b1"), "step a1",
     "R5 a1: You've just come from there, and you can't step straight back."),
    (walking(FIELD, 2), "step a1",
     "R4 a1: You're already standing there! Step to a cell next to you."),
    (walking(". . . .", 2, "b1"), "step a1",
     "R4 a1: That's a dead end. You wouldn't be able to take all your steps."),
    (walking(FIELD, 2, "c1"), "step d2",
     "R4 d2: Robots can't cut corners. Step up, down, left or right."),
    (walking(PORTS, 1, "b1"), "step d1",
     "R8 d1: To hop to a teleport, first stand on another one."),
    (walking(PORTS, 1), "step e1", "R8 e1: A teleport takes you only to another teleport."),
    (walking(". . teleport", 1), "step c1",
     "R4 c1: That's too far for one step. Step to a cell next to you."),
    (walking(PORTS, 1, "b1"), "step e1",
     "R4 e1: That's too far for one step. Step to a cell next to you."),
    (stopped(FIELD), "step b1",
     "R4 b1: You've finished your walk, so no more steps this turn."),
    (stopped("."), "stop", "R9 a1: You've already stopped. Choose an action, or end your turn."),
    (stopped("."), "mine", "R11 a1: There's no mine here. You have to stop on one to dig."),
    (stopped("mine", "a1, ore"), "mine",
     "R11 a1: Your free arm is full. It can only carry one ore."),
    (stopped("mine", "a1, no free arm"), "mine",
     "R11 a1: You can't carry ore without your free arm."),
    (stopped(". .", ore="b1"), "pick up",
     "R12 a1: There's no ore here. Stop where some is lying, and you can pick it up."),
    (stopped(HEIST, ore="a1"), "pick up",
     "R12 a1: That ore is already home! You can't take it from your own base."),
    (stopped(".", "a1, ore", ore="a1"), "pick up",
     "R3 a1: Your free arm is full. It can only carry one ore."),
    (stopped("."), "use factory", "R23 a1: There's no factory here."),
    (stopped("factory2"), "use factory",
     "R23 a1: You've got both arms already. There's no room for a third!"),
    (stopped("."), "rebuild", "R21 a1: Your robot doesn't need a new body. It's still got one!"),
    (stopped("factory2", "a1, no arms"), "repair free arm",
     "R23 a1: To get an arm from a factory, you have to roll its number or more."),
    (stopped("base-blue"), "repair free arm", "R22 a1: You can only get repairs on your own base."),
    (stopped(HEIST), "repair free arm", "R22 a1: You've already got your free arm."),
    (stopped(HEIST), "repair weapon arm", "R22 a1: You've already got your weapon arm."),
    (stopped(". ."), "fly b1", "R10 a1: There's no jetpack here. You have to stop on one to fly."),
    (stopped("jetpack1 jetpack1").after("fly b1", "fly a1"), "fly b1",
     "R10 a1: You've already used this jetpack. It only works once a turn."),
    (stopped("jetpack1"), "fly a1", "R10 a1: You're already here! Pick another cell to fly to."),
    (stopped("jetpack1 rock"), "fly b1",
     "R6 b1: You can fly over a rock, but you can't land on it."),
    (stopped("jetpack1 . ."), "fly c1",
     "R10 c1: Too far! That is 2 steps away, and the range is 1."),
    (stopped("jetpack2 .\n. .", rules=STRAIGHT), "fly b2",
     "R10 b2: With your house rule, the range only goes along a row or a column."),
    (stopped("."), "fire",
     "R17 a1: There's no cannon or rocket here. You have to stop on one to fire it."),
    (stopped("cannon1", "a1, no arms"), "fire",
     "R3 a1: You need at least one arm to fire a cannon or a rocket."),
    (stopped("rocket2"), "fire", "R18 a1: There's nobody on the board to shoot at."),
    (stopped(HEIST, blue="off the board"), "shoot",
     "R21 a1: There's nobody on the board to shoot at."),
    (stopped(".", "a1, no weapon arm"), "shoot",
     "R16 a1: You can't shoot without your weapon arm."),
    (stopped("rocket5 .", blue="b1"), "fire",
     "R18 b1: Too close! A rocket can't hit its own cell or the four next to it."),
    (stopped("cannon1 bunker", blue="b1"), "fire",
     "R19 b1: That robot is safe in a bunker, so you can't shoot it."),
    (stopped(PORTS, blue="d1"), "shoot",
     "R8 d1: Robots can go through teleports, but shots can't."),
    (stopped("cannon1 . bunker", blue="c1"), "fire",
     "R17 c1: Too far! That is 2 steps away, and the range is 1."),
    (stopped(". .\n. .", blue="b2"), "shoot",
     "R16 b2: Your weapon arm can't shoot across a corner."),
    (stopped(FIELD, blue="c1"), "shoot",
     "R16 c1: Too far! Your weapon arm only reaches your own cell and the four next to it."),
]

DESTINATIONS = [
    (stopped(FIELD), "b1", "R4 b1: You've finished your walk, so no more steps this turn."),
    (walking(FIELD, 2), "b2", "R6 b2: That's a rock! You'll have to walk round it."),
    (walking(FIELD, 2), "a1",
     "R4 a1: You still have 2 steps to take. Only a base lets you stop early."),
    (walking(FIELD, 3), "b1",
     "R5 b1: To stop there, you'd have to step straight back, and that's not allowed."),
    (walking(FIELD, 3).after("step b1"), "a2",
     "R5 a2: To stop there, you'd have to step straight back, and that's not allowed."),
    (walking(FIELD, 2), "b1",
     "R4 b1: No walk of exactly 2 steps ends there. You would have steps left over."),
    (walking(FIELD, 2, "a2"), "c2",
     "R6 c2: There are rocks in the way, and you don't have enough steps to go round."),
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
    (lambda: BOARD.moves(7, 1), 'Give “start” a cell in quotes, such as "c3", not 7.'),
    (lambda: BOARD.moves("b1", 1), "Nothing can stand on b1: it is a rock."),
    (lambda: BOARD.moves("a1", 7), "A roll is a whole number from 1 to 6, not 7."),
    (lambda: BOARD.moves("a1", 1, "green"), "A side is “red” or “blue”, not “green”."),
    (lambda: BOARD.targets("a2"), "There is no cannon or rocket on a2."),
    (lambda: BOARD.flights("a2"), "There is no jetpack on a2."),
    (lambda: Board.house("big"), "The house boards are “full” and “short”, not “big”."),
    (lambda: ON_HOME.apply("stop"),
     """Give “action” a RoboQuest action, such as Step("c3") or Roll(4), not 'stop'."""),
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
