"""What goes into one build of the site."""

from __future__ import annotations

from dataclasses import dataclass

from robotutor.club.site.contents import SECTIONS, Page, Section, pages_of
from robotutor.i18n import LANGUAGES, language


@dataclass(frozen=True)
class Plan:
    """The pages, languages and extra chapters of one build of the site.

    It is pickled for each language's process, so a page's functions must have names.

    ``chapters`` are the calls with which a page's worker learns chapters from outside the
    catalogue, as ``head_html`` takes them. ``only`` limits a quick build to some pages.
    ``notebooks`` has a digest of what the book shows of each of a teacher's notebooks.
    """

    sections: tuple[Section, ...] = SECTIONS
    chapters: tuple[tuple[str, list[object]], ...] = ()
    languages: tuple[str, ...] = tuple(LANGUAGES)
    only: tuple[str, ...] = ()
    notebooks: tuple[str, ...] = ()

    @property
    def own_material(self) -> str:
        """A text that changes whenever a teacher's files would change the site."""
        return repr((self.chapters, self.notebooks))

    def pages(self) -> list[Page]:
        """The pages to build in the current language."""
        pages = [
            page for page in pages_of(self.sections) if not self.only or page.slug in self.only
        ]
        if missing := [page.slug for page in pages if not page.is_written]:
            raise LookupError(f"no notebook or Markdown in {language()}/ for: {', '.join(missing)}")
        return pages
