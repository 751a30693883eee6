"""The chapter "First lines": commands, numbers, text, print and a variable, with no keyboard."""

from __future__ import annotations

from robotutor.course.code.chapters.authoring import FREE_BATTERY, STEPS, chapter, lines, paints
from robotutor.course.code.tapping.drive import Drive
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import WhatItPrints, WhereItEnds
from robotutor.course.code.tasks.mission import Mission, Painting, Yard, floor
from robotutor.course.code.tasks.needs import A_VARIABLE
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind

DRIVE = Drive(
    name="drive",
    idea=Idea.COMMAND,
    goal=_("Drive the robot to the flag, and watch the Python appear."),
    yard=Yard(". rock . .\n. . . rock", flag="d1"),
    code=lines("robot.down()", "robot.right()", "robot.right()", "robot.up()", "robot.right()"),
    because=_("Those lines are a real program, and it's yours!"),
    hints=(
        _("Each tap is one step, and one line of Python."),
        _("A rock is in the way, so go down first."),
    ),
)

IN_ORDER = Order(
    name="in-order",
    goal=_("These lines got mixed up! Put them in order, so the robot reaches the flag."),
    task=Mission(
        [Yard(". . rock\nrock . .", "c2", flag="a1")],
        _("The same lines in another order make a different program."),
    ),
    code=lines("robot.left()", "robot.up()", "robot.left()"),
    hints=(
        _("Walk the way with your finger first."),
        _("There's a rock above the robot, so it can't start by going up."),
    ),
)

HOW_FAR = WhereItEnds(
    name="how-far",
    idea=Idea.NUMBER,
    yard=Yard(floor(5, 3)),
    code=lines("robot.right(3)", "robot.down(2)", "robot.left()"),
    because=_("You can read Python! Empty brackets mean one step."),
    hints=(
        _("The number in the brackets says how many steps to take."),
        _("Don't count the cell that the robot is standing on."),
    ),
)

YOUR_TURN = Exercise(
    name="your-turn",
    goal=_("Add lines to take the robot to the flag. Then run your code."),
    task=Mission(
        [Yard(". . . rock\nrock rock . rock\nrock rock . .", flag="d3")],
        _("You planned the whole walk, and the robot did just what you said."),
    ),
    starter="robot.right(2)",
    solution=lines("robot.right(2)", "robot.down()", "robot.down()", "robot.right()"),
    wrong=(
        lines("robot.right(2)", "robot.down()", "robot.right()"),
        "robot.right(2)\nrobot.down(2)",
    ),
    hints=(
        _("Run the code as it is, and see where the robot stops."),
        _("From c1, it's two steps down and one step right."),
    ),
    commands=STEPS,
)

_RED, _YELLOW, _GREEN, _BLUE = paints("red", "yellow", "green", "blue")
_TWO_LIGHTS = lines(_RED, "robot.down()", _YELLOW, "robot.down()")
TRAFFIC_LIGHT = Exercise(
    name="traffic-light",
    kind=Kind.MEND,
    idea=Idea.TEXT,
    goal=_("This traffic light has one wrong colour. Run the code, then mend it."),
    task=Mission(
        [Yard("rock . rock\n" * 3, "b1", picture={"red": "b1", "yellow": "b2", "green": "b3"})],
        _("Green means go! A mistake in a program is called a bug, and you just caught one."),
    ),
    starter=lines(_TWO_LIGHTS, _BLUE),
    solution=lines(_TWO_LIGHTS, _GREEN),
    wrong=(_TWO_LIGHTS, lines(_TWO_LIGHTS, "robot.paint(green)")),
    hints=(
        _("The word in quotes says which paint to use."),
        _('Take the last line away, and add one that paints "green".'),
    ),
    commands=(_RED, _YELLOW, _GREEN, "robot.down()"),
)

SAY_IT = WhatItPrints(
    name="say-it",
    idea=Idea.PRINT,
    code=lines('print("Beep")', "print(7)"),
    mistakes={
        '"Beep", 7': _("The quotes only show where the text starts and ends. They aren't printed."),
        "7, Beep": _("Python starts with the top line, so Beep comes first."),
    },
    because=_("Now your programs can talk!"),
    hints=(
        _("print shows whatever is in its brackets."),
        _("Text goes in quotes, but the quotes aren't part of it."),
    ),
)

_CORNER = lines("robot.right(far)", "robot.down(far)")
ONE_NAME = Exercise(
    name="one-name",
    kind=Kind.CHANGE,
    idea=Idea.VARIABLE,
    goal=_("Change only the number in the first line, so the robot reaches the flag."),
    task=Mission(
        [Yard(floor(4, 4), flag="d4")],
        _("A variable brings its number to every line that uses its name. Handy!"),
        A_VARIABLE,
    ),
    starter=lines("far = 1", _CORNER),
    solution=lines("far = 3", _CORNER),
    wrong=(
        lines("far = 4", _CORNER),
        _CORNER.replace("far", "3"),
        lines("far = 1", _CORNER.replace("far", "3")),
    ),
    hints=(
        _("Wherever you write far, Python uses the number from the first line."),
        _("How many steps is it from a1 to d1?"),
    ),
    par=3,
    commands=("robot.right(far)", "robot.down(far)"),
)

_BACK = lines("robot.pick_up()", "robot.left(3)")
TOO_SOON = Exercise(
    name="too-soon",
    kind=Kind.MEND,
    goal=_("The robot should fetch the ore, but one line is in the wrong place. Move it."),
    task=Mission(
        [Yard("base-red . . .", ore="d1")],
        _("First get there, then pick it up. A robot never guesses what you meant!"),
    ),
    starter=lines("robot.pick_up()", "robot.right(3)", "robot.left(3)"),
    solution=lines("robot.right(3)", _BACK),
    wrong=(lines("robot.right(3)", "robot.left(3)"),),
    hints=(
        _("The robot has to be standing on the ore when you say robot.pick_up()."),
        _("Move the first line down by one."),
    ),
    commands=("robot.right(3)", "robot.pick_up()", "robot.left(3)"),
)

NEW_NUMBER = WhereItEnds(
    name="new-number",
    yard=Yard(floor(5, 4)),
    code=lines("far = 3", "robot.right(far)", "far = 1", "robot.down(far)"),
    because=_("A variable holds one thing at a time. The new number takes the old one's place."),
    hints=(
        _("At each line, ask yourself what far is right now."),
        _("far is 3 for the walk right, and 1 for the walk down."),
    ),
)

_BEGUN = lines(_RED, "robot.right()", _YELLOW)
MY_PICTURE = Exercise(
    name="my-picture",
    kind=Kind.MAKE,
    goal=_("Paint anything you like, on four cells or more. A flower? A snake? Your first letter?"),
    task=Painting(
        [Yard(floor(5, 5), "b2", battery=FREE_BATTERY)],
        _("You made that with Python! Add more whenever you like."),
        least=4,
    ),
    starter=_BEGUN,
    solution=lines(_BEGUN, "robot.down()", _GREEN, "robot.left()", _BLUE),
    wrong=(lines(_BEGUN, _GREEN, _BLUE),),
    hints=(
        _("Take a step, paint, take a step, paint."),
        _("New paint hides old paint, so move before you paint again."),
    ),
    commands=(*STEPS, _RED, _YELLOW, _GREEN, _BLUE),
)

CORE = (DRIVE, IN_ORDER, HOW_FAR, YOUR_TURN, TRAFFIC_LIGHT, SAY_IT, ONE_NAME)
BONUS = (TOO_SOON, NEW_NUMBER)
CHAPTER = chapter(_("First lines"), CORE, BONUS, MY_PICTURE)
