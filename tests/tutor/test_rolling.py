"""The child taps the die, in challenges and in games, unless it is set to roll by itself."""

import pytest

from robotutor.apps import catalogue
from robotutor.hosts.lab.double_taps import DoubleTapFilter
from robotutor.tutor.double_taps import BOARD, Controls, mark_key
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.rolling import ROLL
from tests.support.driving import buttons_of, play, rolling_by_itself

DIG, SWITCH = Press("field:mine"), Press("roll-for-me")


def opened(context):
    return catalogue.find(context.lesson_id).open(context)


def test_a_challenge_tells_nothing_of_a_roll_until_the_die_is_tapped():
    presenter = opened(Context("ore/first-dig"))
    waiting = play(presenter, DIG)
    assert (waiting.solved, waiting.stars) == (False, 0)
    assert "ore!" not in str(waiting.message)
    assert play(presenter, Tap("a1")).tone is Tone.HINT
    assert play(presenter, ROLL).stars == 3


def test_a_reload_before_the_winning_throw_keeps_the_try():
    context = Context("ore/first-dig")
    play(opened(context), DIG)
    assert play(opened(context), ROLL).stars == 3


def test_undo_takes_back_the_move_that_waits_for_its_die():
    presenter = opened(Context("ore/first-dig"))
    before = presenter.frame()
    assert play(presenter, DIG, Press("undo")).scene == before.scene


@pytest.mark.parametrize(
    ("lesson_id", "throws"),
    [("tank-shooting/first-shot", 1), ("ramming/first-ram", 1), ("robots/two-trips", 4)],
)
def test_one_tap_throws_all_the_dice_of_a_shot_or_a_ram(lesson_id, throws):
    assert catalogue.find(lesson_id).solution().count(ROLL) == throws


def test_the_switch_makes_the_waiting_throw_and_holds_for_other_lessons():
    context = Context("ore/first-dig")
    assert play(opened(context), DIG, SWITCH).solved
    assert play(opened(context), DIG).solved
    game = opened(Context("roboquest-play/game", context.store))
    assert "roll" not in buttons_of(play(game, Press("start")))
    play(game, Press("menu"), SWITCH)
    assert not play(opened(context), DIG).solved


@pytest.mark.parametrize("lesson_id", ["roboquest-play/game", "tanks-play/game"])
def test_a_game_has_the_same_dice_whether_or_not_they_are_tapped(lesson_id):
    tapped = opened(Context(lesson_id, seed=3))
    frame = play(tapped, Press("start"))
    assert not tapped.playing.session.moves
    while "roll" in buttons_of(frame):
        frame = play(tapped, ROLL)
    automatic = opened(Context(lesson_id, rolling_by_itself(), seed=3))
    play(automatic, Press("start"))
    assert tapped.playing.session.record == automatic.playing.session.record


def test_a_tap_on_a_die_that_waits_under_the_table_rolls_it_too():
    presenter = opened(Context("tank-shooting/first-shot"))
    assert play(presenter, Press("field:do:fire-1-blue1"), Tap("die1")).solved


def dice_in(frame):
    keys = (piece.key for piece in frame.scene.pieces)
    return [piece for piece in keys if piece.startswith("die") and "owner" not in piece]


@pytest.mark.parametrize(
    ("lesson_id", "inputs"),
    [
        ("first-game/game", [ROLL, Tap("d1"), DIG]),
        ("robots/two-trips", None),
        ("first-battle/game", None),
        ("roboquest-play/game", [Press("start"), ROLL]),
        ("tanks-play/game", [Press("start")]),
    ],
)
def test_a_tap_on_any_die_in_the_picture_rolls_once(lesson_id, inputs):
    presenter, lesson = opened(Context(lesson_id, seed=3)), catalogue.find(lesson_id)
    if lesson_id == "first-battle/game":  # as far as the dice of Blue's shot
        while len(dice_in(frame := presenter.frame())) < 3 or presenter.session.state.shot:
            play(presenter, *presenter.advised_inputs())
        while "roll" not in buttons_of(frame):
            frame = play(presenter, *presenter.advised_inputs())
    else:
        for given in inputs or lesson.solution():
            frame = play(presenter, given)
            if "roll" in buttons_of(frame) and dice_in(frame):
                break
    assert "roll" in buttons_of(frame)
    pieces = [piece for piece in frame.scene.pieces if piece.key in dice_in(frame)]
    assert [frame.scene.spot_at(piece.x, piece.y).key for piece in pieces] == dice_in(frame)
    tap, book, lab = Tap(pieces[0].key), Controls(), DoubleTapFilter()
    book.note(frame)
    lab.note(frame)
    aimed_at = book.numbers[mark_key(tap.spot)]
    assert lab.admits(tap, now=10)
    rolled = presenter.handle(tap)
    assert rolled.beats
    book.note(rolled)
    lab.note(rolled)
    lab.answered(now=10)
    assert book.numbers.get(mark_key(tap.spot), book.numbers[BOARD]) != aimed_at
    assert not lab.admits(tap, now=10.18)
