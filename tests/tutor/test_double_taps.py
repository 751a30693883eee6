"""A control may be tapped twice only while it means the same, in the book and in JupyterLab."""

import pytest

from robotutor.apps import catalogue
from robotutor.hosts.lab.double_taps import DoubleTapFilter
from robotutor.hosts.page.view import View
from robotutor.tutor.double_taps import BOARD, mark_key
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import buttons_of, play, settled

ROBOTS, TANKS = "roboquest-play/game", "tanks-play/game"
RIGHT_ANSWER = Press("answer:0:1")
START, UNDO, END = Press("start"), Press("undo"), Press("field:do:end")
REAL_DICE = [Press("more"), Press("set:dice"), START]


def frames_round(lesson_id, opening, first):
    """The frames before and after the first tap."""
    presenter = catalogue.find(lesson_id).open(Context(lesson_id, seed=1))
    before = presenter.frame()
    for given in opening:
        before = settled(presenter, presenter.handle(given))
    return before, presenter.handle(first)


def lab_after(lesson_id, opening, first):
    before, after = frames_round(lesson_id, opening, first)
    lab = DoubleTapFilter()
    lab.note(before)
    assert lab.admits(first, now=10)
    lab.note(after)
    lab.answered(now=10)
    return lab


@pytest.mark.parametrize(
    ("lesson_id", "opening", "tap", "repeats"),
    [
        ("movement/first-step", [], Press("hint"), True),
        (ROBOTS, [], Press("set:blue"), True),
        (ROBOTS, [*REAL_DICE, Press("die:3"), Press("die:3"), Press("die:4")], UNDO, True),
        ("driving/stop-early", [], Tap("way0", 264, 214), True),
        ("driving/stop-early", [], Press("field:half"), True),
        ("ramming/toy", [], Press("field:charge"), True),
        (ROBOTS, REAL_DICE, Press("die:3"), False),
        ("robots/who-starts", [], RIGHT_ANSWER, False),
        ("driving/toy", [], END, False),
        ("teleports/landing-places", [Tap("d3"), Press("check")], Tap("d3"), False),
    ],
)
def test_which_controls_take_a_second_tap(lesson_id, opening, tap, repeats):
    key, view = getattr(tap, "button", BOARD), View()
    before, after = (view.update(f)["controls"] for f in frames_round(lesson_id, opening, tap))
    assert (before[key] == after.get(key)) == repeats
    assert lab_after(lesson_id, opening, tap).admits(tap, now=10.18) == repeats


def test_a_move_that_comes_straight_back_is_a_new_control():
    before, after = frames_round("driving/toy", [], Tap("way0", 254, 214))
    assert buttons_of(before)[END.button] == buttons_of(after)[END.button]
    view = View()
    assert view.update(before)["controls"][END.button] != view.update(after)["controls"][END.button]


def test_in_jupyterlab_a_button_that_has_slid_waits_a_moment():
    lab = lab_after("robots/who-starts", [], RIGHT_ANSWER)
    assert not lab.admits(Press("restart"), now=10.18)
    assert lab.admits(Press("restart"), now=10.6)


def test_in_jupyterlab_a_button_may_follow_a_tap_on_the_board_at_once():
    assert lab_after("movement/round-the-corner", [], Tap("b1")).admits(UNDO, now=10.18)


@pytest.mark.parametrize(
    ("lesson_id", "taps"),
    [
        ("tank-shooting/count-hits", [Press("answer:0:0")] * 2),
        ("teleports/landing-places", [Tap("d3"), Press("check"), Press("check")]),
        ("movement/round-the-corner", [Tap("b2", 1, 1), Tap("b2", 2, 3)]),
    ],
)
def test_the_same_wrong_tap_twice_is_one_slip(lesson_id, taps):
    context = Context(lesson_id)
    play(catalogue.find(lesson_id).open(context), *taps)
    assert sum(Tracker(context.store).child.slips.values()) == 1


@pytest.mark.parametrize("opening", [[], [Tap("b1")]])
def test_a_double_tap_on_a_mark_counts_once_but_the_next_cell_need_not_wait(opening):
    view, lesson_id = View(), "movement/every-stop"
    frames = frames_round(lesson_id, opening, Tap("b1"))
    before, after = (view.update(frame)["controls"] for frame in frames)
    assert (mark_key("b1") in before) != (mark_key("b1") in after)
    assert before[BOARD] == after[BOARD]
    lab = lab_after(lesson_id, opening, Tap("b1"))
    assert not lab.admits(Tap("b1"), now=10.18)
    assert lab.admits(Tap("c1"), now=10.18)
