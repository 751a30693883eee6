"""Settings that every test shares."""

from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from robotutor.apps import catalogue
from robotutor.i18n import LANGUAGES, speaking
from tools import messages

pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=50,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        for code in messages.TRANSLATED:
            messages.compile_language(code)


def pytest_collection_modifyitems(items):
    """Order the files so that two workers keep two cores busy until the end.

    One builds the book, on both cores, while the other checks notebooks, which often wait. The
    quick tests come last, as their files are short enough for the workers to finish together.
    """

    def turn(item):
        marks = {mark.name for mark in item.iter_markers()}
        if {"build", "browser"} <= marks:
            return 0
        return 1 if "kernel" in marks else 2 if marks & {"build", "browser"} else 3

    first = {}  # a file's tests stay together, for the fixtures that they share
    for item in items:
        first[item.path] = min(turn(item), first.get(item.path, 3))
    items.sort(key=lambda item: first[item.path])


@pytest.fixture(autouse=True, scope="module")
def _own_chapters_are_forgotten():
    """The chapters that one file adds are unknown to the next, whichever that is."""
    with patch.dict(catalogue._added):
        yield


@pytest.fixture(autouse=True)
def _english():
    with speaking("en"):
        yield


@pytest.fixture(params=LANGUAGES)
def language(request, _english):
    """Runs a test once in each language."""
    with speaking(request.param):
        yield request.param
