"""The short road: the chapters' cores are enough by themselves, and the bonus comes after them."""

import pytest

from robotutor.apps import catalogue
from robotutor.course.code.tapping.exercise import TappedExercise
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.game import all_games
from robotutor.tutor.play.rival_game import RivalGame
from tests.support.driving import GAME_CHAPTERS

each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
CODE_CLUB = (
    "first-lines",
    "loops",
    "choices",
    "while-loops",
    "command",
    "functions",
    "lists-and-text",
    "write-a-bot",
    "dice-lab",
)


def chapters_of(game):
    return {slug: catalogue.chapter(slug) for slug in game.chapters if slug in GAME_CHAPTERS}


def core_of(chapter):
    return [lesson for lesson in chapter.lessons if lesson.name not in chapter.bonus]


def core_challenges(chapter):
    return [lesson for lesson in core_of(chapter) if isinstance(lesson, Challenge)]


@each_game
def test_the_challenges_of_the_core_alone_teach_every_rule(game):
    core = [each for chapter in chapters_of(game).values() for each in core_challenges(chapter)]
    assert {rule for challenge in core for rule in challenge.teaches} == set(game.rule_words)


@each_game
def test_a_core_has_four_to_six_challenges_and_comes_before_the_bonus(game):
    for slug, chapter in chapters_of(game).items():
        assert 4 <= len(core_challenges(chapter)) <= 6, slug
        names = [lesson.name for lesson in chapter.lessons]
        assert names == [*(lesson.name for lesson in core_of(chapter)), *chapter.bonus], slug


@each_game
def test_from_the_second_chapter_on_the_core_ends_in_a_contest(game):
    for slug, chapter in list(chapters_of(game).items())[1:]:
        last = [lesson for lesson in core_of(chapter) if lesson.has_stars][-1]
        assert (last.name, type(last)) == ("contest", RivalGame), slug


@pytest.mark.parametrize("slug", CODE_CLUB)
def test_a_core_of_the_code_club_has_four_to_six_exercises_and_then_a_bonus(slug):
    chapter = catalogue.chapter(slug)
    lessons = [each for each in chapter.lessons if isinstance(each, Exercise | TappedExercise)]
    # Driving opens a chapter as a toy does, and free making closes it.
    names = [each.name for each in lessons if each.kind not in (Kind.DRIVE, Kind.MAKE)]
    assert 4 <= len(names) - len(chapter.bonus) <= 6
    assert chapter.bonus == tuple(names[-len(chapter.bonus) :])
