"""Tables, workbooks and limits."""

import io
import zipfile

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from robotutor import InputError
from robotutor.files import read_rows, read_table, read_text, whole_number

COLUMNS = {"name": ["название"], "dice": ["кубики"], "points": ["очки"]}
SHEET = "xl/worksheets/sheet1.xml"


def table_in(content):
    return read_table(read_rows(content), COLUMNS)


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def workbook(**cells):
    book = openpyxl.Workbook()
    for name, value in cells.items():
        book.active[name] = value
    return book


def with_sheet(xml, packing=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(saved(workbook(A1="x")))) as old,
        zipfile.ZipFile(content, "w", packing) as new,
    ):
        for name in old.namelist():
            new.writestr(name, xml if name == SHEET else old.read(name))
    return content.getvalue()


def complaint(attempt, *arguments):
    with pytest.raises(InputError) as caught:
        attempt(*arguments)
    return str(caught.value)


@pytest.mark.parametrize(
    "text",
    [
        "name,dice,points\nlight gun,1,3\nlocator,,3",
        "Our box\n\nОЧКИ;Название;notes;Кубики (шт.)\n3;light gun;old, bent;1\n;;;\n3;locator",
        '"name","dice","points"\n" light  gun ",1,3,,\nname,dice,points\n"locator","",3',
        "Our box,,\nlight gun,1,3\nlocator,,3",
        "#\tName:\tDice\tPoints\n1\tlight gun\t1\t3\n2\tlocator\t\t3",
    ],
)
def test_a_table_is_found_wherever_it_stands(text):
    assert [entry.values for entry in table_in(text.encode("cp1251"))] == [
        {"name": "light gun", "dice": "1", "points": "3"},
        {"name": "locator", "dice": "", "points": "3"},
    ]


def test_an_entry_knows_its_line_and_cells():
    (entry,) = table_in(b"Our box\nname dice points\n\nlight gun 1 3")
    assert (entry.line, entry.values["name"], entry.places["points"]) == (4, "light gun", "c4")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "This file is empty."),
        ("name,dice\ngun,1", "Line 1: The table needs a column called “points”."),
        ("name,dice,pionts", "Line 1: There is no column called “pionts”. Did you mean “points”?"),
        ("name,dice,очки,points", "Line 1: The columns “очки” and “points” mean the same."),
        ("gun,1\nrack,2", "Line 1: Put these headings above the table: name, dice, points."),
        ("name,dice,points\ngun,1,2,5", "Line 2 has more cells than there are headings."),
        (
            'name,dice,points\n"gun,1,2\nrack,4,9',
            "Line 2: a cell is too long, or its closing quote",
        ),
    ],
)
def test_a_bad_table_is_explained(text, expected):
    assert complaint(table_in, text.encode()).startswith(expected)


def test_whole_numbers_are_read_unless_they_could_be_two_things():
    assert [whole_number(text) for text in ("3", " 3.0", "3,00", "-3")] == [3, 3, 3, -3]
    assert {whole_number(text) for text in ("3,000", "2.5", "", "three", "9" * 5000)} == {None}


def test_a_workbook_gives_its_first_visible_table():
    book = workbook(A1="Only a note")
    book.create_sheet().append(["hidden", "sheet"])
    book.worksheets[1].sheet_state = "hidden"
    rich = CellRichText("mi", TextBlock(InlineFont(b=True), "ne"))
    book.create_sheet().append([rich, None, 3, True])
    assert [row.cells for row in read_rows(saved(book))] == [("mine", "", "3", "TRUE")]
    assert read_text(saved(workbook(A1="goal: go", A3="rock", C3="mine"))) == (
        "goal: go\n\nrock\t\tmine"
    )


def test_inline_strings_and_cells_with_no_address_are_read():
    row = '<row><c t="inlineStr"><is><t>rock</t></is></c><c><f>1+1</f><v>2</v></c></row>'
    content = with_sheet(f"<worksheet><sheetData>{row}</sheetData></worksheet>")
    assert [row.cells for row in read_rows(content)] == [("rock", "2")]


DAMAGED = "This file is damaged or of another kind."
BAD_FILES = {
    "too many bytes": (lambda: b"." * 1_000_001, "This file is too big. The limit is 1 MB."),
    "too many lines": (lambda: b".\n" * 2001, "This table is too big."),
    "too many columns": (lambda: b".," * 201, "This table is too big."),
    "a far cell": (lambda: saved(workbook(XFD1048576=1)), "This table is too big."),
    "a zip bomb": (lambda: with_sheet(" " * 5_000_000), "This workbook holds too much."),
    "entities": (lambda: with_sheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), DAMAGED),
    "another packing": (lambda: with_sheet("<a/>", zipfile.ZIP_BZIP2), DAMAGED),
    "broken XML": (lambda: with_sheet("<a>"), DAMAGED),
    "half a workbook": (lambda: saved(workbook(A1=1))[:2000], DAMAGED),
    "old Excel": (
        lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00\x03",
        "This kind of spreadsheet (xls)",
    ),
    "rich text": (lambda: b"{\\rtf1 mine}", "This is rich text"),
    "a bare formula": (lambda: saved(workbook(AB2="=1+1")), "Cell ab2 has a formula with no"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_file_that_cannot_be_used_is_refused(kind):
    make, expected = BAD_FILES[kind]
    assert complaint(read_rows, make()).startswith(expected)


def test_a_wrong_path_is_explained(tmp_path):
    assert complaint(read_text, tmp_path / "gone.csv") == "There is no file called “gone.csv”."
    assert "is a folder" in complaint(read_text, tmp_path)
