"""The replies to mistakes that come of what an earlier chapter taught, or that cannot be seen."""

import pytest

from robotutor.apps import catalogue
from robotutor.bots.contest import bot_of, if_can
from robotutor.runner.program import Program

FIRST_BOT, SUM = "write-a-bot/first-bot", "functions/say-or-answer"
ASKS = bot_of('if game.can("dig"):\n    {}', 'return game.towards("mine")')
DIGS = 'if roll >= 4:\n    print("{}")\nelse:\n    print("dust")'


def reply_to(lesson_id, code):
    return catalogue.find(lesson_id).judge(Program(code))


@pytest.mark.parametrize(
    ("lesson_id", "code", "kind", "line", "mended_line"),
    [
        (FIRST_BOT, bot_of("robot.right()"), "no-robot", 2, None),
        (FIRST_BOT, bot_of("game.pick_up()"), "move-as-command", 2, None),
        (FIRST_BOT, ASKS.format("game.dig()"), "move-as-command", 3, '        return "dig"'),
        (FIRST_BOT, ASKS.format("x = game.dig()"), "move-as-command", 3, None),
        (FIRST_BOT, bot_of("if game.dig:\n    pass"), "move-as-command", 2, None),
        (FIRST_BOT, bot_of(if_can("dig")).replace("(game)", "()"), "wrong-def", 1, None),
        (SUM, "def total(first):\n    return first", "wrong-def", 1, None),
        (SUM, "\ndef total(a, b, c):\n    return a", "wrong-def", 2, None),
        ("functions/call-it", "def tree():\n    pass\nrobot.tree()", "own-function", 3, "tree()"),
        (SUM, "import math\nprint(ceil(1.5))", "missing-owner", 2, "print(math.ceil(1.5))"),
    ],
)
def test_a_mistake_is_told_on_its_line(language, lesson_id, code, kind, line, mended_line):
    problem = reply_to(lesson_id, code)
    assert (problem.kind, problem.line, problem.mended_line) == (kind, line, mended_line)
    assert "{" not in str(problem.sentence)


def test_the_function_that_an_exercise_calls_is_never_renamed():
    assert reply_to(SUM, "def total(first, second):\n    return first + totals").line == 2


@pytest.mark.parametrize(
    ("lesson_id", "code", "said"),
    [
        ("choices/big-enough", "roll = 4\n" + DIGS.format("ore"), "line 1 changes it"),
        ("choices/my-story", "roll = 4\n" + DIGS.format("ore"), "line 1 changes it"),
        ("choices/big-enough", DIGS.format("оrе"), "a Russian letter"),
        ("lists-and-text/hello", 'def greet(name):\n    return "Hi  " + name + "!"', "the spaces"),
        ("lists-and-text/first-list", 'print("[2,  5, 6]")', "the spaces"),
    ],
)
def test_a_fault_that_the_table_hides_is_named(lesson_id, code, said):
    assert said in str(reply_to(lesson_id, code).message)
