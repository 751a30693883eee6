"""Charts say what they show, and take any numbers that a child's program may give them."""

from fractions import Fraction
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor import odds
from robotutor.errors import InputError
from robotutor.picture import charts
from robotutor.picture.svg import to_svg


@pytest.mark.parametrize(
    ("chance", "written"),
    [(0, "0%"), (0.001, "<1%"), (Fraction(1, 8), "13%"), (0.999, ">99%"), (1, "100%")],
)
def test_a_doubt_never_reads_as_a_certainty(chance, written):
    assert charts.percent(chance) == written


def test_charts_read_as_text():
    assert str(charts.chance_bars([("hit", Fraction(1, 3))], "Rocket").text) == "Rocket\nhit: 33%"
    assert str(charts.distribution(odds.shot(2)).text) == "0: 1/4\n1: 1/2\n2: 1/4"
    settling = charts.lines({"": [(1, 1), (10, 0.4)]}, exact=Fraction(1, 3), log_x=True)
    assert str(settling.text) == "0.4\nexactly 1/3"


def test_an_outcome_that_never_came_up_keeps_its_place():
    assert str(charts.distribution({1: 5}, exact=odds.shot(2)).text) == "0: 0\n1: 5\n2: 0"


def test_a_long_run_is_thinned():
    points = [(throw, 1 / throw) for throw in range(1, 100_001)]
    assert len(to_svg(charts.lines({"": points}, exact=Fraction(0), log_x=True))) < 12_000


@pytest.mark.parametrize("value", [-1, float("nan"), float("inf")])
@pytest.mark.parametrize("chart", [charts.chance_bars, charts.bars])
def test_an_impossible_bar_is_refused(chart, value):
    with pytest.raises(InputError):
        chart([charts.Bar("bad", value)])


NUMBERS = st.floats(-1e99, 1e99)


@given(st.lists(st.tuples(NUMBERS, NUMBERS), max_size=5), st.booleans())
def test_any_points_make_a_chart(points, log_x):
    drawn = to_svg(charts.lines({"line": points}, log_x=log_x))
    paths = [part.get("d", "") for part in ElementTree.fromstring(drawn).iter()]
    assert not any("nan" in path or "inf" in path for path in paths)
