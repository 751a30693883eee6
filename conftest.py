"""Settings that every test shares."""

import pytest
from hypothesis import HealthCheck, settings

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


@pytest.fixture(autouse=True)
def _english():
    with speaking("en"):
        yield


@pytest.fixture(params=LANGUAGES)
def language(request, _english):
    """Runs a test once in each language."""
    with speaking(request.param):
        yield request.param
