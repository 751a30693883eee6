"""The RoboQuest playfield: taps to actions and back, pictures, words and refusals."""

import random

import pytest

from robotutor import roboquest as rq
from robotutor.course.roboquest import art
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.errors import InputError, Refusal
from robotutor.game import DICE, Move
from robotutor.i18n import speaking
from robotutor.tutor.inputs import Drag, Press, Tap

CROWDED = """base-red  tesla-red  cannon2     teleport
             reactor   mine       turret3x2   rocket3
             jetpack3  factory3   bunker      reactor
             teleport  tank4x2    tesla-blue  base-blue"""


def random_moves(seed, most=500):
    chance = random.Random(seed)
    state = rq.start(rq.Board.parse(CROWDED))._replace(ore=("b2", "c1", "c3", "d2"))
    for _move in range(most):
        if state.decider is None:
            return
        move = Move.made(state, chance.choice(state.actions()))
        yield move
        state = move.after


@pytest.fixture(scope="module")
def games():
    return [list(random_moves(seed)) for seed in range(4)]


def keys(scene):
    return [piece.key for piece in scene.pieces]


def buttons(field, state):
    return [button.key for row in field.controls(state) for button in row.buttons]


@pytest.mark.parametrize("whole_game", [False, True])
def test_every_legal_action_can_be_asked_for_with_what_is_on_the_screen(games, whole_game):
    asked = set()
    for move in (move for game in games for move in game if move.before.decider != DICE):
        field = RoboQuestField(find_walk=whole_game, show_choices=whole_game)
        state, read = move.before, []
        for given in field.inputs_for(state, move.action):
            assert isinstance(given, Tap) or given.button in buttons(field, state)
            read += field.read(state, given)
        assert read == [move.action]
        assert field.parse_action(str(move.action)) == move.action
        asked.add(type(move.action))
    assert asked == set(rq.Action.__args__) - {rq.Roll}


def test_a_game_is_drawn_at_one_size_and_acted_out(games):
    field, sizes = RoboQuestField(find_walk=True, show_choices=True), set()
    for index, move in enumerate(games[0]):
        past = games[0][:index]
        beats = field.animate(move, past)
        assert beats or not isinstance(move.action, rq.Roll | rq.Step | rq.Fly)
        for scene in (field.draw(move.before, past), *(beat.scene for beat in beats)):
            sizes.add((scene.width, scene.height))
            assert len(set(keys(scene))) == len(scene.pieces)
    assert len(sizes) == 1


def test_everything_that_happens_is_told_in_both_languages(games):
    field = RoboQuestField()
    silent = {rq.Happening.STEPPED, rq.Happening.TURN_ENDED}
    for move in (move for game in games for move in game):
        story = field.narrate([move])
        assert (story is None) == all(event.kind in silent for event in move.events)
        for words in (story, field.prompt(move.after), field.describe(move.before, move.action)):
            with speaking("en"):
                english = str(words)
            with speaking("ru"):
                assert words is None or (str(words) != english and "None" not in english)


def test_a_tap_on_a_destination_finds_the_walk_that_avoids_the_reactor():
    state = rq.setup(". reactor\n. mine", red="a1, ore", roll=2)
    walk = RoboQuestField(find_walk=True).read(state, Tap("b2"))
    assert walk == (rq.Step("a2"), rq.Step("b2"))


def test_a_drop_is_a_tap_on_the_cell_under_it():
    state, field = rq.setup(". .", red="a1", roll=1), RoboQuestField()
    assert field.read(state, Drag("a1", *art.centre("b1"))) == (rq.Step("b1"),)
    assert field.read(state, Drag("a1", *art.centre("b1"), dropped=False)) == ()


@pytest.mark.parametrize("given", [Tap(""), Tap("z9"), Tap("a1"), Press("field:dance")])
def test_an_input_that_means_nothing_is_answered_but_breaks_no_rule(given):
    with pytest.raises(InputError) as caught:
        RoboQuestField().read(rq.setup("base-red .", roll=1), given)
    assert not isinstance(caught.value, Refusal)


def test_a_tap_on_your_own_robot_acts_only_when_there_is_no_choice():
    field = RoboQuestField()
    assert field.read(rq.setup("mine .", red="a1", stopped=True), Tap("a1")) == (rq.Mine(),)
    with pytest.raises(InputError):
        field.read(rq.setup("mine .", red="a1", blue="b1", stopped=True), Tap("a1"))


@pytest.mark.parametrize(
    ("tile", "blue", "shot"),
    [(".", "b1", rq.Shoot()), ("cannon2", "c1", rq.Fire()), ("rocket2", "b1", rq.Shoot())],
)
def test_a_tap_on_the_enemy_uses_the_weapon_that_reaches(tile, blue, shot):
    state = rq.setup(f"{tile} . .", red="a1", blue=blue, stopped=True)
    assert RoboQuestField().read(state, Tap(blue)) == (shot,)


def test_a_challenge_offers_a_shot_that_is_out_of_range_but_a_game_does_not():
    state = rq.setup(". . .", red="a1", blue="c1", stopped=True)
    assert buttons(RoboQuestField(), state) == ["field:shoot", "field:end turn"]
    assert buttons(RoboQuestField(show_choices=True), state) == ["field:end turn"]


@pytest.mark.parametrize(
    ("state", "cell", "allowed"),
    [
        (rq.setup(". rock\n. .", red="a1", roll=1), "b1", "mark:a2:option"),
        (rq.setup(". . .", red="a1", blue="c1", stopped=True), "c1", "mark:b1:zone"),
        (rq.setup("cannon2 . . .", red="a1", blue="d1", stopped=True), "d1", "mark:c1:zone"),
        (rq.setup("jetpack2 . . .", red="a1", stopped=True), "d1", "mark:c1:option"),
    ],
)
def test_a_refusal_is_drawn_beside_what_was_allowed(state, cell, allowed):
    field = RoboQuestField()
    with pytest.raises(Refusal) as caught:
        state.after(*field.read(state, Tap(cell)))
    shown = keys(field.show_refusal(field.draw(state), state, caught.value))
    assert {f"mark:{cell}:wrong", allowed} <= set(shown)


def test_the_trail_and_the_dice_last_until_the_next_roll():
    field, start = RoboQuestField(), rq.setup(". mine .", red="a1")
    moves = field.played(start, "roll 1; step b1; mine; roll 2; roll 1")
    finished = keys(field.draw(moves[-2].after, moves[:-1]))
    assert {"mark:a1:trail", "die:0", "die:1"} <= set(finished)
    afresh = keys(field.draw(moves[-1].after, moves))
    assert set(finished) - set(afresh) >= {"mark:a1:trail", "die:1"}
    assert {"die:0", "step:0"} <= set(afresh)


def test_a_zapped_robot_is_seen_on_the_tesla_before_it_flies_home():
    move = Move.made(rq.setup("base-red . tesla-blue", red="b1", roll=1), rq.Step("c1"))
    beats = RoboQuestField().animate(move, ())
    robots = [piece for beat in beats for piece in beat.scene.pieces if piece.key == "robot:red"]
    assert [beats[0].scene.spot_at(robot.x, robot.y).key for robot in robots] == ["c1", "c1", "a1"]
