"""An exercise's card, the robot's replay, the dice toy and the charts."""

from dataclasses import replace
from fractions import Fraction

import pytest

from robotutor import InputError
from robotutor.apps import catalogue
from robotutor.charts import bar_chart, settling_chart
from robotutor.course.roboquest import art
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Report
from robotutor.tutor.frame import Note, Tone
from robotutor.tutor.inputs import Enter, Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.store import MemoryStore

STAIRS = "command/stairs"


def opened(lesson_id=STAIRS, store=None):
    return catalogue.find(lesson_id).open(Context(lesson_id, store or MemoryStore()))


def hand_in(card, code=None, lesson_id=STAIRS):
    exercise = catalogue.find(lesson_id)
    report, _problem = exercise.check(Program(code or exercise.solution))
    return card.handle(report.as_input()), card.handle(Tick())


def keys(scene):
    return {piece.key: piece for piece in scene.pieces}


def test_the_robot_acts_each_line_out_before_the_verdict():
    playing, last = hand_in(opened())
    assert (playing.tone, playing.stars, playing.busy) == (Tone.PLAIN, 0, True)
    lines = [key for beat in playing.beats for key in keys(beat.scene) if key.startswith("line:")]
    assert lines == ["line:2", "line:3"] * 3 + ["line:4"]
    assert keys(last.scene)["0:robot:red"].x == art.centre("e4")[0]
    assert (last.tone, last.stars, last.solved) == (Tone.GOOD, 3, True)


def test_a_refused_step_stays_on_the_board_with_its_line():
    _playing, last = hand_in(opened(), "robot.right()\nrobot.right()")
    assert {"0:mark:c1:wrong", "line:2"} <= set(keys(last.scene))
    assert "line 2" in str(last.message)


def test_a_robot_in_an_endless_loop_runs_its_battery_flat():
    program = Program("while True:\n    robot.right()\n    robot.left()")
    assert catalogue.find(STAIRS).check(program)[1].kind == "flat-battery"


def test_long_code_costs_a_star():
    _playing, last = hand_in(opened(), catalogue.find(STAIRS).solution + "\nprint(1)")
    assert last.stars == 2
    assert "fewer lines" in str(last.message)


def test_two_hints_are_free():
    card = opened()
    said = [card.handle(Press("hint")).message for _hint in range(2)]
    assert said == list(catalogue.find(STAIRS).hints)
    assert hand_in(card)[1].stars == 3


def test_the_answer_costs_a_star_even_after_a_reload_until_it_is_done_afresh():
    store = MemoryStore()
    card = opened(store=store)
    frames = [card.handle(Press("hint")) for _hint in range(3)]
    assert Note(catalogue.find(STAIRS).solution, code=True) in frames[-1].blocks
    card = opened(store=store)
    assert hand_in(card)[1].stars == 2
    card.handle(Press("restart"))
    assert hand_in(card)[1].stars == 3


@pytest.mark.parametrize("lesson_id", [STAIRS, "dice-lab/ram"])
@pytest.mark.parametrize("replay", ["{", "7", "[[1]]", '[[[1, "", "step z9"]]]', "[[[1, 2, 3]]]"])
def test_a_report_that_makes_no_sense_changes_nothing(lesson_id, replay):
    card = opened(lesson_id)
    first = card.frame()
    assert card.handle(Report(True, "", False, replay).as_input()) == first
    assert card.handle(Enter("report", replay)) == first


def test_the_toy_shows_the_exact_chance_only_after_many_shots():
    toy = opened("dice-lab/guess")
    toy.handle(Press("3/4"))
    assert "3/4" not in str(toy.handle(Press("shoot-100")).scene.text)
    frame = toy.handle(Press("shoot-1000"))
    share, exact = str(frame.scene.text).split("\n")[1:]
    assert float(share) == pytest.approx(0.75, abs=0.05)
    assert (exact, frame.tone) == ("exactly 3/4", Tone.GOOD)


def test_charts_count_and_average():
    assert repr(bar_chart(["b", 2, "b"])) == "2: 1\nb: 2"
    assert repr(bar_chart({"win": Fraction(1, 3)}, "Rams")) == "Rams\nwin: 1/3"
    assert repr(settling_chart([True, False, False, False], Fraction(1, 4))) == "0.25\nexactly 1/4"
    assert "<b>" not in bar_chart(["<b>"], "<b>")._repr_svg_()


def test_a_dictionary_of_dictionaries_gives_bars_side_by_side():
    chart = bar_chart(
        {"exact": {"win": Fraction(1, 4), "lose": Fraction(0)}, "mine": {"win": 0.26}}
    )
    assert repr(chart) == "win: exact 1/4, mine 0.26\nlose: exact 0, mine 0"
    assert all(f">{words}<" in chart._repr_svg_() for words in ("25%", "26%", "exact", "mine"))
    assert "%<" not in bar_chart({"a": {1: 1}, "b": {1: 0}})._repr_svg_()


@pytest.mark.parametrize(
    "series",
    [
        {"a": {1: 1}, "b": 2},
        {"a": {1: "many"}},
        {"a": {1: -1}},
        {name: {1: 1} for name in "abcde"},
        {name: dict.fromkeys(range(31), 1) for name in "ab"},
    ],
)
def test_bars_side_by_side_refuse_what_they_cannot_draw(series):
    with pytest.raises(InputError):
        bar_chart(series)


@pytest.mark.parametrize("chart", [bar_chart, settling_chart])
@pytest.mark.parametrize("results", [[], 5, None, [[1, 2]], {"a": "b"}, range(10**12)])
def test_a_chart_refuses_what_it_cannot_draw(chart, results):
    with pytest.raises(InputError):
        chart(results)


def test_a_verdict_goes_when_its_code_is_reset():
    card = opened()
    first = card.frame()
    assert hand_in(card, "robot.right(1)")[1].tone is Tone.WRONG
    assert card.handle(Enter("report", "")) == first
    assert hand_in(card)[1].tone is Tone.GOOD
    assert card.handle(Enter("report", "")) == replace(first, stars=3)


def test_a_bots_repair_uses_only_names_that_its_game_has():
    exercise = catalogue.find("write-a-bot/first-bot")
    _report, problem = exercise.check(Program("def bot(game):\n    return game..base"))
    assert (problem.line, problem.mended_line) == (2, None)


def test_a_rival_with_no_code_offers_none():
    offered = {
        name: "'rival'" in repr(opened(f"ladder/{name}").frame().blocks)
        for name in ("pirate", "expert")
    }
    assert offered == {"pirate": True, "expert": False}


def test_a_long_story_keeps_its_endings():
    story = "choices/my-story"
    code = f'print("{"Once upon a time. " * 20}")\nprint("Dragons:", roll)'
    frame, _last = hand_in(opened(story), code, story)
    assert frame.solved
    assert frame.blocks[0].rows[-1][1].endswith("Dragons: 6")


def test_a_picture_is_painted_quickly():
    pixels = "lists-and-text/my-pixels"
    playing, _last = hand_in(opened(pixels), catalogue.find(pixels).starter, pixels)
    assert 0 < sum(beat.milliseconds for beat in playing.beats) < 6000


def test_a_colour_with_no_quotes_is_offered_them():
    _report, problem = catalogue.find("first-lines/my-picture").check(Program("robot.paint(green)"))
    assert problem.mended_line == 'robot.paint("green")'
