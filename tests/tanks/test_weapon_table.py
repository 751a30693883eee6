"""Weapon tables as teachers write them."""

import openpyxl
import pytest

from robotutor import tanks
from robotutor.i18n import speaking
from robotutor.tanks import WEAPONS, Weapon, load_weapons, parse_weapons, written_weapons
from tests.support.paths import SAMPLES
from tests.tanks.helpers import complaint, refused

SAMPLE = SAMPLES / "weapons.csv"
TABLE = (Weapon("cannon", 2, 5), Weapon("Огнемёт", 3, 7), Weapon("locator", 0, 3))
HEAD = "name,dice,points\n"


def test_the_sample_is_the_house_table_tidily_written():
    assert load_weapons(SAMPLE) == WEAPONS
    assert written_weapons(WEAPONS) == SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize(
    "text",
    [
        HEAD + "cannon,2,5\nОгнемёт,3,7\nlocator,,3",
        "Наш набор;;\r\n\r\nНазвание;Кубики;Очки\r\nПУШКА;2,0;5\r\nОгнемёт;3;7\r\nЛокатор;—;3\r\n",
        "№\tPoints\tWeapon\tDice\n1\t5\tCannon\t2d6\n\n2\t7\tОгнемёт\t3к6\n3\t3\tlocator\t0\n4",
        "cannon 2 5\nОгнемёт 3 7\nlocator - 3\n",
        HEAD + "cannon,2,5\nОгнемёт,3,7\nlocator,нет,3\nИтого:,5,15\n",
    ],
    ids=["plain", "excel", "reordered", "typed", "total"],
)
def test_the_ways_of_saving_it_read_the_same(text, encoding):
    assert load_weapons(text.encode(encoding)) == TABLE


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in ["Our box"], ["name", "dice", "points"], *TABLE[:2], ["locator", None, 3.0]:
        book.active.append(list(row))
    book.save(tmp_path / "наш набор.xlsx")
    assert load_weapons(tmp_path / "наш набор.xlsx") == TABLE


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("gun,two,5", "b3: Dice are a whole number from 1 to 12, not “two”."),
        ("gun,13,5", "b3: Dice are a whole number from 1 to 12, not “13”."),
        ("gun,-1,5", "b3: Dice are a whole number from 1 to 12, not “-1”."),
        ("Gun,,5", "b3: How many dice does “Gun” roll? Only a locator has none."),
        ("lokator,,3", "a3: “lokator” has no dice. Did you mean “locator”?"),
        ("locator,1,3", "b3: A locator does not fire, so leave its dice empty."),
        ("gun,1,", "c3: Points are a whole number from 0 to 999, not “”."),
        ("gun,1,-1", "c3: Points are a whole number from 0 to 999, not “-1”."),
        ("gun,1,1000", "c3: Points are a whole number from 0 to 999, not “1000”."),
        (",,1", "a3: A weapon's name has 1 to 40 letters."),
        ("пушка,1,1", "a3: “cannon” is in the table twice."),
    ],
)
def test_a_fault_is_named_with_its_cell(row, reason):
    assert complaint(parse_weapons, f"{HEAD}cannon,2,5\n{row}") == f"Line 3, cell {reason}"


def test_a_fault_in_russian():
    with speaking("ru"):
        assert complaint(parse_weapons, HEAD + "лакатор,,3") == (
            "Строка 2, ячейка a2: У «лакатор» нет кубиков. Может быть, это «локатор»?"
        )


def test_limits():
    rows = [f"gun {number},12,{999 * (number % 2)}" for number in range(31)]
    assert len(parse_weapons(HEAD + "\n".join(rows[:30]))) == 30
    assert complaint(parse_weapons, HEAD + "\n".join(rows)).endswith("has room for 30 rows.")
    assert complaint(parse_weapons, HEAD + "locator,,3").startswith("This table has no weapon")
    assert parse_weapons(HEAD + "gun,1,1\nBig locator,,3")[1].is_locator


def test_a_name_never_becomes_a_formula():
    table = tuple(Weapon(name, 1, 1) for name in ("=1+1", "+a", "-a", "@a", "#1", "'a", 'a,"b"'))
    text = written_weapons(table)
    assert not any(line.startswith(tuple("=+-@")) for line in text.splitlines())
    assert parse_weapons(text) == table


def test_an_army_from_it_is_held_to_the_budget():
    dear = tanks.army(["огнемет", "cannon"], ["пушка"], table=TABLE)
    assert refused(tanks.check_army, dear)[2] == "This army costs 17, but the budget is only 15."


def test_rows_after_a_total_count_and_invisible_marks_do_not():
    table = parse_weapons(HEAD + "gun,1,1\nTotal,1,1\nr\x7fay,2,2")
    assert [row.name for row in table] == ["gun", "ray"]


def test_a_number_under_the_name_is_part_of_it():
    top = "Name      Dice   Points\nLaser     3      8\n"
    assert "How many dice does “Mark 2” roll?" in complaint(
        parse_weapons, top + "Mark 2           5"
    )
    assert "cell c3: Points are" in complaint(parse_weapons, top + "Mark 2    5")
    assert parse_weapons(top + "Locator 2        1")[1] == Weapon("Locator 2", 0, 1)
    for careless in "ray 2 5", "ray 2  5", "ray       2 5", "ray              2 5":
        assert parse_weapons(top + careless)[1] == Weapon("ray", 2, 5)


@pytest.mark.parametrize("points", ["8 points", "8 Очков", "8pts", "8 баллов"])
def test_points_may_have_their_word(points):
    assert parse_weapons(f"{HEAD}ray,2 dice,{points}") == (Weapon("ray", 2, 8),)
