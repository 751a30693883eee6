"""A star earns a prize, which reaches the certificate and the front page, in a real browser."""

import pytest
from playwright.sync_api import expect

from robotutor.tutor.inputs import Press, Tap
from tests.support.driving import challenges_of
from tools.player import Player

pytestmark = pytest.mark.browser


def test_a_prize_is_told_shown_on_the_certificate_and_taken_off(book, new_page, finish):
    page = new_page(reduced_motion="reduce")
    page.goto(f"{book.address}en/tanks-test.html")
    certificate = Player(page, "tanks-test/certificate").play()
    expect(certificate.board).to_contain_text("is just setting out")
    lesson_id, _challenge = challenges_of("tanks-test")[0]
    expect(finish(page, lesson_id).message).to_contain_text("You get a prize: eyes for your tank!")
    expect(certificate.board).to_contain_text("has won 3 stars")
    with page.expect_download() as download:
        certificate.play(Press("save"))
    assert "hull-red-eyes" in download.value.path().read_text(encoding="utf-8")

    page.evaluate("""() => {
        const progress = JSON.parse(localStorage["robotutor:progress"]);
        progress.children[""].stars["robots/won-yet"] = 1;
        localStorage["robotutor:progress"] = JSON.stringify(progress);
    }""")
    page.goto(f"{book.address}en/index.html")
    cap = Player(page, "index/map").play().root.locator('[href*="-cap"]')
    expect(cap).to_have_count(1)
    Player(page, "index/prizes", "keyboard").play(Press("roboquest"), Tap("prize:cap"))
    expect(cap).to_have_count(0)

    shelf = Player(page, "index/prizes", "keyboard").play(Press("tanks"))
    stand = shelf.board.locator('[data-key="stand:tanks"] [href="#rt-hull-red-eyes"]')
    expect(stand).to_have_count(1)
    shelf.play(Tap("prize:eyes"))
    expect(stand).to_have_count(0)
