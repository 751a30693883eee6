"""An exercise's card, the tournament's page as JupyterLab runs it, and the command."""

import csv
import multiprocessing

import pytest

from robotutor.apps import catalogue
from robotutor.bots.contest import bot_of
from robotutor.cli import main
from robotutor.course.tanks.play.contest import BRUISER, DUMMY, HASTY
from robotutor.hosts.page.drafts import keep_code
from robotutor.records import Record
from robotutor.runner.program import Program
from robotutor.tournament.entrants import bot_file, read_entrant
from robotutor.tutor.frame import Buttons, Note, Table, Tone
from robotutor.tutor.inputs import Enter, File, Press, Tick, Upload
from robotutor.tutor.lesson import Context
from robotutor.tutor.store import MemoryStore

MARKUP = "<img src=x onerror=alert(1)>"
EXERCISE = "write-a-bot/first-tank"


def opened(lesson_id):
    return catalogue.find(lesson_id).open(Context(lesson_id))


def rested(presenter, *inputs):
    for given in inputs:
        frame = presenter.handle(given)
        while frame.busy:
            frame = presenter.handle(Tick())
    return frame


def checked(code):
    program = Program(code, 30)
    return program, *catalogue.find(EXERCISE).check(program)


def test_a_child_reads_the_rival_sees_the_win_and_saves_the_bot():
    card = opened(EXERCISE)
    assert Note(DUMMY.source, code=True) in card.handle(Press("rival")).blocks
    assert card.handle(Enter("name", "Too early")).download is None
    _program, report, _problem = checked(BRUISER.source)
    assert card.handle(report.as_input()).beats
    assert "won 18 games out of 18" in str(rested(card, Tick()).message)
    assert rested(card, Press("watch")).pause
    assert "Red wins" in str(rested(card, Press("replay:last")).message)
    file = rested(card, Press("back"), Press("save"), Enter("name", "Маша")).download
    name, source, game = read_entrant(file.name, file.content)
    assert (name, game, BRUISER.source in source) == ("Маша", "tanks", True)


def test_the_bot_that_is_saved_is_the_code_on_screen_if_that_can_play():
    store = MemoryStore()
    card = catalogue.find(EXERCISE).open(Context(EXERCISE, store))
    keep_code(store, EXERCISE, BRUISER.source)
    rested(card, checked(BRUISER.source)[1].as_input())
    assert "has changed" not in str(card.handle(Enter("name", "Ann")).message)
    for code, saved in ((HASTY.source,) * 2, (None, catalogue.find(EXERCISE).starter)):
        keep_code(store, EXERCISE, code)
        frame = card.handle(Enter("name", "Ann"))
        assert frame.download.content.decode().partition("\n")[2].strip() == saved.strip()
        assert "has changed" in str(frame.message)
    for code, why in (("def bot(game)\n    return 'end'", "Line 1"), ("x = 1", "no bot")):
        keep_code(store, EXERCISE, code)
        frame = card.handle(Enter("name", "Ann"))
        assert (frame.download, frame.tone, why in str(frame.message)) == (None, Tone.WRONG, True)


def test_a_bot_prints_in_its_first_game_only():
    program, report, _problem = checked(f"print('awake')\n{BRUISER.source}")
    assert (report.passed, [output.text for output in program.screen.outputs]) == (
        True,
        ["awake\n"],
    )


def test_an_illegal_move_in_an_exercise_is_told_on_its_line_and_cannot_be_saved():
    _program, report, problem = checked(bot_of("pass", "return 'fire'"))
    assert (problem.line, problem.kind) == (3, "refused")
    assert rested(opened(EXERCISE), report.as_input(), Enter("name", "Broken")).download is None


def test_the_page_runs_a_tournament_in_other_processes():
    hall = opened("tournament/run")
    assert hall.handle(Press("start")).tone is Tone.WRONG
    files = bot_file("good", "tanks", HASTY.source), File("bad.py", bot_of("1 / 0").encode())
    hall.handle(Upload("bots", files))
    hall.handle(Press("start"))
    assert hall.handle(Tick()).busy
    assert multiprocessing.active_children()
    assert "stopped" in str(hall.handle(Press("stop")).message)
    assert not multiprocessing.active_children()

    frame = rested(hall, Press("new"), Press("games:10"), Press("start"))
    league, forfeits = (block.rows for block in frame.blocks if isinstance(block, Table))
    assert league[0] == ("1", "good", "100%", "72–100%", "10", "0", "0", "0")
    assert str(forfeits[0][2]) == "Line 2: Nothing can be divided by zero."
    assert b'"good",10,10,0,0,0,100.0,72.2' in hall.handle(Press("csv")).download.content
    replay = rested(hall, Press("bot:0"), Press("watch:0"))
    assert (str(replay.goal), bool(replay.scene)) == ("bad (red) against good (blue)", True)
    assert hall.handle(Press("back")).tone is Tone.GOOD

    waiting = rested(hall, Press("new")) and hall.handle(Press("start-show"))
    assert (waiting.busy, [type(block) for block in waiting.blocks]) == (True, [Buttons])
    assert rested(hall, Tick()).pause
    assert "The winner is good" in str(hall.handle(Press("show:leave")).message)
    assert str(rested(hall, Press("new"), Press("remove:1")).message) == "1 bot is ready."


def command(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(["tournament", *map(str, arguments)])
    return ended.value.code


def test_the_command_writes_results_in_which_names_stay_text(tmp_path, capsys, monkeypatch):
    folder = tmp_path / "наши боты"
    folder.mkdir()
    (folder / f"{MARKUP}.py").write_text(HASTY.source, encoding="utf-16")
    (folder / "=1+1.py.txt").write_text(bot_of("raise OSError('</script>[red]')"), encoding="utf-8")
    (folder / "notes.txt").write_text("Bring dice!", encoding="utf-8")
    (folder / "pickle.py").write_text("1 / 0", encoding="utf-8")  # not Python's own
    monkeypatch.chdir(folder)
    arguments = folder, "--game", "tanks", "--games", 2, "--cores", 1
    assert command(*arguments) == 0
    said = capsys.readouterr()
    assert "no sandbox" in said.out
    assert "notes.txt cannot play" in said.err

    results = folder / "results"
    sheet = results / "tournament.csv"
    rows = list(csv.reader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:4] for row in rows[1:]] == [["1", MARKUP, "2", "2"], ["2", "'=1+1", "2", "0"]]
    page = (results / "index.html").read_text(encoding="utf-8")
    assert ("<img" in page, page.count("</script>"), "&lt;img" in page) == (False, 1, True)
    assert 'id="podium" role="img" aria-label="1. &lt;img' in page
    assert ("It won 2 games." in page, "cheers for the others" in page) == (True, True)
    assert Record.load(results / "games" / "1.txt").notes["red bot"] == MARKUP

    sheet.write_text("the teacher's own marks", encoding="utf-8")
    assert command(*arguments) == 1
    assert "in the way" in capsys.readouterr().err
    assert sheet.read_text(encoding="utf-8") == "the teacher's own marks"


def test_the_command_says_what_is_missing(tmp_path, capsys):
    assert (command(tmp_path / "nowhere"), command(tmp_path)) == (1, 1)
    said = capsys.readouterr().err
    assert "not a folder" in said
    assert "two bots or more" in said
    assert not list(tmp_path.iterdir())
