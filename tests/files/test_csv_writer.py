import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor.files.csv_writer import csv_bytes
from robotutor.i18n import _, speaking


def read(content, separator=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), ""), delimiter=separator))


def test_each_language_gets_the_form_that_its_excel_expects():
    rows = [[_("Guest"), 3, -2, 0.5]]
    assert csv_bytes(rows) == '\ufeff"Guest",3,-2,0.5\r\n'.encode()
    with speaking("ru"):
        assert csv_bytes(rows) == '\ufeff"Гость";3;-2;"0,5"\r\n'.encode()


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+7", "-A1", "@SUM(A1)", " =1", "\tab", "＝1", "007", "1/2", "1e5", "TRUE", "'quoted"],
)
def test_what_a_spreadsheet_would_run_or_convert_is_marked_as_text(name):
    assert read(csv_bytes([[name]])) == [[f"'{name}"]]


@pytest.mark.parametrize(
    "name", ["Лиса", "R2D2", "Anne-Marie", 'a "b", c', "<img onerror=alert(1)>", "a\nb", ""]
)
def test_other_text_is_unchanged(name):
    assert read(csv_bytes([[name, 1]])) == [[name, "1"]]


@given(st.lists(st.text('=+-@,;"\t\r\n a', max_size=8), min_size=1, max_size=3))
def test_no_cell_is_a_formula_whichever_separator_the_reader_expects(names):
    for code in ("en", "ru"):
        with speaking(code):
            content = csv_bytes([names])
        for separator in ",;\t":
            cells = [cell for row in read(content, separator) for cell in row]
            assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
