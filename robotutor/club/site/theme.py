"""The values that the templates in book/theme are given, and the site's entrance page."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from robotutor.club.site.contents import pages_of
from robotutor.club.site.plan import Plan
from robotutor.club.site.theme_files import install_theme
from robotutor.club.site.theme_words import WORDS
from robotutor.club.sources import BOOK
from robotutor.hosts.bundle import install_assets
from robotutor.hosts.html.head import head_html
from robotutor.i18n import LANGUAGES, language, speaking
from robotutor.tutor.progress.format import VERSION


@dataclass(frozen=True)
class Assets:
    """The paths in the site of its two shared folders: the lessons' runtime, and the theme.

    Their names follow their contents, so browsers may keep them.
    """

    runtime: str
    theme: str

    @classmethod
    def install(cls, site: Path, plan: Plan) -> Assets:
        """Write both folders into the site, and return their paths."""
        folder = site / "assets"
        folder.mkdir()
        slugs = [page.slug for page in pages_of(plan.sections)]
        return cls(f"assets/{install_assets(folder)}", f"assets/{install_theme(folder, slugs)}")


def context(plan: Plan, assets: Assets) -> dict[str, object]:
    """The values for the templates of the current language's pages."""
    return {
        "say": _words(),
        "languages": {code: LANGUAGES[code] for code in plan.languages},
        "theme_files": f"../{assets.theme}",
        "runtime_files": f"../{assets.runtime}",
        "lessons_head": head_html(f"../{assets.runtime}", plan.chapters),
        "stage_script": (BOOK / "stage-start.js").read_text(encoding="utf-8"),
        "progress_version": VERSION,
        "with_notebook": [page.slug for page in plan.pages() if page.notebook],
        "part_of": {
            page.slug: str(section.title) for section in plan.sections for page in section.pages
        },
    }


def write_entrance(site: Path, plan: Plan, assets: Assets) -> None:
    """Write the page at the top of the site, on which a reader chooses a language."""
    doors = []
    for code in plan.languages:
        with speaking(code):
            page = f"{language()}/{plan.pages()[0].slug}.html"
            doors.append({"code": code, "name": LANGUAGES[code], "page": page, "say": _words()})
    templates = Environment(loader=FileSystemLoader(BOOK / "theme"), undefined=StrictUndefined)
    html = templates.get_template("entrance.html").render(
        doors=doors, theme_files=assets.theme, runtime_files=assets.runtime
    )
    (site / "index.html").write_text(html, encoding="utf-8")


def _words() -> dict[str, str]:
    return {name: str(words) for name, words in WORDS.items()}
