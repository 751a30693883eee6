"""The book's pages in order. To add one, list it here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from robotutor.apps.catalogue import parts
from robotutor.club.paper.page import print_files, print_page
from robotutor.club.reference.page import rules_page
from robotutor.club.site.device import device_page
from robotutor.club.site.notebook.file import Notebook
from robotutor.club.site.notebook.page import notebook_page, page_links
from robotutor.club.sources import BOOK, NOTEBOOKS
from robotutor.club.teaching.keys import key_page
from robotutor.club.teaching.plans import plan_page
from robotutor.club.teaching.term import MEETINGS, key_slug, plan_slug
from robotutor.i18n import Message, _, language


@dataclass(frozen=True)
class Page:
    """One page of the book, built as ``<language>/<slug>.html``.

    Its source is in ``notebooks/<language>/`` or ``book/<language>/``. A page with ``markdown`` is
    written by that function instead, in the current language; club/site/markdown.py helps it with
    HTML and lessons. ``files`` puts what it links to beside it.
    """

    slug: str
    markdown: Callable[[], str] | None = None
    files: Callable[[Path], None] | None = None

    @property
    def source(self) -> Path | None:
        """The page's notebook or Markdown file in the current language, if it has one."""
        notebook = NOTEBOOKS / language() / f"{self.slug}.ipynb"
        prose = BOOK / language() / f"{self.slug}.md"
        return next((path for path in (notebook, prose) if path.exists()), None)

    @property
    def notebook(self) -> Path | None:
        source = self.source
        return source if source and source.suffix == ".ipynb" else None

    @property
    def is_written(self) -> bool:
        """Whether the page has a source, or a function that writes it, in the current language."""
        return bool(self.markdown or self.source)


@dataclass(frozen=True)
class Section:
    """A titled group of pages in the book's contents."""

    title: Message
    pages: tuple[Page, ...]


def _for_each_meeting(slug: Callable[[int], str], write: Callable[[int], str]) -> tuple[Page, ...]:
    return tuple(Page(slug(number), partial(write, number)) for number in MEETINGS)


def _written_like_a_teachers(slug: str) -> str:
    """The page of one of our notebooks that uses widgets, made just as a teacher's would be."""
    notebook = replace(Notebook.load(NOTEBOOKS / language() / f"{slug}.ipynb"), slug=slug)
    return notebook_page(notebook, page_links(page.slug for page in pages_of(SECTIONS)))


FRONT_PAGE = Page("index")

SECTIONS = (
    *(Section(part.title, tuple(map(Page, part.modules))) for part in parts().values()),
    Section(_("At any time"), (Page("practice"), Page("rules", rules_page))),
    Section(
        _("For teachers"),
        (
            Page("teachers"),
            Page("classroom"),
            Page("print", print_page, print_files),
            Page("your-own-lesson", partial(_written_like_a_teachers, "your-own-lesson")),
            Page("device", device_page),
            Page("parents"),
        ),
    ),
    Section(_("Plans of meetings"), _for_each_meeting(plan_slug, plan_page)),
    Section(_("Answer keys"), _for_each_meeting(key_slug, key_page)),
)


def pages_of(sections: Iterable[Section]) -> Iterator[Page]:
    """The front page, and then every page of these sections in order."""
    yield FRONT_PAGE
    for section in sections:
        yield from section.pages
