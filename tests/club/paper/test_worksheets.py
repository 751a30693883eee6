"""Worksheets follow their seed, and their keys answer the very same puzzles."""

from robotutor.apps.practice.topics import all_makers
from robotutor.club.paper.puzzle_box import PER_PAGE
from robotutor.club.paper.worksheets import worksheets
from robotutor.tutor.challenges import Do, MarkAll


def positions(seed):
    return [puzzle.position for sheet in worksheets.__wrapped__(seed) for puzzle in sheet.puzzles]


def test_every_topic_has_a_full_sheet():
    sheets = {sheet.topic: len(sheet.puzzles) for sheet in worksheets(1)}
    assert sheets == {maker.topic: PER_PAGE for maker in all_makers()}


def test_a_seed_repeats_and_another_differs():
    assert positions(7) == positions(7) != positions(8)


def test_a_key_answers_its_own_worksheet_and_the_worksheet_does_not(language, printed, words_on):
    pages = zip(worksheets(1), printed("worksheets"), printed("keys"), strict=True)
    for sheet, asked, answered in pages:
        questions, answers = words_on(asked), words_on(answered)
        for puzzle in sheet.puzzles:
            goal, answer = (
                " ".join(str(words).split()) for words in (puzzle.goal, puzzle.answer().message)
            )
            assert goal in questions
            assert goal in answers
            assert answer in answers
            if isinstance(puzzle.task, Do | MarkAll) and len(answer) > len("a1, b2"):
                assert answer not in questions


def test_a_printed_tank_has_no_arrows_to_tap():
    puzzles = next(sheet.puzzles for sheet in worksheets(1) if sheet.topic == "driving")
    driven = [puzzle for puzzle in puzzles if isinstance(puzzle.task, Do)]
    scenes = [scene for each in driven for scene in (each.attempt().scene(), each.answer().scene)]
    keys = [piece.key for scene in scenes for piece in scene.pieces]
    assert keys
    assert not any(key.startswith("way") for key in keys)
