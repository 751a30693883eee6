"""Short runs of the fuzzer and the monkey. The long ones are tools.fuzz and tools.monkey."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from robotutor.apps import catalogue
from tools.monkey import rampage
from tools.parsers import PARSERS


@pytest.mark.parametrize("name", [name for name in PARSERS if name != "links"])
def test_the_fuzzer_starts_from_inputs_that_are_accepted(name):
    parser = PARSERS[name]
    assert parser.read(parser.examples[0])


@pytest.mark.parametrize("name", PARSERS)
@settings(max_examples=100)
@given(data=st.data())
def test_a_spoilt_file_gives_a_value_or_a_clear_error(name, data):
    example = data.draw(st.sampled_from(PARSERS[name].examples))
    start = data.draw(st.integers(0, len(example)))
    end = data.draw(st.integers(start, start + 30))
    put_in = data.draw(st.binary(max_size=8) | st.text(max_size=8).map(str.encode))
    PARSERS[name].check(example[:start] + put_in + example[end:])


@pytest.mark.parametrize("slug", catalogue.modules())
def test_random_inputs_break_no_lesson(slug):
    assert rampage([slug], 250) >= 250
