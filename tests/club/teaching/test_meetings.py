import gzip
import re
from dataclasses import replace
from html import escape
from urllib.parse import urlsplit

import pytest

from robotutor.apps import catalogue
from robotutor.club.site.contents import SECTIONS, Page, pages_of
from robotutor.club.site.teacher_view.meetings import meetings_panel
from robotutor.club.teaching.answers import answer_of
from robotutor.club.teaching.keys import key_page
from robotutor.club.teaching.meeting import Play, Screen
from robotutor.club.teaching.plans import plan_page
from robotutor.club.teaching.term import MEETINGS
from robotutor.rule import Rule
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.presenter import PlayPresenter
from robotutor.tutor.play.rival_screen import RivalScreen

PAGES = {f"{page.slug}.html": page for page in pages_of(SECTIONS)}


def check_links(addresses):
    assert addresses
    for address in map(urlsplit, addresses):
        assert PAGES[address.path].is_written, address
        if address.path == "rules.html" and address.fragment:
            assert address.fragment.upper() in list(Rule)
        elif address.fragment:
            assert address.path == f"{address.fragment.partition('/')[0]}.html"
            assert catalogue.find(address.fragment)


@pytest.mark.parametrize("number", MEETINGS)
def test_a_meeting_takes_an_hour_with_computers_or_without(number, language):
    meeting = MEETINGS[number]
    assert sum(step.minutes for step in meeting.steps) == 60
    unplugged = re.findall(r"\((\d+) (?:min|мин)\)", str(meeting.unplugged))
    assert sum(map(int, unplugged)) + meeting.steps[-1].minutes == 60


@pytest.mark.parametrize("number", MEETINGS)
def test_a_quarter_of_every_hour_is_spent_on_real_games(number):
    plays = [step for step in MEETINGS[number].steps if isinstance(step, Play)]
    assert sum(step.minutes for step in plays) >= 15
    for step in plays:
        lesson_id = step.target if "/" in step.target else f"{step.target}/game"
        presenter = catalogue.find(lesson_id).open(Context(lesson_id))
        assert isinstance(presenter, RivalScreen | PlayPresenter)


@pytest.mark.parametrize("number", MEETINGS)
def test_every_link_of_a_plan_leads_to_a_real_page_lesson_or_rule(number, language):
    page = plan_page(number)
    check_links(re.findall(r'<a href="([^"#][^"]*)"', page))
    assert set(re.findall(r'<a href="#([^"]*)"', page)) == set(
        re.findall(r' id="(exit[^"]*)"', page)
    )


@pytest.mark.parametrize("slug", ["teachers", "parents"])
def test_so_does_every_link_of_the_prose_pages(slug, language):
    check_links(re.findall(r"\]\(([^)]*)\)", Page(slug).source.read_text(encoding="utf-8")))


def test_the_meetings_cover_each_chapter_once():
    covered = [slug for meeting in MEETINGS.values() for slug in meeting.chapters]
    assert covered
    assert sorted(covered) == sorted(
        slug for part in catalogue.parts().values() for slug in part.modules
    )


@pytest.mark.parametrize("number", MEETINGS)
def test_a_key_has_the_answer_to_everything_that_gives_stars(number):
    page = key_page(number)
    starred = [
        (lesson_id, lesson)
        for slug in MEETINGS[number].chapters
        for lesson_id, lesson in catalogue.lessons_of(slug)
        if lesson.has_stars and lesson.answer()
    ]
    cards = page.split("<li>")[1:]
    exits, others = cards[:3], cards[3:]
    for question, card in zip(MEETINGS[number].questions, exits, strict=True):
        assert escape(str(question.answer().message)) in card
    for (lesson_id, lesson), card in zip(starred, others, strict=True):
        assert f'#{lesson_id}"' in card
        assert escape(str(answer_of(lesson).message)) in card
        assert "<svg" in card or "<pre" in card
    assert len(gzip.compress(page.encode())) < 100_000


def test_the_exit_questions_have_the_answers_that_they_were_set_for():
    answers = [
        [str(question.answer().message).split(" — ")[0] for question in meeting.questions]
        for meeting in MEETINGS.values()
    ]
    assert answers == [
        ["b2, c1", "No", "Yes"],
        ["c2, d1", "4", "b2"],
        ["No", "b2, c1, c2, d1", "Only the weapon arm"],
        ["d1", "a2", "No"],
        ["Yes", "3", "1"],
        ["6", "Yes", "Red"],
        ["5", "ore, 3", "1, 1, 0"],
        ["0", "7", "-1"],
        ["True, False", "1", "6, 2, 5"],
        ["dig, False", "True", "3"],
        ["2", "3/4", "1/8"],
        ["16", "fire", "15"],
    ]


def test_a_key_shows_each_kind_of_code_exercise():
    cards = {re.search(r'#([^"]*)"', card)[1]: card for card in key_page(7).split("<li>")[4:]}
    wanted = {
        "drive": ["<svg", "robot.down()"],
        "in-order": ["<svg", "robot.left()\nrobot.up()\nrobot.left()"],
        "how-far": ["<svg", "robot.right(3)", "ends up on c3"],
        "say-it": ["print(7)", "Beep, 7"],
        "my-picture": ["no one answer", "robot.paint"],
    }
    for name, parts in wanted.items():
        assert [part for part in parts if part not in cards[f"first-lines/{name}"]] == []


def test_a_plan_lists_only_the_steps_that_there_is_time_for():
    page = plan_page(7)
    assert "Up to step 4." in page
    assert "#loops/flowers" in page
    assert "#loops/counting" not in page


def test_a_key_leads_on_to_the_answers_that_it_was_released_with():
    assert 'href="answers-10.html"' in key_page(8).partition("## Write a bot")[2]


def test_every_meeting_projects_its_exit_questions_once():
    for meeting in MEETINGS.values():
        assert [step.screen for step in meeting.steps].count(Screen.EXIT_QUESTIONS) == 1


@pytest.mark.parametrize(
    ("screen", "mark"),
    [
        (Screen.JOINING, "data-invite"),
        (Screen.TOURNAMENT, "data-tournament"),
        (Screen.EXIT_QUESTIONS, "meeting-2.html#exit-1"),
    ],
)
def test_a_steps_own_screen_decides_its_button_in_the_teachers_view(screen, mark, monkeypatch):
    before = meetings_panel().count(mark)
    step = MEETINGS[2].steps[0]._replace(target="movement/toy", screen=screen)
    monkeypatch.setitem(MEETINGS, 2, replace(MEETINGS[2], steps=(step, *MEETINGS[2].steps)))
    assert meetings_panel().count(mark) == before + 1
