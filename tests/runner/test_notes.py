"""Notes on code that runs but cannot be what was meant, and the help for slips made by machine."""

import json

import pytest

from robotutor.apps import catalogue
from robotutor.runner.mistakes.lines import tree_of
from robotutor.runner.mistakes.notes import notes_on
from robotutor.runner.program import Program
from tests.support.paths import ROOT
from tools import slips

NOTES = [
    ("for turn in range(10,000):\n    pass", 1, "no comma inside"),
    ("def go():\n    print(1)\n    go()\nprint(2)", 3, "calls itself"),
    ("half = 0,5", 1, "write 0.5"),
    ('if robot.look == "rock":\n    pass', 1, "robot.look is never asked"),
    ('if robot.look("right") == "rock" or "edge":\n    pass', 1, "always true"),
    ("x = 1\nx == 2\nprint(x)", 2, "only asks"),
    ("x = 1\nx + 1\nprint(x)", 2, "forgets it"),
    ("x = 1\nx =+ 1", 2, "write +="),
    ('x = 1\nprint("{x}")', 2, "put an f"),
    ('rows = [\n    "#.",\n    ".#"\n    "##",\n]', 3, "put a comma"),
    ("def walk():\n    robot.right()", 1, "now call it"),
    ("def f():\n    for i in [1, 2]:\n        return i\nf()", 2, "second turn"),
    ("def f():\n    return 1\n    print(2)\nf()", 3, "never runs"),
    ("for i in range(5, 1):\n    pass", 1, "never runs"),
    ("for i in [1]:\n    for i in [2]:\n        pass\n    print(i)", 2, "Both loops"),
    ('if robot.look("right") == "Rock":\n    pass', 1, 'never "Rock". Did you mean "rock"?'),
    ('while robot.look("up") != "wall":\n    break', 1, "one of these: ground, rock"),
    ('seen = robot.look("up")\nif seen in ["edge", "rok"]:\n    pass', 2, 'Did you mean "rock"?'),
    ('if not robot.look("right"):\n    pass', 1, 'robot.look("right") is a word'),
    ('def bot(game):\n    if 1:\n        "dig"\nx = 1', 3, "put return in front"),
    ('def bot(game):\n    game.towards("mine")\nx = 1', 2, "put return in front"),
]


@pytest.mark.parametrize(("code", "line", "words"), NOTES)
def test_a_note_stands_beside_the_result(run, code, line, words):
    program, problem = run(code)
    (note,) = map(str, program.notes)
    assert problem is None
    assert note.startswith(f"Line {line}: ")
    assert words in note


@pytest.mark.parametrize(
    "code",
    [
        'if robot.look("up") == "edge":\n    pass',
        'seen = robot.look("up")\nseen = "x"\nif seen == "x":\n    pass',
        'def bot(game):\n    "My bot"\n    return "end"\nx = 1',
        "at = 0,5\nx, y = at",
        "x = 1\nx == 2",
        "n = 1,000\nrange(n)",
    ],
)
def test_there_is_no_note_on_what_was_meant_or_is_told_already(run, code):
    assert run(code)[0].notes == []


def test_no_solution_and_no_cell_of_the_book_gets_a_note():
    sources = [exercise.solution for _id, exercise in slips.exercises()]
    for path in (ROOT / "notebooks").glob("*/*.ipynb"):
        cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        sources += ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    for source in sources:
        if tree := tree_of(source):
            given = {"robot": None} if "robot." in source else {}
            assert notes_on(tree, source, given) == [], source


def test_a_sample_of_slips_gets_right_help():
    figures = slips.counts(list(slips.outcomes(seed=3, each=4)))
    for name, (count, total) in figures.items():
        assert count / total >= slips.TARGETS[name] - 0.05, figures  # a small sample wobbles


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("first-bot", 'if game.look("a1") == "Base": pass', 'Did you mean "base"?'),
        ("first-bot", 'if game.look("a1") == "ore": pass', 'never "ore"'),
        ("first-tank", 'if game.sight == "Clear": pass', 'Did you mean "clear"?'),
        ("first-tank", "if game.sight: pass", "game.sight is a word"),
        ("first-bot", "game.has_ore", "game.me.has_ore or game.enemy.has_ore"),
        ("first-tank", "game.armour", "game.me.armour or game.enemy.armour"),
        ("first-bot", "return game.enemy.base", "game.towards(cell)"),
        ("first-tank", "return game.spots[1]", "game.towards(spot)"),
    ],
)
def test_a_bots_slip_is_named(name, line, words):
    program = Program(f"def bot(game):\n    {line}\n    return 0")
    problem = catalogue.find(f"write-a-bot/{name}").judge(program)
    assert words in " ".join(map(str, (*program.notes, problem.sentence)))
