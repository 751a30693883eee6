"""Every page wakes with no console error, never scrolls sideways, and satisfies axe-core.

All of that, in both languages, is too slow for CI. There each page is opened in one language, and
axe-core reads one page of each kind. With ROBOTUTOR_EVERY_PAGE=1 nothing is left out.
"""

import os
from pathlib import PurePosixPath

import pytest

from robotutor.club.site.plan import Plan
from robotutor.i18n import LANGUAGES
from tools.assets.programs import WEB, install_packages

pytestmark = pytest.mark.browser

LAPTOP, TABLET, PHONE = (1366, 768), (768, 1024), (360, 740)
EVERY_PAGE = bool(os.environ.get("ROBOTUTOR_EVERY_PAGE"))
ONE_OF_EACH_KIND = {
    *("index", "movement", "tanks-play", "command", "make-your-own", "tournament"),
    *("rules", "meeting-1", "answers-1", "search"),
}
_AXE = """async only => {
    // What a picture is made of is hidden from readers, and is most of a page's elements.
    // The sprites' <defs> stays, for a guided game adds to it when Python takes over.
    const ART = "svg[aria-hidden]:not(.rt-sprites), .rt-sprites defs, .rt-ground, .rt-pieces";
    for (const art of document.querySelectorAll(ART)) art.replaceChildren();
    const found = await axe.run({ runOnly: only ?? undefined, resultTypes: ["violations"] });
    return found.violations
        .filter(rule => ["serious", "critical"].includes(rule.impact))
        .map(({ id, nodes: [first] }) => `${id}: ${first.html} ${first.failureSummary}`);
}"""


def addresses():
    yield "index.html"
    codes = list(LANGUAGES)
    for number, slug in enumerate([*(page.slug for page in Plan().pages()), "search"]):
        for code in codes if EVERY_PAGE else [codes[number % len(codes)]]:
            yield f"{code}/{slug}.html"


@pytest.fixture(scope="session")
def axe():
    install_packages()
    return (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


@pytest.mark.parametrize("address", list(addresses()))
def test_a_page_wakes_fits_and_is_accessible(address, book, new_page, axe):
    page = new_page(reduced_motion="reduce")
    page.goto(book.address + address)
    page.wait_for_function(
        "!document.querySelector('[data-lesson]:not([data-ready], [data-failed])')"
    )
    assert page.locator("[data-failed]").count() == 0

    faults, slug = [], PurePosixPath(address).stem
    for size in (PHONE, TABLET, LAPTOP):
        resize(page, size)
        if page.evaluate("document.documentElement.scrollWidth") > size[0]:
            faults.append(f"the page scrolls sideways at {size}")

    if EVERY_PAGE or slug in ONE_OF_EACH_KIND:
        page.evaluate(axe)
        faults += page.evaluate(_AXE, None)
        if page.locator(".step").count():
            page.locator(".to-whole").click()
            faults += page.evaluate(_AXE, None)
            page.go_back()
        page.evaluate("document.documentElement.dataset.theme = 'dark'")
        faults += page.evaluate(_AXE, ["color-contrast", "link-in-text-block"])  # all that changes
    assert faults == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("opener", [".menu summary", "[data-share]", "[data-project]"])
def test_what_opens_over_a_page_is_accessible(opener, scheme, book, new_page, axe):
    page = new_page(color_scheme=scheme)
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{book.address}ru/movement.html")
    page.evaluate(
        "for (const part of document.querySelectorAll('.step:not(#step-1)')) part.remove()"
    )
    page.locator(opener).first.click()
    page.evaluate(axe)
    assert page.evaluate(_AXE, None) == []
