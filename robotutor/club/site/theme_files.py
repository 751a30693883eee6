"""The theme's scripts, styles and pictures, which both languages share."""

from __future__ import annotations

from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from robotutor.apps.cover import cover, logo
from robotutor.apps.emblems import emblem
from robotutor.club.sources import BOOK
from robotutor.i18n import speaking
from robotutor.picture.svg import to_svg


def install_theme(folder: Path, slugs: Iterable[str]) -> str:
    """Write the theme's files in a new folder inside ``folder``, and return its name.

    The name follows from their contents.
    """
    emblems = {slug: f"emblem-{number}.svg" for number, slug in enumerate(slugs)}
    pictures = {"logo.svg": logo(), "cover.svg": cover()}
    pictures |= {name: emblem(slug) for slug, name in emblems.items()}
    with speaking("en"):  # or the folder's name would depend on who builds the book
        files = {name: to_svg(scene) for name, scene in pictures.items()}
    files |= _texts("static/*.js")
    styles = [*_texts("styles/*.css").values(), *map(_emblem_style, emblems, emblems.values())]
    files["book.css"] = "\n".join(styles)
    name = f"book-{sha256(repr(files).encode()).hexdigest()[:12]}"
    (folder / name).mkdir()
    for file_name, text in files.items():
        (folder / name / file_name).write_bytes(text.encode())
    return name


def _texts(pattern: str) -> dict[str, str]:
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(BOOK.glob(pattern))}


def _emblem_style(slug: str, file_name: str) -> str:
    """The CSS rule that shows a page's emblem on its title, and on links to it."""
    wearers = f'[data-page="{slug}"], a[href="{slug}.html"]'
    return f'{wearers} {{ --emblem: url("{file_name}"); }}'
