"""The chapter "Lists and text": what a bot needs to choose among moves, and ``import``."""

from __future__ import annotations

from robotutor.course.code.chapters.authoring import FREE_BATTERY, chapter, lines
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import WhatItPrints, WhereItEnds
from robotutor.course.code.tasks.cases import Calls
from robotutor.course.code.tasks.mission import Painting, Yard, floor
from robotutor.course.code.tasks.printout import Printout
from robotutor.i18n import _
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind

FIRST_LIST = Exercise(
    name="first-list",
    kind=Kind.CHANGE,
    idea=Idea.LIST,
    goal=_("The robot has just rolled a 6. Put it at the end of the list."),
    task=Printout(["[2, 5, 6]"], _("One variable, three numbers. A list keeps them in order.")),
    starter="rolls = [2, 5]\nprint(rolls)",
    solution="rolls = [2, 5, 6]\nprint(rolls)",
    wrong=("rolls = [2, 5 6]\nprint(rolls)", "rolls = [6, 2, 5]\nprint(rolls)"),
    hints=(
        _("Everything in a list goes between its square brackets."),
        _("After the 5, write a comma and then 6."),
    ),
    par=2,
)

EACH_ONE = WhereItEnds(
    name="each-one",
    idea=Idea.FOR_EACH,
    yard=Yard(floor(7, 4)),
    code=lines(
        "rolls = [3, 1, 1]", "for roll in rolls:", "    robot.right(roll)", "    robot.down()"
    ),
    because=_("Three things in the list, so three times round the loop."),
    hints=(
        _("roll is 3 the first time round. What is it next?"),
        _("After each walk to the right, there's one step down."),
    ),
)

KEEPERS = Order(
    name="keepers",
    idea=Idea.APPEND,
    goal=_("Collect the rolls of 4 or more in a new list, and print it."),
    task=Printout(
        ["[5, 4]"],
        _("Start empty, look at each one, keep the good ones. Bots choose their moves like that!"),
    ),
    code=lines(
        "good = []",
        "for roll in [5, 2, 4]:",
        "    if roll >= 4:",
        "        good.append(roll)",
        "print(good)",
    ),
    hints=(
        _("You need an empty list before you can put anything in it."),
        _("The if goes inside the loop, and append goes inside the if."),
    ),
)

_NEAREST = "def nearest(steps):\n    return {}"
NEAREST = Exercise(
    name="nearest",
    kind=Kind.MEND,
    idea=Idea.MEASURE,
    goal=_("The list says how far away each mine is. Make the function answer with the nearest."),
    task=Calls(
        "nearest",
        [([4, 2, 7], 2), ([3, 9], 3), ([8, 6, 5, 1], 1)],
        _("min searches the whole list for you, however long it is."),
    ),
    starter=_NEAREST.format("max(steps)"),
    solution=_NEAREST.format("min(steps)"),
    wrong=(_NEAREST.format("2"), _NEAREST.format("len(steps)")),
    hints=(
        _("The nearest mine has the smallest number."),
        _("max finds the biggest. Which word finds the smallest?"),
    ),
    par=2,
)

_GREET = "def greet(name):\n    return {}"
HELLO = Exercise(
    name="hello",
    idea=Idea.JOIN_TEXT,
    goal=_("Make the function greet anyone by name, with a ! at the end."),
    task=Calls(
        "greet",
        [("Bolt", "Hi Bolt!"), ("Ada", "Hi Ada!"), ("R2", "Hi R2!")],
        _("With numbers, + adds. With text, it glues."),
    ),
    starter=_GREET.format('"Hi "'),
    solution=_GREET.format('"Hi " + name + "!"'),
    wrong=(
        _GREET.format('"Hi Bolt!"'),
        _GREET.format('"Hi " + "name" + "!"'),
        _GREET.format('"Hi" + name + "!"'),
    ),
    hints=(
        _("You need three pieces, with a + between each two."),
        _('name is a variable, so it has no quotes. The "!" does.'),
    ),
    par=2,
)

_TURNS = "def turns(steps):\n    return math.{}(steps / 6)"
BORROW = Exercise(
    name="borrow",
    kind=Kind.CHANGE,
    idea=Idea.IMPORT,
    goal=_("You walk 6 steps a turn at most. How many turns do you need? Round up, not down."),
    task=Calls(
        "turns",
        [(5, 1), (6, 1), (7, 2), (20, 4)],
        _("Somebody else wrote ceil, and one import made it yours."),
    ),
    starter=lines("import math", "", _TURNS.format("floor")),
    solution=lines("import math", "", _TURNS.format("ceil")),
    wrong=(_TURNS.format("ceil"), lines("import math", "", _TURNS.format("floor") + " + 1")),
    hints=(
        _("7 steps take one whole turn and a bit of another, so that's 2."),
        _("The floor is down, and the ceiling is up. Try math.ceil."),
    ),
    par=3,
)

WHICH_ONE = WhatItPrints(
    name="which-one",
    idea=Idea.INDEX,
    code=lines('moves = ["dig", "shoot", "end"]', "print(moves[1])"),
    mistakes={
        "dig": _('Python counts from 0, so "dig" is moves[0].'),
        "end": _('Count 0, 1, 2. That makes "end" moves[2].'),
    },
    because=_("A list counts its places from 0, just as range does."),
    hints=(_("The number in square brackets is a place in the list."), _("The first number is 0.")),
)

PAIRS = WhatItPrints(
    name="pairs",
    idea=Idea.TUPLE,
    code=lines('stops = [(4, "a1"), (2, "c3"), (5, "b2")]', "print(min(stops))"),
    mistakes={
        "2": _("The list holds pairs, so min gives back a whole pair."),
        "(4, 'a1')": _("min looks at the first thing in each pair, and 2 is less than 4."),
    },
    because=_("Put the number first, and min finds the best cell along with it."),
    hints=(
        _("Each pair of round brackets is one thing in the list."),
        _("Which pair starts with the smallest number?"),
    ),
)

_BEST = "def best(stops):\n    {} = min(stops)\n    return cell"
_STOPS = [([(4, "a1"), (2, "c3")], "c3"), ([(1, "b2"), (3, "a2")], "b2")]
TAKE_APART = Exercise(
    name="take-apart",
    kind=Kind.MEND,
    idea=Idea.UNPACK,
    goal=_("This function should answer with the nearest cell, but it gives a number. Mend it!"),
    task=Calls("best", _STOPS, _("The names go in the same order as the things in the pair.")),
    starter=_BEST.format("cell, far"),
    solution=_BEST.format("far, cell"),
    wrong=(_BEST.format("cell"),),
    hints=(
        _("What comes first in each pair: the number or the cell?"),
        _("Swap the two names before the = sign."),
    ),
    par=3,
)

_IF_ANY = lines(
    "def best(stops):", "    if stops:", "        far, cell = min(stops)", "        return cell"
)
NOTHING_THERE = Exercise(
    name="nothing-there",
    idea=Idea.EMPTY_IS_NO,
    goal=_('With an empty list, this function gives no answer. Make it answer "end" then.'),
    task=Calls(
        "best",
        [*_STOPS, ([], "end")],
        _("Good programmers always ask: what if there's nothing there?"),
    ),
    starter=_IF_ANY,
    solution=lines(_IF_ANY, '    return "end"'),
    wrong=(lines(_IF_ANY, '        return "end"'), 'def best(stops):\n    return "end"'),
    hints=(
        _("With an empty list, Python skips the lines under the if."),
        _('Add a last line, outside the if, that returns "end".'),
    ),
    par=5,
)


def _pixels(*rows: str) -> str:
    return lines(
        "def draw(row):",
        "    for sign in row:",
        '        if sign == "#":',
        '            robot.paint("red")',
        "        robot.right()",
        "    robot.left(len(row))",
        "    robot.down()",
        "",
        "for row in [",
        *(f'    "{row}",' for row in rows),
        "]:",
        "    draw(row)",
    )


_HEART = (".##.##.", "#######", "#######", ".#####.", "..###..", "...#...")
MY_PIXELS = Exercise(
    name="my-pixels",
    kind=Kind.MAKE,
    goal=_("Draw your own picture with # signs. Add rows, and paint fifteen cells or more."),
    task=Painting(
        [Yard(floor(8, 8), battery=FREE_BATTERY)],
        _("That's how game pictures are made! Can you add a sign for a second colour?"),
        least=15,
    ),
    starter=_pixels(*_HEART[:2]),
    solution=_pixels(*_HEART),
    wrong=(_pixels(*_HEART[:2], "########"),),
    hints=(
        _("Each text in the list is one row. A # is paint, and a dot is a gap."),
        _("There's room for 7 rows of 7 signs. Each row needs its quotes and a comma."),
    ),
)

CORE = (FIRST_LIST, EACH_ONE, KEEPERS, NEAREST, HELLO, BORROW)
BONUS = (WHICH_ONE, PAIRS, TAKE_APART, NOTHING_THERE)
CHAPTER = chapter(_("Lists and text"), CORE, BONUS, MY_PIXELS)
