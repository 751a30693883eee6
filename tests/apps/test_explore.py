"""``explore`` and ``marked``, through their presenter."""

from fractions import Fraction

import ipywidgets
import numpy as np
import pytest

from robotutor import InputError, explore, marked, odds, roboquest, tanks
from robotutor.charts import bar_chart
from robotutor.runner import limits
from robotutor.tutor.frame import Figure, Note, Slider, Table, Tone
from robotutor.tutor.inputs import Enter, Press, Slide, Tap, Tick
from robotutor.tutor.lesson import Context

BOARD = roboquest.Board.parse(". . .\n. . reactor")


def opened(function, **controls):
    return explore(function, **controls).lesson.open(Context("cell"))


def marks_of(scene):
    keys = (piece.key.split(":") for piece in scene.pieces)
    return {key[1]: key[2] for key in keys if key[0] == "mark" and len(key) == 3}


def stops(roll, ore=False):
    return marked(BOARD, BOARD.moves("a1", roll, ore=ore))


def test_the_board_follows_the_slider_and_the_switch():
    toy = opened(stops, roll=(1, 6))
    assert toy.frame().blocks[0] == Slider("roll", "roll", 3, 1, 6, "3")
    assert marks_of(toy.handle(Slide("roll", 1)).scene) == {"a2": "option", "b1": "option"}
    assert marks_of(toy.handle(Slide("roll", 3)).scene)["c2"] == "option"
    assert marks_of(toy.handle(Press("ore")).scene)["c2"] == "danger"
    assert toy.handle(Slide("roll", 99)).blocks[0].value == 6


def test_the_function_is_called_only_when_something_changes():
    calls = []
    shown = explore(lambda number: calls.append(number) or "", number=(1, 3))
    toy = shown.lesson.open(Context("cell"))
    repr(shown), shown.first_frame
    for given in (Slide("number", 2), Tap("a1"), Tick(), Press("x"), Slide("number", 3)):
        toy.handle(given)
    assert calls == [2, 3]


@pytest.mark.parametrize(
    "wish",
    [
        (1, 6), (0, 10, 5), (0.0, 1.0), (0.0, 3.0, 0.5), (-4, 4), 5, -2, 0, 2.5, True, "a1",
        ["a", "b"], range(2, 30), {"near": 1, "far": 3}, [("near", 1), ("far", 3)],
    ],
    ids=repr,
)  # fmt: skip
def test_a_control_starts_where_interact_starts_it(wish):
    got = []
    opened(lambda value: got.append(value) or "", value=wish)
    wanted = ipywidgets.interactive(lambda value: None, value=wish).children[0].value
    assert (got[0], type(got[0])) == (pytest.approx(wanted), type(wanted))


@pytest.mark.parametrize(
    ("wish", "given", "value"),
    [
        ((0, 1, 0.1), Slide("value", 3), 0.3),
        ((0, 3, 0.5), Slide("value", 3), 1.5),
        (("a", "b"), Press("value:1"), "b"),
        ((0, 10, 5), Slide("value", 2), 10),
        ({"near": 1, "far": 3}, Press("value:1"), 3),
        (list("abcdefgh"), Slide("value", 7), "h"),
        (roboquest.Weapon, Press("value:2"), roboquest.Weapon.ROCKET),
        ("a1", Enter("value", "<b>"), "<b>"),
        (ipywidgets.IntSlider(2, min=1, max=9), Slide("value", 9), 9),
    ],
)
def test_a_control_gives_the_value_that_it_shows(wish, given, value):
    got = []
    opened(lambda value: got.append(value) or "", value=wish).handle(given)
    assert got[-1] == value


def test_defaults_set_the_start_and_others_are_left_alone():
    def told(roll=5, side="blue", board=BOARD, *, extra):
        return f"{roll} {side} {board.width} {extra}"

    toy = opened(told, roll=(1, 6), side=["red", "blue"], extra=ipywidgets.fixed(7))
    assert (toy.frame().message, len(toy.frame().blocks)) == ("5 blue 3 7", 2)


@pytest.mark.parametrize(
    ("function", "controls", "cause"),
    [
        (BOARD, {}, "Give “function” a function"),
        (stops, {}, "what roll can be"),
        (stops, {"roll": (1, 6), "rol": 1}, "no argument called rol"),
        (stops, {"roll": (6, 1)}, r"\(least, most\)"),
        (stops, {"roll": (1, 6, 0)}, r"\(least, most\)"),
        (stops, {"roll": (1, float("inf"))}, r"\(least, most\)"),
        (stops, {"roll": (0, 10**400)}, r"\(least, most\)"),
        (stops, {"roll": []}, "things to choose from"),
        (stops, {"roll": range(10**12)}, "things to choose from"),
        (stops, {"roll": None}, "None will not do"),
        (stops, {"roll": roboquest.start()}, "will not do"),
    ],
)
def test_a_wrong_call_names_its_cause(function, controls, cause):
    with pytest.raises(InputError, match=cause):
        explore(function, **controls)


def endless():
    while True:
        pass


def stubborn():
    while True:
        try:  # noqa: SIM105
            _nothing = None
        except:  # noqa: E722
            pass


def chatter():
    while True:
        print("again")


def deeper():
    return deeper()


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: 1 / 0, "divided by zero"),
        (lambda: BOARD.moves("z9", 1), "no cell z9"),
        (lambda: None, "return missing"),
        (object, "“object”, which I can't show"),
        (lambda: [BOARD, object()], "can't show"),
        (lambda: {"a": object()}, "can't show"),
        (lambda: [BOARD] * 7, "6 results at most"),
        (lambda: exec("raise SystemExit"), "no exit"),
        (deeper, "go too deep"),
        (chatter, "printed more"),
        (endless, "does it ever end"),
        (stubborn, "does it ever end"),
    ],
)
def test_a_mistake_is_told_beside_controls_that_go_on_working(mistake, said, monkeypatch):
    toy = opened(lambda fails=False: mistake() if fails else BOARD)
    board = toy.frame().scene
    with monkeypatch.context() as patched:
        if "end" in said:
            patched.setattr(limits, "SECONDS", 0)
            patched.setattr(limits, "FAIR_WORK", 0)
        failed = toy.handle(Press("fails"))
    assert said in str(failed.message)
    assert failed.tone is Tone.WRONG
    assert (failed.scene.width, failed.scene.ground) == (board.width, ())
    assert toy.handle(Press("fails")).scene == board


def test_a_refusal_names_its_rule():
    state = roboquest.setup(BOARD, red="a1", roll=1)
    assert opened(lambda: state.after("step c1")).frame().rule == "R4"


def test_several_results_are_shown_together():
    def many():
        print("one\ntwo")
        return BOARD, bar_chart([1, 2]), Fraction(1, 3), np.array([1.5, 2]), odds.ram(1, 1)

    frame = opened(many).frame()
    assert frame.scene.spot("c2")
    assert frame.message == "1/3"
    figure, table, *notes = frame.blocks
    assert (type(figure), type(table), table.rows[2]) == (Figure, Table, ("both", "1"))
    assert notes == [Note("one\ntwo", code=True), Note("1.5, 2")]


def test_a_dictionary_of_dictionaries_has_a_column_for_each():
    (table,) = opened(lambda: {"x": {"a": 1}, "y": {"a": 2, "b": 3}}).frame().blocks
    assert (table.header, table.rows) == (("", "x", "y"), (("a", "1", "2"), ("b", "", "3")))


def test_cells_zones_and_tanks_are_marked_in_the_picture_and_in_its_text():
    picture = marked(BOARD, {"A1": 0.25}, zone="b1, с1")  # with a Cyrillic с
    assert marks_of(picture.scene) == {"a1": "option", "b1": "zone", "c1": "zone"}
    assert repr(picture).endswith("Marked: a1 (0.25)\nZone: b1, c1")
    battle = tanks.position(red=tanks.tank(1, 1), blue=tanks.tank(3, 1))
    assert marks_of(marked(battle, battle.tanks[1:]).scene) == {"blue1": "option"}


@pytest.mark.parametrize(
    ("thing", "cells", "cause"),
    [
        (BOARD, ["z9"], "z9"),
        (BOARD, 3, "list of places"),
        (BOARD, [3], "3"),
        ("x", [], "Give “board”"),
    ],
)
def test_what_cannot_be_marked_is_named(thing, cells, cause):
    with pytest.raises(InputError, match=cause):
        marked(thing, cells)


def test_forgotten_brackets_are_pointed_out():
    with pytest.raises(InputError, match=r"not stops\. Are the brackets"):
        marked(BOARD, roboquest.setup(BOARD, red="a1").stops)
