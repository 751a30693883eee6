"""Files from Word, Excel and e-mail are read, or refused for their true cause."""

import io
import re
import zipfile

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.styles import Font, GradientFill, PatternFill

from robotutor import InputError
from robotutor.apps.challenge_file import HEADING, ChallengeFile
from robotutor.files import gathered_remarks, read_rows
from robotutor.records import Record
from robotutor.roboquest import Board
from robotutor.tanks import load_weapons
from robotutor.tutor.progress import read_progress
from tests.files.test_remarks import PUZZLE, book_of, checked, heard, saved
from tests.support.paths import SAMPLES

GUNS = [["Наименование", "Кубики", "Очки"], ["лазер", 3, 8]]
RECORD = (SAMPLES / "record-1-roboquest.txt").read_text("utf-8")


def refusal(read, content):
    """The complaint, and any remarks that were made on the way to it."""
    with gathered_remarks() as remarks, pytest.raises(InputError) as caught:
        read(content.encode() if isinstance(content, str) else content)
    return " ".join(map(str, [caught.value, *remarks]))


@pytest.mark.parametrize("read", [Board.load, load_weapons])
@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("record-1-tanks.txt", "a saved game"),
        ("challenges-1.txt", "a challenge file"),
        ("progress-2.json", "a progress file"),
        ("bot-1.py.txt", "Python code"),
        ("../../docs/explore.png", "a picture"),
    ],
)
def test_a_file_of_another_kind_is_named(read, name, kind):
    said = refusal(read, (SAMPLES / name).read_bytes())
    assert said.startswith(f"This is {kind}.")
    assert "left out" not in said


def test_a_bot_is_not_checked_as_a_board(capsys):
    status, _tidy, said = checked(SAMPLES / "bot-1.py.txt", capsys)
    assert (status, said[:20]) == (1, "This is Python code.")


def test_the_wrong_reader_makes_no_remarks():
    assert refusal(Board.load, "name,dice,points\ncannon,2,6").endswith("board for RoboQuest.")
    assert refusal(read_progress, saved(book_of(GUNS))) == "This is not a robotutor progress file."


@pytest.mark.parametrize(
    ("typed", "as_in_word"),
    [
        ("challenge: One", "1. Challenge: One"),
        ("challenge: One", "Задание № 1. One"),
        ("challenge: One", "----------\nChallenge 1) One"),
        ("red: a1\ndice: 1", "•\tRed: a1\n- Dice: 1"),
    ],
)
def test_lists_and_rulers_do_not_hide_keys(typed, as_in_word):
    read = heard(ChallengeFile.parse, PUZZLE.replace(typed, as_in_word))
    assert read == (ChallengeFile.parse(PUZZLE), "")


@pytest.mark.parametrize(
    ("line", "is_remarked"),
    [("ore", True), ("красный робот первый", True), ("- dice: one", False), ("Puzzle 2.", False)],
)
def test_a_wrapped_text_may_go_on_with_the_word_of_a_key(line, is_remarked):
    file, said = heard(ChallengeFile.parse, PUZZLE.replace("goal: Go", f"goal: Go\n  {line}"))
    assert file.entries[0].challenge.goal == f"Go {line}"
    assert said == f"Line 4: “{line}” is read as more of the text above it." * is_remarked


def test_an_indented_key_under_a_text_is_remarked_on():
    file, said = heard(ChallengeFile.parse, PUZZLE.replace("goal: Go", "goal: A\n  hint: go"))
    assert file.entries[0].challenge.look == "go"
    assert said.startswith("Line 4: “hint” is read as a key")


@pytest.mark.parametrize(
    ("read", "content", "cause"),
    [
        (ChallengeFile.parse, f"{PUZZLE}\nКубики: 2", "Line 9: “Кубики” is given twice."),
        (ChallengeFile.parse, f"{PUZZLE}\nфио: я", "Choose from: название, описание, задание,"),
        (ChallengeFile.parse, f"{HEADING},,\nchallenge,dice,done\nA,1,win", "keys down one column"),
        (Board.load, "… mine\n. . . .", "Cell a1, line 1: There is no kind of cell called “…”."),
        (Board.load, "лес .\n. .", "The kinds are: скала, шахта,"),
        (load_weapons, "gun 1 4\nlocator 1", "Put a dash for them, and then its points."),
        (load_weapons, "name,dice,points\ngun,1,4\nBy Ann", "only a note, put # before it."),
        (Record.load, RECORD + "roll 3", "The record has ended, but more follows."),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(read, content, cause):
    assert cause in refusal(read, content)


def test_a_note_in_a_table_can_be_marked_in_any_column():
    weapons, said = heard(load_weapons, ",name,dice,points\n,gun,1,4\n,# By Ann,,")
    assert (len(weapons), said) == (1, "Line 3: “# By Ann” is left out.")


@pytest.mark.parametrize(
    "text", ["1 . .\n2 . mine\n  a b", "Долина,,\n1,,\n2,,mine\n,А,Б", "a b\n. .\n. mine\na b"]
)
def test_column_letters_may_stand_under_a_board(text):
    assert str(heard(Board.load, text)[0]) == str(Board.parse(". .\n. mine"))


def test_a_numbered_first_row_may_be_blank():
    assert Board.parse("1,,\n2,,mine") == Board.parse(". .\n. mine")


def test_a_signature_under_a_record_is_left_out():
    record, said = heard(Record.load, RECORD + "\nSent from my iPad")
    assert record == Record.parse(RECORD)
    assert said.endswith("“Sent from my iPad” is left out.")


def test_letters_that_were_lost_in_saving_are_remarked_on():
    assert heard(read_rows, "name,dice\nлазер,3".encode("cp1252", "replace"))[1].startswith(
        "Line 2 has “?????”. If letters were lost"
    )
    assert heard(read_rows, "What????")[1] == ""


def test_what_a_sheet_shows_otherwise_than_it_is_read_is_remarked_on():
    book = book_of(GUNS)
    assert heard(load_weapons, saved(book))[1] == ""
    book.active["A2"].comment = Comment("for the older ones", "Ann")
    book.active.column_dimensions["B"].hidden = True
    book.active.merge_cells("C2:D2")
    said = heard(read_rows, saved(book))[1]
    assert "Notes and text boxes are left out." in said
    assert "Hidden cells are read too, such as b1: “Кубики”." in said
    assert "Merged cells (c2:d2)" in said
    book = book_of(GUNS)
    book.active.row_dimensions[2].hidden = True
    assert heard(read_rows, saved(book))[1] == "Hidden cells are read too, such as a2: “лазер”."


@pytest.mark.parametrize("drawn", ["", "<sp><txBody><p><r><t>Hello</t></r></p></txBody></sp>"])
def test_only_a_drawing_with_words_is_remarked_on(drawn):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(book_of(GUNS)))) as old,
        zipfile.ZipFile(content, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</worksheet>", b"<drawing/></worksheet>"))
        new.writestr("xl/drawings/drawing1.xml", f"<wsDr>{drawn}</wsDr>")
    assert ("text boxes" in heard(read_rows, content.getvalue())[1]) == bool(drawn)


@pytest.mark.parametrize(
    ("top", "block", "is_remarked"),
    [("Our board", "A1:C1", False), ("Our board", "A1:C2", True), ("rock", "A1:C1", True)],
)
def test_only_a_title_may_be_merged_without_a_remark(top, block, is_remarked):
    book = book_of([[top], *FIELD])
    book.active.merge_cells(block)
    assert ("Merged" in heard(read_rows, saved(book))[1]) == is_remarked


def test_a_hidden_ending_is_suggested(tmp_path):
    (tmp_path / "valley.txt.txt").write_text(". mine")
    assert refusal(Board.load, tmp_path / "valley.txt").endswith("Did you mean “valley.txt.txt”?")
    assert refusal(Board.load, tmp_path / "no" / "val") == "There is no file called “val”."


@pytest.mark.parametrize(
    "board",
    [". . mine\n. rock .", "а,б\n1,,шахта\n2,скала,", (SAMPLES / "board.xlsx").read_bytes()],
    ids=["spaces", "commas", "workbook"],
)
def test_a_board_in_place_of_a_weapon_table_is_named(board):
    assert refusal(load_weapons, board) == (
        "This is a board for RoboQuest, not a weapon table for Tank Battle."
    )


@pytest.mark.parametrize("table", ["mine,99,4", "name,dice,points\nmine,1,", "mine,1,x"])
def test_a_faulty_weapon_called_mine_is_not_taken_for_a_board(table):
    assert "a whole number" in refusal(load_weapons, table)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, inside in files.items():
            archive.writestr(name, inside)
    return content.getvalue()


@pytest.mark.parametrize("read", [Board.load, load_weapons, Record.load])
@pytest.mark.parametrize("inside", ["rock mine", saved(book_of(GUNS))], ids=["text", "workbook"])
def test_an_archive_is_not_called_damaged(read, inside):
    assert "Unpack it" in refusal(read, zipped({"club/ours": inside}))


def office_lock(owner, size):
    short = bytes([len(owner)]) + owner.encode("cp1251")
    wide = bytes([len(owner), 0]) + owner.encode("utf-16-le")
    return (short.ljust(54, b"\0") if size == 162 else short.ljust(55)) + wide.ljust(
        108 if size == 162 else 110, b"\0"
    )


@pytest.mark.parametrize("read", [Board.load, load_weapons, Record.load, read_progress])
@pytest.mark.parametrize(
    ("content", "advice"),
    [
        (office_lock("Teacher", 165), "the one with no “~$”"),
        (office_lock("Анна Орлова", 162), "the one with no “~$”"),
        (b"\0\x05\x16\x07\0\x02\0\0Mac OS X".ljust(4096, b"\0"), "the file itself"),
        (b"L\0\0\0\x01\x14\x02\0\0\0\0\0\xc0", "the file itself"),
        (b",teacher,laptop,31.12.2026 06:44,file:///C:/LibreOffice/4;", "the file itself"),
        (b"[InternetShortcut]\r\nURL=https://example.org/board\r\n", "Download"),
        (b'<?xml version="1.0"?>\n<plist><dict>\n<key>URL</key></dict></plist>', "Download"),
        (b'{"":"WARNING! DO NOT EDIT THIS FILE!","doc_id":"1a","email":""}', "Download"),
        (b'{"url": "https://example.org/open?id=1a", "doc_id": "1a"}', "Download"),
    ],
    ids=["excel", "word", "mac", "shortcut", "libre", "url", "webloc", "drive", "old drive"],
)
def test_what_a_system_keeps_beside_a_file_is_named(read, content, advice):
    assert advice in refusal(read, content)


@pytest.mark.parametrize("read", [Board.load, load_weapons, Record.load])
@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (b"\0\0\0\x18ftypheic".ljust(2_000_000, b"\0"), "a picture"),
        (b"RIFF\x10\0\0\0WEBPVP8 ", "a picture"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "a picture"),
        (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "a picture"),
        (b"\xef\xbb\xbf\r\n<!DOCTYPE html>\n<table><tr><td>rock</table>", "a web page"),
        (b'<html xmlns:x="urn:schemas-microsoft-com:office:excel">', "a web page"),
        (b'<?xml version="1.0"?>\n<?mso-application progid="Excel.Sheet"?>', "spreadsheet (xml)"),
        (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), "slides"),
    ],
    ids=["heic", "webp", "svg", "xml svg", "html", "excel's html", "excel's xml", "pptx"],
)
def test_a_photograph_a_web_page_or_slides_are_named(read, content, kind):
    assert kind in refusal(read, content)


def test_a_title_in_angle_brackets_is_no_web_page():
    assert heard(Board.load, "<htmlish board>\nrock mine\n. .")[0].width == 2


def test_a_board_of_a_lock_files_size_is_read():
    content = (". . . . . . . . .\n" * 3 + ". . . . . . . . mine").ljust(81).encode("utf-16-le")
    assert len(content) == 162
    assert Board.load(content).width == 9


def painted(rows, **colours):
    book = book_of(rows)
    for colour, cells in colours.items():
        for cell in cells.split():
            book.active[cell].fill = PatternFill("solid", fgColor=colour[1:])
    return saved(book)


FIELD = [[".", ".", "mine"], [".", None, "."], ["rock", ".", "."]]
TITLED = [
    ["Our board"],
    [],
    [None, "a", "b", "c"],
    *([1 + at, *row] for at, row in enumerate(FIELD)),
]


@pytest.mark.parametrize(
    ("content", "cell"),
    [
        (painted(FIELD, x808080="B2"), "b2"),
        (painted(FIELD, x808080="A2"), "a2"),
        (painted(FIELD, x00FF00="A1 B1 A2 B2 B3 C3", x808080="C2"), "c2"),
        (painted([], x808080="B2 D4"), "b2"),
        (painted(FIELD, x808080="A3", xFFFF00="C1"), ""),
        (painted(FIELD, x00FF00="A1 B1 A2 B2 C2 B3 C3"), ""),
        (painted(FIELD, xFFFFFF="B2"), ""),
        (painted([["Guns"], *GUNS, ["локатор", None, 1]], x808080="A1 B1 C1"), ""),
        (painted(FIELD, x808080="A2 B2 C2"), "a2"),
        (painted(FIELD, x808080="B1 B2 B3"), "b1"),
        (painted([["rock", "mine"], [], ["mine", "rock"]], x808080="A2 B2"), "a2"),
        (painted([*FIELD, FIELD[0]], xEEEEEE="A2 B2 C2 A4 B4 C4"), ""),
        (painted(TITLED, x00FF00="B4 C4 D4 B5 C5 D5 B6 C6 D6"), ""),
        (painted(TITLED, x00FF00="B4 C4 B5 C5 D5 C6 D6", xFF0000="D4 B6"), ""),
        (painted(TITLED, x00FF00="B4 C4 D4 B5 D5 B6 C6 D6", x808080="C5"), "c5"),
        (painted(TITLED, x808080="A3 B3 C3 D3 A4 A5 A6 C5"), "c5"),
        (painted(TITLED, xFFFF00="A1 B1 C1"), ""),
    ],
    ids=[
        "blank",
        "dot",
        "on green",
        "no words",
        "words",
        "background",
        "white",
        "title",
        "wall across",
        "wall down",
        "the only blanks",
        "zebra",
        "titled ground",
        "ground round words",
        "on titled ground",
        "as grey as the labels",
        "short band",
    ],
)
def test_a_cell_that_is_painted_in_place_of_a_word_is_remarked_on(content, cell):
    said = f"Colours are not read, so a cell such as {cell} counts as empty."
    assert heard(read_rows, content)[1] == said * bool(cell)


@pytest.mark.parametrize(
    "fill",
    [PatternFill("solid"), PatternFill("darkGrid"), GradientFill(stop=("000000", "FF0000"))],
    ids=["black", "hatched", "gradient"],
)
def test_every_kind_of_fill_is_paint(fill):
    book = book_of(FIELD)
    book.active["B2"].fill = fill
    assert "such as b2" in heard(Board.load, saved(book))[1]


@pytest.mark.parametrize("cells", ["B3", "A1 B1 C1 D1 E1 A3 B3 C3", "K20"])
def test_a_weapon_tables_colours_are_only_for_show(cells):
    content = painted([*GUNS, ["локатор", None, 1]], xCCCCCC=cells)
    assert heard(load_weapons, content)[1] == ""


def with_shared_string(content):
    """The workbook with its one string of several runs where Excel would keep it."""
    with zipfile.ZipFile(io.BytesIO(content)) as old:
        parts = {name: old.read(name).decode() for name in old.namelist()}
    sheet, links = "xl/worksheets/sheet1.xml", "xl/_rels/workbook.xml.rels"
    runs = re.search('t="inlineStr"><is>(<r>.*?)</is>', parts[sheet])
    strings = parts.get("xl/sharedStrings.xml", "<sst></sst>")
    parts[sheet] = parts[sheet].replace(runs[0], f't="s"><v>{strings.count("<si>")}</v>')
    parts["xl/sharedStrings.xml"] = strings.replace("</sst>", f"<si>{runs[1]}</si></sst>")
    if "sharedStrings" not in parts[links]:
        link = '<Relationship Id="s" Type="/sharedStrings" Target="sharedStrings.xml"/>'
        parts[links] = parts[links].replace("</Relationships>", f"{link}</Relationships>")
    return zipped(parts)


@pytest.mark.parametrize("stored", [bytes, with_shared_string])
@pytest.mark.parametrize("is_struck_out", [True, False])
def test_a_number_that_is_struck_out_beside_the_new_one_is_remarked_on(stored, is_struck_out):
    old = TextBlock(InlineFont(strike=is_struck_out, b=True), "6")
    content = stored(saved(book_of(GUNS, C2=CellRichText([old, "8"]))))
    said = "Struck-out words are read too, such as c2: “68”."
    assert heard(load_weapons, content)[1] == said * is_struck_out


def test_a_weapon_that_is_struck_out_is_remarked_on():
    book = book_of(GUNS)
    book.active["A2"].font = Font(strike=True)
    assert heard(load_weapons, saved(book))[1] == (
        "Struck-out words are read too, such as a2: “лазер”."
    )
