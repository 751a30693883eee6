"""The table answers fingers and keys as a child would expect, and covers a whole match."""

import math
import random
from itertools import product

import pytest

from robotutor import InputError, Refusal, dice, tanks
from robotutor.apps import catalogue
from robotutor.bots.tanks import rookie
from robotutor.course.tanks.art import at
from robotutor.course.tanks.playfield import Flag, TankField
from robotutor.course.tanks.playfield.steering import WAYS
from robotutor.game import DICE, Move
from robotutor.picture.scene import Effect, MarkStyle
from robotutor.tanks import Drive, Fire, Pick, position, tank
from robotutor.tutor.inputs import Drag, Press, Tap
from robotutor.tutor.lesson import Context
from tests.support.driving import play

PHONE_BOARD = 330  # pixels, on a screen 360 wide
DUEL = position(red=tank(2, 3, "cannon"), blue=[tank(7, 3), tank(2, 5.4)], roll=3)


def finger(field, state, point):
    """A tap as a host sends it: on whatever spot lies under the point."""
    x, y = at(point)
    spot = field.draw(state).spot_at(x, y)
    return Tap(spot.key if spot else "", x, y)


def keys_of(scene):
    return [piece.key for piece in scene.pieces]


def button_keys(field, state):
    return [button.key for row in field.controls(state) for button in row.buttons if button.enabled]


@pytest.mark.parametrize(
    ("point", "step"),
    [
        ((5, 3), Drive(1, 0)),  # far away: one step that way
        ((3.2, 3.2), Drive(1, 0)),  # near an arrow: exactly its way
        ((2.6, 3), Drive(0.6, 0)),  # well short of it: a short step
        ((2.55, 3.02), None),  # just off the hull: still the tank
    ],
)
def test_a_tap_on_the_table_is_one_forgiving_step(point, step):
    field = TankField()
    if step:
        assert field.read(DUEL, finger(field, DUEL, point)) == (step,)
    else:
        with pytest.raises(InputError, match="your tank"):
            field.read(DUEL, Tap("red1", *at(point)))


@pytest.mark.parametrize("table", tanks.TABLES.values(), ids=tanks.TABLES)
def test_on_a_phone_every_arrow_is_as_big_as_a_finger(table):
    battle = position(size=(table.width, table.height), red=tank(4, 3), roll=3)
    scene = TankField().draw(battle)
    for way in WAYS:
        spot = scene.spot(way.key)
        assert min(spot.width, spot.height) * PHONE_BOARD / scene.width >= 44
        for right, down in product((0.01, 0.99), repeat=2):
            assert scene.spot_at(spot.x + right * spot.width, spot.y + down * spot.height) == spot


def test_an_arrow_is_on_the_table_and_steps_its_own_way_wherever_the_tank_is():
    chance = random.Random(1)
    for _place in range(200):
        x, y = (chance.choice([0.5, 7.5]) + chance.uniform(0, 1) for _axis in "xy")
        battle, field = position(size=(9, 9), red=tank(x, y), roll=3), TankField()
        scene = field.draw(battle)
        for step, (tap,) in field.driver.offered_steps(battle):
            spot = scene.spot(tap.spot)
            assert min(spot.x, spot.y) >= 0
            assert max(spot.x + spot.width, spot.y + spot.height) <= scene.width + 0.001
            assert scene.spot_at(tap.x, tap.y) == scene.spot_at(*spot.centre) == spot
            assert field.read(battle, Tap(spot.key, *spot.centre)) == (step,)


def test_a_tap_that_falls_a_little_short_is_a_whole_step():
    field = TankField()
    (step,) = field.read(DUEL, finger(field, DUEL, (2.8, 3.35)))
    assert math.hypot(step.across, step.down) == pytest.approx(1, abs=0.002)


@pytest.mark.parametrize(
    ("drop", "steps"),
    [
        ((3.5, 3), (Drive(1, 0), Drive(0.5, 0))),
        ((8.5, 3), (Drive(1, 0),) * 3),  # the roll runs out
        ((2, 5.9), (Drive(0, 1),) * 2),  # a ram stops it
    ],
)
def test_a_drag_takes_as_many_steps_as_it_needs(drop, steps):
    assert TankField().read(DUEL, Drag("red1", *at(drop))) == steps
    assert TankField().read(DUEL, Drag("red1", *at(drop), dropped=False)) == ()


@pytest.mark.parametrize("drop", [(3.6, 2), (3.9, 2), (3.7, 2.3), (3.3, 1.8)])
def test_a_drop_on_a_flag_spends_no_step_once_the_flag_is_covered(drop):
    lesson = catalogue.find("driving/stop-early").open(Context("driving/stop-early"))
    assert play(lesson, Drag("red1", *at(drop)), Press("field:do:end")).stars == 3


def test_a_drag_past_a_flag_does_not_stop_on_it():
    assert len(TankField([Flag(3, 3)]).read(DUEL, Drag("red1", *at((4.5, 3))))) == 3


def test_a_tap_on_an_enemy_aims_and_never_rams_by_accident():
    field = TankField()
    assert "field:do:fire-1-blue2" in button_keys(field, DUEL)
    assert field.read(DUEL, finger(field, DUEL, (7, 3))) == ()
    assert "Blue tank 1 is in full view" in str(field.prompt(DUEL))
    assert field.read(DUEL, Press(button_keys(field, DUEL)[0])) == (Fire(0, "blue1"),)


def test_an_aim_ends_with_a_turn_that_ends_by_itself():
    field = TankField()
    field.read(DUEL, finger(field, DUEL, (7, 3)))
    own_turn = field.played(DUEL, "drive 0 -1")
    field.acted_out(own_turn, [])
    assert field.driver.target(own_turn[0].after) == "blue1"
    # Nobody taps “End the turn” here: the game does it, as it does for a bot.
    moves = field.played(own_turn[0].after, "end; pick blue1; roll 1; end; roll 3")
    field.acted_out(moves, own_turn)
    assert "field:do:fire-1-blue2" in button_keys(field, moves[-1].after)


def test_the_half_step_lasts_for_one_step():
    field, arrow = TankField(), Tap("way180", *at((1, 3)))
    field.read(DUEL, Press("field:half"))
    assert [field.read(DUEL, arrow), field.read(DUEL, arrow)] == [
        (Drive(-0.5, 0),),
        (Drive(-1, 0),),
    ]


def test_a_tap_at_the_wrong_moment_says_what_to_do():
    choosing = position(red=[tank(1, 1), tank(1, 3)], blue=tank(7, 3))
    with pytest.raises(InputError, match="tap the tank you want to use"):
        TankField().read(choosing, Tap("", *at((4, 4))))


@pytest.mark.parametrize(
    ("battle", "action", "shown"),
    [
        (
            position(red=tank(2, 3, "cannon"), blue=tank(7, 3), walls=[(4, 1, 5, 5)], roll=1),
            Fire(0, "blue1"),
            "view:red1:blue1",
        ),
        (
            position(red=tank(2, 3, "cannon"), blue=tank(3, 3), roll=1),
            Fire(0, "blue1"),
            "touch:blue1",
        ),
        (DUEL, Drive(2, 0), "reach"),
        (DUEL, Pick("blue1"), "mark:red1:wrong"),
    ],
)
def test_a_refusal_is_drawn_on_the_table(battle, action, shown):
    field = TankField(steering=False)
    with pytest.raises(Refusal) as refused:
        battle.apply(action)
    assert shown not in keys_of(field.draw(battle))
    assert shown in keys_of(field.show_refusal(field.draw(battle), battle, refused.value))


def test_a_ram_is_told_and_acted_out():
    field = TankField()
    start = position(red=tank(2, 3), blue=tank(3.5, 3, armour=2), roll=1)
    moves = field.played(start, "drive 1 0; roll 1; roll 5")
    assert str(field.narrate(moves)) == (
        "Bang! That's a ram. Red tank 1 rolls 1 and takes 1 damage. Blue tank 1 rolls 5 and takes "
        "5 damage. Blue tank 1 is knocked out! Red wins the battle."
    )
    beats = [
        beat for index, move in enumerate(moves) for beat in field.animate(move, moves[:index])
    ]
    effects = {(piece.key, piece.effect) for beat in beats for piece in beat.scene.pieces}
    assert {
        ("tank:blue1", Effect.SHAKE),
        ("die1", Effect.TUMBLE),
        ("boom:blue1", Effect.POP),
    } <= effects
    assert str(field.draw(moves[-1].after, moves).text) == str(moves[-1].after)


def test_a_flag_stays_ticked_once_it_is_driven_over():
    field = TankField([Flag(3, 3)])
    moves = field.played(DUEL, "drive 1 0; drive 1 0")
    assert "flag:taken" not in keys_of(field.draw(DUEL))
    assert "flag:taken" in keys_of(field.draw(moves[-1].after, moves))


def test_every_step_that_the_solver_tries_can_be_taken_by_keyboard():
    flags = [Flag(4, 1)]
    for action in TankField(flags).candidates(DUEL):
        field, asked = TankField(flags), ()
        for given in field.inputs_for(DUEL, action):
            if isinstance(given, Tap):
                given = Tap(given.spot, *field.draw(DUEL).spot(given.spot).centre)
            else:
                assert given.button in button_keys(field, DUEL)
            asked += field.read(DUEL, given)
        assert asked == (action,)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_whole_match_is_played_through_the_field(players):
    armies = [tanks.army(["rocket rack", "locator"], ["cannon"])] * players
    state, field, past = tanks.new_match(armies, wins=2 if players == 2 else 1), TankField(), []
    rolls, chance = dice.seeded(players), random.Random(players)
    size = field.draw(state).width, field.draw(state).height
    while state.decider:
        if state.decider == DICE:
            action = next(rolls)
        else:
            action = rookie(state) if chance.random() < 0.9 else chance.choice(state.actions())
            asked = ()
            for given in field.inputs_for(state, action):
                assert not isinstance(given, Press) or given.button in button_keys(field, state)
                asked += field.read(state, given)
            assert asked == (action,)
        move = Move.made(state, action)
        scene = field.point_out(field.draw(state, past), state, action, MarkStyle.HINT)
        for shown in (scene, *(beat.scene for beat in field.animate(move, past))):
            assert (shown.width, shown.height) == size
            assert len(set(keys_of(shown))) == len(shown.pieces)
        said = [field.prompt(state), field.describe(state, action), field.narrate([move]) or "-"]
        assert all(str(words) and "{" not in str(words) for words in said)
        state, past = move.after, [*past[-40:], move]
    assert state.winner
