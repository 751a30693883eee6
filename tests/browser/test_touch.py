"""A finger on the course's own lessons, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from robotutor.hosts.bundle import install_assets
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.tutor.inputs import Press
from tests.support.finger import BRING_TO, GAP, Finger
from tools.pages import hosted, write_page
from tools.player import Player

pytestmark = pytest.mark.browser

PHONE = {"width": 360, "height": 740}
QUESTION, GAME, DRIVE = "robots/who-starts", "roboquest-play/game", "driving/stop-early"
MARKS = "movement/every-stop"


@pytest.fixture
def page(new_page, tmp_path):
    """Lessons of several chapters on one page, so that Python starts only once."""
    site = tmp_path / "club"
    write_page(site, install_assets(site / "assets"), "roboquest-play")
    path = site / "en" / "roboquest-play.html"
    lessons = "".join(map(first_frame_html, (QUESTION, GAME, DRIVE, MARKS)))
    main = f'<main style="padding: 100vh 0">{lessons}</main>'
    html = re.sub("(?s)<main>.*</main>", lambda _old: main, path.read_text(encoding="utf-8"))
    path.write_text(html, encoding="utf-8")
    with hosted(site) as host:
        page = new_page(has_touch=True, viewport=PHONE, reduced_motion="reduce")
        page.goto(host.address + "en/roboquest-play.html?seed=1")
        yield page


def test_double_taps_and_drags_by_the_edge(page):
    """These share one test, as a page is slow to start."""
    finger = Finger(page)
    check_double_taps(page, finger)
    check_drags_by_the_edge(page, finger)


def check_drags_by_the_edge(page, finger):
    drive = Player(page, DRIVE, "touch")
    for right, down in ((0.4, 0), (-0.4, 0), (0, 0.4)):
        tank = drive.play(Press("restart")).spot("red1")
        x, y = tank.evaluate(BRING_TO, 400)
        step, start = tank.bounding_box()["width"], float(tank.get_attribute("x"))
        height = float(tank.get_attribute("y"))
        x, y = x + right * step, y + down * step
        finger.touch("touchStart", (x, y))
        finger.touch("touchMove", (x + step / 2, y))
        finger.touch("touchMove", (x + step * 0.9, y))
        finger.touch("touchEnd")
        expect(drive.button("undo")).to_be_enabled()
        landed = [float(tank.get_attribute(axis)) for axis in "xy"]
        assert landed == pytest.approx([start + 90, height], abs=3)


def check_double_taps(page, finger):
    question = Player(page, QUESTION, "touch").play()
    finger.double_tap(question, question.button("hint"))
    assert question.button("hint").inner_text() == "Show the next step"
    finger.double_tap(question, question.button("answer:0:1"), question.button("restart"))
    assert question.solved

    marks = Player(page, MARKS, "touch").play()
    for count in (1, 0):
        finger.double_tap(marks, marks.spot("b1"))
        assert marks.board.locator("[data-key='mark:b1:chosen']").count() == count

    game = Player(page, GAME, "touch").play()
    setting = game.play(Press("more")).button("set:dice")
    at_first = setting.inner_text()
    finger.double_tap(game, setting)
    assert setting.inner_text() == at_first
    game.play(Press("set:dice"), Press("start"))
    unrolled = game.message.inner_text()
    finger.double_tap(game, game.button("die:3"))
    assert game.play(Press("undo")).message.inner_text() == unrolled
    game.play(*[Press("die:3")] * 3, Press("undo"))  # a Player's quick taps all count
    assert game.button("undo").is_enabled()
    finger.double_tap(game, game.button("undo"))
    assert game.message.inner_text() == unrolled

    # Here both taps are in before the first is answered.
    game.button("die:3").evaluate("""die => {
        for (const detail of [1, 2])
            die.dispatchEvent(new MouseEvent("click", {detail, bubbles: true}));
    }""")
    assert game.play(Press("undo")).message.inner_text() == unrolled

    drive = Player(page, DRIVE, "touch").play()
    point = drive.spot("way0").evaluate(BRING_TO, 400)
    finger.first_tap(point)
    drive.wait()
    finger.tap((point[0] + 28, point[1]), after=GAP)
    assert drive.play().board.locator("[data-key=steps]").text_content() == "» 4"
