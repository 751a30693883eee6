"""A child's shared puzzle and a teacher's own chapter, in a real browser."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from robotutor import roboquest
from robotutor.apps.challenge_file import ChallengeFile
from robotutor.apps.workshop.design import SHARED, STUDIO
from robotutor.club.site.build import build_site
from robotutor.club.site.own_chapters import plan_with
from robotutor.hosts.html.addresses import address
from robotutor.tutor.inputs import Enter, Press, Tap
from tests.support.paths import SAMPLES
from tools.pages import hosted
from tools.player import Player

pytestmark = pytest.mark.browser

SAMPLE = SAMPLES / "challenges-1.txt"
SHORT = Path(roboquest.__file__).parent / "boards" / "short.txt"
HOSTILE = "<img src=x onerror=alert(1)> *a* ``` {doc}`b` </script> {{c}}"


def test_a_shared_puzzle_link_is_opened_and_solved(book, new_page):
    page = new_page()
    page.goto(f"{book.address}en/make-your-own.html")
    studio = Player(page, STUDIO, "keyboard").play(Tap("c2"))
    page.reload()
    expect(studio.play().spot("d4")).to_have_attribute("aria-label", re.compile("mine"))
    studio.hand = "mouse"
    studio.play(Press("tab:puzzle"), Tap("c2"), Press("tab:share"), Enter("name", HOSTILE))
    link = studio.root.get_by_role("link", name="Link to the puzzle").get_attribute("href")

    page.goto(f"{book.address}en/{link}")
    friend = Player(page, SHARED).play(Press("roll"), Tap("b1"), Tap("c1"), Tap("c2"))
    assert friend.solved
    expect(friend.root.locator(".rt-goal")).to_contain_text(HOSTILE[:40])
    expect(friend.root.locator("img")).to_have_count(0)


def test_a_large_board_on_an_upright_tablet_keeps_the_controls_and_the_turn_in_view(book, new_page):
    rows = [["."] * 26 for _row in range(26)]
    rows[0][:2], rows[1][:2] = ["base-red", "tesla-red"], ["reactor", "mine"]
    rows[-1][-2:], rows[-2][-1] = ["tesla-blue", "base-blue"], "reactor"
    link = address("roboquest-play/game", 7, "\n".join(["Ours", *map(" ".join, rows)]))
    page = new_page(viewport={"width": 768, "height": 950})
    page.goto(f"{book.address}ru/{link}")
    game = Player(page, "roboquest-play/game").play()
    expect(game.root.locator("[data-large]")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    expect(game.root.locator('[data-button="start"]')).to_be_in_viewport(ratio=1)
    expect(game.root.get_by_text("пропущено «Ours»")).to_be_in_viewport()

    page.evaluate("window.lowest = 0; onscroll = () => lowest = Math.max(lowest, scrollY)")
    game.play(Press("start"), Press("roll-for-me"))
    assert page.evaluate("lowest") > 200  # to the rival, in the far corner
    page.wait_for_function("scrollY === 0")


def test_a_teachers_own_chapter_is_on_the_map_and_gives_stars(tmp_path, new_page):
    text = SAMPLE.read_text(encoding="utf-8")
    for own_words in ("Monday club", "Four puzzles", "Behind the rocks", "Rocks cut"):
        text = text.replace(own_words, HOSTILE)
    (tmp_path / "own.txt").write_text(text, encoding="utf-8")
    plan = plan_with([tmp_path / "own.txt"], SHORT)
    build_site(tmp_path / "club", replace(plan, languages=("ru",), only=("index", "own-1")))
    challenge = ChallengeFile.parse(text).entries[0].challenge

    with hosted(tmp_path / "club") as host:
        page = new_page()
        page.goto(f"{host.address}ru/own-1.html")
        assert Player(page, f"own-1/{challenge.name}").play(*challenge.solution()).solved
        Player(page, "own-1/game").play(Press("start"))
        expect(page.locator("article h2").get_by_text(HOSTILE, exact=True)).to_have_count(2)
        expect(page.locator("article img, article em")).to_have_count(0)
        page.goto(f"{host.address}ru/index.html")
        card = page.locator('.rt-stop[href="own-1.html"]')
        expect(card).to_contain_text(HOSTILE)
        expect(page.get_by_text("У тебя 3 звезды.")).to_be_visible()
