"""The printouts as a printer would see them: rendered, in grey."""

import re

import numpy as np
import pytest

from robotutor.club.paper.booklet import HEIGHT, TOP, WIDTH
from robotutor.club.paper.kit import PRINTOUTS, Kit, pdf
from robotutor.club.paper.lettering import missing_letters
from robotutor.roboquest import Board
from robotutor.tanks import Weapon
from robotutor.tutor.game import all_rules

MM = 72 / 25.4
SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}
UNPRINTABLE_MM = 9


def ink(page, dots_per_mm):
    grey = page.render(scale=dots_per_mm / MM, grayscale=True).to_numpy()
    return grey.reshape(grey.shape[:2]) < 200


def span(inked):
    found = np.flatnonzero(inked)
    return found[-1] - found[0] + 1


def assert_nothing_is_cut_off(page):
    inked, edge = ink(page, 1), UNPRINTABLE_MM
    assert 0 < inked[edge:-edge, edge:-edge].sum() == inked.sum()


@pytest.mark.parametrize("name", PRINTOUTS)
def test_every_page_fits_both_papers_and_every_letter_shows(name, language, printed, words_on):
    for paper, size in SIZES.items():
        for page in printed(name, paper):
            assert [side / MM for side in page.get_size()] == pytest.approx(size, abs=0.1)
            assert_nothing_is_cut_off(page)
            words = words_on(page)
            assert not missing_letters(words)
            assert bool(re.search("[а-я]", words)) == (language == "ru")


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("step_cm", [10, 6.5])
def test_a_step_is_true_within_a_millimetre(paper, step_cm, printed, words_on):
    pages = list(printed("tanks", paper, step_cm=step_cm))
    ruler, tank = (
        ink(next(page for page in pages if words_on(page).startswith(title)), 4)
        for title in ("Step rulers", "Red tanks")
    )
    width, height = SIZES[paper]
    left, top = round(4 * (width - WIDTH) / 2), round(4 * ((height - HEIGHT) / 2 + TOP)) - 4
    step = pytest.approx(10 * step_cm, abs=1)
    assert span(ruler[top + 4 * 22, : left + 4 * 105]) / 4 == step
    assert span(ruler[top:, left + 4 * (WIDTH - 22)]) / 4 / 2 == step
    first_tank = tank[top : top + round(4 * 10 * step_cm) + 12, : left + round(4 * 8 * step_cm)]
    assert span(first_tank.any(axis=1)) / 4 == step


def test_the_cards_have_every_rule(language, printed, words_on):
    cards = " ".join(words_on(page) for name in ("roboquest", "tanks") for page in printed(name))
    assert [rule for rule, words in all_rules().items() if str(words.gist) not in cards] == []


def test_the_largest_board_is_spread_over_sheets_with_no_cell_lost(printed, words_on):
    rows = [["."] * 26 for _row in range(26)]
    rows[0][:2], rows[1][:2] = ["base-red", "tesla-red"], ["reactor", "mine"]
    rows[-1][-2:], rows[-2][-1] = ["tesla-blue", "base-blue"], "reactor"
    board = Board.parse("\n".join(map(" ".join, rows)))
    cells = []
    for page in printed("roboquest", board=board):
        if found := re.search(r"cells (.)(\d+) to (.)(\d+)", words_on(page)):
            assert_nothing_is_cut_off(page)
            columns = range(ord(found[1]), ord(found[3]) + 1)
            numbers = range(int(found[2]), int(found[4]) + 1)
            cells += [f"{chr(column)}{number}" for column in columns for number in numbers]
    assert sorted(cells) == sorted(board.cells)


def test_a_long_weapon_table_runs_on_to_more_pages(printed, words_on):
    weapons = tuple(Weapon(f"Щит <b>{index}</b> " + "ж" * 20, 12, index) for index in range(1, 31))
    pages = list(printed("tanks", weapons=weapons))
    for page in pages:
        assert_nothing_is_cut_off(page)
    words = " ".join(map(words_on, pages))
    assert {words.count(weapon.name) for weapon in weapons} == {5}  # its rule and four cards


def test_the_same_kit_gives_the_same_bytes():
    assert pdf("certificate", Kit(), "a4") == pdf("certificate", Kit(), "a4")
