"""``challenge``: written in a cell, played there, and saved as a file."""

import pytest

from robotutor import InputError, challenge, roboquest
from robotutor.apps.challenge_file import ChallengeFile
from robotutor.tutor.inputs import Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from tests.support.driving import play

WALK = """
    board:
      . . mine
    red: a1
    dice: 2
    done: stop on c1
"""
RAM = "challenge: Bump\ngame: tanks\nred: 1 1\nblue: 3 1\ndice: 2 1 1\ndone: ram"


@pytest.mark.parametrize("text", [WALK, RAM, f"robotutor challenges 1\n{RAM}"])
def test_it_is_played_with_hints_and_stars_and_hands_over_its_file(text):
    shown, context = challenge(text), Context("own-cell/x")
    presenter = shown.lesson.open(context)
    file = ChallengeFile.parse(presenter.handle(Press("save")).download.content)
    assert play(presenter, Press("hint")).rule
    assert play(presenter, *file.entries[0].challenge.solution()).solved
    assert Tracker(context.store).stars("own-cell/x") == 3


def test_a_board_from_python_goes_into_the_file(tmp_path):
    board = roboquest.Board.parse(". rock\n. mine")
    challenge("red: a1\ndice: 2\ndone: stop on b2", board).save(tmp_path / "a.txt")
    assert ChallengeFile.load(tmp_path / "a.txt").entries[0].challenge.position.board == board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WALK.replace("dice: 2", "dice: 1"), "no way"),
        (WALK.replace("dice", "dise"), "Line 5"),
        (f"{RAM}\n{RAM}", "one challenge in each cell"),
        ("", "no challenge here"),
        (3, "between three quotes"),
    ],
)
def test_a_bad_one_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        challenge(text)


def test_saving_gathers_challenges_and_replaces_one_that_was_changed(tmp_path):
    path = tmp_path / "понедельник.txt"
    for text in (RAM, WALK, WALK, RAM.replace("3 1", "2.5 1")):
        challenge(text).save(path)
    first, second = ChallengeFile.load(path).entries
    assert (first.title, second.title) == ("Bump", "")
    assert "2.5 1" in first.text


@pytest.mark.parametrize("content", ["my notes", f"robotutor challenges 1\n# mine\n{RAM}\n"])
def test_saving_never_writes_over_other_work(content, tmp_path):
    path = tmp_path / "monday.txt"
    path.write_text(content, encoding="utf-8")
    with pytest.raises(InputError, match="other work"):
        challenge(WALK).save(path)
    assert path.read_text(encoding="utf-8") == content


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"a\.txt.* could not be saved"):
        challenge(WALK).save(tmp_path / "nowhere" / "a.txt")


def test_jupyter_shows_the_cause_under_the_users_own_line_alone():
    with pytest.raises(InputError) as caught:
        exec("challenge(text)", {"__name__": "__main__", "challenge": challenge, "text": ""})
    place, said = caught.value._render_traceback_()
    assert place.startswith("---> 1:")
    assert said == f"InputError: {caught.value}"
