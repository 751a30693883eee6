"""The chapter "While loops": sums, keeping count, ``while`` and ``not``."""

from __future__ import annotations

from robotutor.course.code.chapters.authoring import FREE_BATTERY, STEPS, chapter, lines, paints
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import WhatItPrints, WhereItEnds
from robotutor.course.code.tasks.mission import Mission, Painting, Yard, floor
from robotutor.course.code.tasks.needs import A_LOOP, A_WHILE
from robotutor.course.code.tasks.printout import Printout
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind

SUMS = WhatItPrints(
    name="sums",
    idea=Idea.ARITHMETIC,
    code=lines("ore = 3", "print(ore + 2)", "print(ore * 2)"),
    mistakes={
        "5, 10": _("Printing ore + 2 doesn't change ore. It's still 3 on the last line."),
        "ore + 2, ore * 2": _("There are no quotes, so Python works the sums out."),
    },
    because=_("Python did both sums, and ore stayed 3 all along."),
    hints=(_("Wherever you see ore, think 3."), _("Only a line with = can change a variable.")),
)


def _trips(adding: str) -> str:
    return lines("ore = 0", "for trip in range(4):", f"    {adding}", "    print(ore)")


KEEP_COUNT = Exercise(
    name="keep-count",
    kind=Kind.MEND,
    idea=Idea.UPDATE,
    goal=_("Each trip should add 2 ore to the pile, but the pile never grows. Mend it!"),
    task=Printout(
        "2468",
        _("Take the old number, add to it, and put it back. That's how games keep score!"),
        A_LOOP,
    ),
    starter=_trips("ore = 2"),
    solution=_trips("ore = ore + 2"),
    wrong=(_trips("ore + 2"), _trips("ore = ore + 1")),
    hints=(
        _("ore = 2 forgets what was in the pile before."),
        _("The new ore should be the old ore + 2."),
    ),
    par=4,
)

_CLEAR = 'while robot.look("{}") == "ground":'
UP_TO_THE_ROCK = WhereItEnds(
    name="up-to-the-rock",
    idea=Idea.WHILE,
    yard=Yard(". . . . rock .\n. . . . . ."),
    code=lines(_CLEAR.format("right"), "    robot.right()", "robot.down()"),
    because=_("Nobody told the robot how many steps to take. It found out by looking!"),
    hints=(
        _("Before each step, the robot looks right. What does it see?"),
        _("The loop ends next to the rock. Then there's one more line."),
    ),
)

LIFT_OFF = Order(
    name="lift-off",
    goal=_("Count down to lift-off: 3, 2, 1, Go! Put the lines in order."),
    task=Printout(
        ("3", "2", "1", "Go!"),
        _("Lift-off! When count got down to 0, the answer was no, and the loop ended."),
    ),
    code=lines(
        "count = 3", "while count > 0:", "    print(count)", "    count = count - 1", 'print("Go!")'
    ),
    hints=(
        _("count needs a number before while can ask about it."),
        _("Print the number first, and then make it smaller."),
    ),
)

_CARRY = lines("while robot.has_ore:", "    robot.left()")
CARRY_HOME = Exercise(
    name="carry-home",
    kind=Kind.CHANGE,
    idea=Idea.FACT,
    goal=_("This only works for the first robot. Use while, so that both bring their ore home."),
    task=Mission(
        [Yard("base-red . . . .", "c1", ore="c1"), Yard("base-red . . . .", "e1", ore="e1")],
        _("On the base the robot drops its ore, so the loop ends all by itself."),
        A_WHILE,
        stacked=True,
    ),
    starter=lines("robot.pick_up()", "for step in range(2):", "    robot.left()"),
    solution=lines("robot.pick_up()", _CARRY),
    wrong=(_CARRY, lines("robot.pick_up()", "for step in range(4):", "    robot.left()")),
    hints=(
        _("The robot should keep walking for as long as it has ore."),
        _("Swap the for line for a while line that asks robot.has_ore."),
    ),
    par=3,
    commands=("while robot.has_ore:",),
)

_DIG = lines("while not robot.has_ore:", "    robot.mine()")
KEEP_DIGGING = Exercise(
    name="keep-digging",
    idea=Idea.NOT,
    goal=_("One dig isn't always enough. Keep digging until there's ore to carry home."),
    task=Mission(
        [
            Yard("base-red . mine .", "c1", dice=(5,)),
            Yard("base-red . . mine", "d1", dice=(1, 3, 2, 6)),
        ],
        _("Lucky or not, your robot gets the job done."),
        stacked=True,
    ),
    starter=lines("robot.mine()", _CARRY),
    solution=lines(_DIG, _CARRY),
    wrong=(lines("while robot.has_ore:", "    robot.mine()", _CARRY), _DIG),
    hints=(
        _("Put robot.mine() in a loop of its own, above the other loop."),
        _("Keep digging while the robot has no ore. In Python, that's while not robot.has_ore."),
    ),
    par=4,
    commands=("while not robot.has_ore:", "robot.mine()"),
)


def _doubling(change: str) -> str:
    return lines("robots = 1", "while robots < 50:", "    print(robots)", change)


NEVER_ENDING = Exercise(
    name="never-ending",
    kind=Kind.MEND,
    goal=_("The robots should double each time round, but this loop never ends! Mend it."),
    task=Printout(
        ("1", "2", "4", "8", "16", "32"),
        _("Something inside a while loop has to change, or its answer stays yes for ever."),
        A_LOOP,
    ),
    starter=_doubling("robots = robots * 2"),
    solution=_doubling("    robots = robots * 2"),
    wrong=(_doubling("    robots = robots + 2"),),
    hints=(
        _("Does the number ever change inside the loop?"),
        _("Put four spaces before the last line."),
    ),
    par=4,
)

_ACROSS = lines(_CLEAR.format("right"), "    robot.right()")
_DOWNWARDS = lines(_CLEAR.format("down"), "    robot.down()")
FAR_CORNER = Exercise(
    name="far-corner",
    goal=_("Write one program that takes every robot to its far corner."),
    task=Mission(
        [Yard(floor(2, 4), flag="b4"), Yard(floor(4, 3), flag="d3"), Yard(floor(3, 2), flag="c2")],
        _("There isn't one number in your code, so it fits a yard of any size."),
    ),
    starter=lines("robot.right()", "robot.down(3)"),
    solution=lines(_ACROSS, _DOWNWARDS),
    wrong=(_ACROSS, lines(_ACROSS, "    robot.down()")),
    hints=(
        _('Go right for as long as the robot sees "ground" there.'),
        _("Then write a second loop that does the same going down."),
    ),
    par=4,
    commands=(_CLEAR.format("right"), _CLEAR.format("down"), "robot.right()", "robot.down()"),
)

_PURPLE, _BLUE = paints("purple", "blue")
_EDGE = lines(_ACROSS, f"    {_PURPLE}")
MY_RUG = Exercise(
    name="my-rug",
    kind=Kind.MAKE,
    goal=_("Design a rug that fits any room! Use while, and paint six cells or more in each."),
    task=Painting(
        [Yard(floor(4, 4), battery=FREE_BATTERY), Yard(floor(6, 5), battery=FREE_BATTERY)],
        _("One design, and it stretches to fit the room!"),
        A_WHILE,
        least=6,
    ),
    starter=_EDGE,
    solution=lines(_EDGE, _DOWNWARDS, f"    {_BLUE}"),
    wrong=(lines(_EDGE, "robot.down()", _BLUE),),
    hints=(
        _("Try a border, with its own colour for each side."),
        _("Each side needs a loop that looks the way the robot is going."),
    ),
    commands=(*map(_CLEAR.format, ("down", "left", "up")), *STEPS[1:], _BLUE),
)

CORE = (SUMS, KEEP_COUNT, UP_TO_THE_ROCK, LIFT_OFF, CARRY_HOME, KEEP_DIGGING)
BONUS = (NEVER_ENDING, FAR_CORNER)
CHAPTER = chapter(_("While loops"), CORE, BONUS, MY_RUG)
