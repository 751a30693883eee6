"""Every lesson still says what its stored transcript says, and the rules confirm its replies."""

from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from robotutor.i18n import LANGUAGES
from robotutor.tutor.challenges import Challenge
from tests.support.driving import GAME_CHAPTERS
from tests.support.replies import check_replies
from tests.support.transcripts import check_transcript
from tools.transcripts import FOLDER, lessons_shown_by, path_of, replies_to, transcript

# The code club's are checked in code/test_exercises.py, which has judged the same answers already.
SLUGS = [slug for slug in catalogue.modules() if slug not in catalogue.parts()["code"].modules]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_chapter_says_what_is_stored(slug, language):
    check_transcript(slug)


# This is beside the transcripts' test because that has collected the same replies already.
@pytest.mark.parametrize("slug", [*GAME_CHAPTERS, "practice"])
def test_every_wrong_answer_gets_a_true_reason_of_its_own_and_it_is_drawn(slug, subtests):
    challenges = [each for each in lessons_shown_by(slug) if isinstance(each[1], Challenge)]
    assert challenges
    for lesson_id, challenge in challenges:
        with subtests.test(lesson_id):
            check_replies(replies_to(challenge))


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
