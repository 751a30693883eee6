"""Code that will not end, or will not stop printing."""

import sys
from itertools import count

import pytest

from robotutor.runner import limits, screen
from robotutor.runner.program import Program


@pytest.fixture
def _fast_clock(monkeypatch):
    """A thousand looks at the clock take a second, and are a fair share of work."""
    monkeypatch.setattr(limits, "FAIR_WORK", 1000)
    looks = count()
    monkeypatch.setattr(limits, "monotonic", lambda: next(looks) / 1000)


@pytest.mark.usefixtures("_fast_clock")
@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("x = 1\nwhile True: pass", 2),
        ("for i in range(10**12):\n    continue", 1),
        ("sum(1 for i in range(10**12) if False)", 1),
        ("def step():\n    pass\nwhile True:\n    for i in range(9):\n        step()", 3),
        ("def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(99)", 1),
        ("while True:\n    try:\n        while True: pass\n    except:\n        pass", 1),
    ],
)
def test_endless_code_is_stopped_at_its_line(run, code, line):
    _program, problem = run(code, seconds=2)
    assert (problem.kind, problem.line) == ("too-long", line)
    assert "after 2 seconds" in str(problem.message)


@pytest.mark.usefixtures("_fast_clock")
def test_a_slow_computer_does_a_fair_share_of_work_and_says_that_it_is_alive(monkeypatch):
    monkeypatch.setattr(limits, "FAIR_WORK", 5000)
    beats = []
    program = Program("for i in range(4000): pass", seconds=1, heartbeat=beats.append)
    assert isinstance(program.attempt(lambda: program.run({})), dict)
    assert len(beats) == 3


@pytest.mark.usefixtures("_fast_clock")
def test_slow_code_is_stopped_in_the_end_but_not_called_endless(run, monkeypatch):
    monkeypatch.setattr(limits, "FAIR_WORK", 10**9)
    _program, problem = run("while True: pass", seconds=1)
    assert (problem.message, problem.line) == (limits.TOO_SLOW, 1)


@pytest.mark.parametrize(
    "code",
    [
        "while True: print()",
        "while True: print('a', end='')",
        "print('a' * 10**7)",
        "import sys\nwhile True: sys.stderr.write('a\\n')",
        "while True:\n    try: print(1)\n    except: pass",
        "from robotutor.charts import bar_chart\nwhile True: display(bar_chart([1]))",
    ],
)
def test_endless_output_is_cut_off(run, code):
    program, problem = run(code)
    outputs = program.screen.outputs
    printed = "".join(output.text for output in outputs)
    assert problem.kind == "too-much-output"
    assert 0 < len(printed) <= screen.MOST_LETTERS
    assert printed.count("\n") <= screen.MOST_LINES
    assert len(outputs) <= screen.MOST_PICTURES


def test_output_up_to_the_limit_is_whole(run):
    program, problem = run(f"for line in range({screen.MOST_LINES}): print(line)")
    assert problem is None
    assert program.screen.outputs[0].text.split() == [str(n) for n in range(screen.MOST_LINES)]


def test_recursion_is_limited_only_while_the_code_runs(run):
    before = sys.getrecursionlimit(), sys.stdout
    dive = "def dive(n):\n    return n and dive(n - 1)\ndive({})"
    assert run(dive.format(150))[1] is None
    assert run(dive.format(250))[1].kind == "recursion"
    assert (sys.getrecursionlimit(), sys.stdout) == before


def test_watching_does_not_change_what_code_means(run):
    code = 'def go():\n    "Goes."\nclass A:\n    b = [n for n in (1, 2) if n > 1]\nA.b, go.__doc__'
    program, _problem = run(code)
    assert program.screen.outputs == [screen.Output("([2], 'Goes.')\n")]


def test_a_board_is_drawn_between_the_printed_lines(run):
    code = "from robotutor.roboquest import Board\nprint(1)\ndisplay(Board.parse('mine'))\n2"
    first, board, last = run(code)[0].screen.outputs
    assert (first.text, last.text) == ("1\n", "2\n")
    assert "mine" in board.text
    assert board.svg.startswith("<svg")
