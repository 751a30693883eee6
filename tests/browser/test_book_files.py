"""The built site, read as files."""

import json
import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

import pytest

from robotutor.club.output import digests, is_whole
from robotutor.club.serve.files import COMPRESSIBLE_TYPES, PACKED_TYPES
from robotutor.club.site.plan import Plan
from robotutor.i18n import LANGUAGES

pytestmark = pytest.mark.build


class Html(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.ids, self.links, self.loads, self.text = [], [], [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        for name, value in attrs:
            if name == "id":
                self.ids.append(value)
            elif name in ("href", "src"):
                (self.links if tag == "a" else self.loads).append(value)

    def handle_data(self, data):
        self.text += data


@cache
def read(path):
    return Html(path.read_text(encoding="utf-8"))


def leads_somewhere(site, page, address):
    url = urlsplit(address)
    target = (page.parent / unquote(url.path)).resolve() if url.path else page
    if url.netloc or not (target.is_relative_to(site) and target.is_file()):
        return False
    return not url.fragment or unquote(url.fragment) in read(target).ids


def test_no_link_or_anchor_is_broken_and_nothing_loads_from_elsewhere(site):
    broken, checked, site = set(), 0, site.resolve()
    for page in site.rglob("*.html"):
        inner_links = [link for link in read(page).links if not link.startswith("https://")]
        files = [address for address in read(page).loads if not address.startswith("data:")]
        for address in {*inner_links, *files}:
            checked += 1
            if not leads_somewhere(site, page, address):
                broken.add(f"{page.relative_to(site)}: {address}")
    assert checked > 100
    assert sorted(broken) == []


def test_styles_name_only_files_that_are_there(site):
    named = [
        sheet.parent / name
        for sheet in site.rglob("*.css")
        for name in re.findall(r"""url\(["']?(?!["']?data:)([^"')]+)""", sheet.read_text("utf-8"))
    ]
    assert named
    assert [path for path in named if not path.is_file()] == []


def test_every_language_has_the_same_pages_and_places_on_them(site):
    def places(code):
        return {
            page.name: [name for name in read(page).ids if re.fullmatch(r"part-\d+|.+/.+", name)]
            for page in (site / code).glob("*.html")
        }

    first, *others = map(places, LANGUAGES)
    assert "movement/toy" in first["movement.html"]
    assert all(other == first for other in others)


def test_a_chapter_hides_its_lesson_cells_shows_its_code_and_offers_its_notebook(site, language):
    for page in Plan().pages():
        html = read(site / language / f"{page.slug}.html")
        # The teachers' notebook speaks of lesson cells in its prose.
        assert 'lesson("' not in html.text or not page.notebook or page.slug == "your-own-lesson"
        if page.notebook and page.slug != "index":
            offered = f"notebooks/{page.slug}.ipynb"
            assert offered in html.links
            assert (site / language / offered).read_bytes() == page.notebook.read_bytes()
    assert "roboquest.Board.parse(" in read(site / language / "movement.html").text


def test_the_offline_copy_lists_every_file(site):
    first_line = (site / "service-worker.js").read_text(encoding="utf-8").partition("\n")[0]
    listed = json.loads(first_line.removeprefix("self.BUILD = ").removesuffix(";"))["files"]
    present = digests(site)
    left_out = {".nojekyll", ".robotutor-site.json", "service-worker.js"}
    left_out |= {name for name in present if name.startswith("room/")}
    assert present.keys() - listed.keys() == left_out
    assert listed.items() <= present.items()
    assert is_whole(site, "site")


def test_the_server_knows_every_type_of_file(site):
    suffixes = {path.suffix for path in site.rglob("[!.]*") if path.is_file()}
    assert suffixes <= (COMPRESSIBLE_TYPES | PACKED_TYPES).keys()
