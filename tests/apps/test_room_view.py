"""What the teacher's view works out: who is stuck, their boards, misreadings and the report."""

import json
from base64 import b64decode

import pytest

from robotutor.apps import catalogue
from robotutor.apps.classroom.roster import Pupil
from robotutor.apps.classroom.views import spreadsheet
from robotutor.apps.practice.topics import all_makers
from robotutor.apps.room_view.desk import Desk, desk_of
from robotutor.apps.room_view.misreadings import lessons_against
from robotutor.apps.room_view.stuck import Stay, why_stuck
from robotutor.apps.rule_lessons import all_misreadings
from robotutor.hosts.page.room_view import RoomView
from robotutor.tutor.inputs import Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Child, Tracker

ROCK = "movement/round-the-rock"


def ask(view, *call):
    return json.loads(view.answer(json.dumps(call)))


def told(nickname, beliefs=None, **facts):
    usual = {"here": True, "at": ROCK, "secondsThere": 0, "misses": 0, "work": {}}
    return usual | facts | {"id": nickname, "nickname": nickname, "beliefsToday": beliefs or {}}


@pytest.mark.parametrize(
    ("now", "helped", "reason"),
    [
        (Stay(ROCK, 239, 2), None, ""),
        (Stay(ROCK, 10, 3), None, "3 wrong tries in a row."),
        (Stay(ROCK, 240, 0), None, "4 minutes here with no star."),
        (Stay(ROCK, 300, 4), None, "4 wrong tries in a row. 5 minutes here with no star."),
        (Stay(ROCK, 500, 6), Stay(ROCK, 300, 4), ""),
        (Stay(ROCK, 500, 7), Stay(ROCK, 300, 4), "7 wrong tries in a row."),
        (Stay(ROCK, 500, 3), Stay(ROCK, 300, 4), "3 wrong tries in a row."),
        (Stay(ROCK, 20, 4), Stay("movement/loops", 10, 4), "4 wrong tries in a row."),
        (Stay("command/stairs", 479, 0), None, ""),
        (Stay("command/stairs", 480, 0), None, "8 minutes here with no star."),
        (Stay("movement/contest", 899, 0), None, ""),
        (Stay("movement/contest", 900, 0), None, "15 minutes here with no star."),
        *(
            (Stay(place, 9999, 99), None, "")
            for place in ("movement/first-step", "movement/toy", "movement", "rules", "", "a/b/c")
        ),
    ],
)
def test_a_child_is_stuck_only_where_stars_are_still_to_be_won(now, helped, reason):
    assert str(why_stuck(Child(stars={"movement/first-step": 1}), now, helped)) == reason


def test_a_board_is_drawn_as_the_child_has_left_it():
    place = "movement/round-the-corner"
    lesson, context = catalogue.find(place), Context(place)
    presenter = lesson.open(context)
    presenter.handle(lesson.solution()[0])
    board = desk_of(Tracker(context.store).child, place).board
    assert board == lesson.open(context).frame().scene != desk_of(Child(), place).board


def test_a_practice_puzzle_is_the_one_that_the_child_has():
    context = Context("practice/puzzles", seed=7)
    presenter = catalogue.find(context.lesson_id).open(context)
    frame = presenter.handle(Press(f"topic:{next(iter(all_makers())).topic}"))
    while frame.busy:
        frame = presenter.handle(Tick())
    assert frame.scene
    desk = desk_of(Tracker(context.store).child, context.lesson_id)
    assert desk == Desk(frame.goal, frame.scene)


def test_code_is_shown_as_text():
    drafts = {"code:command/stairs": "robot.up(", "code:movement/cell/own": "print(1)"}
    assert desk_of(Child(drafts=drafts), "command/stairs").code == "robot.up("
    assert desk_of(Child(drafts=drafts), "movement/cell/own") == Desk(code="print(1)")
    assert desk_of(Child(), "command/stairs").code == catalogue.find("command/stairs").starter
    assert desk_of(Child(), "rules") == Desk()


def test_no_kind_of_lesson_runs_a_draft(tmp_path):
    trace = tmp_path / "ran"
    code = f"open({str(trace)!r}, 'w').close()"
    kinds = {
        lesson_id if not lesson.has_stars else (slug, type(lesson)): lesson_id
        for slug in catalogue.modules()
        for lesson_id, lesson in catalogue.lessons_of(slug)
    }
    for place in kinds.values():
        drafts = {prefix + place: code for prefix in ("", "code:", "lobby:")}
        desk = desk_of(Child(drafts=drafts), place)
        assert desk.code in (None, code)
    assert not trace.exists()


def test_misreadings_come_commonest_first_with_no_names_and_only_when_they_change():
    rare, common = list(all_misreadings())[:2]
    children = [told("Ann", {rare: 9, common: 1}), told("Bob", {common: 1, "unknown": 5})]
    view = RoomView()
    view.take(children)
    found = view.update(children[:1], [])["misreadings"]
    assert [(each["name"], each["share"]) for each in found] == [
        (common, "2 children"),
        (rare, "1 child"),
    ]
    assert "Ann" not in str(found)
    assert "misreadings" not in view.update(children, [])
    assert view.update([], ["Ann", "Bob"])["misreadings"] == []


def test_each_misreading_is_gone_over_in_a_challenge_that_its_believer_fails():
    lessons = lessons_against()
    assert lessons.keys() == all_misreadings().keys()
    for name, lesson_id in lessons.items():
        wrong = catalogue.find(lesson_id).wrong_answers()
        assert name in {each.misreading.name for each in wrong if each.misreading}


def test_a_child_who_is_away_is_not_stuck():
    children = [told("Ann", misses=3), told("Bob", misses=3, here=False)]
    assert RoomView().update(children, [])["stuck"] == {"Ann": "3 wrong tries in a row.", "Bob": ""}


def test_the_report_is_the_one_that_files_give():
    view, work = RoomView(), {"stars": {ROCK: 2}, "slips": {"R5": 3}}
    view.take([told("zoe"), told("<i>Al", work=work)])
    assert "&lt;i&gt;Al" in ask(view, "report", "rules")["result"]
    saved = b64decode(ask(view, "spreadsheet")["result"]["content"])
    assert saved == spreadsheet([Pupil("<i>Al", Child(**work)), Pupil("zoe", Child())]).content


def test_a_fault_is_an_answer():
    assert ask(RoomView(), "desk", ROCK, {"drafts": 5}).keys() == {"fault"}
