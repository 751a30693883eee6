"""A challenge file reads the same however it was saved, and says what is wrong and where."""

import csv
import io
import re

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotutor.apps.challenge_file import HEADING, ChallengeFile, proof, prove_all
from robotutor.errors import InputError
from robotutor.roboquest import Board
from robotutor.tutor.inputs import Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.rolling import ROLL
from robotutor.tutor.work import finished
from tests.support.driving import play
from tests.support.paths import ROOT, SAMPLES
from tests.support.replies import check_replies
from tools.replies.wrong_answers import Coverage, wrong_replies

SAMPLE = SAMPLES / "challenges-1.txt"

GOAL = 'Видишь, там шахта; встань на "неё": ну же!'
TYPED = f"""{HEADING}
title: Кружок
challenge: Путь
goal: {GOAL}
board:
  rock  .     .
  .     .     .
  .     mine  base-red
red: a3
dice: 3 5
done: stop on b3, then get ore
teaches: R4, R5
"""
SHEET = [
    [HEADING],
    ["title", "Кружок"],
    [],
    ["challenge", "Путь"],
    ["goal", GOAL],
    ["board", "rock"],
    [],
    ["", "", "mine", "base-red"],
    ["red", "a3"],
    ["dice", 3, 5],
    ["done", "stop on b3", "get ore"],
    ["teaches", "R4", "R5", "", "", ""],
]
RUSSIAN = [
    ["Robotutor задания", 1],
    ["Название:", "Кружок"],
    ["ЗАДАНИЕ", "Путь"],
    ["Цель", GOAL],
    ["Поле"],
    ["", "Скала", ".", "."],
    ["", ".", ".", "."],
    ["", ".", "шахта", "красная база"],
    ["Красный", "А3"],
    ["Кубики", "3; 5"],
    ["Готово", "Встать на B3 и добыть руду."],
    ["Правила", "r4 r5"],
]
LABELLED = [
    *SHEET[:5],
    ["board", "a", "b", "c"],
    [1, "rock"],
    [2],
    [3, "", "mine", "base-red"],
    *SHEET[8:],
]
SHEETS = {
    "plain": SHEET,
    "russian": RUSSIAN,
    "board with labels": LABELLED,
    "title above": [["Мои задания, осень"], [], ["key", "value"], *SHEET],
    "margin": [["", *row] for row in SHEET],
    "labels all round": [["", *"ABCDEF"], *([number, *row] for number, row in enumerate(SHEET, 1))],
    "typed, then pasted in a column": [[line] for line in TYPED.splitlines()],
    "typed, then opened as CSV": [line.split(",") for line in TYPED.splitlines()],
}


def as_csv(rows, separator=","):
    text, width = io.StringIO(), max(map(len, rows))
    padded = ([*row, *[""] * (width - len(row))] for row in rows)
    csv.writer(text, delimiter=separator).writerows(padded)
    return text.getvalue()


def as_xlsx(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    book.save(saved)
    return saved.getvalue()


def one(body, own=None):
    return ChallengeFile.parse(f"{HEADING}\nchallenge:\n" + body.replace(" / ", "\n"), own)


def complaint(content):
    with pytest.raises(InputError) as caught:
        finished(prove_all(ChallengeFile.parse(content)))
    return str(caught.value)


def test_the_sample_is_proved_and_played_for_three_stars(language):
    file = ChallengeFile.load(SAMPLE)
    assert (file.title, len(finished(prove_all(file)))) == ("Monday club", 4)
    assert ChallengeFile.parse(str(file)) == file
    for entry in file.entries:
        frame = play(entry.challenge.open(Context("own-1/it")), *entry.challenge.solution())
        assert (frame.solved, frame.stars) == (True, 3)


@pytest.mark.parametrize(
    "page", ["docs/reference/challenges.md", "book/en/teachers.md", "book/ru/teachers.md"]
)
def test_the_example_that_teachers_copy_is_the_samples_first(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    (entry,) = ChallengeFile.parse(re.findall("```text\n(.*?)```", text, re.DOTALL)[0]).entries
    assert entry.challenge.name == ChallengeFile.load(SAMPLE).entries[0].challenge.name


def test_names_by_which_stars_are_kept_never_change():
    names = [entry.challenge.name for entry in ChallengeFile.load(SAMPLE).entries]
    assert names == ["4702b8e7", "417f3446", "9fab08c3", "47799e72"]
    reworded = SAMPLE.read_text(encoding="utf-8").replace("Find a way", "Go!")
    assert ChallengeFile.parse(reworded).entries[0].challenge.name == names[0]


def test_the_typed_form_means_what_it_says():
    challenge = ChallengeFile.parse(TYPED).entries[0].challenge
    assert (challenge.goal, challenge.task.dice, challenge.teaches) == (GOAL, (3, 5), ["R4", "R5"])
    assert challenge.position.board == Board.parse("rock . .\n. . .\n. mine base-red")


@pytest.mark.parametrize("name", SHEETS)
def test_every_sheet_reads_as_the_typed_file(name):
    clean, rows = ChallengeFile.parse(TYPED), SHEETS[name]
    assert ChallengeFile.load(as_xlsx(rows)) == clean
    for separator, encoding in ((",", "utf-8-sig"), (";", "cp1251"), ("\t", "utf-16")):
        assert ChallengeFile.load(as_csv(rows, separator).encode(encoding)) == clean, separator


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1251"])
def test_notepad(encoding):
    text = "Мои задания\n\n# remark\n" + TYPED.replace("dice:", "DICE :").replace(" ну", "\n  ну")
    saved = text.replace("\n", " \r\n").encode(encoding)
    assert ChallengeFile.load(saved) == ChallengeFile.parse(TYPED)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("dice:", "dise:", "Line 10: “dise” is not known here. Did you mean “dice”?"),
        ("red:", "rde:", "Line 9: “rde” is not known here. Did you mean “red”?"),
        ("get ore", "get or e", "Line 11: “get” is not known here. Did you mean “get ore”?"),
        ("stop on", "stp on", "Did you mean “stop on”?"),
        ("stop on b3", "stop on", "Line 11: “stop on” should look like “stop on b2”."),
        ("on b3", "on d9", "Line 11: There is no cell d9."),
        ("mine ", "mien ", "Cell b3, line 8: There is no kind of cell called “mien”. Did you"),
        ("red: a3", "red: a1", "Line 9: Nothing can stand on a1"),
        ("3 5", "3 7", "Line 10: A roll is a whole number from 1 to 6, not 7."),
        ("3 5", "35", "not 35"),
        ("3 5", "1 " * 21, "Line 10: A challenge has 20 dice at most."),
        ("3 5", "3 2", "Line 3: The solver finds no way"),
        ("3 5", "3 5\ndice: 1", "Line 11: “dice” is given twice."),
        ("dice:", "dice", "Line 10: “dice 3 5” needs a key and a colon"),
        ("dice: 3 5", "wall: 1", "Line 10: “wall” is for Tank Battle. Add the line “game: tanks”"),
        ("dice: 3 5", "game: roboquest\nwall: 1", "Line 11: “wall” does not belong"),
        ("R5", "T5", "Line 12: “T5” is not known here."),
        ("done:", "#", "Line 3: This challenge needs a line such as “done: stop on b2”."),
        ("challenge: Путь", "", "There is no challenge here."),
        ("title:", "dice:", "Line 2: Put a “challenge:” line above “dice”."),
        ("Кружок", "я" * 81, "Line 2: This is too long."),
        ("challenges 1", "challenges 2", "Line 1: This file is from a newer robotutor (format 2)"),
        (HEADING, "", "Line 1: A challenge file begins with"),
        ("R5\n", "R5\n" + "challenge:\n" * 40, "Line 52: A file holds 40 challenges at most."),
        ("R5\n", "R5\n" + "#\n" * 2000, "too big"),
        ("R5\n", "#" * 10**6, "too big"),
        ("stop on b3", "__import__('os').getcwd()", "is not known here"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_place(old, new, said):
    assert said in complaint(TYPED.replace(old, new))


def test_emoji_stay_whole_and_invisible_marks_go():
    assert ChallengeFile.parse(TYPED.replace("Кружок", "\u202e👨\u200d🎨")).title == "👨\u200d🎨"


def test_a_fault_in_a_sheet_names_its_cell():
    assert "Line 10, cell a10: “dise”" in complaint(as_csv(SHEET).replace("dice", "dise"))
    assert "Line 9, cell b9: There is no cell z3" in complaint(as_csv(SHEET).replace("a3", "z3"))
    crammed = [*SHEET[:5], ["board", ". .\n. mine"], *SHEET[8:]]
    assert "a cell of its own" in complaint(as_xlsx(crammed))


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("board: . teleport rock teleport / red: a1 / dice: 2 / done: teleport", "2 moves"),
        ("board: jetpack2 rock . / red: a1 / turn: stopped / done: fly, stop on c1", "1 move"),
        ("board: . . . / red: a1 / blue: c1 / dice: 1 4 / done: hit", "2 moves"),
        ("board: . . . / red: a1 / blue: c1 / turn: blue / dice: 1 4 / done: hit", "2 moves"),
        ("board: . base-blue / red: a1 / ore: b1 / dice: 1 / done: steal ore", "2 moves"),
        ("board: . base-red / red: a1, ore / ore: b1 / dice: 4 / done: win", "1 move"),
        ("board: . base-red / red: a1, no arms / dice: 1 / done: repair", "2 moves"),
        ("board: base-red / red: off the board / done: repair", "1 move"),
        ("board: . turret6x1 / red: a1 / dice: 1 1 6 / done: damage", "1 move"),
        ("board: . tesla-blue / red: a1 / dice: 1 / done: tesla", "1 move"),
        ("board: . reactor / red: a1, ore / dice: 1 / done: explode", "1 move"),
        ("board: / . . / . . / red: a1 / dice: 2 / done: visit b1, stop on b2", "2 moves"),
        ("board: / . . / . . / red: a1 / dice: 2 / done: mark stops", "1 cell"),
        ("board: jetpack2 . . . / red: a1 / done: mark flights", "2 cells"),
        ("game: танки / red: 1,5 2 / flag: 3,5; 2 / dice: 2 / done: флажок", "2 moves"),
        ("game: tanks / red: 2 2 / blue: 3.5 2 / dice: 1 1 1 / done: ram", "1 move"),
        ("game: tanks / red: 1 2 cannon / blue: 5 2 / dice: 1 4 1 / done: hit", "1 move"),
        ("game: tanks / red: 2 2 / blue: 3.5 2, armour 1 / dice: 1 1 1 / done: destroy", "1 move"),
    ],
)
def test_each_way_to_be_done(body, said):
    file = one(body)
    assert said in str(finished(prove_all(file))[0])
    assert ChallengeFile.parse(str(file)) == file
    challenge = file.entries[0].challenge
    assert play(challenge.open(Context("own-1/it")), *challenge.solution()).stars == 3
    check_replies(wrong_replies(challenge, Coverage(positions=100, random_tries=4, drags=1)))


def test_a_try_is_told_what_it_was_to_avoid():
    body = "board: / . . / . . / red: a1 / dice: 2 / done: stop on b2 / avoid: visit b1"
    frame = play(one(body).entries[0].challenge.open(Context("own-1/it")), ROLL, Tap("b1"))
    assert str(frame.message).startswith("Here you must not do this: “Go through b1.”")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("board: . . . / red: a1 / dice: 2 / done: stop on c1 / avoid: visit b1", "no way"),
        ("board: . . . / red: a1 / blue: c1 / dice: 1 3 / done: hit", "no way"),
        ("game: tanks / red: 1 2, cannon / blue: 6 2 / dice: 1 3 1 / done: hit", "no way"),
        ("game: tanks / red: 1 2, canon / dice: 1 / done: hit", "Line 4: There is no weapon"),
        ("game: tanks / red: 1 2 / blue: 1 2 / dice: 1 / done: ram", "Line 5: One tank can't"),
        ("board: shrt / dice: 1 / done: win", "Did you mean “short”?"),
        ("board: own / dice: 1 / done: win", "--board"),
        ("board: " + "teleport " * 21 + "/ red: a1 / done: win", "20 teleports"),
    ],
)
def test_refused(body, said):
    with pytest.raises(InputError) as caught:
        finished(prove_all(one(body)))
    assert said in str(caught.value)


def test_the_books_own_board_is_written_into_the_tidy_text():
    own = Board.parse("base-red . mine")
    for named in ("board: своё / ", ""):
        tidy = str(one(f"{named}dice: 2 / done: stop on c1", own))
        assert ChallengeFile.parse(tidy).entries[0].challenge.position.board == own


def test_the_proof_gives_up_after_its_stated_work(monkeypatch):
    monkeypatch.setattr(proof, "MOST_TRIES", 300)
    with pytest.raises(InputError, match="too many ways"):
        finished(prove_all(one("board: full / dice: 6 6 6 6 6 6 6 6 / done: win")))


LINES = SAMPLE.read_text(encoding="utf-8").splitlines()
WORDS = sorted({word for line in LINES for word in line.split()} | {*',;\t":#', "0", "²", "turn:"})


@settings(max_examples=150, deadline=None)
@given(st.integers(0, len(LINES) - 1), st.booleans(), st.lists(st.sampled_from(WORDS), max_size=4))
def test_any_edit_gives_a_file_that_tidies_or_our_own_error(index, keep_key, words):
    line = " ".join(LINES[index].split()[:keep_key] + words)
    try:
        file = ChallengeFile.parse("\n".join([*LINES[:index], line, *LINES[index + 1 :]]))
    except InputError:
        return
    assert ChallengeFile.parse(str(file)) == file


@pytest.mark.parametrize("key", ["Challenge 1", "Задание №12"])
def test_a_challenge_may_be_numbered(key):
    numbered = TYPED.replace("challenge:", f"{key}:")
    assert ChallengeFile.parse(numbered) == ChallengeFile.parse(TYPED)


@pytest.mark.parametrize("key", ["title", "about"])
def test_a_late_title_is_sent_to_the_top(key):
    with pytest.raises(InputError, match=f"Line 13: “{key}” belongs at the top"):
        ChallengeFile.parse(f"{TYPED}{key}: Club")
