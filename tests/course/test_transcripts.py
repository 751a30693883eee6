"""Every lesson still says what its stored transcript says."""

from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from robotutor.i18n import LANGUAGES
from tests.support.transcripts import check_transcript
from tools.transcripts import FOLDER, path_of, transcript

# The code club's are checked in code/test_exercises.py, which has judged the same answers already.
SLUGS = [slug for slug in catalogue.modules() if slug not in catalogue.parts()["code"].modules]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_chapter_says_what_is_stored(slug, language):
    check_transcript(slug)


def test_no_transcript_outlives_its_chapter():
    stored = {(path.parent.name, path.stem) for path in FOLDER.glob("*/*")}
    assert stored == {(code, slug) for code in LANGUAGES for slug in catalogue.modules()}


def test_swapping_a_challenges_dice_changes_its_transcript(monkeypatch):
    lesson_id = "ramming/first-ram"
    challenge = catalogue.find(lesson_id)
    swapped = replace(challenge, task=replace(challenge.task, dice=challenge.task.dice[::-1]))
    stored = path_of("ramming").read_text(encoding="utf-8")
    for lesson, is_stored in ((challenge, True), (swapped, False)):
        monkeypatch.setattr(catalogue, "lessons_of", lambda _slug, it=lesson: [(lesson_id, it)])
        assert (transcript("ramming").partition("\n")[2] in stored) == is_stored
