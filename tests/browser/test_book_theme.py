"""Finding one's way in the book, and steering a room."""

import re

import pytest
from playwright.sync_api import expect

from robotutor.club.site.theme_words import WORDS
from robotutor.i18n import speaking

pytestmark = pytest.mark.browser

LESSON = "movement/round-the-corner"


@pytest.fixture
def page(new_page):
    """The theme needs no Python, so these tests save the time that it takes to start."""
    page = new_page()
    page.add_init_script("delete window.WebAssembly")
    return page


def root_of(page, lesson_id):
    return page.locator(f'[data-lesson="{lesson_id}"]')


def tool(page, name):
    return page.locator(f'.spread:has([id="{LESSON}"])').get_by_role("link", name=name, exact=True)


def test_a_reader_chooses_a_language_and_a_chapter_and_turns_the_page(page, book):
    page.goto(book.address)
    page.get_by_role("link", name="Русский").click()
    page.locator("summary", has_text="Оглавление").click()
    page.locator('.menu a[href="movement.html"]').click()
    expect(page).to_have_url(f"{book.address}ru/movement.html")
    page.get_by_role("link", name="Вся глава").click()
    page.locator('[rel="next"]').click()
    expect(page.locator('[rel="prev"]')).to_have_attribute("href", "movement.html")


def test_the_language_switch_keeps_the_place_and_the_dice(page, book):
    page.goto(f"{book.address}en/movement.html?seed=7&whole=1")
    root_of(page, LESSON).evaluate("root => root.scrollIntoView()")
    switch = page.get_by_role("link", name="Русский")
    expect(switch).not_to_be_in_viewport()
    page.mouse.move(20, 400)
    page.mouse.wheel(0, -120)
    expect(switch).to_be_in_viewport(ratio=1)
    box = switch.bounding_box()  # Playwright's own click may first scroll the page
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page).to_have_url(f"{book.address}ru/movement.html?seed=7&whole=1#{LESSON}")
    expect(root_of(page, LESSON).locator(".rt-goal")).to_be_in_viewport()


def test_colours_follow_the_device_until_the_reader_chooses(page, book):
    page.emulate_media(color_scheme="dark")
    page.goto(f"{book.address}en/search.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Dark colours", pressed=True).click()
    page.goto(f"{book.address}ru/search.html")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize(
    ("code", "words", "found"),
    [
        ("en", "Rocks", "movement"),
        ("en", "rammed", "ramming"),
        ("ru", "скалами", "movement"),
        ("ru", "ТАРАН", "ramming"),
        ("ru", "зеленые", "movement"),  # few people type ё
        ("ru", "зелёные", "movement"),
    ],
)
def test_search_finds_any_form_of_a_word(page, book, code, words, found):
    page.goto(f"{book.address}{code}/search.html")
    page.get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")
    expect(page.locator(".search-summary")).to_have_text(re.compile(r"^(Found|Найдено): \d+$"))
    assert page.locator(f'.search a[href^="{found}.html"]').count()


def test_a_russian_page_has_no_english_label(page, book):
    page.goto(f"{book.address}ru/search.html?q=<kbd>ъъъ</kbd>")
    with speaking("ru"):
        expect(page.locator(".search-summary")).to_have_text(str(WORDS["found_nothing"]))
    page.goto(f"{book.address}ru/movement.html")
    labels = page.evaluate("""() => {
        document.querySelector("article").remove();
        const named = [...document.querySelectorAll("[aria-label], [title], [placeholder]")];
        const names = named.map(part => part.ariaLabel ?? (part.title || part.placeholder));
        return [document.title, document.body.textContent, ...names].join(" ");
    }""")
    names = {"EnglishEng", "English", "Jupyter", "Python", "while"}
    assert set(re.findall("[A-Za-z]+", labels)) <= names


def test_a_teacher_makes_a_link_with_a_language_and_dice(page, book):
    page.context.grant_permissions(["clipboard-read"])
    page.goto(f"{book.address}en/movement.html#{LESSON}")
    tool(page, "Link").click()
    page.get_by_label("Language").select_option("ru")
    page.get_by_label("Dice number").fill("4 2x")
    page.get_by_role("button", name="Copy").click()
    link = page.evaluate("navigator.clipboard.readText()")
    assert link == f"{book.address}ru/movement.html?seed=42&sound=off#{LESSON}"
    page.goto(link)
    expect(root_of(page, LESSON).locator(".rt-goal")).to_be_in_viewport()


def test_the_projector_shows_one_live_lesson_at_a_time(new_page, book, finish):
    page = new_page()
    shown = page.locator("[data-lesson]:visible")
    page.goto(f"{book.address}en/movement.html?seed=7#{LESSON}")
    tool(page, "Projector").click()
    page.reload()
    expect(shown).to_have_id(LESSON)
    expect(shown).to_be_in_viewport(ratio=1)
    expect(page.locator(".bar")).to_be_hidden()
    finish(page, LESSON)
    page.get_by_role("button", name="Next").click()
    expect(shown).not_to_have_id(LESSON)
    page.keyboard.press("PageUp")
    expect(shown).to_have_id(LESSON)
    page.keyboard.press("Escape")
    expect(page).to_have_url(f"{book.address}en/movement.html?seed=7#{LESSON}")
    expect(root_of(page, LESSON)).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".bar")).to_be_visible()


def test_search_leads_to_a_rule_by_its_id_and_puts_the_answers_last(page, book):
    def found(code, words):
        page.goto(f"{book.address}{code}/search.html?q={words}")
        expect(page.locator(".search-summary")).to_have_text(re.compile(r"\d+$"))
        return page.eval_on_selector_all(".search li > a", "all => all.map(a => a.href)")

    assert found("en", "R5")[0].endswith("rules.html#r5")
    assert found("ru", "т12")[0].endswith("rules.html#t12")
    is_key = ["answers-" in address for address in found("en", "teleport")]
    assert is_key == sorted(is_key)
    assert {*is_key} == {False, True}
