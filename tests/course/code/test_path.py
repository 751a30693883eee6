"""The code club has no cliff: each exercise brings one new part of Python at most, and shows it."""

import json
import re
from contextlib import suppress
from functools import cache

import pytest

from robotutor.apps import catalogue
from robotutor.club.site.cells import lesson_called_by
from robotutor.club.sources import NOTEBOOKS
from robotutor.course.code.tapping.exercise import TappedExercise
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Idea, Kind
from tests.support.python_ideas import ideas_in, library_names

SLUGS = list(catalogue.parts()["code"].modules)
FIRST_CHAPTERS = ("first-lines", "loops", "choices", "while-loops", "functions", "lists-and-text")
each_road = pytest.mark.parametrize("core_only", [False, True], ids=["all", "cores"])


@cache
def asked_for_by_ladder(language):
    """The bonus exercises that the ladder's page tells a child to do first."""
    page = (NOTEBOOKS / language / "ladder.ipynb").read_text(encoding="utf-8")
    return set(re.findall(r"\.ipynb#([\w/-]+)\)", page))


def exercises(slug, core_only=False):
    chapter = catalogue.chapter(slug)
    skipped = {name for name in chapter.bonus if f"{slug}/{name}" not in asked_for_by_ladder("en")}
    kept = (each for each in chapter.lessons if not (core_only and each.name in skipped))
    return [each for each in kept if isinstance(each, Exercise | TappedExercise)]


def needed_code(exercise):
    return exercise.code if isinstance(exercise, TappedExercise) else exercise.solution


def ideas_shown_by(pieces):
    """The ideas in those of these lines or snippets that are Python, with a block filled in."""
    found = set()
    for piece in pieces:
        for code in (piece, f"{piece}\n    x"):
            with suppress(SyntaxError):
                found |= ideas_in(code)
    return found


@each_road
def test_an_exercise_brings_at_most_one_new_idea(core_only):
    taught, crowded = set(), {}
    for slug in SLUGS:
        for exercise in exercises(slug, core_only):
            new = ideas_in(needed_code(exercise)) - taught
            taught |= new
            if len(new) > 1:
                crowded[f"{slug}/{exercise.name}"] = new
            elif slug in (*FIRST_CHAPTERS, "command"):
                assert new == {exercise.idea} - {None}, (slug, exercise.name)
    assert crowded == {}
    assert core_only or taught >= set(Idea)


def test_the_ladder_asks_for_the_same_exercises_in_each_language(language):
    assert asked_for_by_ladder(language) == asked_for_by_ladder("en")


@each_road
def test_a_child_has_seen_all_that_they_must_write(core_only, language):
    """Before an exercise, its new idea and every name after a dot stand in some example."""
    ideas, words, unseen = set(), set(), {}
    for slug in SLUGS:
        waiting = {f"{slug}/{each.name}": each for each in exercises(slug, core_only)}
        cells = iter(json.loads((NOTEBOOKS / language / f"{slug}.ipynb").read_bytes())["cells"])
        while waiting:
            cell = next(cells)
            source = "".join(cell["source"])
            exercise = waiting.pop(lesson_called_by(source), None)
            if cell["cell_type"] == "markdown":
                shown = re.findall(r"`+([^`]+)`+", source)
            elif isinstance(exercise, Exercise):
                shown = [exercise.starter, *exercise.commands]
            else:
                shown = [exercise.code] if exercise else [source] * ("name" in cell["metadata"])
            ideas |= ideas_shown_by(shown)
            words.update(re.findall(r"\w+", " ".join(shown)))
            if exercise:
                code = needed_code(exercise)
                if missing := ideas_in(code) - ideas | library_names(code) - words:
                    unseen[f"{slug}/{exercise.name}"] = missing
    assert unseen == {}


@pytest.mark.parametrize(
    ("code", "idea"),
    [
        ("x = [n for n in y]", "ListComp"),
        ("x += 1", "AugAssign"),
        ("x = sorted(y)", "sorted()"),
        ("x.split()", "split()"),
        ("x = 1 in y", "In"),
        ("x = []\nif x:\n    f()", Idea.EMPTY_IS_NO),
        ("def f(x):\n    if x:\n        return 1\n    return 2", Idea.EARLY_RETURN),
    ],
)
def test_no_part_of_python_goes_unnoticed(code, idea):
    assert idea in ideas_in(code)


@pytest.mark.parametrize("slug", FIRST_CHAPTERS)
def test_a_first_chapter_has_many_kinds_and_its_core_ends_in_making_something(slug):
    kinds = {each.kind for each in exercises(slug)} - {Kind.DRIVE, Kind.MAKE}
    assert len(kinds) == 5
    assert exercises(slug)[-1].kind is exercises(slug, core_only=True)[-1].kind is Kind.MAKE


def test_the_club_has_over_sixty_exercises():
    assert sum(len(exercises(slug)) for slug in SLUGS) > 60
