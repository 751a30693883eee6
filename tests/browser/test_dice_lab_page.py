"""The dice lab's judge in the browser's own Python and numpy."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from tests.support.cells import Cell
from tools.player import Player

pytestmark = pytest.mark.browser

# No variable keeps these dice, so the judge must have noted them as they were rolled.
WRONG_RAM = (
    "import numpy as np\ndice = np.random.default_rng(1)\n"
    "wins = (dice.integers(1, 7, 100000) >= 2) & (np.random.randint(1, 7, 100000) >= 4)"
)


def after_running(page, lesson_id, code):
    player = Player(page, lesson_id)
    Cell(player.root.locator(".rt-cell")).run(code)
    return player.root


def test_a_wrong_try_is_found_and_a_plain_loop_needs_no_numpy(new_page, book):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{book.address}en/dice-lab.html")
    twos = catalogue.find("dice-lab/one-by-one").solution.replace("== 1", "== 2")
    expect(after_running(page, "dice-lab/one-by-one", twos)).to_contain_text("The die showed")
    assert not any("numpy" in path.name for path in book.sent)
    expect(after_running(page, "dice-lab/ram", WRONG_RAM)).to_contain_text("Their die was")
    assert any("numpy" in path.name for path in book.sent)
