"""Every page, in every language: it wakes with no console error, fits, and satisfies axe-core."""

import pytest

from robotutor.club.plan import Plan
from robotutor.i18n import LANGUAGES, speaking
from robotutor.lessons.catalogue import PARTS
from tools.assets.programs import WEB, install_packages

pytestmark = pytest.mark.browser

LAPTOP, TABLET, PHONE = (1366, 768), (768, 1024), (360, 740)
GAME_PAGES = {*PARTS["roboquest"].modules, *PARTS["tanks"].modules}
_AXE = """async only => {
    // What a picture is made of is hidden from readers, and is most of a page's elements.
    for (const art of document.querySelectorAll("svg[aria-hidden], .rt-ground, .rt-pieces"))
        art.replaceChildren();
    const found = await axe.run({ runOnly: only ?? undefined, resultTypes: ["violations"] });
    return found.violations
        .filter(rule => ["serious", "critical"].includes(rule.impact))
        .map(({ id, nodes: [first] }) => `${id}: ${first.html} ${first.failureSummary}`);
}"""
_TOO_TALL = """() => [...document.querySelectorAll("[data-lesson]")]
    .filter(root => root.offsetHeight > innerHeight)
    .map(root => `${root.id}: ${root.offsetHeight}`)"""


def addresses():
    yield "index.html"
    for code in LANGUAGES:
        with speaking(code):
            slugs = [page.slug for page in Plan().pages()]
        yield from (f"{code}/{slug}.html" for slug in (*slugs, "search"))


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

    faults = []
    for size in (PHONE, TABLET, LAPTOP):
        resize(page, size)
        if page.evaluate("document.documentElement.scrollWidth") > size[0]:
            faults.append(f"the page scrolls sideways at {size}")
        if size != PHONE and address[3:].removesuffix(".html") in GAME_PAGES:
            faults += [f"too tall at {size}: {lesson}" for lesson in page.evaluate(_TOO_TALL)]

    page.evaluate(axe)
    faults += page.evaluate(_AXE, None)
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    faults += page.evaluate(_AXE, ["color-contrast", "link-in-text-block"])  # only colours change
    assert faults == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("opener", [".menu summary", "[data-share]", "[data-project]"])
def test_what_opens_over_a_page_is_accessible(opener, scheme, book, new_page, axe):
    page = new_page(color_scheme=scheme)
    page.add_init_script("delete window.WebAssembly")
    page.goto(f"{book.address}ru/movement.html")
    page.evaluate("for (const part of document.querySelectorAll('section section')) part.remove()")
    page.locator(opener).first.click()
    page.evaluate(axe)
    assert page.evaluate(_AXE, None) == []
