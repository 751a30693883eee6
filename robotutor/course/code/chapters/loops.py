"""The chapter "Loops": ``for``, what is inside a loop and what is not, and its counter."""

from __future__ import annotations

from robotutor.course.code.chapters.authoring import FREE_BATTERY, STEPS, chapter, lines, paints
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import WhatItPrints, WhereItEnds
from robotutor.course.code.tasks.mission import Mission, Painting, Yard, floor
from robotutor.course.code.tasks.needs import A_LOOP
from robotutor.course.code.tasks.printout import Printout
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind

_RIGHT, _DOWN = "    robot.right()", "    robot.down()"
_BLUE, _RED, _YELLOW, _GREEN = paints("blue", "red", "yellow", "green")

AGAIN = WhereItEnds(
    name="again",
    idea=Idea.FOR,
    yard=Yard(floor(5, 4)),
    code=lines("for step in range(3):", _RIGHT, _DOWN),
    because=_("Right and down, three times over. Three lines did the work of six!"),
    hints=(
        _("range(3) means three times."),
        _("Both lines under for are repeated: right, down, right, down…"),
    ),
)


def _river(times: int) -> str:
    return lines(f"for step in range({times}):", _RIGHT, f"    {_BLUE}")


RIVER = Exercise(
    name="river",
    kind=Kind.CHANGE,
    goal=_("Change one number, so the robot paints the whole river."),
    task=Mission(
        [Yard(floor(7, 2), picture={"blue": "b1 c1 d1 e1 f1 g1"})],
        _("The river got longer, and your code didn't!"),
        A_LOOP,
    ),
    starter=_river(2),
    solution=_river(6),
    wrong=(_river(5), _river(7)),
    hints=(
        _("The number in range says how many times the loop goes round."),
        _("Each time round paints one cell. Count the dashed cells."),
    ),
    par=3,
)

AFTERWARDS = Order(
    name="afterwards",
    idea=Idea.AFTER_BLOCK,
    goal=_("Go down the stairs, and paint only the last cell. Put the lines in order."),
    task=Mission(
        [Yard(". rock rock\n. . rock\nrock . .", picture={"red": "c3"})],
        _("The paint line is outside the loop, so it ran just once."),
    ),
    code=lines("for stair in range(2):", _DOWN, _RIGHT, _RED),
    hints=(
        _("Start with the for line. The lines with dots go under it."),
        _("One stair is down and then right. The paint comes last."),
    ),
)

_SEEDS = lines("for seed in range(3):", "    robot.right(2)")
FLOWERS = Exercise(
    name="flowers",
    kind=Kind.MEND,
    goal=_("The robot should plant three flowers, but it plants only one. Can you see why?"),
    task=Mission(
        [Yard(floor(7, 2), picture={"yellow": "c1 e1 g1"})],
        _("Four spaces moved that line into the loop. In Python, spaces matter!"),
        A_LOOP,
    ),
    starter=lines(_SEEDS, _YELLOW),
    solution=lines(_SEEDS, f"    {_YELLOW}"),
    wrong=(lines(_SEEDS, f"  {_YELLOW}"),),
    hints=(_("Which lines are inside the loop?"), _("Put four spaces before the last line.")),
    par=3,
)

COUNTING = WhatItPrints(
    name="counting",
    idea=Idea.COUNTER,
    code=lines("for number in range(3):", "    print(number)"),
    mistakes={
        "1, 2, 3": _("That's how people count. Python starts from 0!"),
        "0, 1, 2, 3": _("That's four numbers, but range(3) gives only three."),
        "3, 3, 3": _("The variable gets a new number each time round."),
    },
    because=_("Three numbers, starting from 0. So range(3) stops just before 3."),
    hints=(
        _("The loop goes round three times, and prints one number each time."),
        _("The first number is 0."),
    ),
)


def _faces(numbers: str) -> str:
    return lines(f"for face in range({numbers}):", "    print(face)")


DIE_FACES = Exercise(
    name="die-faces",
    kind=Kind.CHANGE,
    idea=Idea.RANGE_FROM,
    goal=_("Print all the numbers on a die, from 1 to 6."),
    task=Printout(
        "123456",
        _("To get as far as 6, you stop before 7. That catches out grown-ups too!"),
        A_LOOP,
    ),
    starter=_faces("3, 5"),
    solution=_faces("1, 7"),
    wrong=(_faces("1, 6"), _faces("6")),
    hints=(
        _("The first number in range is where to start."),
        _("range stops just before its second number."),
    ),
    par=2,
)

_BEADS = lines("for pair in range(3):", _RIGHT, f"    {_RED}")
NECKLACE = Exercise(
    name="necklace",
    goal=_("Write a loop that paints the necklace: red, green, red, green…"),
    task=Mission(
        [Yard(floor(7, 2), picture={"red": "b1 d1 f1", "green": "c1 e1 g1"})],
        _("Find the part that repeats, and you've found your loop."),
        A_LOOP,
    ),
    starter=lines("robot.right()", _RED),
    solution=lines(_BEADS, _RIGHT, f"    {_GREEN}"),
    wrong=(_BEADS, lines(*["robot.right()", _RED, "robot.right()", _GREEN] * 3)),
    hints=(
        _("The part that repeats is two beads: a red one and a green one."),
        _("Put four lines in your loop: step, paint, step, paint."),
    ),
    par=5,
    commands=("for pair in range(3):", "robot.right()", _RED, _GREEN),
)

GROWING = WhereItEnds(
    name="growing",
    yard=Yard(floor(7, 4)),
    code=lines("for far in range(1, 4):", "    robot.right(far)", _DOWN),
    because=_("One step, then two, then three. The loop's variable made each walk longer."),
    hints=(_("At each line, ask yourself what far is right now."), _("far is 1, then 2, then 3.")),
)


def _carpet(rows: int, across: int, back: int) -> str:
    row = lines(f"    for step in range({across}):", f"    {_RIGHT}", f"        {_GREEN}")
    return lines(f"for row in range({rows}):", row, f"    robot.left({back})", _DOWN)


LAWN = Exercise(
    name="lawn",
    kind=Kind.CHANGE,
    idea=Idea.LOOP_IN_LOOP,
    goal=_("This code paints a tiny lawn. Change its numbers to paint the big one."),
    task=Mission(
        [Yard(floor(5, 4), picture={"green": "b1 c1 d1 e1 b2 c2 d2 e2 b3 c3 d3 e3"})],
        _("Three rows of four: twelve cells from one paint line!"),
        A_LOOP,
    ),
    starter=_carpet(2, 2, 2),
    solution=_carpet(3, 4, 4),
    wrong=(_carpet(3, 4, 2), _carpet(4, 3, 3)),
    hints=(
        _("The inner loop paints one row. The outer loop counts the rows."),
        _("After each row, the robot has to walk all the way back."),
    ),
    par=6,
)


def _pattern(times: int) -> str:
    return lines(f"for step in range({times}):", f"    {_RED}", _RIGHT, f"    {_YELLOW}", _DOWN)


MY_PATTERN = Exercise(
    name="my-pattern",
    kind=Kind.MAKE,
    goal=_("Use loops to paint a pattern of your own, on ten cells or more."),
    task=Painting(
        [Yard(floor(7, 7), battery=FREE_BATTERY)],
        _("What a pattern! Change a number or a colour, and see what happens."),
        A_LOOP,
        least=10,
    ),
    starter=_pattern(2),
    solution=lines(_pattern(6), "for step in range(6):", "    robot.left()", f"    {_BLUE}"),
    wrong=(_pattern(7),),
    hints=(
        _("Try stripes, a zigzag or a frame."),
        _("When one loop ends, another can carry on from there."),
    ),
    commands=("for step in range(3):", *STEPS, _RED, _YELLOW, _BLUE),
)

CORE = (AGAIN, RIVER, AFTERWARDS, FLOWERS, COUNTING, DIE_FACES)
BONUS = (NECKLACE, GROWING, LAWN)
CHAPTER = chapter(_("Loops"), CORE, BONUS, MY_PATTERN)
