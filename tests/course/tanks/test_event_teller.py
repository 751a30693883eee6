"""The sentences and positions with which ``step_through`` tells a tank's turn."""

import pytest

from robotutor import step_through, tanks
from robotutor.course.tanks.event_teller import TankTeller
from robotutor.game import Move


def told(start, script):
    return str(step_through(start, script)).split("\n\n")[0].split("\n")


def test_a_short_step_is_told_as_one():
    start = tanks.position(red=tanks.tank(1, 1), roll=2)
    assert told(start, "drive 0.6 0.8; drive 0.5 0") == [
        "1. Red tank 1 drives 1 step. (T4)",
        "2. Red tank 1 takes a short step. It counts as a whole one. (T4)",
    ]


@pytest.mark.parametrize(
    ("across", "walls", "face", "words"),
    [
        (2.5, [], 3, "The die shows 3. With +1 that makes 4: a hit!"),
        (6, [(3, 3, 4, 6)], 4, "The die shows 4. With −1 that makes 3: a miss."),
        (6, [], 4, "The die shows 4: a hit!"),
    ],
)
def test_a_die_is_told_with_its_modifier(across, walls, face, words):
    red, blue = tanks.tank(1, 3, "cannon"), tanks.tank(across, 3)
    start = tanks.position(red=red, blue=blue, walls=walls, roll=1)
    assert told(start, f"fire 1 blue1; roll {face}")[-1] == f"2. {words} (T6)"


def test_a_trophy_is_mounted_before_the_next_battle_is_shown():
    red, blue = tanks.tank(2, 3, "light gun"), tanks.tank(6, 3, "cannon", armour=1)
    match = tanks.match_from(tanks.position(red=red, blue=blue, roll=1))
    for action in (tanks.Fire(0, "blue1"), tanks.Roll(6), tanks.Take(0, "blue1")):
        match, _events = match.apply(action)
    moments = TankTeller().moments(Move.made(match, tanks.Mount("red1")))
    mounted, begun = (moment.move.after.battle for moment in moments)
    assert [(tank.at, tank.dice) for tank in mounted.tanks] == [((2, 3), 3)]
    assert len(begun.tanks) == 2
