"""Ordinary files are read rightly, and all that is left out or guessed at is remarked on."""

import datetime
import io
import json
import re
import zipfile

import openpyxl
import pytest
from openpyxl.styles import PatternFill

from robotutor import InputError
from robotutor.apps.challenge_file import HEADING, ChallengeFile
from robotutor.cli import main
from robotutor.club.site.own_chapters import plan_with
from robotutor.files import FileRemark, gathered_remarks, read_rows, read_text
from robotutor.hosts.html.addresses import address
from robotutor.hosts.page.session import Session
from robotutor.i18n import speaking
from robotutor.records import Record
from robotutor.roboquest import Board
from robotutor.tanks import load_weapons
from robotutor.tournament.entrants import EntryList, read_entrant
from robotutor.tutor.progress import read_progress
from tests.support.paths import ROOT, SAMPLES

CASES = ROOT / "tests" / "cases" / "files"
RUSSIAN_GUNS = "Малая пушка,1,4\nОгнемёт,2,6\n"
# For each file: the exit status, a part of the tidy text, and a part of the remarks.
RESULTS = {
    "aligned-long-headings.txt": (0, "light gun,1,4\nbig cannon,2,6", "“Points each” is read as"),
    "aligned-with-a-gap.txt": (0, "cannon,2,6\nlocator,,1\n", "a weapon table"),
    "date-as-title.xlsx": (0, "title: 8 March 2026\n", "Cell b2 holds a date"),
    "koi8-r.csv": (0, RUSSIAN_GUNS, "KOI8-R"),
    "mac-cyrillic.csv": (0, RUSSIAN_GUNS, "Mac Cyrillic"),
    "names-with-a-hash.csv": (0, "'#1 gun,1,4\n'#2 gun,2,6\ncannon,3,7\n", "a weapon table"),
    "no-dice-line.txt": (1, "", "The “dice:” line is missing."),
    "note-in-the-margin.xlsx": (0, "goal: Reach the mine.\n", "on Monday” is left out"),
    "round-a-wall.txt": (0, "flag: 5.5 1", "It can be done in 6 moves."),
    "russian-column-letters.txt": (1, "", "“в1” is read as c1"),  # which a 2 cannot reach from a2
    "russian-dice.csv": (0, "cannon,2,6\n", "a weapon table"),
    "stray-colour.xlsx": (0, "c\n1  mine  .         rock\n2  .     teleport  bunker\n", "board"),
    "textedit-board.rtf": (1, "", "rich text (rtf). Save it as plain text"),
    "unknown-headings.csv": (1, "", "not known: Gun, Rolls, Value. Use one from each group: name"),
    "windows-1252.csv": (0, "canon léger,1,4\nMörser,2,6\n", "Windows-1252"),
    "wrapped-goal.txt": (0, "goal: Reach the mine #1 and stop there.\n", "1 move"),
}
PUZZLE = f"{HEADING}\nchallenge: One\ngoal: Go\nboard:\n. . . .\nred: a1\ndice: 1\ndone: stop on b1"
SHEET = [
    [HEADING],
    ["challenge", "One"],
    ["goal", "Go"],
    ["board", ".", ".", ".", "."],
    ["red", "a1"],
    ["dice", 1],
    ["done", "stop on b1"],
]


def heard(read, content):
    with gathered_remarks() as remarks:
        value = read(content.encode() if isinstance(content, str) else content)
    return value, " ".join(map(str, remarks))


def book_of(rows=(), coloured=(), **cells):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for name, value in cells.items():
        book.active[name] = value
    for name in coloured:
        book.active[name].fill = PatternFill("solid", fgColor="FFFF00")
    return book


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def checked(path, capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["check", str(path)])
    return stopped.value.code, *capsys.readouterr()


@pytest.mark.parametrize("name", sorted(path.name for path in CASES.iterdir()))
def test_each_case_has_its_right_result(name, capsys):
    status, tidy, said = checked(CASES / name, capsys)
    assert status == RESULTS[name][0]
    assert RESULTS[name][1] in tidy
    assert RESULTS[name][2] in said


@pytest.mark.parametrize(
    "name", ["challenges-1.txt", "weapons.csv", "record-1-tanks.txt", "record-1-roboquest.txt"]
)
def test_a_clean_file_gets_no_remark(name, capsys):
    with gathered_remarks() as remarks:
        assert checked(SAMPLES / name, capsys)[0] == 0
    assert remarks == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name       points  dice\nbig gun         4     1\nlocator         2", ""),
        (
            "name      dice  points  notes\nbig gun   1     4\nlocator         2       old",
            "“notes”",
        ),
        ("name\t\tdice\tpoints\nbig gun\t\t1\t4\nlocator\t\t\t2", ""),
        ("Weapon type\tdice\tpoints\nbig gun\t\t1\t4\nlocator\t\t\t2", "“Weapon type” is read as"),
        ("big gun  1  4\nlocator     2", "read as: name, dice, points"),
        ("Gun  Rolls  Value\nbig gun  1  4\nlocator  -  2", "“Gun Rolls Value” is left out"),
        ("Цена в очках;Оружие танка;Сколько кубиков\n4;big gun;1\n2;locator;", "“Цена в очках”"),
        ("# name,points,dice\nbig gun,4,1\nlocator,2,", ""),
        ("Our box\nname,dice,points\nbig gun,d6,4\nlocator,,2", "Line 1: “Our box” is left out."),
        ("name,dice,points\nbig gun,1 Д6,4\nlocator,,2\nTotal,1,6", "“Total 1 6” is left out"),
        ("name,dice,points\nbig gun,1 кубик,4\n#old,2,3\nlocator,,2", "Line 3: “#old 2 3” begins"),
        ("#1 in the club, by far\nname,dice,points\nbig gun,1,4\nlocator,,2", ""),
    ],
)
def test_weapon_tables(text, said):
    weapons, remarks = heard(load_weapons, text)
    assert weapons == (("big gun", 1, 4), ("locator", 0, 2))
    assert said in remarks if said else not remarks


def test_a_name_with_a_hash_is_kept_in_every_kind_of_table():
    rows = [["name", "dice", "points"], ["#1 gun", 1, 4]]
    for content in saved(book_of(rows)), b"name  dice  points\n#1 gun  1  4", b"#1 gun;1;4":
        assert load_weapons(content) == (("#1 gun", 1, 4),)


def test_a_known_heading_out_of_its_order_is_never_passed_over():
    with pytest.raises(InputError, match="not known: Gun, Rolls"):
        load_weapons(b"Gun  Cost  Rolls\nbig gun  4  1")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("My valley\nmine .\n. rock", "Line 1: “My valley” is left out."),
        ("mine .\n# .\n. rock", "Line 2: “# .” begins with #"),
        ("# My valley\nmine .\n. rock", ""),
        ("mine,.,,ask about this\n.,rock,,", "Line 1: “ask about this” is left out."),
        (saved(book_of(A1="mine", B2="rock", coloured=["C2", "H12"])), "such as c2 counts as"),
    ],
    ids=["title", "hash", "comment", "side note", "colour"],
)
def test_boards(content, said):
    board, remarks = heard(Board.load, content)
    assert board == Board.parse("mine .\n. rock")
    assert said in remarks if said else not remarks


def test_a_coloured_strip_is_open_ground_and_that_is_told():
    board, said = heard(Board.load, saved(book_of(A1="mine", B2="rock", coloured=["C1", "C2"])))
    assert (board.width, board.height) == (3, 2)
    assert "so the board is 3 by 2" in said


@pytest.mark.parametrize(
    ("labels", "typed", "cell", "said"),
    [
        ("а б в г", "В1", "c1", "by the labels"),
        ("а б в г", "г1", "d1", ""),
        ("а б в г", "с1", "c1", "No column is labelled"),
        ("a b c d", "в1", "b1", ""),
        ("", "в1", "b1", "could be either b1 or c1"),
        ("", "с1", "c1", ""),
    ],
)
def test_a_russian_letter_is_read_by_the_boards_labels(labels, typed, cell, said):
    grid = f"{labels}\n. . . ."
    text = PUZZLE.replace("on b1", f"on {typed}")
    for file, remarks in (
        heard(ChallengeFile.parse, text.replace(". . . .", grid)),
        heard(
            lambda it: ChallengeFile.parse(it, Board.parse(grid)), text.replace("\n. . . .", " own")
        ),
    ):
        assert f"done: stop on {cell}\n" in str(file)
        assert said in remarks if said else not remarks


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (f"For Monday\n{PUZZLE}", "Line 1: “For Monday” is left out."),
        (PUZZLE.replace("Go\n", "Go\n  # or run\n"), "Line 4: “# or run” begins with #"),
        (PUZZLE.replace("Go\n", "Go\n#2 is next\n"), "Line 4: “#2 is next” begins with #"),
        (PUZZLE.replace("Go\n", "Go\n# a comment\n"), ""),
        (PUZZLE.replace("red:", "# . . #\nred:"), "Line 6: “# . . #” begins with #"),
        (saved(book_of(SHEET, F6="too easy")), "Line 6: “too easy” is left out."),
        (saved(book_of(SHEET, G4="too small")), "Line 4: “too small” is left out."),
        (saved(book_of([*SHEET[:3], [], *SHEET[3:]], E4="hm")), "Line 4: “hm” is left out."),
    ],
    ids=range(8),
)
def test_challenge_files(content, said):
    file, remarks = heard(ChallengeFile.parse, content)
    assert file == ChallengeFile.parse(PUZZLE)
    assert said in remarks if said else not remarks


def test_a_guess_at_a_challenges_meaning_is_told():
    assert "read as “and”" in heard(ChallengeFile.parse, f"{PUZZLE} or stop on c1")[1]
    assert "are joined" in heard(ChallengeFile.parse, saved(book_of(SHEET, C3="now")))[1]


def test_a_sheets_dates_times_and_percentages_are_read_as_they_are_seen():
    book = book_of([[datetime.date(2026, 3, 8), datetime.time(14, 5), 0.5, 3]])
    book.active["C1"].number_format, book.active["D1"].number_format = "0%", '0 "days"'
    book.create_sheet("Spare").append(["more"])
    book.create_sheet("Empty")
    (row,), said = heard(read_rows, saved(book))
    assert row.cells == ("8 March 2026", "14:05", "50%", "3")
    assert "“Spare” is left out" in said
    assert "Empty" not in said
    book.epoch = datetime.datetime(1904, 1, 1)
    with speaking("ru"):
        assert read_rows(saved(book))[0].cells[0] == "8 марта 2026"


@pytest.mark.parametrize(
    ("encodings", "texts"),
    [
        (
            ["cp1251", "koi8_r", "cp866", "mac_cyrillic"],
            ["Малая пушка;Огнемёт", "название;кубики;очки", "СКАЛА ШАХТА ТЕЛЕПОРТ", "Танк Ракета"],
        ),
        (["cp1251"], ["ПУШКА", "Ёж", "А3 Б2 В1", "bаse тaнк", "“dig” – «mine»…", r'"\nПривет"']),
        (["cp1252", "mac_roman"], ["canon léger;Mörser", "Geschütz;groß;Kanone für alle"]),
    ],
)
def test_old_encodings_are_told_apart(encodings, texts):
    for encoding in encodings:
        assert [read_text(text.encode(encoding)) for text in texts] == texts, encoding


def test_progress_and_bots_are_read_in_old_encodings_too():
    text = (SAMPLES / "progress-1.json").read_text(encoding="utf-8")
    assert read_progress(text.encode("koi8_r")) == read_progress(text)
    entries, code = EntryList(), "# Иду к шахте\ndef bot(view): pass"
    said = heard(lambda content: entries.add("a.py", content), code.encode("cp866"))[1]
    assert said.startswith("a.py: This file is not in UTF-8, so it is read as DOS 866.")


def archive(name, text=""):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        zipped.writestr(name, text)
    return content.getvalue()


FORMATS = {
    "(rtf)": b"{\\rtf1 mine}",
    "(docx)": archive("word/document.xml"),
    "(ods)": archive("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
    "(odt)": archive("mimetype", "application/vnd.oasis.opendocument.text"),
    "(xls)": b"\xd0\xcf\x11\xe0" + "Workbook".encode("utf-16-le"),
    "(doc)": b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"),
    "PDF": b"%PDF-1.4",
}


@pytest.mark.parametrize("kind", FORMATS)
def test_every_reader_names_another_format(kind):
    readers = Board.load, load_weapons, ChallengeFile.load, Record.load, read_progress
    for read in (*readers, lambda content: read_entrant("bot.py", content)):
        with pytest.raises(InputError, match=re.escape(kind)):
            read(FORMATS[kind])


@pytest.mark.parametrize("name", ["record-1-tanks.txt", "record-1-roboquest.txt"])
def test_a_record_is_read_in_any_letter_case(name):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    clean = Record.parse(text)
    for changed in text.upper(), text.title(), text.replace(" ", "\xa0"):
        record = Record.parse(changed)
        assert (record.start, record.actions) == (clean.start, clean.actions)
    assert heard(Record.load, f"Our final\n{text}") == (clean, "Line 1: “Our final” is left out.")


@pytest.mark.parametrize(
    ("above", "status", "said"),
    [("# Class 5\n", 0, "Players"), ("// Класс\n\n", 0, "Players"), ("Class 5\n", 1, "Delete")],
)
def test_a_progress_file_is_known_under_a_comment(above, status, said, tmp_path, capsys):
    text = above + (SAMPLES / "progress-1.json").read_text(encoding="utf-8")
    for encoding in "utf-8", "utf-16":
        (tmp_path / "file").write_text(text, encoding=encoding)
        found = checked(tmp_path / "file", capsys)
        assert found[0] == status
        assert "Read as a progress file." in found[2]
        assert said in found[2]


def test_what_is_dropped_from_a_name_or_a_progress_file_is_told():
    assert "an invisible sign" in heard(load_weapons, "name,dice,points\nr\u200bay,1,1")[1]
    text = (SAMPLES / "progress-1.json").read_text(encoding="utf-8")
    assert heard(read_progress, text)[1] == ""
    assert "“class” is no part" in heard(read_progress, text.replace("{", '{"class": 5,', 1))[1]


def test_a_control_code_is_named_with_its_line():
    with pytest.raises(InputError, match="Line 2 has an invisible control code"):
        load_weapons(b"name,dice,points\n\x1b[1mcannon,2,6")


def test_a_program_gets_a_remark_as_a_warning():
    with pytest.warns(FileRemark, match="KOI8-R"):
        load_weapons(CASES / "koi8-r.csv")


def test_a_build_names_the_file_of_a_remark():
    with pytest.warns(FileRemark, match="^note-in-the-margin.xlsx: Line 3"):
        plan_with([CASES / "note-in-the-margin.xlsx"])


def test_remarks_are_few():
    said = heard(Board.load, "".join(f"Title {letter * 3}\n" for letter in "abcdefghijk") + ". . .")
    assert said[1].endswith("Line 8: “Title hhh” is left out. There are more remarks than these.")


@pytest.mark.parametrize(
    ("old", "new", "remarked"),
    [
        ("red: a1", "red: a3", "Line 8: “[R]” is left out."),
        ("reactor ", "reactor[*]", "Line 9: “[*]” is left out."),
        ("base-red[R]", "base-red[B]", "Line 8: “[B]” is left out."),
        ("base-red[R]", "base-red [r]", ""),
        ("base-red[R]", "base-red", ""),
    ],
)
def test_a_mark_that_the_lines_under_the_board_do_not_bear_out_is_remarked_on(old, new, remarked):
    head = (SAMPLES / "record-1-roboquest.txt").read_text(encoding="utf-8").partition("moves")[0]
    record, said = heard(Record.load, head.replace(old, new, 1) + "moves\nend of record")
    assert record.start.red.cell == ("a3" if "a3" in new else "a1")
    assert said.partition(" The lines under")[0] == remarked


@pytest.mark.parametrize(
    ("lesson_id", "shared"),
    [
        ("make-your-own/shared", f"From Ann\n{PUZZLE}"),
        ("tanks-play/game", "From Ann\nname,dice,points\npea,1,2"),
    ],
)
def test_the_remarks_on_a_link_are_shown_when_it_opens(lesson_id, shared):
    session = Session()
    for do in ["open", lesson_id, address(lesson_id, 7, shared), 1], ["refresh", lesson_id]:
        reply = session.answer(json.dumps({"do": do, "stored": {}, "canSave": True}))
        assert "“From Ann” is left out" in str(json.loads(reply))


def test_a_caption_between_a_board_s_letters_and_its_rows_is_left_out():
    board, said = heard(Board.load, ",a,b\nOur board,,\n,,\n1,mine,.\n2,.,rock")
    assert board == Board.parse("mine .\n. rock")
    assert said == "Line 2: “Our board” is left out."


def test_the_fault_at_the_end_of_a_long_line_of_a_record_is_shown():
    text = (SAMPLES / "record-1-tanks.txt").read_text(encoding="utf-8")
    line = "armour 10, carries rocket rack 4/8 + cannon 2/6 + locator 0/1"
    with pytest.raises(InputError, match="Line 16: “mine” is not part"):
        Record.parse(text.replace(line, f"{line} mine", 1))


@pytest.mark.parametrize(
    "rest", [" game: tanks", "; game = tanks", " (Game: Tanks)", ", game tanks"]
)
def test_a_bot_s_game_is_read_however_its_first_line_is_punctuated(rest):
    code = f"# robotutor bot 1{rest}\ndef bot(game):\n    return 'end'"
    assert read_entrant("Ann.py", code.encode()).game == "tanks"
