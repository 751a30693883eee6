"""The page shows all that a frame can hold, and sends every kind of input."""

import pytest
from playwright.sync_api import expect

from robotutor.tutor.inputs import Drag, Enter, File, Press, Tap, Upload
from tests.support.specimen import HOSTILE
from tools.player import Player

pytestmark = pytest.mark.browser

BALL_AT = """ball => {
    const {e, f} = new DOMMatrix(getComputedStyle(ball).transform);
    return [e, f];
}"""
# Notes each animation's first and last transform.
WATCH_ANIMATIONS = """{
    const {animate} = Element.prototype;
    window.animations = [];
    Element.prototype.animate = function (frames, timing) {
        const steps = frames.transform ?? frames.map(frame => frame.transform);
        animations.push([steps[0], steps.at(-1)].map(step => step.split(" rotate")[0]));
        return animate.call(this, frames, timing);
    };
}"""


def opened(page, host, name="board", hand="mouse", address="en/specimen.html"):
    page.goto(host.address + address)
    return Player(page, f"specimen/{name}", hand).play()


def ball(player):
    return player.root.locator("[data-key=ball]")


@pytest.mark.parametrize("hand", ["mouse", "touch"])
def test_taps_and_drags(new_page, specimens, hand):
    page = new_page(has_touch=hand == "touch", viewport={"width": 768, "height": 500})
    player = opened(page, specimens, hand=hand)
    player.play(Tap("b2"), Tap("a1"), Drag("a1", 250, 250))
    scrolled = page.evaluate("scrollY")
    player.play(Drag("c3", 350, 50), Tap("a1"))
    assert player.message.inner_text() == "b2 a1 a1>c3 c3>d1 a1"
    assert page.evaluate("scrollY") == scrolled
    page.wait_for_function("!document.querySelector('[data-key=ball]').getAnimations().length")
    assert ball(player).evaluate(BALL_AT) == [350, 50]


def test_frames_beats_ticks_and_downloads(new_page, specimens):
    page = new_page()
    page.add_init_script(WATCH_ANIMATIONS)
    player = opened(page, specimens)
    assert player.message.get_attribute("aria-live") == "polite"
    assert player.root.locator("[data-cell]").count() == 12

    player.play(Press("walk"))  # its second beat would last a minute
    expect(player.root.locator("[data-effect=shake]")).to_have_count(1)
    assert page.evaluate("animations") == [
        ["translate(50px, 50px)", "translate(150px, 50px)"],
        ["translate(150px, 50px)", "translate(250px, 50px)"],
        ["translateX(0px)", "translateX(0px)"],
    ]
    player.play(Press("think"))
    assert player.message.inner_text() == "5 ticks"
    assert player.root.get_attribute("data-playing") is None
    assert page.evaluate("animations.at(-1)")[1] == "translate(350px, 50px)"

    with page.expect_download() as download:
        player.play(Press("download"))
    assert download.value.suggested_filename == "игра.txt"
    assert download.value.path().read_bytes() == b"\x00\xffdata"

    player.play(Press("wrong"))
    assert player.root.get_attribute("data-tone") == "wrong"
    assert player.root.locator(".rt-rule").get_attribute("href") == "rules.html#r6"
    player.play(Press("win"))
    assert player.solved
    assert "2" in player.root.locator(".rt-stars svg").get_attribute("aria-label")


def test_the_first_beat_plays_while_python_is_still_at_work(new_page, specimens):
    player = opened(new_page(), specimens)
    player.give(Press("hang"))
    player.page.wait_for_function(
        f"ball => String(({BALL_AT})(ball.querySelector('[data-key=ball]'))) === '150,150'",
        arg=player.root.element_handle(),
    )
    assert player.root.get_attribute("data-pending") == ""


def test_reduced_motion_goes_straight_to_the_end(new_page, specimens):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(WATCH_ANIMATIONS)
    player = opened(page, specimens).play(Press("walk"))
    assert ball(player).evaluate(BALL_AT) == [350, 50]
    assert page.evaluate("animations") == []


def test_the_keyboard_keeps_a_visible_focus_across_frames(new_page, specimens):
    page = new_page()
    player = opened(page, specimens, hand="keyboard").play(Tap("c2"), Tap("a3"))
    assert player.message.inner_text() == "c2 a3"
    expect(player.spot("a3")).to_be_focused()
    assert player.spot("a3").evaluate("spot => getComputedStyle(spot).stroke") != "none"
    assert player.root.locator("[data-cell][tabindex='0']").count() == 1
    player.play(Press("wrong"))
    expect(player.button("wrong")).to_be_focused()
    player.play(Press("win"))  # which takes the buttons and the board away
    expect(player.root).to_be_focused()


def test_fields_links_and_reopening(new_page, specimens):
    page = new_page()
    address = "en/specimen.html?seed=7&shared=a%26b+%23%D1%8F#specimen/forms"
    player = opened(page, specimens, "forms", address=address)
    assert player.message.inner_text() == "7 a&b #я"
    assert player.warning.inner_text() == "Careful."

    half_typed = player.root.locator("textarea")
    half_typed.fill("not sent")
    player.play(Enter("name", HOSTILE + "я"))
    assert player.message.inner_text() == f"name={HOSTILE}я"
    assert half_typed.input_value() == "not sent"
    assert page.locator("img").count() == 0
    player.button("off").click(force=True)
    assert player.play().message.inner_text().startswith("name=")

    files = File("long.txt", b"\xff" * 500), File("пусто", b"")
    player.give(Upload("files", files))
    expect(player.message).to_have_text("long.txt:11 пусто:0")
    dropped = page.evaluate_handle("""() => {
        const carried = new DataTransfer();
        carried.items.add(new File(["abc"], "dropped.py"));
        return carried;
    }""")
    player.root.locator("table").dispatch_event("drop", {"dataTransfer": dropped})
    expect(player.message).to_have_text("dropped.py:3")

    Player(page, "specimen/board").play(Press("others"))
    expect(player.message).to_have_text("7 a&b #я")
    player.root.get_by_text("Share").click()
    expect(player.message).to_have_text("0 a&b #я")


def test_a_lesson_is_waiting_from_the_moment_that_a_file_is_chosen(new_page, specimens):
    page = new_page()
    page.add_init_script("""{
        const read = FileReader.prototype.readAsDataURL;
        FileReader.prototype.readAsDataURL = function (file) {
            window.reading = {arrive: () => read.call(this, file), fail: () => this.onerror()};
        };
    }""")
    player = opened(page, specimens, "forms")
    for end, said in (("fail", "could not be read"), ("arrive", "slow.txt")):
        player.give(Upload("files", (File("slow.txt", b"rock"),)))
        assert player.root.get_attribute("data-pending") == ""
        page.evaluate(f"reading.{end}()")
        assert said in player.play().root.inner_text()
