"""A notebook's page: its prose, and for each code cell an editor, a lesson or a still picture."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from urllib.parse import unquote

from robotutor.apps import catalogue
from robotutor.club.site.markdown import html_block, lesson_block
from robotutor.club.site.notebook.file import Cell, Notebook
from robotutor.club.site.notebook.liveness import CellSorter, Verdict
from robotutor.club.site.notebook.prose import Heading, parts_of
from robotutor.club.site.notebook.stored import plain_text, preformatted, still_cell_html
from robotutor.errors import InputError
from robotutor.files import folded, shown
from robotutor.hosts.html.code_cells import cell_html
from robotutor.hosts.html.tags import tag
from robotutor.hosts.page.drafts import cell_key
from robotutor.i18n import _, joined

MOST_PAGE_MEGABYTES = 5  # every child's device keeps a copy, in each language

_LONGEST_HEADING = 120
_DEEPEST_HEADING = 3
# Sphinx puts headings in its contents and search results, and does not escape them everywhere.
_HARMLESS = str.maketrans('<>"', "‹›”")
_PAGE_LINK = re.compile(r"(?:\./)?(?P<name>[^/?#:]+)\.(?:ipynb|md|html)(?P<rest>[?#].*)?")


def page_links(slugs: Iterable[str]) -> dict[str, str]:
    """The ``links`` of ``notebook_page`` for pages whose files are named after their slugs."""
    return {slug: slug for slug in slugs}


def title_of(notebook: Notebook) -> str:
    """The heading that the notebook opens with, or else its file's name."""
    opening = _opening_heading(notebook)
    return _harmless(opening.words if opening else notebook.name.replace("_", " ")) or notebook.slug


def notebook_page(notebook: Notebook, links: Mapping[str, str]) -> str:
    """The page's Markdown, in the current language. Raises InputError.

    ``links`` gives the slug of each page that it may link to, by its file's name less the ending.
    """
    written, size, level = [_heading(1, title_of(notebook))], 0, 1
    is_title_ahead = _opening_heading(notebook) is not None
    for part in _parts(notebook, links):
        if isinstance(part, str):
            written.append(part)
            if (size := size + len(part.encode())) > MOST_PAGE_MEGABYTES * 1_000_000:
                said = _("Its page would be over {most} MB. Use smaller pictures, or split it.")
                raise InputError(said.with_values(most=MOST_PAGE_MEGABYTES))
        elif is_title_ahead:
            is_title_ahead = False
        else:
            level = min(max(part.level, 2), level + 1, _DEEPEST_HEADING)
            written.append(_heading(level, _harmless(part.words)))
    return "\n".join(written)


def cell_report(notebook: Notebook) -> Iterator[str]:
    """A line for each code cell, which says what the book makes of it."""
    for cell, verdict in _judged(notebook):
        if verdict and verdict.lessons != ():
            fate = verdict.reason or _("Children can edit it and run it.")
            if verdict.lessons:
                fate = _("It is the lesson {name}.", name=", ".join(verdict.lessons))
            yield str(joined([_cell_name(cell), fate]))


def _judged(notebook: Notebook) -> Iterator[tuple[Cell, Verdict | None]]:
    sorter = CellSorter()
    for cell in notebook.cells:
        yield cell, sorter.judge(cell.source) if cell.kind == "code" else None


def _parts(notebook: Notebook, links: Mapping[str, str]) -> Iterator[Heading | str]:
    address_of = partial(_address, links, _anchors(notebook))
    earlier: list[str] = []
    lessons: set[str] = set()
    for cell, verdict in _judged(notebook):
        if cell.kind == "markdown":
            for part in parts_of(cell, address_of):
                yield html_block(part) if isinstance(part, str) else part
        elif verdict is None:
            yield html_block(tag("div", preformatted(cell.source), class_="highlight-text"))
        elif verdict.reason:
            yield html_block(still_cell_html(cell, verdict.reason))
        elif verdict.lessons is None:
            yield html_block(_editor_html(cell, notebook.slug, earlier))
        else:
            for lesson_id in verdict.lessons:
                if lesson_id not in lessons:  # a page has room for each only once
                    lessons.add(lesson_id)
                    yield _lesson(cell, lesson_id)
        if verdict and verdict.shared:
            earlier.append(verdict.shared)


def _editor_html(cell: Cell, slug: str, earlier: list[str]) -> str:
    outputs = [{"data": {**data, "text/plain": plain_text(data)}} for data in cell.outputs]
    return cell_html(cell.source, outputs, cell_key(slug, cell.name), earlier=earlier)


def _lesson(cell: Cell, lesson_id: str) -> str:
    try:
        catalogue.find(lesson_id)
    except InputError as error:
        raise InputError(joined([_cell_name(cell), error.message])) from None
    return lesson_block(lesson_id)


def _cell_name(cell: Cell) -> str:
    first_line = shown(cell.source.strip().partition("\n")[0])
    return str(_("Cell {number}, “{start}”:", number=cell.number, start=first_line))


def _prose(notebook: Notebook) -> Iterator[Heading | str]:
    for cell in notebook.cells:
        if cell.kind == "markdown":
            yield from filter(None, parts_of(cell, lambda _link: None))


def _opening_heading(notebook: Notebook) -> Heading | None:
    """The first heading, if it is of the top level or no prose comes before it."""
    for index, part in enumerate(_prose(notebook)):
        if isinstance(part, Heading):
            return part if part.level == 1 or index == 0 else None
    return None


def _anchors(notebook: Notebook) -> dict[str, str]:
    """The book's anchor for each heading, by the anchor that JupyterLab gives it."""
    headings = [part for part in _prose(notebook) if isinstance(part, Heading)]
    numbered = enumerate(headings, 0 if _opening_heading(notebook) else 1)
    return {folded(each.words).replace(" ", "-"): f"#part-{number}" for number, each in numbered}


def _address(links: Mapping[str, str], anchors: Mapping[str, str], link: str) -> str | None:
    """Where a link leads in the book, or None if it is broken or is not to a page."""
    if re.match("(?i)https?://|mailto:", link):
        return link
    if link.startswith("#"):
        return anchors.get(folded(unquote(link[1:])))
    if found := _PAGE_LINK.fullmatch(link):
        slug = links.get(unicodedata.normalize("NFC", unquote(found["name"])))
        return slug and f"{slug}.html{found['rest'] or ''}"
    return None


def _harmless(words: str) -> str:
    words = " ".join(words.split()).translate(_HARMLESS)
    return words if len(words) <= _LONGEST_HEADING else f"{words[:_LONGEST_HEADING]}…"


def _heading(level: int, words: str) -> str:
    return "#" * level + " " + re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", words) + "\n"
