"""A win is celebrated once, when its stars are known, and nothing else is."""

from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from robotutor.hosts.html.celebration import celebration_html
from robotutor.picture import icons
from robotutor.picture.scene import Beat
from robotutor.tutor.celebration import Celebration
from robotutor.tutor.frame import Frame, Tone
from robotutor.tutor.inputs import Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.store import MemoryStore
from tests.support.driving import frames_after, play
from tests.support.players import START, next_inputs, opened, state_of

PLAYING = Frame("")
WON = Frame("", tone=Tone.GOOD, solved=True)
COUNTING = replace(WON, busy=True)
LOST = Frame("", solved=True)


@pytest.mark.parametrize(
    ("is_over", "frames", "celebrated"),
    [
        (False, [PLAYING, COUNTING, WON, WON], [2]),
        (False, [WON, PLAYING, WON], [0, 2]),
        (False, [PLAYING, LOST, LOST], []),
        (True, [WON, PLAYING, WON], [2]),
    ],
)
def test_only_the_first_settled_frame_of_a_win_celebrates(is_over, frames, celebrated):
    shown = map(Celebration(is_over).added_to, frames)
    assert [index for index, frame in enumerate(shown) if frame.celebrates] == celebrated


def test_a_solved_challenge_celebrates_once_with_its_stars():
    challenge = catalogue.find("movement/first-step")
    presenter = challenge.open(Context("movement/first-step"))
    frames = frames_after(presenter, [*challenge.solution(), Tick(), Tick()])
    assert [frame.stars for frame in frames if frame.celebrates] == [3]
    assert not presenter.frame().celebrates


@pytest.mark.parametrize(("seed", "is_won"), [(1, True), (0, False)])
def test_only_a_won_game_celebrates_and_not_again_from_the_menu_or_after_a_reload(seed, is_won):
    store = MemoryStore()
    game = opened("roboquest", store, seed=seed)
    play(game, START)
    frames = []
    while state_of(game).decider is not None:
        frames += frames_after(game, next_inputs(game))
    assert (frames[-1].tone is Tone.GOOD) == is_won
    for lesson in game, opened("roboquest", store):
        frames += frames_after(lesson, [Press("menu"), Press("back"), Tick()])
    assert sum(frame.celebrates for frame in frames) == is_won


@pytest.mark.parametrize(("stars", "prizes"), [(2, [icons.STAR] * 2), (None, [icons.TROPHY])])
def test_the_prizes_wait_for_the_winning_move(stars, prizes):
    drawn = []
    frame = replace(WON, stars=stars, celebrates=True, beats=(Beat(icons.FLAG, 200),) * 3)
    assert "--rt-wait:600ms" in celebration_html(frame, lambda scene: drawn.append(scene) or "")
    assert [scene for scene in drawn if scene in (icons.STAR, icons.TROPHY)] == prizes
