import csv
import io

import pytest

from robotutor.apps import catalogue
from robotutor.apps.classroom.presenter import VIEWS
from robotutor.apps.classroom.roster import MOST_PUPILS
from robotutor.apps.practice.topics import makers_for
from robotutor.hosts.html.lesson import lesson_html
from robotutor.rule import Rule
from robotutor.tutor.frame import Links, Note, Table
from robotutor.tutor.inputs import Enter, File, Press, Tap, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import MOST_BYTES, Child, Progress, written

LESSON = "classroom/report"
FIRST_STEP = "movement/first-step"


@pytest.fixture
def page():
    return catalogue.find(LESSON).open(Context(LESSON))


def export(nickname, file_name="robotutor-progress.json", **counts):
    return File(file_name, written(Progress({nickname: Child(**counts)}, nickname)).encode())


def drop(page, *files):
    return page.handle(Upload("files", files))


def blocks(frame, kind):
    return [block for block in frame.blocks if isinstance(block, kind)]


def rows(table):
    return [[str(cell) for cell in row] for row in table.rows]


def sheet(page, separator=","):
    text = page.handle(Press("csv")).download.content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text), delimiter=separator))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": "robotutor-progress", "vers', "cut short"),
        (b'{"format": "robotutor-progress", "version": 3}', "newer"),
        (b"\x89PNG\r\n", "not a robotutor progress file"),
        (b" " * (MOST_BYTES + 1), "MB at most"),
        (export("").content, "no progress in this file"),
    ],
    ids=["cut", "newer", "picture", "huge", "empty"],
)
def test_one_bad_file_among_thirty_is_named_and_the_rest_are_shown(page, content, cause):
    files = [export(f"Child {number}", stars={FIRST_STEP: 3}) for number in range(29)]
    files.insert(11, File("bad.json", content))
    assert "29 children" in str(drop(page, *files).message)
    unread, stars = blocks(page.handle(Press("stars")), Table)
    [(name, why)] = rows(unread)
    assert name == "bad.json"
    assert cause in why
    assert len(stars.rows) == len(sheet(page)) == 29


def test_the_same_child_in_two_files_is_one_with_the_best_of_both(page):
    drop(page, export("Лиса", stars={FIRST_STEP: 1, "ore/boom": 2}, slips={"R4": 2}))
    drop(page, export(" лиса ", stars={FIRST_STEP: 3}, slips={"R4": 3}))
    [row] = sheet(page)
    assert (row["Child"], row["Stars in all"]) == ("Лиса", "5")
    assert row["R4. Exactly the roll: slips"] == "3"


def test_guests_of_different_files_stay_apart_but_one_file_counts_once(page):
    one, other = export("", stars={FIRST_STEP: 1}), export("", stars={FIRST_STEP: 2})
    drop(page, one, other, one, File("twin.json", one.content))
    assert [row["Stars in all"] for row in sheet(page)] == ["1", "2", "1"]
    assert len({row["Child"] for row in sheet(page)}) == 3


def test_the_commonest_trouble_comes_first_and_practice_cures_it(page):
    frame = drop(
        page,
        export("Fox", slips={"R4": 3, "T11": 2}),
        export("Owl", slips={"R4": 3, "T11": 4}, successes={"R4": 3}),
        export("Yak", slips={"R4": 1}),
    )
    notes = [str(note.text) for note in blocks(frame, Note)]
    assert notes[0::3] == ["T11. Ramming: 2 of 3", "R4. Exactly the roll: 1 of 3"]
    assert notes[1::3] == ["Fox, Owl", "Fox"]


def test_every_rule_has_a_remedy_that_exists(page, language):
    frame = drop(page, export("Fox", slips=dict.fromkeys(Rule, 2)))
    for rule, row in zip(Rule, blocks(frame, Links), strict=True):
        lesson, *practice = row.links
        assert rule in catalogue.find(lesson.target).teaches
        for link in practice:
            assert catalogue.find(link.target)
            assert any(rule in maker.rules for maker in makers_for(link.shared, Child()))


def test_a_real_wrong_answer_reaches_the_teacher_as_its_misreading(page):
    context = Context("movement/every-stop")
    challenge = catalogue.find(context.lesson_id)
    wrong = next(answer for answer in challenge.wrong_answers() if answer.misreading)
    child = challenge.open(context)
    for given in wrong.inputs:
        child.handle(given)
    players = catalogue.find("index/players").open(Context("index/players", context.store))
    players.handle(Enter("nickname", "Fox"))
    players.handle(Press("mine"))
    drop(page, players.handle(Press("export")).download)
    [table] = blocks(page.handle(Press("misreadings")), Table)
    belief = wrong.misreading
    assert rows(table) == [[f"{belief.belief} ({belief.rule})", "Fox", str(belief.reply)]]


def test_what_another_version_of_the_book_recorded_is_ignored(page):
    drop(page, export("Fox", stars={"gone/away": 3}, slips={"X9": 5}, beliefs={"unknown": 1}))
    [row] = sheet(page)
    assert (row["Stars in all"], row["Needs help with"], row["Misreadings"]) == ("0", "", "")


def test_names_stay_text_on_the_page_and_in_the_spreadsheet(page, language):
    counts = {"stars": {FIRST_STEP: 1}, "slips": {"R4": 2}, "beliefs": {"diagonal-steps": 1}}
    tagged = "<img onerror=x> {0}"
    drop(page, export("=1+1", **counts), export(tagged, **counts), File(tagged, b""))
    for view in VIEWS:
        html = lesson_html(LESSON, page.handle(Press(view)))
        assert "<img" not in html
        assert html.count("&lt;img onerror=x&gt; {0}") == 2
    names = [next(iter(row.values())) for row in sheet(page, ";" if language == "ru" else ",")]
    assert names == [tagged, "'=1+1"]


def test_a_file_with_too_many_children_is_refused_whole(page):
    crowd = Progress({f"Child {number}": Child() for number in range(MOST_PUPILS)})
    frame = drop(page, export("Fox"), File("crowd.json", written(crowd).encode()))
    assert "200 children at most" in rows(blocks(frame, Table)[0])[0][1]
    assert len(sheet(page)) == 1


def test_the_report_is_kept_only_for_the_visit_and_stray_inputs_do_nothing():
    context = Context(LESSON)
    page = catalogue.find(LESSON).open(context)
    first = page.frame()
    for given in (Press("csv"), Press("stars"), Tap(""), Tick(), Upload("files", ())):
        assert page.handle(given) == first
    files = export("Fox", stars={FIRST_STEP: 3}), export("", stars={FIRST_STEP: 1})
    drop(page, *files)
    assert list(context.store.texts) == ["visit-report"]
    again = catalogue.find(LESSON).open(context)
    drop(again, *files)
    assert again.frame() == catalogue.find(LESSON).open(context).frame() == page.frame()
    assert page.handle(Press("clear")) == first
    assert "Fox" not in str(context.store.texts)
