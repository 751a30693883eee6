"""A board reads the same however it was typed or saved, and a mistake is named with its place."""

import io

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor import InputError
from robotutor.files import gathered_remarks
from robotutor.roboquest import Board, Kind, Side, Tile

WORDS = [
    ["base-red", "tesla-red", ".", "mine"],
    ["reactor", "rock", "jetpack3", "."],
    ["teleport", "cannon2", "bunker", "turret3x2"],
]
RUSSIAN = [
    ["База-красная", "красная тесла", ".", "ШАХТА"],
    ["реактор", "скала", "реактивный ранец 3", "."],
    ["телепорт", "орудие2", "бункер", "турель3х2"],
]
BLANKS = [[word.strip(".") for word in row] for row in WORDS]
TITLE = [["My board, by class 5", "", "", ""], ["", "", "", ""]]


def labelled(rows, letters="ABCD", corner=""):
    return [[corner, *letters], *([str(number), *row] for number, row in enumerate(rows, 1))]


def text_of(rows, separator, end="\n"):
    quoted = ([f'"{cell}"' if "," in cell else cell for cell in row] for row in rows)
    return "".join(separator.join(row) + end for row in quoted)


def workbook_of(rows):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append([int(cell) if cell.isdigit() else cell or None for cell in row])
    book.save(content)
    return content.getvalue()


def words_in(board):
    return [[str(tile) for tile in row] for row in board.rows]


LAYOUTS = {
    "plain": WORDS,
    "capitals": [[word.upper() for word in row] for row in WORDS],
    "Russian": RUSSIAN,
    "blanks": BLANKS,
    "title": TITLE + WORDS,
    "title and blanks": TITLE + BLANKS,
    "labels": labelled(BLANKS),
    "title and Russian labels": TITLE + labelled(RUSSIAN, "АБВГ", "№"),
    "look-alike labels": labelled(WORDS, "аbсd"),
    "numbered columns": labelled(WORDS, "1234"),
    "column labels": [list("abcd"), *BLANKS],
    "row labels": labelled(BLANKS)[1:],
    "margins": [[""] * 6, *(["", *row, ""] for row in WORDS), [""] * 6],
    "labels and margins": [["", *row, ""] for row in labelled(BLANKS)] + [[""] * 7],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_the_same_in_every_kind_of_file(layout):
    rows = LAYOUTS[layout]
    files = [workbook_of(rows)] + [
        text_of(rows, separator, end).encode(encoding)
        for separator in (",", ";", "\t", ", ")
        for end, encoding in [
            *[("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "cp1251"), ("\r", "utf-32")],
            *[("\r\n", "utf-16"), ("\n", "utf-16-le"), ("\n", "utf-16-be")],
        ]
    ]
    for content in files:
        assert words_in(Board.load(content)) == WORDS, content


@pytest.mark.parametrize(
    "text",
    [
        text_of(WORDS, " "),
        text_of(RUSSIAN, "   "),
        "\n\n" + text_of(WORDS, "\u00a0", "  \n\n      "),
        "The rock garden, take two\n" + text_of(WORDS, " "),
        "Mine field\n# a remark\n" + text_of(labelled(WORDS), " "),
        "Block 5;;;\nBlock;;;\n" + text_of(BLANKS, ";"),  # only a little like "rock"
        "sep=;\n" + text_of(BLANKS, ";"),
        "Поле 5, вариант 2\n" + text_of(BLANKS, ";"),
        text_of(BLANKS, ",").replace(",\n", "\n"),
        text_of(WORDS, "\t").replace("rock", "rock\t"),
        text_of(WORDS, "\t").replace("rock\t", "rock "),
        text_of(WORDS, " ").replace("base-red", "bаse–red").replace("3x2", "3×2"),
        "| a | b | c | d |\n|---|---|---|---|\n" + text_of([["", *row, ""] for row in WORDS], "|"),
    ],
)
def test_typed_boards_read_the_same(text):
    assert words_in(Board.parse(text)) == WORDS


def test_a_board_loads_from_a_path_and_from_what_it_prints(tmp_path):
    path = tmp_path / "моё поле.txt"
    board = Board.parse(text_of(WORDS, " "))
    path.write_text(str(board), encoding="utf-8")
    assert Board.load(path) == Board.load(str(path)) == board


@pytest.mark.parametrize(
    ("word", "tile"),
    [
        ("Tesla Blue", Tile(Kind.TESLA, side=Side.BLUE)),
        ("синяя_база", Tile(Kind.BASE, side=Side.BLUE)),
        ("ракета 50", Tile(Kind.ROCKET, 50)),
        ("фабрика6", Tile(Kind.FACTORY, 6)),
        ("тaнк 6 x 9", Tile(Kind.TANK, 6, 9)),
        ("turret1*1", Tile(Kind.TURRET, 1, 1)),
        ("—", Tile(Kind.GROUND)),
    ],
)
def test_each_word_has_its_twins(word, tile):
    assert Board.parse(f"{word},rock")["a1"] == tile


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (",,\n,mine,\n,,", ". . .\n. mine .\n. . ."),
        (".,,\n,,\n,mine,.", ". . .\n. . .\n. mine ."),
        (",a,b,c\n1,,,\n2,,mine,\n3,,,", ". . .\n. mine .\n. . ."),
        ("mine" + "," * 40 + "\n,rock" + "\n,," * 40, "mine .\n. rock"),
    ],
)
def test_blank_rows_and_columns_are_open_ground(text, expected):
    assert Board.parse(text) == Board.parse(expected)


NO_BOARD = "There is no board here. Write its cells in rows, like: . rock mine"
TOO_BIG = "A board has at most 26 rows and 26 columns."
UNKNOWN = "There is no kind of cell called"
KINDS = (
    "The kinds are: rock, mine, teleport, bunker, reactor, base, tesla, jetpack, cannon, rocket, "
    "factory, turret, tank."
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Title\n\n. .\n. mnie", f"Cell b2, line 4: {UNKNOWN} “mnie”. Did you mean “mine”?"),
        (",шахат\nrock,", f"Cell b1, line 1: {UNKNOWN} “шахат”. Did you mean “шахта”?"),
        ("canon4 rok\n. .", f"Cell a1, line 1: {UNKNOWN} “canon4”. Did you mean “cannon4”?"),
        (". turet", f"Cell b1, line 1: {UNKNOWN} “turet”. Did you mean “turret3x2”?"),
        ("qqq .\n. .", f"Cell a1, line 1: {UNKNOWN} “qqq”. {KINDS}"),
        ("qqq\n.", f"Cell a1, line 1: {UNKNOWN} “qqq”. {KINDS}"),
        ("cannon", "Cell a1, line 1: “cannon” should look like “cannon2”."),
        ("mine3", "Cell a1, line 1: “mine3” should look like “mine”."),
        ("factory7", "Cell a1, line 1: In “factory7”, 7 should be from 1 to 6."),
        ("tank3x0", "Cell a1, line 1: In “tank3x0”, 0 should be from 1 to 9."),
        ("jetpack51", "Cell a1, line 1: In “jetpack51”, 51 should be from 1 to 50."),
        (
            "Title\n. .\nrock . .\n. .",
            "Row 2, line 3: “rock . .” should have as many cells as the other rows: 2, not 3.",
        ),
        (
            ".,.\nrock\n.,.",
            "Row 2, line 2: “rock” should have as many cells as the other rows: 2, not 1.",
        ),
        (".,.\n,\n.,.", "Line 2 is blank. Delete it, or fill it with dots."),
        ("1 .\nrock .", "Line 2: Number all the rows 1, 2, 3 from the top, or number none."),
        ("a b\n2 . .\n1 . .", "Line 2: Number all the rows 1, 2, 3 from the top, or number none."),
        ("1,.\n2,.\n4,.", "Line 3: Number all the rows 1, 2, 3 from the top, or number none."),
        (". . .\n. # mine", "Cell b2, line 2: There is no kind of cell called “#”."),
        (
            "Weapon;Points;Dice\nLaser;8;3",
            "This is a weapon table for Tank Battle, not a board for RoboQuest.",
        ),
        *[(text, NO_BOARD) for text in ("", " \n", ",,\n,,", "a b c")],
        *[(text, TOO_BIG) for text in (". " * 27, ".\n" * 27, ". " * 100_000)],
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_place(text, expected):
    with pytest.raises(InputError) as caught:
        Board.parse(text)
    assert str(caught.value) == expected


def test_the_largest_board_reads():
    board = Board.parse("\n".join(["mine " * 26] * 26))
    assert Board.parse(str(board)).cells[-1] == "z26"


@given(st.lists(st.sampled_from([*',;\t\n\n "|.#ab12', "mine", "base red", "скала"]), max_size=25))
def test_any_text_gives_a_board_or_a_clear_error(pieces):
    try:
        board = Board.parse("".join(pieces))
    except InputError:
        return
    assert Board.parse(str(board)) == board


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The rock garden\nmine\t\t.\n.\trock", "mine .\n. rock"),
        ("mine\trock\n\tmine\trock", "mine rock .\n. mine rock"),
        (".\t\trock\n\t.\trock", ". . rock\n. . rock"),
    ],
)
def test_tabs_either_line_words_up_or_mark_blank_cells(text, expected):
    assert Board.parse(text) == Board.parse(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (",a,b\n,,mine\n,,rock", ". mine\n. rock"),
        ("a,b\n,,mine\n,,rock", ". . mine\n. . rock"),
        ("1,,.\n2,,mine", ". .\n. mine"),
        ("1. mine .\n2) . rock\n3: . .", "mine .\n. rock\n. ."),
        ("№,a,b\n1,mine\n2,rock", "mine .\nrock ."),
        ("Map,A\nmine,\nrock,,", "mine . .\nrock . ."),
        ("a b c\nmine .\n. .", "mine .\n. ."),
    ],
)
def test_labels_show_where_the_board_lies(text, expected):
    assert Board.parse(text) == Board.parse(expected)


def test_margins_do_not_count_towards_the_largest_size():
    assert Board.parse("," + ",".join("." * 26)).width == 26
    blank = Board.parse("mine" + "," * 25 + "\n," * 25)
    assert (blank.width, blank.height) == (26, 26)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("qqq www . zzz\n. .\n. .", f"Cell a1, line 1: {UNKNOWN} “qqq”. {KINDS}"),
        ("1,qqq\n2,mine", f"Cell a1, line 1: {UNKNOWN} “qqq”. {KINDS}"),
        ("rock,qqq,www\nmine,\nmine,", f"Cell b1, line 1: {UNKNOWN} “qqq”. {KINDS}"),
        (". .\n. qqq .\n. .", f"Cell b2, line 2: {UNKNOWN} “qqq”. {KINDS}"),
        (". turet5x4", f"Cell b1, line 1: {UNKNOWN} “turet5x4”. Did you mean “turret5x4”?"),
        (". mnie3", f"Cell b1, line 1: {UNKNOWN} “mnie3”. Did you mean “mine”?"),
    ],
)
def test_a_misspelt_word_is_never_taken_for_a_title_or_a_short_row(text, expected):
    with pytest.raises(InputError) as caught:
        Board.parse(text)
    assert str(caught.value) == expected


@pytest.mark.parametrize(
    "word", ["cannon51", "rocket51", "turret7x1", "turret1x10", "tank7x1", "tank1x10"]
)
def test_each_number_has_its_limit(word):
    with pytest.raises(InputError, match="should be from 1 to"):
        Board.parse(word)


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (",A,B\n1,rock,mine\n2,,rock\n,,\nMade by 5B,,", "Line 5: “Made by 5B”"),
        ("1 rock mine\n2 . rock\nMade by 5B", "Line 3: “Made by 5B”"),
        ("rock mine  # the mine is here\n. rock", "Line 1: “# the mine is here”"),
        ("rock,mine\n.,rock # far away", "Line 2: “# far away”"),
    ],
)
def test_a_footer_or_a_note_after_a_row_is_left_out(text, left_out):
    with gathered_remarks() as remarks:
        assert Board.parse(text) == Board.parse("rock mine\n. rock")
    assert list(map(str, remarks)) == [f"{left_out} is left out."]
