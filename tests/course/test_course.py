"""The course proves itself: every challenge is played, rightly and wrongly, in each language."""

import re
from collections import Counter
from itertools import product

import pytest

from robotutor.apps import catalogue
from robotutor.i18n import LANGUAGES, speaking
from robotutor.tutor.challenges import Challenge, Referee
from robotutor.tutor.frame import Tone
from robotutor.tutor.game import all_games, all_rules
from robotutor.tutor.inputs import Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from robotutor.tutor.work import finished
from tests.support.driving import (
    GAME_CHAPTERS,
    challenges_of,
    frames_after,
    play,
    said_in,
    words_in,
)

GAMES = {game.name: game for game in all_games()}
HINT = Press("hint")


def misreadings(*games):
    return [belief for game in games for belief in GAMES[game].misreadings()]


def check_words(frame, language):
    assert str(frame.message), "there is nothing to tell the child"
    assert not re.search("[{}]", " ".join(said_in(frame)))
    if language == "ru":
        shown = f"{frame.goal} {frame.message}"
        assert not re.search("[A-Za-z]{3}", shown.replace("ZOD", "")), shown


def check_solution(lesson_id, challenge, language):
    presenter = challenge.open(Context(lesson_id))
    frames = [presenter.frame(), *frames_after(presenter, challenge.solution())]
    assert [frame.solved for frame in frames] == [False] * (len(frames) - 1) + [True]
    assert (frames[-1].stars, frames[-1].tone) == (3, Tone.GOOD)
    for frame in (*frames, challenge.answer()):
        assert frame.tone is not Tone.WRONG, str(frame.message)
        check_words(frame, language)


def check_wrong_answers(lesson_id, challenge, language):
    for wrong in challenge.wrong_answers():
        context = Context(lesson_id)
        frame = play(challenge.open(context), *wrong.inputs)
        assert (frame.tone, frame.solved) == (Tone.WRONG, False), wrong.inputs
        assert frame.rule is not None
        check_words(frame, language)
        child = Tracker(context.store).child
        assert sum(child.slips.values()) >= 1
        # A failed try counts against the rule that is taught, whatever it lacked at its end.
        assert frame.rule in child.slips or list(child.slips) == [challenge.teaches[0]]
        if wrong.misreading:
            assert child.beliefs, f"{wrong.misreading.name} went unnoticed"


@pytest.mark.parametrize("slug", GAME_CHAPTERS)
def test_every_solution_wins_and_every_wrong_answer_is_explained(slug, language, subtests):
    for lesson_id, challenge in challenges_of(slug):
        with subtests.test(lesson_id):
            assert len(words_in(challenge.goal)) <= 20
            check_solution(lesson_id, challenge, language)
            check_wrong_answers(lesson_id, challenge, language)


@pytest.mark.parametrize("slug", GAME_CHAPTERS)
def test_every_challenge_has_three_hints_and_survives_a_reload(slug, subtests):
    for lesson_id, challenge in challenges_of(slug):
        with subtests.test(lesson_id):
            hints = frames_after(challenge.open(Context(lesson_id)), [HINT] * 3)
            assert len({str(frame.message) for frame in hints}) == 3
            asks_for_the_rule = isinstance(challenge.task, Referee)
            assert hints[0].rule is (None if asks_for_the_rule else challenge.teaches[0])
            assert all(hints[0].scene.spot(place) for place in challenge.look_at.split())

            store, solution = MemoryStore(), challenge.solution()
            presenter = challenge.open(Context(lesson_id, store))
            for given in solution[:-1]:
                chosen = presenter.attempt.choices()
                frame = play(presenter, given)
                if presenter.attempt.choices() != chosen:
                    reopened = challenge.open(Context(lesson_id, store))
                    assert reopened.frame().scene.text == frame.scene.text


@pytest.mark.parametrize("slug", GAME_CHAPTERS)
def test_a_chapter_has_seven_challenges_and_opens_with_a_toy(slug):
    lessons = catalogue.chapter(slug).lessons
    assert len({lesson.name for lesson in lessons}) == len(lessons)
    assert len(challenges_of(slug)) >= 7
    assert slug.endswith("-test") or not isinstance(lessons[0], Challenge)


@pytest.mark.parametrize("game", GAMES)
def test_each_misreading_fails_a_challenge_and_is_answered_in_its_own_words(game):
    answered = set()
    slugs = [slug for slug in GAME_CHAPTERS if slug in catalogue.parts()[game].modules]
    for lesson_id, challenge in challenges_of(*slugs):
        for wrong in challenge.wrong_answers():
            if wrong.misreading and wrong.misreading.name not in answered:
                frame = play(challenge.open(Context(lesson_id)), *wrong.inputs)
                if str(frame.message).startswith(str(wrong.misreading.reply)):
                    answered.add(wrong.misreading.name)
    assert answered == {belief.name for belief in misreadings(game)}


@pytest.mark.parametrize("game", GAMES)
def test_made_up_puzzles_can_be_solved_and_differ(game, subtests):
    for maker in GAMES[game].puzzle_makers():
        with subtests.test(maker.name):
            puzzles = [finished(maker.make(seed)) for seed in range(4)]
            for language, puzzle in product(LANGUAGES, puzzles):
                with speaking(language):
                    assert len(words_in(puzzle.goal)) <= 20
                    check_solution("practice/puzzle", puzzle, language)
                    check_wrong_answers("practice/puzzle", puzzle, language)
            assert finished(maker.make(0)).position == puzzles[0].position
            assert len({(puzzle.position, puzzle.goal) for puzzle in puzzles}) > 1


def test_the_whole_course():
    challenges = [challenge for _id, challenge in challenges_of(*GAME_CHAPTERS)]
    assert len(challenges) >= 120
    assert {rule for challenge in challenges for rule in challenge.teaches} == set(all_rules())
    kinds = Counter(type(challenge.task).__name__ for challenge in challenges)
    assert set(kinds) == {"Do", "MarkAll", "Predict", "BetterChance", "FindMistake", "Referee"}
    names = [belief.name for belief in misreadings(*GAMES)]
    assert len(set(names)) == len(names) >= 25
