"""The tool that checks replies can tell a false one, and a general one."""

from dataclasses import replace

import pytest

from robotutor.apps import catalogue
from tools.replies.facts import check_facts
from tools.replies.sources import Source, alike, source_of
from tools.replies.wrong_answers import Coverage, wrong_replies

COVERAGE = Coverage(positions=100, random_tries=0, drags=0)


def replies(lesson_id, **changes):
    return wrong_replies(replace(catalogue.find(lesson_id), **changes), COVERAGE)


@pytest.mark.parametrize(
    "lesson_id",
    ["movement/excuse-me", "heist/crack-the-console", "shooting-ranges/pick-your-cannon"],
)
def test_the_reason_for_another_answer_is_found_false(lesson_id):
    first, *_others, last = replies(lesson_id)
    with pytest.raises(AssertionError):
        check_facts(replace(first, reaction=last.reaction))


def test_a_bare_yes_counts_as_general():
    lesson_id = "roboquest-test/a-bumpy-flight"
    assert Source.GENERAL not in map(source_of, replies(lesson_id))
    assert Source.GENERAL in map(source_of, replies(lesson_id, because=""))


def test_replies_that_differ_only_in_cells_and_numbers_are_one_group():
    marks = replies("movement/excuse-me")
    groups = alike(marks)
    assert 1 < len(groups) < len(marks) == sum(map(len, groups))
    assert any(len({str(reply.reaction.message) for reply in group}) > 1 for group in groups)
