"""Every exercise in the book can be done, and is not done by its starter or by a known mistake."""

import json
from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from robotutor.i18n import LANGUAGES, speaking
from robotutor.runner.program import Program
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.frame import Tone
from robotutor.tutor.inputs import Tick
from robotutor.tutor.lesson import Context
from tests.support.paths import ROOT
from tests.support.transcripts import check_transcript
from tools.transcripts import judged

NOTEBOOKS = ROOT / "notebooks"


def exercises_of(slug):
    lessons = catalogue.lessons_of(slug)
    return {lesson_id: lesson for lesson_id, lesson in lessons if isinstance(lesson, Exercise)}


def last_frame(lesson_id, exercise, report):
    presenter = exercise.open(Context(lesson_id))
    frame = presenter.handle(report.as_input())
    while frame.busy:
        frame = presenter.handle(Tick())
    return frame


@pytest.mark.parametrize("slug", catalogue.modules())
def test_solutions_pass_and_starters_and_wrong_answers_fail(slug):
    for lesson_id, exercise in exercises_of(slug).items():
        assert exercise.wrong, lesson_id
        for code in (exercise.solution, exercise.starter, *exercise.wrong):
            program, verdict = judged(lesson_id, code)
            report, problem = exercise.report(program, verdict)
            frame = last_frame(lesson_id, exercise, report)
            expected = (Tone.GOOD, 3) if code is exercise.solution else (Tone.WRONG, 0)
            assert (frame.tone, frame.stars) == expected, (lesson_id, code, report.message, problem)
            assert not problem or problem.kind not in ("other", "unreadable"), problem.details
            assert code in exercise.wrong or not program.notes


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("slug", catalogue.parts()["code"].modules)
def test_a_notebook_has_each_starter_under_its_card(slug, code):
    for lesson_id, exercise in exercises_of(slug).items():
        cells = json.loads((NOTEBOOKS / code / f"{slug}.ipynb").read_text(encoding="utf-8"))[
            "cells"
        ]
        sources = ["".join(cell["source"]) for cell in cells]
        after = sources.index(f'lesson("{lesson_id}")') + 1
        assert sources[after] == f"%%exercise {lesson_id}\n{exercise.starter}"
        assert "editable" in cells[after]["metadata"]["tags"]
        with speaking(code):
            assert len(str(exercise.goal).split()) <= 20


@pytest.mark.parametrize("slug", catalogue.parts()["code"].modules)
def test_a_chapter_says_what_is_stored(slug, language):
    check_transcript(slug)


def test_a_bot_that_wins_without_flying_passes_and_is_not_praised_for_it():
    flying = catalogue.find("write-a-bot/jetpack")
    # A few games are enough to show how a bot plays.
    flying = replace(flying, task=replace(flying.task, games=20, needed=6))
    hunter = catalogue.find("write-a-bot/hunt").solution
    for code, said in (hunter, "hardly flew"), (flying.solution, "With a jetpack"):
        verdict = flying.judge(Program(code))
        assert verdict.passed
        assert said in str(verdict.message)
