"""The Python side of the book's editable cells."""

import json
import re
import sys
from dataclasses import replace
from html import unescape

import pytest

import robotutor
from robotutor.hosts.html.code_cells import cell_html, exercise_editor_html
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.hosts.page import code_session
from robotutor.hosts.page.drafts import keep_code, kept_code
from robotutor.hosts.page.interpreter import DownloadError
from robotutor.tutor.inputs import Enter
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.store import MemoryStore
from tests.support.paths import ROOT

HOSTILE = '</pre>"><img src=x onerror=alert(1)>'
NOTEBOOKS = sorted((ROOT / "notebooks" / "en").glob("*.ipynb"))


@pytest.fixture(autouse=True)
def _new_page():
    code_session._names.clear()


def ask(code, **more):
    shown = []
    request = json.dumps({"code": code, "key": "cell", "seconds": 5} | more)
    reply = json.loads(code_session.run(request, lambda _words: None, shown.append))
    return reply | {"shown": "".join(shown)}


def run(code, *earlier):
    reply = ask(code, earlier=earlier)
    return reply["shown"], reply["said"]


def test_an_edited_earlier_cell_is_asked_for_and_the_books_code_never_stands_in():
    book = ["import math", "side = 3", "unwanted = 1"]
    assert "3" in ask("side", earlier=book, onScreen=[None, book[1], "unwanted = 2"])["shown"]
    for edited in ("side = math.floor(4.5)", "side = (4"):
        assert ask("side", earlier=book, onScreen=[None, edited, None])["needs"] == 1
        assert "side" not in code_session._names
    assert "math" in code_session._names
    assert ask("side", earlier=book, onScreen=[None, "if 0: side = 4"], done=[1])["hasFailed"]
    assert ask("side", earlier=book, onScreen=[None, "other = 4"])["hasFailed"]
    assert ask("other", earlier=book, onScreen=[None, "other = 4"])["needs"] == 1


def test_a_remark_on_a_table_is_a_plain_note_under_the_cell():
    table = "Our box\nname,dice,points\nlaser,3,8"
    shown, said = run(f"from robotutor import tanks\ntable = tanks.parse_weapons({table!r})")
    assert (shown, said) == ("", '<p data-tone="hint">Line 1: “Our box” is left out.</p>')


def test_only_a_stepped_run_is_recorded_and_it_gets_no_verdict():
    code, stairs = "robot.right()\nrobot.right()\nrobot.right()", "command/stairs"
    assert ask(code, exercise=stairs)["recording"] is None
    reply = ask(code, exercise=stairs, isStepped=True)
    steps, replays = reply["recording"]["steps"], reply["recording"]["replays"]
    assert [step["line"] for step in steps] == [1, 2, 2]
    assert [len(json.loads(replays[step["replay"]])[0]) for step in steps] == [0, 1, 2]
    assert (reply["report"], "Line 2: " in steps[-1]["said"]) == (None, True)
    assert ask("print(", isStepped=True)["recording"] is None
    recording = ask(f"word = {HOSTILE!r}\nword + 1", isStepped=True)["recording"]
    assert "onerror" in str(recording)
    assert "<img" not in str(recording)


def test_a_bot_is_stepped_through_with_its_board_in_step():
    lesson_id = "write-a-bot/first-bot"
    exercise = code_session.catalogue.find(lesson_id)
    recording = ask(exercise.solution, exercise=lesson_id, isStepped=True)["recording"]
    assert "bot() gives back" in str(recording["steps"][:8])
    assert "game.me = cell=" in str(recording["steps"][:8])
    card = exercise.open(Context(lesson_id))
    before = card.frame()
    boards = [card.handle(Enter("step", replay)).scene for replay in recording["replays"][1:4]]
    assert len({str(board.text) for board in boards}) == 3
    assert card.handle(Enter("step", "")) == card.handle(Enter("step", "[")) == before


def test_only_the_earlier_cells_that_are_needed_are_run_and_in_silence():
    earlier = "import math\nprint('a')", "unwanted = 1", "side = math.sqrt(9)"
    assert run("side += 1\nside", *earlier) == ("<span>4.0\n</span>", "")
    assert "unwanted" not in code_session._names


def test_an_exercise_that_cannot_be_downloaded_is_not_blamed_on_the_code(monkeypatch):
    def find(_lesson_id):
        raise DownloadError

    monkeypatch.setattr(code_session.catalogue, "find", find)
    request = json.dumps({"code": "1", "seconds": 5, "exercise": "command/stairs"})
    news = []
    reply = code_session.run(request, lambda: news.append("started"), news.append)
    assert (json.loads(reply), news) == ("cannotLoad", [])


def test_a_value_that_the_child_has_changed_stays():
    run("side = 5")
    assert "5" in run("side", "side = 3")[0]


def test_a_spoilt_builtin_is_whole_again_in_the_next_run():
    run("print = 3")
    assert run("print(1)")[1] == ""


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_every_editable_cell_runs_when_it_is_the_first_to_be_run(path):
    earlier = []
    for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code" and not source.startswith(("%", "lesson(")):
            if "editable" in cell["metadata"].get("tags", ()):
                code_session._names.clear()
                assert run(source, *earlier)[1] == "", source
            earlier.append(source)


def test_code_and_all_that_it_makes_stay_text():
    stored = [{"text": [HOSTILE]}, {"data": {"text/plain": HOSTILE, "image/svg+xml": HOSTILE}}]
    pieces = cell_html(HOSTILE, stored, "a"), *run(f"print({HOSTILE!r})\nPrint({HOSTILE!r})")
    assert all("onerror" in html and "<img src=x" not in html for html in pieces)


def test_only_an_exercise_gets_an_editor_in_its_card():
    assert exercise_editor_html("dice-lab/guess") == ""
    assert "data-exercise" not in first_frame_html("dice-lab/guess")
    html = first_frame_html("dice-lab/ram", exercise_editor_html("dice-lab/ram"))
    assert html.startswith("<div data-exercise ")
    assert html.index("rt-goal") < html.index("rt-cell") < html.index("rt-board")


def test_each_child_keeps_their_own_code():
    store = MemoryStore()
    assert keep_code(store, "a/1", "print(1)") == ""
    assert kept_code(store, ["a/1", "a/2"]) == ["print(1)", None]
    assert Tracker(store).child.last == ""
    with Tracker(store).editing() as progress:
        progress.child("Ann")
        progress.current = "Ann"
    assert kept_code(store, ["a/1"]) == [None]
    store.can_save = False
    assert "cannot save" in keep_code(store, "a/1", "print(2)")


def test_an_earlier_star_import_gives_its_names():
    assert run("floor(2.5)", "from math import *") == ("<span>2\n</span>", "")


@pytest.mark.parametrize(
    "line", ["from robotutor.widgets import GameWidget", "from robotutor import widgets"]
)
def test_widgets_are_said_to_need_jupyterlab(line, monkeypatch):
    monkeypatch.delitem(sys.modules, "robotutor.widgets", raising=False)
    monkeypatch.delattr(robotutor, "widgets", raising=False)
    monkeypatch.setattr(robotutor, "__path__", [])  # as in the book, which has no such file
    assert "need JupyterLab" in run(line)[1]


def test_a_misspelt_word_of_a_board_is_blamed_on_its_own_line():
    code = 'from robotutor import roboquest\nyard = """\n. rok\n"""\nroboquest.Board.parse(yard)'
    assert "Line 3: " in run(code)[1]


def test_an_exercise_has_a_button_for_each_command_and_otherwise_none(monkeypatch):
    stairs = code_session.catalogue.find("command/stairs")
    for commands in ((), ("robot.up(2)", 'print("<b>")')):
        exercise = replace(stairs, commands=commands)
        monkeypatch.setattr(code_session.catalogue, "find", {"a/b": exercise}.get)
        html = exercise_editor_html("a/b")
        assert tuple(map(unescape, re.findall('data-command="(.*?)"', html))) == commands
        assert ("data-tapping" in html, "data-edit" in html) == (bool(commands),) * 2
