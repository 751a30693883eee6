"""The toys show what the rules say, and no input breaks them."""

import random

import pytest

from robotutor import odds
from robotutor.apps import catalogue
from robotutor.course.tanks.art import at
from robotutor.picture.charts import percent
from robotutor.rule import Rule
from robotutor.tutor.frame import Figure, Tone
from robotutor.tutor.inputs import Drag, Press, Tap
from robotutor.tutor.lesson import Context
from tests.support.driving import GAME_CHAPTERS, buttons_of, play

TOYS = [
    lesson_id
    for slug in GAME_CHAPTERS
    if slug in catalogue.parts()["tanks"].modules
    for lesson_id, lesson in catalogue.lessons_of(slug)
    if not lesson.has_stars and lesson.name != "certificate"
]


def opened(lesson_id, seed=1):
    return catalogue.find(lesson_id).open(Context(lesson_id, seed=seed))


def figure_of(frame):
    return next(str(block.scene.text) for block in frame.blocks if isinstance(block, Figure))


def test_the_ramming_toy_rams_and_gives_red_the_next_turn():
    toy = opened("ramming/toy")
    frame = play(toy, *[Tap("blue1", *at((5.2, 2)))] * 3)
    assert "That's a ram" in str(frame.message)
    assert all(tank.armour < 10 for tank in toy.settings[-1].state.tanks)
    play(toy, Press("roll"))
    assert toy.settings[-1].state.decider == "red"


def test_a_toy_names_the_rule_that_refuses_a_tap():
    toy = opened("tank-shooting/toy")
    frame = play(toy, *[Tap("", *at((1.4, 3.9)))] * 2)
    assert (frame.tone, frame.rule) == (Tone.WRONG, Rule.TURN)


def test_the_odds_follow_the_armour():
    toy = opened("ramming/odds")
    assert "a ram is more likely" in str(toy.frame().message)
    frame = play(toy, *[Press("red:less")] * 3, Tap("blue1"))
    assert "a shot is more likely" in str(frame.message)
    assert percent(odds.ram(mine=2, theirs=2)["both"]) in figure_of(frame)


@pytest.mark.parametrize(
    ("inputs", "told", "hits"),
    [
        ([], "in cover", 2),
        ([Drag("wall0", *at((3.9, 2.3)))], "hidden", 0),
        ([Tap("wall0"), *[Press("way270")] * 3], "in full view", 3),
        ([Tap("", *at((2.7, 2.3)))], "close and in full view", 4),
        ([Tap("red2"), Tap("", *at((2.6, 2.3)))], "hidden", 0),
    ],
)
def test_the_sight_toy_answers_drags_taps_and_keys(inputs, told, hits):
    toy = opened("tank-shooting/sight")
    frame = play(toy, *inputs) if inputs else toy.frame()
    assert told in str(frame.message)
    assert figure_of(frame).count("a hit") == hits


def test_a_piece_in_mid_drag_is_shown_but_not_kept():
    toy = opened("tank-shooting/sight")
    assert "hidden" in str(toy.handle(Drag("wall0", *at((3.9, 2.3)), dropped=False)).message)
    assert "in cover" in str(toy.frame().message)


@pytest.mark.parametrize("lesson_id", TOYS)
def test_no_input_breaks_a_toy_and_it_can_always_start_again(lesson_id):
    toy, chance = opened(lesson_id), random.Random(lesson_id)
    first = frame = toy.frame()
    assert opened(lesson_id, seed=2).frame().scene.pieces == first.scene.pieces
    buttons = ["nonsense", "field:do:roll-6", "field:do:fire-9-green7", "field:charge"]
    for _input in range(150):
        buttons += [key for key in buttons_of(frame) if key not in ("restart", *buttons)]
        spot = chance.choice([*(spot.key for spot in frame.scene.spots), "", "red1"])
        x, y = (
            chance.choice([chance.uniform(0, 700)] * 9 + [-1e12, float("nan")]) for _axis in "xy"
        )
        inputs = [
            Tap(spot, x, y),
            Drag(spot, x, y, chance.random() < 0.7),
            Press(chance.choice(buttons)),
        ]
        frame = toy.handle(chance.choice(inputs))
        assert str(frame.message)
    assert str(toy.handle(Press("restart")).scene.text) == str(first.scene.text)
