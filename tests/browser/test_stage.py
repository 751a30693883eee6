"""A chapter shows one step at a time, every way in lands on the right one, and steps fit."""

import pytest
from playwright.sync_api import expect

from robotutor.apps import catalogue
from robotutor.i18n import speaking
from robotutor.tutor.progress import Child, Progress, written
from tools.fit import NO_PYTHON, findings, open_chapter

pytestmark = pytest.mark.browser

TOY, FIRST, SECOND, *_LATER = catalogue.outline("movement").lesson_ids
# Every lesson that is painted while the page loads.
WATCH_LOADING = """window.seen = new Set();
requestAnimationFrame(function look() {
    for (const root of document.querySelectorAll("[data-lesson]"))
        if (root.offsetWidth) seen.add(root.id);
    requestAnimationFrame(look);
});"""
MISSED_ANCHORS = """() => [...document.querySelectorAll("section[id], [id^=part-], [data-lesson]")]
    .filter(place => {
        history.replaceState(null, "", `#${place.id}`);
        dispatchEvent(new Event("hashchange"));
        const step = place.closest(".step") ?? place.closest("section").querySelector(".step");
        return !step.querySelector(".way").offsetWidth;
    }).map(place => place.id)"""


@pytest.fixture
def page(new_page):
    page = new_page(has_touch=True)
    page.add_init_script(NO_PYTHON)
    return page


def shown(page):
    return page.locator("[data-lesson]:visible")


def next_of(page):
    return page.locator("[data-next]:visible")


def test_next_back_reload_language_and_whole_chapter_keep_the_place(page, book):
    page.goto(f"{book.address}en/movement.html?seed=7")
    core = page.locator(".strip a:not(.bonus)").count()
    expect(shown(page)).to_have_id(TOY)
    for lesson_id in (FIRST, SECOND):
        next_of(page).press("Enter")
        expect(shown(page)).to_have_id(lesson_id)
        expect(shown(page)).to_be_focused()
    expect(page.locator(".count:visible")).to_have_text(f"3 of {core}")
    page.go_back()
    expect(page.locator(".strip [aria-current] b")).to_have_text("2")
    page.add_init_script(WATCH_LOADING)
    page.reload()
    page.wait_for_function("seen.size")
    assert page.evaluate("[...seen]") == [FIRST]
    page.get_by_role("link", name="Русский").click()
    expect(page).to_have_url(f"{book.address}ru/movement.html?seed=7#{FIRST}")
    expect(shown(page)).to_have_id(FIRST)

    lessons = len(catalogue.outline("movement").lesson_ids)
    page.get_by_role("link", name="Вся глава").click()
    expect(shown(page)).to_have_count(lessons)
    expect(page.locator(f'[id="{FIRST}"] .rt-goal')).to_be_in_viewport()
    page.go_back()
    expect(shown(page)).to_have_id(FIRST)
    page.emulate_media(media="print")
    expect(shown(page)).to_have_count(lessons)
    expect(next_of(page)).to_have_count(0)
    page.emulate_media(media="screen")
    assert page.evaluate(MISSED_ANCHORS) == []


def test_the_core_ends_at_a_fork_and_a_double_tap_turns_one_page(page, book):
    page.goto(f"{book.address}en/movement.html")
    box = next_of(page).bounding_box()
    next_of(page).evaluate(
        """(next, [clientX, clientY]) => {
            const tap = () => new MouseEvent("click", {
                clientX, clientY, detail: 1, bubbles: true, cancelable: true,
            });
            const first = tap(), second = tap();
            Object.defineProperty(second, "timeStamp", { value: first.timeStamp + 800 });
            next.dispatchEvent(first);
            document.querySelector("#step-2 [data-next]").dispatchEvent(second);
        }""",
        [box["x"] + 20, box["y"] + 20],
    )
    expect(shown(page)).to_have_id(FIRST)

    page.locator(".strip a:not(.bonus)").last.tap()
    expect(next_of(page)).to_have_attribute("href", "teleports.html")
    page.locator("[data-side-road]:visible").tap()
    number, stops = page.locator(".strip .bonus b").first.inner_text(), page.locator(".strip a")
    expect(page.locator(".count:visible")).to_have_text(f"{number} of {stops.count()} Harder")
    expect(page.locator(".strip .bonus").first).to_have_attribute("aria-current", "step")


def test_a_search_result_opens_the_step_with_its_words(page, book):
    page.goto(f"{book.address}en/search.html?q=Board.parse")
    page.locator('.search a[href*="movement.html#"]').click()
    expect(page.locator(".rt-editor:visible")).to_contain_text("Board.parse")


def test_solving_lights_next_and_the_strip_shows_the_players_stars(new_page, book, finish):
    page = new_page(reduced_motion="reduce")
    text = written(Progress({"Fox": Child(), "Owl": Child(stars={FIRST: 1})}, "Fox"))
    page.add_init_script(f"localStorage['robotutor:progress'] ??= {text!r}")
    page.goto(f"{book.address}en/movement.html#{FIRST}")
    stars = page.locator(f'.strip [data-stars-of="{FIRST}"]').get_by_role("img")
    expect(next_of(page)).to_have_css("box-shadow", "none")
    finish(page, FIRST)
    expect(next_of(page)).not_to_have_css("box-shadow", "none")
    expect(next_of(page)).to_have_css("animation-name", "none")
    expect(stars).to_have_accessible_name("3 stars out of 3")
    page.locator(".player summary").click()
    page.get_by_role("button", name="Owl").click()
    expect(stars).to_have_accessible_name("1 star out of 3")


def test_a_contests_die_is_in_view_on_a_phone(page, book):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{book.address}en/teleports.html#teleports/contest")
    expect(page.locator("[data-die]:visible")).to_be_in_viewport(ratio=1)
    expect(next_of(page)).not_to_be_in_viewport()


@pytest.mark.parametrize("query", ["", "?whole=1"])
def test_a_phone_has_room_for_the_offline_status(page, book, query):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{book.address}ru/movement.html{query}")
    status = page.locator('#offline [data-state="storing"]')
    status.evaluate("longest => longest.hidden = false")
    expect(status).to_have_css("font-size", "16px")
    assert status.bounding_box()["height"] <= 48
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_board_stays_put_when_the_choices_go_and_the_check_would_notice(page, book):
    steps = open_chapter(page, f"{book.address}ru/driving.html")
    steps = [step for step in steps if step.lesson_id == "driving/giant-step"]
    assert list(findings(page, steps)) == []
    page.add_style_tag(content=".rt-panel { min-height: 0 !important; }")
    assert any("board moves" in found.what for found in findings(page, steps))


@pytest.mark.parametrize("slug", ["first-game", "movement", "tanks-test", "command"])
def test_a_sample_of_steps_fits_the_screen_in_russian(page, book, slug):
    with speaking("ru"):
        found = findings(page, open_chapter(page, f"{book.address}ru/{slug}.html")[::4])
        assert [finding for finding in found if finding.is_fault] == []
