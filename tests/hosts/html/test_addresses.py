import pytest
from hypothesis import given
from hypothesis import strategies as st

from robotutor.hosts.html.addresses import LinkData, address, read_link


@given(st.none() | st.integers(-(2**64), 2**64), st.text())
def test_a_link_carries_its_seed_and_text(seed, shared):
    link = address("movement/toy", seed, shared)
    assert read_link(link, "movement/toy") == LinkData(seed, shared)
    assert read_link(link, "movement/other") == LinkData(seed, "")


@given(st.text() | st.text("?#&=%/seedhar0123456789-+ "))
def test_any_link_can_be_read(link):
    carried = read_link(link, "movement/toy")
    assert carried.seed is None or not carried.problem


def test_text_in_a_link_to_a_chapter_reaches_all_its_lessons():
    assert read_link("movement.html?shared=a#part-1", "movement/toy").shared == "a"


@pytest.mark.parametrize("seed", ["abc", "1.5", "٣", "9" * 5000])
def test_a_bad_seed_is_named_and_not_used(seed):
    carried = read_link(f"movement.html?seed={seed}", "movement/toy")
    assert carried.seed is None
    assert seed[:24] in str(carried.problem)
