"""Recording a run, to be stepped through."""

import sys

import pytest

from robotutor.runner.program import Program
from robotutor.runner.recording import MOST_STEPS, Moment, Recorder
from robotutor.runner.values import LONGEST_TEXT, short_text


def recorded(code, **names):
    program, before = Program(code), sys.gettrace()
    recorder = Recorder(program)
    with recorder.recording():
        result = program.attempt(lambda: program.run(names))
    assert sys.gettrace() is before
    return recorder, result


def told(step):
    variables = (f"{name}={value}" + "!" * changed for name, value, changed in step.variables)
    return " ".join([str(step.line), step.moment.name, *variables])


def test_each_step_has_its_line_its_own_variables_and_what_is_printed():
    code = "def twice(n):\n    return n * 2\nall = []\nall.append(twice(3))\nprint(all)"
    recorder, _names = recorded(code, of_another_cell=1)
    assert list(map(told, recorder.steps)) == [
        "1 LINE",
        "3 LINE",
        "4 LINE all=[]!",
        "1 LINE n=3!",
        "2 LINE n=3",
        "2 RETURN n=3",
        "5 LINE all=[6]!",
        "5 END all=[6]",
    ]
    assert (recorder.steps[5].function, recorder.steps[5].returned) == ("twice", "6")
    assert [recorder.printed[: step.printed] for step in recorder.steps[-2:]] == ["", "[6]\n"]


def test_a_loop_comes_round_but_a_comprehension_is_one_step():
    recorder, _names = recorded("for n in (1, 2):\n    row = [k for k in range(99)]")
    assert [step.line for step in recorder.steps[:-1]] == [1, 2, 1, 2, 1]


def test_a_run_that_fails_ends_where_the_error_was_and_a_caught_one_goes_on():
    code = "def share(n):\n    return 6 / n\ntry:\n    share(0)\nexcept Exception:\n    share('a')"
    recorder, problem = recorded(code)
    assert (told(recorder.steps[-1]), problem.line) == ("2 END n='a'", 2)
    assert Moment.RETURN not in [step.moment for step in recorder.steps]


def test_a_long_run_is_cut_short_and_still_runs_to_its_end():
    recorder, names = recorded("total = 0\nfor n in range(1000):\n    total += n")
    assert (len(recorder.steps), recorder.steps[-1].moment) == (MOST_STEPS, Moment.CUT)
    assert names["total"] == 499500


def test_endless_recursion_is_still_explained():
    assert recorded("def dive():\n    dive()\ndive()")[1].kind == "recursion"


def test_recording_runs_none_of_the_childs_code():
    code = "class Loud:\n    def __repr__(self):\n        print('!')\nall = [Loud()]"
    recorder, _names = recorded(code)
    assert (recorder.printed, told(recorder.steps[-1])) == ("", "4 END all=[<Loud>]!")


@pytest.mark.parametrize("value", [[10**9999], "a\n" * 9999, [list(range(99))] * 99], ids="abc")
def test_a_value_is_short_and_on_one_line(value):
    assert len(short_text(value)) <= LONGEST_TEXT
    assert "\n" not in short_text(value)


def test_a_dictionary_keeps_its_order():
    assert short_text({"b": 1, "a": {}}) == "{'b': 1, 'a': {}}"
