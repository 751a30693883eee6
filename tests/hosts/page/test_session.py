"""The worker's side of a page, driven by the requests that the page's script makes."""

import json
from base64 import b64encode
from dataclasses import asdict

import pytest

from robotutor.hosts.page.session import Session
from robotutor.tutor.inputs import Press, Tick
from robotutor.tutor.progress import Progress, read_progress, written
from tests.support import players, specimen

BOARD = "specimen/board"


@pytest.fixture
def session():
    specimen.add()
    return Session()


def ask(session, *call, **stored):
    return json.loads(session.answer(json.dumps({"do": call, "stored": stored, "canSave": True})))


def press(session, button, **stored):
    return ask(session, "handle", BOARD, {"kind": "Press", "button": button}, **stored)


def test_markup_that_the_page_has_is_not_sent_again(session):
    first = ask(session, "open", BOARD, "", 1)["result"]
    assert list(first["sprites"]) == ["rt-specimen"]
    assert all(markup for _key, markup in first["spots"] + first["scene"]["ground"])
    walk = press(session, "walk")["result"]
    assert walk["sprites"] == {}
    assert [beat["time"] for beat in walk["beats"]] == [200, 60_000]
    assert [beat["ground"] for beat in walk["beats"]] == [[["", None]]] * 2
    assert [key for key, markup in walk["spots"] if markup] == ["a1", "d1"]


@pytest.mark.parametrize("game", ["roboquest", "tanks"])
def test_a_games_first_beat_is_told_ahead_and_the_answer_is_whole_without_it(game):
    desktop = players.opened(game, seed=1, seed_is_fixed=True)
    players.play(desktop, players.START)
    inputs = [players.START, Press("roll-for-me"), *players.play_out(desktop, decisions=6)]
    lesson, told, beats_told = f"{game}-play/game", [], 0
    telling, silent = Session(lambda news: told.append(json.loads(news))), Session()
    for each in (telling, silent):
        each.open(lesson, "x.html?seed=1", 1)
    while inputs:
        given = inputs.pop(0)
        fields = {"kind": type(given).__name__, **asdict(given)}
        update = telling.handle(lesson, fields)
        assert update == silent.handle(lesson, fields)
        assert len(told) == bool(update["beats"])
        if told:
            news, first = told.pop(), update["beats"][0]
            beat, beats_told = news["beat"], beats_told + 1
            assert (news["lesson"], beat["time"]) == (lesson, first["time"])
            assert beat["sound"] == first["sound"]
            for (key, markup), piece in zip(first["pieces"], beat["pieces"], strict=True):
                assert piece == [key, markup or piece[1]]
        if update["busy"]:
            inputs.insert(0, Tick())
    assert beats_told >= 6


def test_a_write_says_what_it_replaces(session):
    ask(session, "open", BOARD, "", 1)
    assert press(session, "save", specimen="a")["writes"] == [
        {"key": "specimen", "text": "ax", "before": "a"}
    ]
    assert press(session, "walk")["writes"] == []
    assert press(session, "save", specimen=None)["writes"][0]["before"] is None


def test_crossed_writes_of_progress_are_merged(session):
    ours, theirs = Progress(), Progress()
    ours.child(ours.current).stars["movement/one"] = 2
    theirs.child(theirs.current).stars["movement/two"] = 3
    reply = ask(session, "write_again", "progress", written(ours), progress=written(theirs))
    both = read_progress(reply["writes"][0]["text"])
    assert both.child(both.current).stars == {"movement/one": 2, "movement/two": 3}


def test_a_lesson_does_not_save_over_what_another_tab_has_imported(session):
    assert ask(session, "open", BOARD, "", 1)["playing"] == ["", 0]
    reply = press(session, "save", progress=written(Progress(edition=1)))
    assert (reply["writes"], reply["playing"]) == ([], ["", 1])
    ask(session, "open", BOARD, "", 1)
    assert press(session, "save")["writes"]


@pytest.mark.parametrize("lesson_id", ["classroom/report", "tournament/run", BOARD])
def test_only_what_is_no_childs_outlasts_a_change_of_child(session, lesson_id):
    assert ask(session, "open", lesson_id, "", 1)["result"]["isShared"] == (lesson_id != BOARD)


def test_a_fault_is_reported_and_the_session_goes_on(session):
    ask(session, "open", BOARD, "", 1)
    assert "RuntimeError: a fault in a lesson" in press(session, "raise")["fault"]
    assert press(session, "win")["result"]["solved"]


def test_a_bad_seed_is_named_beside_the_lesson(session, language):
    warning = ask(session, "open", BOARD, "x.html?seed=<b>", 1)["result"]["slots"]["warning"]
    assert "seed=&lt;b&gt;" in warning
    assert ("число" in warning) == (language == "ru")


def test_remarks_on_a_file_stay_until_the_persons_next_input(session):
    lesson, table = "tanks-play/game", b64encode(b"Our box\nname,dice,points\nray,1,4").decode()
    ask(session, "open", lesson, "", 1)
    upload = {"kind": "Upload", "field": "weapons", "files": [["box.csv", table]]}
    for given, is_shown in [
        (upload, True),
        ({"kind": "Tick"}, True),
        ({"kind": "Press", "button": "more"}, False),
    ]:
        assert ("Our box" in str(ask(session, "handle", lesson, given))) is is_shown
