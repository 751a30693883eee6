"""The chapter "Command a robot", which reviews calls, a variable, loops and ``if``."""

from __future__ import annotations

from robotutor.course.code.tasks.mission import Mission, Yard
from robotutor.course.code.tasks.needs import A_LOOP, A_VARIABLE
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.lesson import Chapter

FIRST_STEPS = Exercise(
    name="first-steps",
    goal=_("Walk the robot to the flag. Write one command on each line."),
    task=Mission(
        [Yard(". . .\nrock rock .", flag="c2")],
        _("Three lines, three steps. You remember how it goes!"),
    ),
    starter="robot.right()",
    solution="robot.right()\nrobot.right()\nrobot.down()",
    wrong=("robot.right()\nrobot.down()", "robot.right()\nrobot.right()\nrobot.down"),
    hints=(
        _("Each command is one step: robot.right(), robot.left(), robot.up() or robot.down()."),
        _("Go right twice, and then down."),
    ),
)

FETCH_ORE = Exercise(
    name="fetch-ore",
    goal=_("Walk to the ore, pick it up and bring it to your base."),
    task=Mission(
        [Yard("base-red . . . .\nrock rock rock rock .", ore="e2")],
        _("The ore is home! A number in the brackets saves you lots of typing."),
    ),
    starter="robot.right(4)\nrobot.pick_up()",
    solution="robot.right(4)\nrobot.down()\nrobot.pick_up()\nrobot.up()\nrobot.left(4)",
    wrong=(
        "robot.right(4)\nrobot.down()\nrobot.pick_up()",
        "robot.right(4)\nrobot.down()\nrobot.up()\nrobot.left(4)",
        "robot.right(4)\nrobot.down()\nrobot.pick_up()\nrobot.left(4)",
    ),
    hints=(
        _("The robot has to be standing on the ore when you say robot.pick_up()."),
        _("Go down before you pick it up. Then go back the way you came."),
    ),
    par=5,
)

MEND = Exercise(
    name="mend",
    kind=Kind.MEND,
    goal=_(
        "There are three mistakes in this code. Run it, read the message, and fix them one by one."
    ),
    task=Mission(
        [Yard(". rock .\n. . .", flag="c1")],
        _("All fixed! Every programmer makes mistakes, and the message helps you find them."),
    ),
    starter="Robot.down()\nrobot.right(2\nrobot.up",
    solution="robot.down()\nrobot.right(2)\nrobot.up()",
    wrong=("robot.down()\nrobot.right(2)\nrobot.up", "Robot.down()\nrobot.right(2)\nrobot.up()"),
    hints=(
        _("The message tells you which line to look at."),
        _(
            "Look for a capital letter, a bracket that isn't closed, and a command with no "
            "brackets."
        ),
    ),
)

_AROUND = "robot.right(far)\nrobot.down(far)\nrobot.left(far)"
VARIABLE = Exercise(
    name="variable",
    kind=Kind.CHANGE,
    goal=_("Can you reach the flag by changing just one number?"),
    task=Mission(
        [Yard(". . . .\nrock rock rock .\nrock rock rock .\n. . . .", flag="a4")],
        _("You changed one number, and all three commands changed with it!"),
        A_VARIABLE,
    ),
    starter=f"far = 1\n{_AROUND}",
    solution=f"far = 3\n{_AROUND}",
    wrong=(f"far = 4\n{_AROUND}", f'far = "3"\n{_AROUND}', _AROUND.replace("far", "3")),
    hints=(
        _("Wherever you write far, Python uses the number from the first line."),
        _("Count the steps from the robot to the corner. Don't count the cell it's standing on."),
    ),
    par=4,
)

_STAIRS = """
    .    .    rock rock rock
    rock .    .    rock rock
    rock rock .    .    rock
    rock rock rock .    ."""
LOOP = Exercise(
    name="stairs",
    goal=_("Use a loop to take the robot down the stairs to the flag."),
    task=Mission(
        [Yard(_STAIRS, flag="e4")],
        _("All the way down! A loop only repeats the lines that start with spaces."),
        A_LOOP,
    ),
    starter="for stair in range(2):\n    robot.right()",
    solution="for stair in range(3):\n    robot.right()\n    robot.down()\nrobot.right()",
    wrong=(
        "for stair in range(4):\n    robot.right()\n    robot.down()",
        "for stair in range(3):\n    robot.right()\nrobot.down()",
        "robot.right()\nrobot.down()\n" * 3 + "robot.right()",
    ),
    hints=(
        _("One stair is a step right and a step down. Put both inside the loop."),
        _("There are three stairs. The last step comes after the loop, with no spaces before it."),
    ),
    par=4,
)

_BELOW = ("robot.down()", "robot.right(2)", "robot.up()")
_IF_ROCK = "\n    ".join(('if robot.look("up") == "rock":', *_BELOW))
CHOICE = Exercise(
    name="two-yards",
    goal=_("Both robots follow the same code. Add an else to get them both to their flags."),
    task=Mission(
        [
            Yard("rock . .\n. rock .\n. . .", "a2", flag="c2"),
            Yard(". . .\n. rock .\nrock . .", "a2", flag="c2"),
        ],
        _("Now your robot looks where it's going!"),
    ),
    starter=_IF_ROCK,
    solution="\n    ".join((f"{_IF_ROCK}\nelse:", *reversed(_BELOW))),
    wrong=("\n".join(_BELOW), "\n".join((_IF_ROCK, *reversed(_BELOW)))),
    hints=(
        _("The lines under else: run when the answer to the if is no."),
        _(
            "Write else: with no spaces before it. Under it, send the robot up, right twice, "
            "and down."
        ),
    ),
)

_DIGGING = "robot.right(2)\n{}\nrobot.left(2)"
UNTIL = Exercise(
    name="dig",
    goal=_(
        "Keep digging until you find ore, then bring it home. One robot is luckier than the other!"
    ),
    task=Mission(
        [
            Yard("base-red . mine", dice=(2, 5)),
            Yard("base-red . mine", dice=(1, 3, 2, 3, 4)),
        ],
        _("Both robots got their ore! A while loop keeps going until the job is done."),
    ),
    starter=_DIGGING.format("robot.mine()"),
    solution=_DIGGING.format("while not robot.has_ore:\n    robot.mine()"),
    wrong=(
        _DIGGING.format("for dig in range(2):\n    robot.mine()"),
        _DIGGING.format("while robot.has_ore:\n    robot.mine()"),
        _DIGGING.format("while True:\n    robot.mine()"),
    ),
    hints=(
        _("You can't tell how many digs it will take, so use while instead of for."),
        _("Keep digging while the robot has no ore. In Python, that's while not robot.has_ore."),
    ),
    par=4,
)

_STEERING = 'for step in range(4):\n    if robot.look("right") {}:\n        robot.{}()\n    else:\n'
MAZES = Exercise(
    name="mazes",
    goal=_("Write one short program that takes the robot through all three mazes."),
    task=Mission(
        [
            Yard(". . rock\nrock . .\n. rock .", flag="c3"),
            Yard(". rock .\n. . rock\nrock . .", flag="c3"),
            Yard(". . .\n. rock .\n. rock .", flag="c3"),
        ],
        _("Three mazes, one program! Look, choose, repeat: that's just how a bot thinks."),
    ),
    starter="for step in range(4):\n    robot.right()",
    solution=_STEERING.format('== "ground"', "right") + "        robot.down()",
    wrong=(
        _STEERING.format('== "rock"', "down") + "        robot.right()",
        "for step in range(2):\n    robot.right()\n    robot.down()",
    ),
    hints=(
        _("Look right before each step. If the robot can't go that way, go down."),
        _('The edge of the board isn\'t a rock. Try asking whether the robot sees "ground".'),
    ),
    par=4,
)

CORE = (FIRST_STEPS, FETCH_ORE, MEND, VARIABLE, LOOP, CHOICE)
BONUS = (UNTIL, MAZES)
CHAPTER = Chapter.with_bonus(_("Command a robot"), CORE, BONUS)
