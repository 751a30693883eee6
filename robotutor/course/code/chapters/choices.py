"""The chapter "Choices": questions, ``if`` and ``else``."""

from __future__ import annotations

from robotutor.course.code.chapters.authoring import chapter, lines
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import WhatItPrints, WhereItEnds
from robotutor.course.code.tasks.cases import EveryRoll, Story
from robotutor.course.code.tasks.mission import Mission, Yard, floor
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind

YES_OR_NO = WhatItPrints(
    name="yes-or-no",
    idea=Idea.SAME,
    code=lines("roll = 4", "print(roll == 6)", "print(roll != 6)"),
    mistakes={
        "True, False": _("roll is 4. Is that the same as 6? No, so the first answer is False."),
        "6, 6": _("== and != only ask questions. Their answer is True or False."),
        "False, False": _("!= asks whether they're different. 4 and 6 are, so that's True."),
    },
    because=_("One = puts a number in a variable. Two, ==, ask a question."),
    hints=(
        _("True means yes, and False means no."),
        _("Is 4 the same as 6? Is 4 different from 6?"),
    ),
)

ONLY_IF = WhereItEnds(
    name="only-if",
    idea=Idea.IF,
    yard=Yard(floor(5, 3)),
    code=lines("roll = 2", "if roll == 6:", "    robot.down(2)", "robot.right(roll)"),
    because=_("The answer was no, so Python skipped the line under the if."),
    hints=(
        _("Answer the question first. Is roll the same as 6?"),
        _("The last line is outside the if, so it always runs."),
    ),
)


def _dodge(way: str, seen: str = "rock") -> str:
    return lines(f'if robot.look("{way}") == "{seen}":', "    robot.down()", "robot.right(2)")


LOOK_FIRST = Exercise(
    name="look-first",
    kind=Kind.MEND,
    idea=Idea.ASK,
    goal=_(
        "Both robots follow this code, but they're looking the wrong way! Get them to their flags."
    ),
    task=Mission(
        [Yard(". . .\n. rock .", flag="c1"), Yard(". rock .\n. . .", flag="c2")],
        _("One program, two different walks. The robots chose for themselves!"),
    ),
    starter=_dodge("down"),
    solution=_dodge("right"),
    wrong=(_dodge("right", "ground"), "robot.right(2)"),
    hints=(
        _("Where is the rock that gets in the second robot's way?"),
        _("Change the word in the brackets of robot.look."),
    ),
)

EITHER_WAY = Order(
    name="either-way",
    idea=Idea.ELSE,
    goal=_("Each robot has to walk away from its rock. Put the lines in order."),
    task=Mission(
        [Yard("rock . .", "b1", flag="c1"), Yard(". . rock", "b1", flag="a1")],
        _("With if and else, Python always does one or the other, and never both."),
        stacked=True,
    ),
    code=lines(
        'if robot.look("left") == "rock":', "    robot.right()", "else:", "    robot.left()"
    ),
    hints=(
        _("The if comes first, and the else comes later. Each has one line under it."),
        _("If there's a rock on the left, which way should the robot go?"),
    ),
)


def _dig(question: str) -> str:
    return lines(f"if {question}:", '    print("ore")', "else:", '    print("dust")')


BIG_ENOUGH = Exercise(
    name="big-enough",
    kind=Kind.MEND,
    idea=Idea.MORE_OR_LESS,
    goal=_("A mine gives ore on a 4, 5 or 6. This code gets one roll wrong. Mend it!"),
    task=EveryRoll(
        ("dust",) * 3 + ("ore",) * 3,
        _("Bugs love to hide right on the border, so always check there."),
    ),
    starter=_dig("roll > 4"),
    solution=_dig("roll >= 4"),
    wrong=(_dig("roll == 4"), _dig("roll < 4"), 'print("ore")'),
    hints=(
        _("Run it, and find the row with a cross."),
        _("4 isn't more than 4. Which sign means “this much or more”?"),
    ),
)

_PATROL = lines("for step in range(4):", "    robot.right()")
_IF_ROCK, _WARN = 'if robot.look("up") == "rock":', 'robot.paint("red")'
WARNING_SIGNS = Exercise(
    name="warning-signs",
    idea=Idea.IF_IN_LOOP,
    goal=_("Falling rocks! Paint a cell red only if there's a rock above it."),
    task=Mission(
        [
            Yard(". rock . . rock\n. . . . .", "a2", picture={"red": "b2 e2"}),
            Yard(". . rock rock .\n. . . . .", "a2", picture={"red": "c2 d2"}),
        ],
        _("Your robot checks at every step, so the rocks can be anywhere."),
        stacked=True,
    ),
    starter=lines(_PATROL, f"    {_WARN}"),
    solution=lines(_PATROL, f"    {_IF_ROCK}", f"        {_WARN}"),
    wrong=(
        lines(_PATROL, _IF_ROCK, f"    {_WARN}"),
        lines(_PATROL, f"    {_IF_ROCK}", f"    {_WARN}"),
    ),
    hints=(
        _('After each step, look up. Paint only if you see "rock".'),
        _("The if line starts with four spaces, and the paint line with eight."),
    ),
    par=4,
    commands=(_IF_ROCK, _WARN),
)

TWO_QUESTIONS = WhatItPrints(
    name="two-questions",
    code=lines(
        "roll = 6", "if roll > 3:", '    print("good")', "if roll > 5:", '    print("great")'
    ),
    mistakes={
        "good": _("After the first if, Python asks the second one too. And 6 is more than 5."),
        "great": _("6 is more than 3 as well, so the first if prints too."),
    },
    because=_("Each if asks its own question, so both can say yes."),
    hints=(
        _("There are two questions here. Answer each by itself."),
        _("Is 6 more than 3? Is 6 more than 5?"),
    ),
)

_GOLD, _SILVER = 'if roll == 6:\n    print("gold")', '    print("silver")'
_NOTHING = 'else:\n    print("dust")'
TREASURE = Exercise(
    name="treasure",
    kind=Kind.CHANGE,
    idea=Idea.ELIF,
    goal=_("A 6 finds gold. Change the code so that 3, 4 and 5 all find silver."),
    task=EveryRoll(
        ("dust", "dust", "silver", "silver", "silver", "gold"),
        _("A 6 never gets as far as the elif, because the first yes wins."),
    ),
    starter=lines(_GOLD, "elif roll == 5:", _SILVER, _NOTHING),
    solution=lines(_GOLD, "elif roll >= 3:", _SILVER, _NOTHING),
    wrong=(
        lines(_GOLD, "if roll >= 3:", _SILVER, _NOTHING),
        lines(_GOLD, "elif roll > 3:", _SILVER, _NOTHING),
    ),
    hints=(_("Only the elif line needs to change."), _("Ask whether roll is 3 or more.")),
)

_TALE = lines('print("The robot opens a box.")', "if roll == 6:", '    print("Gold!")')
_SOCK = lines("else:", '    print("An old sock.")')
MY_STORY = Exercise(
    name="my-story",
    kind=Kind.MAKE,
    goal=_("Write your own story, with three endings or more. The die picks which one happens!"),
    task=Story(3, _("Now get a friend to roll a real die, and read them their ending!")),
    starter=lines(_TALE, _SOCK),
    solution=lines(_TALE, _SOCK, "if roll == 1:", '    print("It bites!")'),
    wrong=('print("The end.")',),
    hints=(
        _("You can write any words you like between the quotes."),
        _("Add another if at the end, which asks about another number."),
    ),
    commands=("if roll == 1:", "if roll > 3:", "else:", 'print("Oh no!")'),
)

CORE = (YES_OR_NO, ONLY_IF, LOOK_FIRST, EITHER_WAY, BIG_ENOUGH, WARNING_SIGNS)
BONUS = (TWO_QUESTIONS, TREASURE)
CHAPTER = chapter(_("Choices"), CORE, BONUS, MY_STORY)
