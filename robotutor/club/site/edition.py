"""Build the book in one language. Sphinx keeps global state, so each gets its own process."""

from __future__ import annotations

import pickle
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from robotutor.club.quick_jsonschema import skip_iri_grammar
from robotutor.club.scratch import temporary_folder
from robotutor.club.site import theme
from robotutor.club.site.contents import Page, pages_of
from robotutor.club.site.plan import Plan
from robotutor.club.site.room_pages import write_room_pages
from robotutor.club.site.staging import stage
from robotutor.club.sources import BOOK, CONFIG
from robotutor.hosts.page.session import Session
from robotutor.i18n import use_language

# All that we use of Sphinx's own static files: its search.
SEARCH_FILES = {
    "doctools.js",
    "documentation_options.js",
    "language_data.js",
    "searchtools.js",
}


@dataclass(frozen=True)
class Edition:
    """The book in one language, with all that its process needs to build it into ``site``."""

    plan: Plan
    language: str
    assets: theme.Assets
    site: Path

    def build(self) -> bool:
        """Build it, and return whether that went without a warning. Sphinx prints any warnings."""
        use_language(self.language)
        Session().add_chapters(list(self.plan.chapters))  # as each page's worker will
        pages = self.plan.pages()
        out = self.site / self.language
        with temporary_folder() as scratch:
            staging, html = scratch / "staging", scratch / "html"
            stage(pages, self.plan.sections, staging)
            if not self._run_jupyter_book(staging, html):
                return False
            _drop_unused(html)
            shutil.copytree(html, out, copy_function=shutil.copyfile)
        for page in pages:
            _add_downloads(page, out)
        write_room_pages(self.site, self.plan, self.assets, self.language)
        return True

    def _run_jupyter_book(self, staging: Path, html: Path) -> bool:
        skip_iri_grammar()
        from jupyter_book.sphinx import build_sphinx  # type: ignore[import-untyped]

        status = build_sphinx(
            staging,
            html,
            noconfig=True,
            path_config=CONFIG,
            confoverrides={
                "language": self.language,
                "book_pages": [page.slug for page in pages_of(self.plan.sections)],
                "html_context": theme.context(self.plan, self.assets),
                "html_theme_path": [str(BOOK)],
                "external_toc_path": (staging / "_toc.yml").as_posix(),
                "latex_individualpages": False,
            },
            quiet=True,
            warningiserror=True,
            keep_going=True,
        )
        return bool(status == 0)


def _drop_unused(html: Path) -> None:
    unused = [path for path in (html / "_static").iterdir() if path.name not in SEARCH_FILES]
    for path in (*unused, html / ".buildinfo", html / "objects.inv"):
        path.unlink()


def _add_downloads(page: Page, out: Path) -> None:
    if notebook := page.notebook:
        (out / "notebooks").mkdir(exist_ok=True)
        shutil.copyfile(notebook, out / "notebooks" / notebook.name)
    if page.files:
        page.files(out)


if __name__ == "__main__":
    sys.exit(0 if pickle.load(sys.stdin.buffer).build() else 1)
