"""Each kind of beginner's mistake: its line, its one sentence and its repair."""

import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from robotutor.runner.mistakes import Problem
from robotutor.runner.mistakes.typography import tidied
from robotutor.runner.program import Program

# The kind, the code, the line at fault, and what is offered in its place.
MISTAKES = [
    ("missing-colon", "x = 1\nif x > 0  # yes\n    print(x)", 2, "if x > 0:  # yes"),
    ("missing-colon", "if 1:\n    pass\nelse\n    pass", 3, "else:"),
    ("not-a-colon", "for i in range(3);\n    pass", 1, "for i in range(3):"),
    ("backwards", "far = 1\nfar + 1 = far", 2, "far = far + 1"),
    ("name-with-dash", "my-score = 0", 1, "my_score = 0"),
    ("call-with-equals", "robot.right() = 2", 1, "robot.right(2)"),
    ("not-a-colon", "for i in range(3),\n    pass", 1, "for i in range(3):"),
    ("letter-case", "if 1:\n    pass\nElse:\n    pass", 3, "else:"),
    ("letter-case", "Else:", 1, None),
    ("missing-def", "walk():\n    robot.right()", 1, "def walk():"),
    ("missing-dot", "robot,right()", 1, "robot.right()"),
    ("missing-quotes", "print(Hello world)", 1, 'print("Hello world")'),
    ("apostrophe", "print('it's a rock')", 1, 'print("it\'s a rock")'),
    ("name-taken", "sum = 0\nprint(sum([1, 2]))", 2, None),
    ("give-with-one-sign", "far == 2\nrobot.right(far)", 1, "far = 2"),
    ("three-equals", "x = 1\nif x === 1:\n    pass", 2, "if x == 1:"),
    ("three-equals", "if x === 1:\n    pass", 1, None),
    ("times-sign", "print(3 x 4)", 1, "print(3 * 4)"),
    ("divide-sign", "print(12 : 4)", 1, "print(12 / 4)"),
    ("repeat", "repeat 3:\n    pass", 1, "for step in range(3):"),
    ("comment", "// go right", 1, "# go right"),
    ("comma-in-number", "n = 100,000\nfor i in range(n):\n    pass", 1, "n = 100000"),
    ("comma-in-number", "print(round(1, 100,000))", 1, "print(round(1, 100000))"),
    ("comma-in-number", "n = len(1,000,000 * [1])", 1, "n = len(1000000 * [1])"),
    ("one-equals", "ones = []\nroll = 1\nones.append(roll = 1)", 3, "ones.append(roll == 1)"),
    ("word-before-call", "def go():\n    pass\ncall go()", 3, "go()"),
    ("word-before-call", "do robot.right()", 1, "robot.right()"),
    ("return-equals", "def total(a):\n    return = a + 1", 2, "    return a + 1"),
    ("half-a-question", "a = 1\nif a > 4 or = 4:\n    pass", 2, "if a > 4 or a == 4:"),
    ("half-a-question", "a = 1\nif a == 4 or == 5:\n    pass", 2, "if a == 4 or a == 5:"),
    ("half-a-question", "a = 1\nif a > 2 and < 6:\n    pass", 2, "if a > 2 and a < 6:"),
    ("comma-in-question", "a = 1\nif a == 4, 5, 6:\n    pass", 2, None),
    ("comma-in-question", "def go(ore, hurt):\n    if ore, hurt:\n        pass", 2, None),
    ("open-bracket", "Robot.right(2", 1, None),
    ("missing-brackets", "robot.look\nrobot.left()", 1, None),
    ("missing-first-word", "robot.has_ore:\n    pass", 1, None),
    ("doubled", "robot..right()", 1, "robot.right()"),
    ("swapped", "robotright.()", 1, "robot.right()"),
    ("gap", "x = max(1, , 3)", 1, None),
    ("two-spellings", "fra = 1\nprint(far)\nprint(far)", 1, "far = 1"),
    ("name-inside", "def go():\n    y = 1\ngo()\nprint(y)", 4, None),
    ("wrong-sign", "print([1] + 2)", 1, None),
    ("empty", "min([])", 1, None),
    ("unpacking", "a, b = 1, 2, 3", 1, None),
    ("read-only", "robot.has_ore = True", 1, None),
    ("extra-colon", "robot.right():", 1, "robot.right()"),
    ("extra-dot", "robot.right().", 1, "robot.right()"),
    ("def-without-brackets", "def go:\n    pass", 1, "def go():"),
    ("one-equals", 'x = 1\nif x = "=":\n    pass', 2, 'if x == "=":'),
    ("signs-swapped", "if 1 => 2:\n    pass", 1, "if 1 >= 2:"),
    ("backwards", "3 = far", 1, "far = 3"),
    ("not-a-name", "x = 1\nx + 1 = 2 = y", 2, None),
    ("else-if", "if 1:\n    pass\nelse if 2:\n    pass", 3, "elif 2:"),
    ("else-with-question", "if 1:\n    pass\nelse 2 > 1:\n    pass", 3, "elif 2 > 1:"),
    ("stray-else", "if 1:\n    pass\nprint(1)\nelse:\n    pass", 4, None),
    ("print-without-brackets", 'print "a b"', 1, 'print("a b")'),
    ("call-without-brackets", "robot.right 2", 1, "robot.right(2)"),
    ("missing-dot", "robot right()", 1, "robot.right()"),
    ("missing-comma", 'x = 1\nprint("x is" x)', 2, 'print("x is", x)'),
    ("two-commands", "if 1:\n  robot.right() robot.left()", 2, "  robot.right()\n  robot.left()"),
    ("loop-shape", "for range(3):\n    pass", 1, None),
    ("logic-signs", "if 1 && 2:\n    pass", 1, "if 1 and 2:"),
    ("plus-plus", "x = 1\nx++", 2, "x += 1"),
    ("leading-zero", "x = 07", 1, "x = 7"),
    ("name-with-space", "my score = 3", 1, "my_score = 3"),
    ("name-with-digit", "2nd = 3", 1, None),
    ("missing-times", "x = 1\nprint(2x)", 2, "print(2 * x)"),
    ("keyword-as-name", "class = 5", 1, None),
    ("open-bracket", "robot.right(2\nrobot.left()", 1, "robot.right(2)"),
    ("open-bracket", "for i in range(3:\n    pass", 1, "for i in range(3):"),
    ("open-bracket", "print(len([1, 2]", 1, "print(len([1, 2]))"),
    ("extra-bracket", "x = 1]", 1, None),
    ("wrong-bracket", "print(1]", 1, "print(1)"),
    ("open-quote", 'print("hello)', 1, 'print("hello")'),
    ("strange-sign", "x = 1\nx = 5 № 3", 2, None),
    ("gap", "x = 1 +", 1, None),
    ("unreadable", "x = = = 1 1", 1, None),
    ("stray-return", "return 1", 1, None),
    ("stray-break", "if 1:\n    break", 2, None),
    ("missing-indent", "for i in range(3):\nprint(i)", 2, "    print(i)"),
    ("empty-block", "x = 1\nfor i in range(3):\n", 2, None),
    ("extra-indent", "x = 1\n  print(x)", 2, "print(x)"),
    ("uneven-indent", "if 1:\n    x = 1\n   print(x)", 3, "    print(x)"),
    ("letter-case", "Print(1)", 1, "print(1)"),
    ("letter-case", "For i in range(3):\n    pass", 1, "for i in range(3):"),
    ("letter-case", "If 1 > 0:\n    pass", 1, "if 1 > 0:"),
    ("letter-case", "x = true", 1, "x = True"),
    ("letter-case", "robot.Right()", 1, "robot.right()"),
    ("look-alike", "score = 1\nprint(sсore)", 2, "print(score)"),
    ("look-alike", "счёт = 1\nprint(cчёт)", 2, "print(счёт)"),
    ("look-alike", "fоr i in range(3):\n    pass", 1, "for i in range(3):"),
    ("misspelt", "pirnt('pirnt')", 1, "print('pirnt')"),
    ("misspelt", "whlie False:\n    pass", 1, "while False:"),
    ("misspelt", "robot.rihgt()", 1, "robot.right()"),
    ("misspelt", "import randon", 1, "import random"),
    ("misspelt", "from random import randit", 1, "from random import randint"),
    ("missing-quotes", "robot.look(up)", 1, 'robot.look("up")'),
    ("missing-quotes", "print(привет)", 1, 'print("привет")'),
    ("missing-owner", "right(2)", 1, "robot.right(2)"),
    ("missing-import", "random.randint(1, 6)", 1, "import random\nrandom.randint(1, 6)"),
    ("missing-brackets", "robot.right\nrobot.left()", 1, "robot.right()"),
    ("too-early", "print(far)\nfar = 2", 1, None),
    ("unknown-name", "x = banana + 1", 1, None),
    ("local-name", "x = 1\ndef go():\n    x += 1\ngo()", 3, None),
    ("no-attribute", "robot.dance()", 1, None),
    ("no-module", "import minecraft", 1, None),
    ("no-import", "from math import banana", 1, None),
    ("not-callable", "if robot.has_ore():\n    pass", 1, "if robot.has_ore:"),
    ("loop-over-number", "for i in 5:\n    pass", 1, "for i in range(5):"),
    ("text-and-number", "print('age ' + 9)", 1, None),
    ("text-and-number", "'3' > 2", 1, None),
    ("not-whole", "range(7 / 2)", 1, None),
    ("too-few-values", "robot.look()", 1, None),
    ("too-many-values", "robot.pick_up(1)", 1, None),
    ("not-a-list", "print[1]", 1, "print(1)"),
    ("not-a-number", "int('six')", 1, None),
    ("zero-division", "def share(x):\n    return 1 / x\nshare(0)", 2, None),
    ("index", "[1, 2][2]", 1, None),
    ("key", "{'a': 1}['b']", 1, None),
    ("none", "def go():\n    pass\ngo() + 1", 3, None),
    ("too-big", "2.0 ** 10000", 1, None),
    ("recursion", "def dive():\n    dive()\ndive()", 2, None),
    ("input", "x = 1\nname = input('Who?')", 2, None),
    ("exit", "exit()", 1, None),
    ("exit", "import sys\nsys.exit()", 2, None),
    ("window", "import turtle", 1, None),
    ("window", "from turtle import *", 1, None),
    ("refused", "robot.right()\nrobot.down()", 2, None),
    ("refused", "robot.right(3)", 1, None),
    ("refused", "robot.right(1.5)", 1, None),
    ("array-question", "import numpy as np\nnp.ones(2) > 0 and 1", 2, None),
    ("array-sizes", "import numpy as np\nnp.ones(2) + np.ones(3)", 2, None),
    ("raised", "raise OSError", 1, None),
    ("other", "abs('a')", 1, None),
]


@pytest.mark.parametrize(("kind", "code", "line", "mended_line"), MISTAKES)
def test_a_mistake_is_told_on_its_line(run, language, kind, code, line, mended_line):
    program, problem = run(code)
    assert (problem.kind, problem.line, problem.mended_line) == (kind, line, mended_line)
    said = str(problem.sentence)
    assert said.startswith({"en": f"Line {line}: ", "ru": f"Строка {line}: "}[language])
    assert language == "en" or re.search("[а-я]", str(problem.message))
    assert kind == "refused" or not re.search(r"[.?!] [A-ZА-Я]", said)
    assert "robotutor/" not in problem.details
    if mended_line:
        assert run(problem.mend(program.source))[1] is None


def test_a_stray_word_is_not_made_into_a_variable(run):
    _program, problem = run("ore = 0\nore = old ore + 2")
    assert problem.mended_line is None


def test_a_look_alike_letter_is_pointed_at(run):
    _program, problem = run("score = 1\nsсore")
    assert str(problem.message) == "In s[с]ore the letter “с” is Russian, but it should be English."


def test_the_traceback_shows_the_childs_own_lines(run):
    _program, problem = run("def share():\n    return 1 / 0\nshare()")
    assert "return 1 / 0" in problem.details
    assert "ZeroDivisionError" in problem.details


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("print(“a – b”, ‘c’)", "print(\"a – b\", 'c')"),
        ("print(«привет», „мир“)", 'print("привет", "мир")'),
        ('print("a”)', 'print("a")'),
        ("print(“it’s”)", 'print("it’s")'),
        ("x\u00a0=\u200b 3 — 1 × 2", "x = 3 - 1 * 2"),
        ("if 1:\r\n\tx = 1\r\n    y = 2\r\n  \tz = 3", "if 1:\n    x = 1\n    y = 2\n    z = 3"),
    ],
)
def test_typography_is_repaired_and_the_child_is_told(typed, meant):
    source, notes = tidied(typed)
    assert source == meant
    assert notes


@pytest.mark.parametrize(
    "code", ['print("«да» — “нет”\u00a0\t")', "x = 1  # “so” – it’s", '"""\n\t“a”\n"""', "шаг = 1"]
)
def test_strings_comments_and_russian_names_are_left_alone(run, code):
    program, problem = run(code)
    assert (program.source, program.notes, problem) == (code, [], None)


PIECES = [
    *"()[]{}:;=\"'“”\\#.,+!\n\r\t\f\0 1xİß\ud800",
    "    ",
    "if ",
    "else",
    "def ",
    "print",
    "f'",
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("(" * 5000)
@example("-" * 19_000 + "1")
@example("x" * 30_000)
def test_any_typing_runs_or_is_explained(code):
    program = Program(code)
    result = program.attempt(lambda: program.run({}))
    if isinstance(result, Problem):
        assert str(result.sentence)
        assert result.line is None or 1 <= result.line <= program.source.count("\n") + 1


def test_a_plain_cell_says_where_the_robot_lives():
    program = Program("robot.up()", 5)
    problem = program.attempt(lambda: program.run({}))
    assert "it lives in the exercises" in str(problem.message)


@pytest.mark.parametrize("code", ["robot.pick up()", "robot.pick-up()"])
def test_a_repair_uses_a_command_that_the_robot_has(run, code):
    assert run(code)[1].mended_line == "robot.pick_up()"


def test_a_sample_tells_which_words_can_follow_a_parameter():
    program = Program("def bot(game):\n    return game.bit length()")
    program.samples["game"] = 1
    assert program.attempt(lambda: program.run({})).mended_line == "    return game.bit_length()"


def test_a_refused_word_is_found_on_its_own_line(run, language):
    code = 'from robotutor.roboquest import Board\nrow = ". rcok"\nBoard.parse(row)'
    problem = run(code)[1]
    assert (problem.line, problem.mended_line) == (2, 'row = ". rock"')
