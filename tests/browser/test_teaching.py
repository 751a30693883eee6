"""The teacher's pages in the built book."""

import pypdfium2
import pytest
from playwright.sync_api import expect

from robotutor.club.teaching.keys import starred_lessons
from robotutor.club.teaching.term import MEETINGS, plan_slug
from robotutor.rule import Rule
from robotutor.tutor.progress import Child, Progress, written

pytestmark = pytest.mark.browser

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")


def test_each_plan_prints_on_one_sheet(book, new_page, language):
    page = new_page()
    for number in MEETINGS:
        page.goto(f"{book.address}{language}/{plan_slug(number)}.html")
        page.evaluate("document.fonts.ready")
        for paper in ("A4", "Letter"):
            sheets = pypdfium2.PdfDocument(page.pdf(format=paper, margin=MARGINS))
            assert len(sheets) == 1, (number, paper)


def test_plans_and_keys_number_a_challenge_as_the_child_s_strip_does(site, language):
    for slug in (slug for meeting in MEETINGS.values() for slug in meeting.chapters):
        page = (site / language / f"{slug}.html").read_text(encoding="utf-8")
        for lesson_id, number in starred_lessons(slug).items():
            before = page[: page.index(f'data-lesson="{lesson_id}"')]
            assert before.count('<section class="step"') == number, lesson_id


def test_the_exit_questions_fill_the_screen_one_by_one(book, new_page):
    page = new_page()
    page.goto(f"{book.address}en/meeting-1.html")
    page.get_by_text("Show them on the projector").click()
    shown = page.locator("li:target")
    shown.get_by_text("Next question").click()
    assert (shown.get_attribute("id"), shown.bounding_box()["height"]) == ("exit-2", 768)
    for key, number in (("ArrowRight", 3), ("ArrowRight", 3), ("ArrowLeft", 2), ("PageUp", 1)):
        page.keyboard.press(key)
        expect(shown).to_have_id(f"exit-{number}")
    shown.get_by_text("Show the answer").click()
    expect(shown.locator("details")).to_have_attribute("open", "")
    shown.get_by_text("Back to the plan").click()
    expect(shown).to_have_count(0)


def test_a_link_to_a_rule_lands_on_it(book, new_page, language):
    page = new_page()
    page.goto(f"{book.address}{language}/rules.html#t9")
    expect(page.locator(":target h3")).to_contain_text("T9")
    expect(page.locator(":target h3")).to_be_in_viewport()
    anchors = page.eval_on_selector_all("section:has(> .rule)", "all => all.map(one => one.id)")
    assert anchors == [rule.lower() for rule in Rule]


def test_a_teacher_drops_thirty_files_and_saves_the_report(book, new_page):
    names = ["<img src=x onerror=alert(1)>", *(f"Лиса {number}" for number in range(28))]
    texts = [written(Progress({name: Child(slips={"R5": 2})})) for name in names]
    files = [
        {"name": f"{number}.json", "mimeType": "application/json", "buffer": text.encode()}
        for number, text in enumerate([*texts, texts[0][:50]])
    ]
    page = new_page()
    page.goto(f"{book.address}en/classroom.html")
    report = page.locator("[data-lesson][data-ready]")
    report.locator("[data-upload]").set_input_files(files)
    for shown in ("29.json", "R5. No stepping back: 29 of 29", names[0]):
        expect(report).to_contain_text(shown)
    with page.expect_download() as download:
        report.locator("[data-button=csv]").click()
    assert len(download.value.path().read_text(encoding="utf-8-sig").splitlines()) == 30
    assert "Лиса" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.evaluate("window.isFirstLoad = true")
    report.get_by_role("link", name="Go over it").click()
    page.wait_for_url("**/movement.html#movement/the-long-way", wait_until="commit")
    page.go_back()
    for shown in ("R5. No stepping back: 29 of 29", names[0]):
        expect(report).to_contain_text(shown)
    assert not page.evaluate("window.isFirstLoad")  # or the browser merely kept the old page
    page.locator("a[data-language]").click()
    expect(report).to_contain_text("29 из 29")
    report.locator("[data-button=clear]").click()
    expect(report).not_to_contain_text("29 из 29")
    assert "R5" not in page.evaluate("JSON.stringify(history.state)")
