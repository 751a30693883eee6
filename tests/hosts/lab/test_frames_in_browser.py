"""All that a frame can ask of a host, and every input, in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

from robotutor.hosts.lab import double_taps
from tests.support import specimen

pytestmark = pytest.mark.browser

SCENE = specimen.scene("a1")
BALL = [0xEE, 0x53, 0x45, 255]


@pytest.fixture(scope="module")
def board(lab):
    calls = 'lesson("specimen/board")', 'lesson("specimen/forms")'
    lab.write("en/specimen.ipynb", "from robotutor import lesson", *calls)
    lab.open("en/specimen.ipynb")
    card = lab.card("specimen/board")
    card.wait_until_painted(SCENE)
    return card


@pytest.fixture
def forms(lab, board):
    return lab.card("specimen/forms")


def ball_comes_to(board, cell):
    board.wait_for_colour(SCENE, *SCENE.spot(cell).centre, lambda colour: colour == BALL)


def test_the_mouse_a_finger_and_keys_all_tap(board):
    board.click(SCENE, 150, 150)
    board.says("b2")
    board.page.touchscreen.tap(*board.point(SCENE, 350, 250))
    board.says("b2 d3")
    board.canvas.focus()
    for key in ("ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        board.page.keyboard.press(key)
    board.says("b2 d3 b3")
    board.page.keyboard.press("Tab")
    expect(board.canvas).not_to_be_focused()


def test_the_bitmap_is_twice_as_dense_as_it_is_shown(board):
    assert board.canvas.evaluate("canvas => canvas.width / canvas.offsetWidth") == 2


def test_the_wheel_scrolls_the_notebook(board):
    board.page.mouse.move(*board.point(SCENE, 200, 150))
    top = board.canvas.bounding_box()["y"]
    board.page.mouse.wheel(0, 100)
    board.page.wait_for_function(
        "([canvas, top]) => canvas.getBoundingClientRect().y < top",
        arg=[board.canvas.element_handle(), top],
    )


def test_a_piece_gripped_by_its_edge_lands_where_it_is_drawn(board):
    board.drag(SCENE, (90, 50), (310, 250))
    board.says("a1>c3")
    ball_comes_to(board, "c3")


def test_beats_are_played_until_an_input_cuts_them_short(board):
    board.press("walk")
    ball_comes_to(board, "b1")
    board.press("wrong")
    ball_comes_to(board, "d1")
    expect(board.message.locator("[data-tone=wrong]")).to_contain_text("R6")


def test_a_busy_lesson_is_ticked_until_it_is_done(board):
    board.press("think")
    expect(board.message).to_have_text("5 ticks")


def test_saving_and_downloading(lab, board):
    board.press("save")
    expect(board.message).to_have_text("x")
    assert (lab.folder / "robotutor-specimen.json").read_text(encoding="utf-8") == "x"
    board.press("download")
    with board.page.expect_download() as download:
        board.root.get_by_role("link", name="игра.txt").click()
    assert download.value.path().read_bytes() == b"\x00\xffdata"


def test_typing_choosing_files_and_pressing(forms):
    name = forms.root.get_by_role("textbox").first
    name.fill("Аня")
    name.press("Enter")
    forms.says("name=Аня")
    forms.root.locator("textarea").fill(". rock")
    forms.root.get_by_role("button", name="Send").last.click()
    forms.says("board=. rock")
    for size in (3, 50, 50):
        forms.press("Go")
        expect(forms.message).to_have_text("go")
        with forms.page.expect_file_chooser() as chooser:
            forms.root.get_by_role("button", name="Open files").click()
        chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"x" * size})
        forms.says(f"a.txt:{min(size, 11)}")
    expect(forms.root.get_by_role("button", name="Off")).to_be_disabled()


def test_a_users_text_stays_text(forms):
    expect(forms.root.get_by_role("cell", name=specimen.HOSTILE)).to_be_visible()
    expect(forms.root.locator("img[onerror]")).to_have_count(0)


def test_a_link_with_a_seed_opens_in_place(forms):
    forms.press("Share")
    expect(forms.root.locator(".rt-lab .rt-lab-message")).to_have_text("0 a&b #я")


def test_another_child_gets_every_other_lesson_afresh(board, forms):
    forms.press("Go")
    forms.says("go")
    board.press("others")
    expect(forms.message).to_have_text("")


def test_a_double_tap_does_not_reach_the_button_that_has_slid_under_it(board):
    board.press("wrong")
    board.says("You have just come")
    board.page.wait_for_timeout(1000 * double_taps.SECONDS)
    buttons = [board.button(label).element_handle() for label in ("others", "win")]
    board.page.evaluate("buttons => buttons.forEach(button => button.click())", buttons)
    expect(board.message).not_to_contain_text("You have just come")
    # The message changes before the other lessons have reopened, and the guard counts from then.
    board.page.wait_for_timeout(2000)
    board.press("think")  # which "win" would have taken away
    board.says("ticks")


def test_a_fault_is_shown_beside_the_board_and_the_lesson_goes_on(board):
    board.press("raise")
    expect(board.root.get_by_role("alert")).to_contain_text("gone wrong")
    board.press("win")
    expect(board.root.get_by_alt_text("2 stars out of 3")).to_be_visible()
    expect(board.root.get_by_role("alert")).to_have_count(0)
    expect(board.canvas).to_have_count(0)


def test_a_link_opens_its_notebook(forms):
    forms.root.get_by_role("link", name="Movement").first.click()
    expect(forms.page.get_by_role("tab", name="movement.ipynb")).to_be_visible()
