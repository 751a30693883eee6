"""The chapter "Functions": ``def``, arguments and ``return``, up to a list of tips like a bot."""

from __future__ import annotations

from robotutor.course.code.chapters.authoring import FREE_BATTERY, STEPS, chapter, lines
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import WhatItPrints, WhereItEnds
from robotutor.course.code.tasks.cases import Calls
from robotutor.course.code.tasks.mission import Mission, Painting, Yard, floor
from robotutor.course.code.tasks.needs import A_FUNCTION
from robotutor.course.code.tasks.printout import Printout
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind

NEW_COMMAND = WhereItEnds(
    name="new-command",
    idea=Idea.DEF,
    yard=Yard(floor(7, 4)),
    code=lines("def hop():", "    robot.right(2)", "    robot.down()", "", "hop()", "hop()"),
    because=_("def only teaches the word. The robot hopped twice, once for each hop()."),
    hints=(
        _("The robot doesn't move while it's learning what hop means."),
        _("Each hop() is two steps right and one step down."),
    ),
)

_TREE = lines(
    "def tree():",
    '    robot.paint("black")',
    "    robot.up()",
    '    robot.paint("green")',
    "    robot.down()",
    "",
)
CALL_IT = Exercise(
    name="call-it",
    goal=_("The robot has learned to paint a tree, but nobody has asked it to! Plant both trees."),
    task=Mission(
        [Yard(floor(4, 2), "a2", picture={"black": "a2 d2", "green": "a1 d1"})],
        _("Teach it once, and use it as often as you like."),
        A_FUNCTION,
    ),
    starter=lines(_TREE, "robot.right(3)"),
    solution=lines(_TREE, "tree()", "robot.right(3)", "tree()"),
    wrong=(
        lines(_TREE, "robot.right(3)", "tree()"),
        lines(_TREE, "tree", "robot.right(3)", "tree"),
    ),
    hints=(
        _("To call the function, write tree() with no spaces before it."),
        _("Call it once before the walk, and once after."),
    ),
    par=8,
    commands=("tree()",),
)


def _stripes(paint: str) -> str:
    stripe = lines(
        "def stripe(colour):",
        "    for step in range(2):",
        "        robot.right()",
        f"        robot.paint({paint})",
    )
    return lines(stripe, "", 'stripe("red")', 'stripe("blue")')


ANY_COLOUR = Exercise(
    name="any-colour",
    kind=Kind.MEND,
    idea=Idea.ARGUMENT,
    goal=_("We asked for a red stripe and a blue one, but both come out red. Mend the function."),
    task=Mission(
        [Yard(floor(5, 2), picture={"red": "b1 c1", "blue": "d1 e1"})],
        _("Now one function paints a stripe of any colour you give it."),
        A_FUNCTION,
    ),
    starter=_stripes('"red"'),
    solution=_stripes("colour"),
    wrong=(_stripes('"colour"'), _stripes('"blue"')),
    hints=(
        _("The function is given a colour, but it never uses it."),
        _("In the paint line, write the variable colour, with no quotes."),
    ),
    par=6,
)

ANSWER_BACK = Order(
    name="answer-back",
    idea=Idea.RETURN,
    goal=_("Teach Python to double a number, and then print double 4. Put the lines in order."),
    task=Printout("8", _("return handed the 8 back, and the variable big caught it.")),
    code=lines("def double(number):", "    return number * 2", "big = double(4)", "print(big)"),
    hints=(
        _("Python has to learn a function before you can call it."),
        _("You can't print big until it has a number in it."),
    ),
)

_TIP = lines("def tip(armour):", "    if armour < 3:", '        return "away"', '    return "fire"')
FIRST_ANSWER = WhatItPrints(
    name="first-answer",
    idea=Idea.EARLY_RETURN,
    code=lines(_TIP, "", "print(tip(1))"),
    mistakes={
        "away, fire": _("A function answers only once. At the first return, it's finished."),
        "fire": _('1 is less than 3, so the function returns before it gets to "fire".'),
    },
    because=_("The first tip that fits wins. That's just how your bot will think!"),
    hints=(
        _("armour is 1 here. Is that less than 3?"),
        _("After a return, the rest of the function is skipped."),
    ),
)


def _heading(question: str) -> str:
    return lines(
        "def where(has_ore, is_hurt):",
        f"    if {question}:",
        '        return "base"',
        '    return "mine"',
    )


TIME_TO_GO = Exercise(
    name="time-to-go",
    kind=Kind.CHANGE,
    idea=Idea.AND_OR,
    goal=_("This robot goes home only with ore. Send it to its base when it's hurt, too."),
    task=Calls(
        "where",
        [
            (False, False, "mine"),
            (True, False, "base"),
            (False, True, "base"),
            (True, True, "base"),
        ],
        _("With or, one yes is enough."),
    ),
    starter=_heading("has_ore"),
    solution=_heading("has_ore or is_hurt"),
    wrong=(_heading("has_ore and is_hurt"), _heading("is_hurt")),
    hints=(
        _("There are two reasons to go home, and either one is enough."),
        _("In the if line, join has_ore and is_hurt with the word or."),
    ),
    par=4,
)

_TOTAL = "def total(first, second):\n    {}"
SAY_OR_ANSWER = Exercise(
    name="say-or-answer",
    kind=Kind.MEND,
    goal=_("This function adds up two dice, but whoever calls it gets no answer. Mend it!"),
    task=Calls(
        "total",
        [(1, 2, 3), (6, 6, 12), (4, 1, 5)],
        _("print shows something to you. return hands it back to the code."),
    ),
    starter=_TOTAL.format("print(first + second)"),
    solution=_TOTAL.format("return first + second"),
    wrong=(_TOTAL.format("return 3"), _TOTAL.format("first + second")),
    hints=(_("Printing isn't the same as answering."), _("Use return in place of print.")),
    par=2,
)

_MOVE, _FIRE = "def move(gap, armour):", '    return "fire"'
_RAM, _CLOSER = '        return "ram"', '    if gap > 3:\n        return "closer"'
TINY_BOT = Exercise(
    name="tiny-bot",
    goal=_('Add a tip: answer "ram" if gap is 1 and armour is 7 or more.'),
    task=Calls(
        "move",
        [
            (4, 9, "closer"),
            (3, 9, "fire"),
            (2, 9, "fire"),
            (1, 9, "ram"),
            (1, 7, "ram"),
            (1, 6, "fire"),
        ],
        _("That's a bot's brain! Soon yours will play whole games."),
    ),
    starter=lines(_MOVE, _CLOSER, _FIRE),
    solution=lines(_MOVE, _CLOSER, "    if gap == 1 and armour >= 7:", _RAM, _FIRE),
    wrong=(
        lines(_MOVE, _CLOSER, "    if gap == 1 or armour >= 7:", _RAM, _FIRE),
        lines(_MOVE, _CLOSER, _FIRE, "    if gap == 1 and armour >= 7:", _RAM),
    ),
    hints=(
        _("Both things have to be true, so join two questions with and."),
        _("Your tip goes above the last line, or Python will never get to it."),
    ),
    par=6,
)

_STAMP = lines(
    "def stamp(colour):",
    "    robot.paint(colour)",
    "    robot.right()",
    "    robot.paint(colour)",
    "    robot.down()",
    "    robot.paint(colour)",
    "",
    'stamp("pink")',
)
MY_STAMPS = Exercise(
    name="my-stamps",
    kind=Kind.MAKE,
    goal=_("Invent a stamp, and print it all over the floor. Paint nine cells or more."),
    task=Painting(
        [Yard(floor(8, 7), battery=FREE_BATTERY)],
        _("Now change the function, and watch every stamp change with it!"),
        A_FUNCTION,
        least=9,
    ),
    starter=_STAMP,
    solution=lines(_STAMP, "robot.right(2)", 'stamp("blue")', "robot.down(2)", 'stamp("green")'),
    wrong=(lines(_STAMP, 'stamp("blue")'),),
    hints=(
        _("Walk to a clean place, and call stamp again with another colour."),
        _("A loop can call your function too."),
    ),
    commands=('stamp("blue")', 'stamp("green")', "robot.paint(colour)", *STEPS),
)

CORE = (NEW_COMMAND, CALL_IT, ANY_COLOUR, ANSWER_BACK, FIRST_ANSWER, TIME_TO_GO)
BONUS = (SAY_OR_ANSWER, TINY_BOT)
CHAPTER = chapter(_("Functions"), CORE, BONUS, MY_STAMPS)
