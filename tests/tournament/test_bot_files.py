"""Bots' files as children save them."""

import ast
import unicodedata
from textwrap import indent

import pytest

from robotutor import InputError
from robotutor.course.roboquest.play.contest import DIGGER
from robotutor.course.tanks.play.contest import HASTY
from robotutor.files import gathered_remarks
from robotutor.tournament.entrants import MOST_BOTS, EntryList, bot_file, read_entrant
from tests.support.paths import SAMPLES

SAMPLE = SAMPLES / "bot-1.py.txt"
CLEAN = f'# robotutor bot 1, game: roboquest\nимя = "Копатель"\n{DIGGER.source}\n'
SAVED = {
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1251": CLEAN.replace("\n", "\r\n").encode("cp1251"),
    "old Mac lines": CLEAN.replace("\n", "\r").encode(),
    "curly quotes": CLEAN.replace('"dig"', "“dig”").replace('"mine"', "«mine»").encode("cp1251"),
    "tabs": CLEAN.replace("    ", "\t").encode(),
    "no-break spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "all moved in": indent(CLEAN, "  ").encode(),
    "from JupyterLab": f"%%exercise write-a-bot/first-bot\n{CLEAN}".encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_is_saved(how):
    entrant = read_entrant("Маша.py", SAVED[how])
    assert ast.dump(ast.parse(entrant.source)) == ast.dump(ast.parse(CLEAN))
    assert (entrant.name, entrant.game) == ("Маша", "roboquest")


@pytest.mark.parametrize(
    ("file_name", "name"),
    [
        ("bot.py.txt", "bot"),
        ("Max.PY.py", "Max"),
        ("v1.2", "v1.2"),
        (unicodedata.normalize("NFD", "Андрей.py"), "Андрей"),
        ("a\x1b[2J\udcff.py", "a [2J"),
        (".py", "bot"),
    ],
)
def test_a_bot_is_named_after_its_file(file_name, name):
    assert read_entrant(file_name, CLEAN.encode()).name == name


def test_the_sample_opens_and_is_what_is_written():
    entrant = read_entrant(SAMPLE.name, SAMPLE)
    saved = bot_file("../a/b", entrant.game, entrant.source.partition("\n")[2])
    assert (entrant.game, saved.name) == ("tanks", "_a_b.py")
    assert saved.content == SAMPLE.read_bytes()


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "no bot in this code"),
        (b"def Bot(game):\n    pass", "no bot in this code"),
        (b"\n\ndef bot(game)\n    pass", "Line 3: .*colon"),
        (CLEAN.replace("bot 1", "bot 2").encode(), "newer robotutor"),
        (CLEAN.replace("roboquest", "chess").encode(), "not “chess”"),
        (b"PK\x03\x04 a Word file", "plain text"),
        (b"{\\rtf1 def bot(game):}", "plain text"),
        (b"x = 1\n" * 5000, "20000 letters"),
        (b"#" * 1_000_001, "too big"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_play_is_refused_with_the_reason(content, said):
    with pytest.raises(InputError, match=said):
        read_entrant("bot.py", content)


def test_the_list_takes_the_game_that_most_files_name():
    entries = EntryList()
    tank = bot_file("", "tanks", HASTY.source).content
    files = {"b.py": tank, "b.txt": tank, "robot.py": CLEAN.encode(), "A.py": b"def bot(:"}
    for name, content in files.items():
        entries.add(name, content)
    assert [name for name, _why in entries.left_out] == ["A.py", "robot.py"]
    entries.remove(next(number for number, name in entries.names.items() if name == "A"))
    entries.add("A.py", HASTY.source.encode())
    entries.with_house_bots = True
    assert [bot.name for bot in entries.entrants] == ["A", "b", "b (2)", "Hasty", "Bruiser"]
    assert [str(why) for _name, why in entries.left_out] == ["This bot plays RoboQuest."]


def test_files_past_the_limit_are_named():
    entries = EntryList()
    for number in range(MOST_BOTS + 1):
        entries.add(f"{number}.py", b"bot = print")
    assert (len(entries.entrants), len(entries.left_out)) == (MOST_BOTS, 1)


def test_files_of_one_name_are_all_kept_and_play_the_same_games_in_any_order():
    sources = []
    for codes in ((b"bot = print", b"bot = len"), (b"bot = len", b"bot = print")):
        entries = EntryList()
        with gathered_remarks() as remarks:
            for code in (*codes, b"def bot(:", codes[0]):
                entries.add("bot.py", code)
        assert {bot.name: bot.source.encode() for bot in entries.entrants} == {
            "bot": codes[0],
            "bot (2)": codes[1],
        }
        assert [name for name, _why in entries.left_out] == ["bot.py (3)"]
        second, third, again = map(str, remarks)
        assert ("“bot (2)”" in second, "“bot (3)”" in third, "counts once" in again) == (True,) * 3
        sources.append([bot.source for bot in entries.entrants])
        entries.remove(0)
        assert [bot.name for bot in entries.entrants] == ["bot (2)"]
    assert sources[0] == sources[1]
