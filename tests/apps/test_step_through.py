"""``step_through``, through its presenter."""

import random

import pytest

from robotutor import InputError, roboquest, step_through, tanks
from robotutor.game import Move
from robotutor.tanks.match import battle_of
from robotutor.tutor.frame import Tone
from robotutor.tutor.game import game_of
from robotutor.tutor.inputs import Press, Slide, Tick
from robotutor.tutor.lesson import Context

BOARD = roboquest.Board.parse(". . mine")
RAM = tanks.position(red=tanks.tank(2, 2, armour=4), blue=tanks.tank(3.5, 2, armour=3))


def opened(state, *actions):
    return step_through(state, *actions).lesson.open(Context("cell"))


def random_moves(state, count, seed):
    chance, moves = random.Random(seed), []
    while state.decider and len(moves) < count:
        moves.append(Move.made(state, chance.choice(state.actions())))
        state = moves[-1].after
    return moves


def test_a_ram_goes_forward_and_back_and_the_board_keeps_pace_with_the_words():
    steps = opened(RAM, 1, tanks.Drive(1, 0), 2, "roll 5")
    frames = [steps.frame(), *(steps.handle(Press("next")) for _step in range(9))]
    told = [(str(frame.message), frame.rule) for frame in frames[3:]]
    assert told == [
        ("Bang! That's a ram.", "T11"),
        ("Red tank 1 rolls 2 for the ram.", "T11"),
        ("Blue tank 1 rolls 5 for the ram.", "T11"),
        ("Red tank 1 has 2 boxes left.", "T10"),
        ("Blue tank 1 has no boxes left.", "T10"),
        ("Blue tank 1 is knocked out!", "T10"),
        ("Red wins the battle.", "T13"),
    ]
    assert "red tank 1, armour 4" in str(frames[5].scene.name)
    assert "red tank 1, armour 2" in str(frames[6].scene.name)
    assert "blue tank 1, armour 3" in str(frames[6].scene.name)
    assert steps.handle(Press("next")).scene == frames[9].scene
    assert steps.handle(Press("back")).scene == frames[8].scene
    assert steps.handle(Slide("step", 3)).scene == frames[3].scene
    assert steps.handle(Press("first")) == frames[0]


def test_play_runs_to_the_end_and_any_other_control_stops_it():
    steps = opened(roboquest.setup(BOARD, red="a1"), 2, "step b1; step c1")
    frame, seen = steps.handle(Press("play")), []
    while frame.pause:
        seen.append(frame.blocks[0].value)
        frame = steps.handle(Tick())
    assert [*seen, frame.blocks[0].value] == [1, 2, 3, 4]
    assert steps.handle(Press("play")).blocks[0].value == 0
    assert not steps.handle(Slide("step", 2)).pause
    assert steps.handle(Tick()).blocks[0].value == 2


def test_an_illegal_action_ends_it_with_the_refusal_drawn():
    steps = opened(roboquest.setup(BOARD, red="a1"), 2, "step b1", "step a1", "step c1")
    last = steps.handle(Slide("step", 99))
    assert (last.blocks[0].value, last.rule, last.tone) == (3, "R5", Tone.WRONG)
    assert "mark:a1:wrong" in {piece.key for piece in last.scene.pieces}


@pytest.mark.parametrize(
    ("state", "action", "cause"),
    [
        (BOARD, 1, "Give “state” a position"),
        (RAM, 7, "1 to 6"),
        (RAM, True, "1 to 6"),
        (RAM, "jump", "jump"),
        (RAM, None, "None"),
        (RAM, roboquest.EndTurn(), "this game's rolls and actions"),
    ],
)
def test_a_wrong_call_names_its_cause(state, action, cause):
    with pytest.raises(InputError, match=cause):
        step_through(state, action)


def pieces_of(state):
    if isinstance(state, roboquest.State):
        return state.red, state.blue, state.ore
    return battle_of(state).tanks


def starts():
    crowded = roboquest.Board.parse(
        "base-red mine cannon2 reactor\nteleport jetpack2 rocket3 tesla-blue\n"
        "factory3 turret3x2 teleport base-blue"
    )
    near = tanks.position(
        size=(4, 3),
        red=[tanks.tank(1, 1, "cannon", "locator"), tanks.tank(1, 2.2, "cannon")],
        blue=tanks.tank(2.5, 1.5, "cannon"),
    )
    return [roboquest.setup(crowded, red="a1, ore", blue="d3, ore"), near, tanks.match_from(near)]


@pytest.mark.parametrize("index", range(3))
def test_every_event_of_a_random_game_is_told_with_its_rule_and_adds_up(index, language):
    state = starts()[index]
    teller, moves = game_of(state).event_teller(), random_moves(state, 500, language)
    commands = set()
    for count, move in enumerate(moves):
        moments = list(teller.moments(move))
        assert [each.rule for each in moments[: len(move.events)]] == [e.rule for e in move.events]
        assert all(each.rule and "{" not in str(each.sentence) for each in moments)
        command = teller.field.describe(move.before, move.action)
        commands |= {str(command) for each in moments if each.sentence == command}
        if len(moments) > 1:
            assert pieces_of(teller.position_after(move)) == pieces_of(move.after)
            assert all(teller.draw(each, moves[:count][-8:]).pieces for each in moments)
    assert commands == set()


@pytest.mark.parametrize("state", [roboquest.setup(BOARD, red="a1", roll=1), RAM], ids=type)
def test_any_refusal_can_be_drawn(state):
    moves = random_moves(state, 30, 0)
    words = {"roll 3", "end", "step z9", "fly a1", "fire", "mine", "pick blue1", "drive 9 9"}
    words |= {"fire 7 green3", "reroll 5", "keep", "take 1 red1", "mount blue2", "repair free arm"}
    refused = 0
    for position in [move.after for move in moves]:
        for action in sorted(words):
            try:
                steps = opened(position, action)
            except InputError:
                continue  # the other game's
            refused += steps.handle(Slide("step", 99)).tone is Tone.WRONG
    assert refused > len(moves)
