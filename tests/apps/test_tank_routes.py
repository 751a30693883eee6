"""The solver proves a written tank challenge that can be driven, in steps that keys can ask for."""

import pytest

from robotutor.apps.challenge_file import ChallengeFile, prove_all
from robotutor.errors import InputError
from robotutor.tutor.inputs import Drag, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.work import finished
from tests.support.driving import play

GAP = "wall: 3 0 3.5 2.3 / wall: 3 3.3 3.5 8"  # one tank wide, and in line with no arrow


def written(body):
    lines = f"game: tanks / table: 12 8 / {body}".replace(" / ", "\n")
    return ChallengeFile.parse_snippet(lines)


@pytest.mark.parametrize(
    ("body", "moves"),
    [
        ("wall: 3 0 3.5 2 / red: 1 1, cannon / blue: 11 7 / flag: 5.5 1 / dice: 6 / done: flag", 6),
        (f"{GAP} / red: 1 1.2 / flag: 6 2.8 / dice: 6 / done: flag", 6),
        ("wall: 3 0 3.5 2 / red: 1 1 / blue: 5.5 1 / dice: 6 1 1 / done: ram", 5),
        ("wall: 3 0 3.5 5 / red: 1 1, cannon / blue: 5 4 / dice: 6 6 6 / done: hit", 6),
        ("red: 1 1 / red: 1 7 / flag: 7.3 6 / dice: 6 / done: flag", 6),
    ],
    ids=["round a wall", "through a gap", "ram", "shot", "second tank"],
)
def test_it_is_proved_and_played_with_the_keyboard(body, moves):
    file = written(body)
    assert f"in {moves} moves" in str(finished(prove_all(file))[0])
    challenge = file.entries[0].challenge
    presenter = challenge.open(Context("own-1/it"))
    frame = presenter.frame()
    for given in challenge.solution():
        assert not isinstance(given, Drag)
        if isinstance(given, Tap):  # Enter taps the middle of a spot
            given = Tap(given.spot, *frame.scene.spot(given.spot).centre)
        frame = play(presenter, given)
    assert (frame.solved, frame.stars) == (True, 3)


def test_a_step_by_a_corner_is_told_by_that_corner():
    (entry,) = written(f"{GAP} / red: 1 1.2 / flag: 6 2.8 / dice: 6 / done: flag").entries
    assert "of wall " in str(entry.challenge.attempt().answer()[1])


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("red: 1 1 / flag: 9 1 / dice: 6 / done: flag", "finds no way"),
        ("red: 1 1 / blue: 3 1 / dice: 6 / done: ram", "the dice of the shot or the ram too"),
    ],
)
def test_a_refusal_names_its_cause(body, said):
    with pytest.raises(InputError, match=said):
        finished(prove_all(written(body)))
