"""``robotutor print``, and the book's page that offers the same."""

import re

import pypdfium2
import pytest

from robotutor.cli import main
from robotutor.club.paper import kit, worksheets
from robotutor.club.paper.page import print_files, print_page

BOARD = """\
база-красная;тесла-красная;;шахта
реактор;;орудие7;реактор
шахта;;тесла-синяя;база-синяя
"""


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        main(["print", *map(str, arguments)])
    return ended.value.code


@pytest.fixture
def quickly(monkeypatch):
    """Leaves out the printouts that are slow to make, where a test is not about their contents."""
    monkeypatch.setattr(kit, "PRINTOUTS", {"certificate": kit.PRINTOUTS["certificate"]})


def test_a_teachers_own_kit(tmp_path, words_on, monkeypatch):
    monkeypatch.setattr(worksheets, "MEETINGS", {1: worksheets.MEETINGS[1]})
    board, weapons, out = tmp_path / "поле.csv", tmp_path / "weapons.csv", tmp_path / "мой кружок"
    board.write_text(BOARD, encoding="cp1251")
    weapons.write_text("name,dice,points\nГаубица,5,20\n", encoding="utf-8-sig")
    assert (
        run(out, "--board", board, "--weapons", weapons, "--budget", 40, "--step", 5, "--seed", 99)
        == 0
    )

    assert {path.relative_to(out).as_posix() for path in out.rglob("*.pdf")} == {
        f"{language}/{paper}/{name}.pdf"
        for language in ("en", "ru")
        for paper in ("a4", "letter")
        for name in kit.PRINTOUTS
    }
    *_others, own = pypdfium2.PdfDocument(out / "ru/letter/roboquest.pdf")
    assert re.fullmatch(r"Робоквестик: поле нашего кружка .* 7", words_on(own))
    tanks = " ".join(map(words_on, pypdfium2.PdfDocument(out / "en/a4/tanks.pdf")))
    assert all(words in tanks for words in ("Гаубица", "Budget: 40", "one step is 5 cm"))
    assert "light gun" not in tanks
    assert "set 99" in words_on(pypdfium2.PdfDocument(out / "en/a4/keys.pdf")[0])


def test_other_files_are_never_touched(tmp_path, quickly, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert run(tmp_path) == run(tmp_path) == 0
    signed = tmp_path / "en/a4/certificate.pdf"
    signed.write_text("signed")
    assert run(tmp_path) == 1
    assert "certificate.pdf is in the way" in capsys.readouterr().err
    assert ((tmp_path / "notes.txt").read_text(), signed.read_text()) == ("mine", "signed")


@pytest.mark.parametrize(
    ("option", "value", "reason"),
    [
        ("--step", "11", "3 to 10 cm"),
        ("--step", "nan", "3 to 10 cm"),
        ("--budget", "0", "budget of 0"),
        ("--board", "base-red mien", "mine"),
        ("--board", "base-red mine", "base"),
        ("--weapons", "name,dice,points\ngun 💥,1,1", "💥"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(option, value, reason, tmp_path, capsys):
    if option in ("--board", "--weapons"):
        (tmp_path / "given.txt").write_text(value, encoding="utf-8")
        value = tmp_path / "given.txt"
    assert run(tmp_path / "kit", option, value) == 1
    assert reason in capsys.readouterr().err
    assert not (tmp_path / "kit").exists()


def test_the_books_page_links_to_every_file_beside_it(tmp_path, quickly):
    print_files(tmp_path)
    files = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.pdf")}
    assert set(re.findall('href="([^"]+)"', print_page())) == files != set()
