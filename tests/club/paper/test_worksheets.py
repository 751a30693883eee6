"""Worksheets follow the meetings and their seed, and the keys answer the very same puzzles."""

import re

import pytest

from robotutor.apps.practice.topics import all_makers
from robotutor.club.paper.game_sheet import GameSheet, rules_on_sheet
from robotutor.club.paper.puzzle_box import PER_PAGE
from robotutor.club.paper.puzzle_sheets import ExitSheet, PuzzleSheet, puzzles_for
from robotutor.club.paper.python_sheet import PythonSheet
from robotutor.club.paper.worksheets import worksheets
from robotutor.club.teaching.term import MEETINGS
from robotutor.course.code.tapping.order import Order
from robotutor.rule import Rule
from robotutor.tutor.challenges import Do, MarkAll
from robotutor.tutor.game import all_rules


def sheets_of(kind):
    return [sheet for sheet in worksheets(1) if isinstance(sheet, kind)]


def flat(words):
    return " ".join(str(words).split())


@pytest.fixture
def pages(printed, words_on):
    """Each sheet, with the words of its page and of its key."""
    _contents, *asked = map(words_on, printed("worksheets"))
    keys = map(words_on, printed("keys"))
    return [
        (sheet, page, "" if isinstance(sheet, GameSheet) else next(keys))
        for sheet, page in zip(worksheets(1), asked, strict=True)
    ]


def test_every_topic_has_a_full_sheet():
    sheets = {sheet.topic: len(sheet.puzzles) for sheet in sheets_of(PuzzleSheet)}
    assert sheets == {maker.topic: PER_PAGE for maker in all_makers()}


def test_every_meeting_has_a_game_and_ends_in_its_exit_questions():
    for number in MEETINGS:
        kinds = [type(sheet) for sheet in worksheets(1) if sheet.meeting == number]
        assert kinds[-2:] == [GameSheet, ExitSheet]
    first = [sheet[1] for sheet in worksheets(1)[:4]]
    assert first == ["first-game/game", "robots", "movement", "movement/contest"]


def test_each_rule_is_told_once_and_the_puzzles_follow_in_that_order():
    told = []
    for sheet in sheets_of(PuzzleSheet):
        told += sheet.rules
        places = [told.index(puzzle.teaches[0]) for puzzle in sheet.puzzles]
        assert places == sorted(places)
    assert sorted(told) == sorted(all_rules())
    assert sheets_of(PuzzleSheet)[1].rules == ["R4", "R6", "R5", "R7"]


def test_a_seed_repeats_and_another_differs():
    def positions(seed):
        return [puzzle.position for puzzle in puzzles_for(all_makers()[3:], list(Rule), seed)]

    assert positions(7) == positions(7) != positions(8)


def test_a_key_answers_its_own_worksheet_and_the_worksheet_does_not(language, pages):
    for sheet, questions, answers in pages:
        if isinstance(sheet, ExitSheet):
            for question in MEETINGS[sheet.meeting].questions:
                assert flat(question.words) in questions
                assert flat(question.code) in questions
                assert flat(question.answer().message) in answers
        for puzzle in getattr(sheet, "puzzles", ()):
            goal, answer = flat(puzzle.goal), flat(puzzle.answer().message)
            assert goal in questions
            assert goal in answers
            assert answer in answers
            if isinstance(puzzle.task, Do | MarkAll) and len(answer) > len("a1, b2"):
                assert answer not in questions


def test_a_game_s_sheet_has_its_lesson_s_goal_rival_and_rules(language, pages):
    for sheet, page, _key in pages:
        if isinstance(sheet, GameSheet):
            lesson = sheet.lesson
            gists = (all_rules()[rule].gist for rule in rules_on_sheet(lesson))
            assert all(flat(words) in page for words in (lesson.goal, lesson.rival.name, *gists))


@pytest.mark.parametrize(
    ("slug", "told"),
    [("movement", "Nobody shoots"), ("guards", "start with no arms"), ("heist", "cells: a1, d3.")],
)
def test_a_game_s_sheet_says_how_its_start_is_unusual(slug, told, pages):
    [page] = (page for sheet, page, _key in pages if f"{slug}/contest" in sheet)
    assert told in page


def test_a_game_s_sheet_can_be_played_as_printed(pages):
    games = {sheet.lesson_id: page for sheet, page, _key in pages if isinstance(sheet, GameSheet)}
    wanted = {
        "first-game/game": ["the other carries one ore", "free arm first", "you drop your ore"],
        "first-battle/game": ["one tank long", "Walls stop you", "3 steps", "“Tank Battle: the"],
        "ore/contest": ["If your ore blows up, you lose.", "“RoboQuest: the rules” beside you"],
        "ramming/contest": ["lose a tank at once, Red wins."],
    }
    for lesson_id, told in wanted.items():
        assert [words for words in told if words not in games[lesson_id]] == []
    for page in games.values():
        assert not ("Red goes first" in page and "last winner goes first" in page)


def test_the_first_page_gives_each_sheet_s_page(printed, words_on):
    document = printed("worksheets")
    [number] = re.findall(r"(\d+) Play: Driving", words_on(document[0]))
    page = words_on(document[int(number) - 1])
    assert page.startswith("Meeting 5 · Play: Driving")


def test_a_printed_tank_has_no_arrows_to_tap():
    puzzles = next(sheet.puzzles for sheet in sheets_of(PuzzleSheet) if sheet.topic == "driving")
    driven = [puzzle for puzzle in puzzles if isinstance(puzzle.task, Do)]
    scenes = [scene for each in driven for scene in (each.attempt().scene(), each.answer().scene)]
    keys = [piece.key for scene in scenes for piece in scene.pieces]
    assert keys
    assert not any(key.startswith("way") for key in keys)


def test_each_python_meeting_has_python_on_paper_and_its_key(language, pages):
    assert {sheet.meeting for sheet in sheets_of(PythonSheet)} == set(range(7, 13))
    for sheet, page, key in pages:
        for exercise in getattr(sheet, "exercises", ()):
            assert flat(exercise.code) in key
            if isinstance(exercise, Order):
                assert flat(" ".join(exercise.lines.values())) in page
                assert flat(exercise.code) not in page
            else:
                assert flat(exercise.code) in page
                assert flat(exercise.told()) in key
                assert flat(exercise.told()) not in page
