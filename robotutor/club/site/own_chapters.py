"""A teacher's own challenge files, board and notebooks, as chapters of their book."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from hashlib import sha256
from pathlib import Path

from robotutor.apps import catalogue
from robotutor.apps.challenge_file import ChallengeFile, prove_all
from robotutor.apps.challenge_file import chapter as teachers_chapter
from robotutor.apps.challenge_file.roboquest import within_limits
from robotutor.club.checking import about_file, prefixed
from robotutor.club.site.contents import SECTIONS, Page, Section, pages_of
from robotutor.club.site.markdown import html_block, lesson_block
from robotutor.club.site.notebook.file import Notebook
from robotutor.club.site.notebook.page import notebook_page, page_links, title_of
from robotutor.club.site.plan import Plan
from robotutor.errors import InputError
from robotutor.files import remark, shown
from robotutor.hosts.html import tags
from robotutor.i18n import Words, _
from robotutor.roboquest import Board, check_playable
from robotutor.tutor.work import finished

MOST_FILES = 10

_ADD = f"{teachers_chapter.__name__}:{teachers_chapter.add.__name__}"
_ADD_PAGE = f"{catalogue.__name__}:{catalogue.add_page.__name__}"
# Sphinx puts headings in its contents and search results, and does not escape them everywhere.
_PLAIN_HEADING = re.compile(r"(?=.*\w)(?:[\w ,.!?:;()«»„“”‘’'№#%+=/…–—-]|& )+")


def own_board(path: Path) -> Board:
    """Load a teacher's board and check it against the limits. Any complaint names the file."""
    with about_file(path):
        return within_limits(Board.load(path))


def plan_with(
    challenges: Sequence[Path], board: Path | None = None, notebooks: Sequence[Path] = ()
) -> Plan:
    """A plan of the whole book, with a chapter for each of a teacher's files.

    Every challenge is read and proved here, and every notebook is read and laid out.
    """
    if len(challenges) > MOST_FILES:
        raise InputError(_("A book takes {most} challenge files at most.", most=MOST_FILES))
    own = own_board(board) if board else None
    texts = [_proved_text(path, own) for path in challenges]
    games = [""] * len(texts)
    if board and own:
        try:
            with about_file(board):
                check_playable(own)
            texts, games = texts or [""], [str(own), *games[1:]]
        except InputError:
            if not any(_uses_board(text, own) for text in texts):
                raise  # a scrap of board is welcome only where a challenge uses it
    chapters = [(f"own-{index + 1}", texts[index], games[index]) for index in range(len(texts))]
    calls: list[tuple[str, list[object]]] = [(_ADD, list(chapter)) for chapter in chapters]
    pages = [Page(chapter[0], partial(_page, *chapter)) for chapter in chapters]
    read = _read_notebooks(notebooks)
    links = page_links(page.slug for page in (*pages_of(SECTIONS), *pages))
    links |= {notebook.name: notebook.slug for notebook in read}
    for path, notebook in zip(notebooks, read, strict=True):
        with prefixed(f"{shown(path.name)}:"):
            notebook_page(notebook, links)  # so that a fault is told before the build starts
        calls.append((_ADD_PAGE, [notebook.slug, title_of(notebook)]))
        pages.append(Page(notebook.slug, partial(notebook_page, notebook, links)))
    if not pages:
        return Plan()
    course, rest = SECTIONS[: len(catalogue.parts())], SECTIONS[len(catalogue.parts()) :]
    sections = *course, Section(_("From your teacher"), tuple(pages)), *rest
    digests = tuple(sha256(repr(notebook).encode()).hexdigest() for notebook in read)
    return Plan(sections, tuple(calls), notebooks=digests)


def _read_notebooks(paths: Sequence[Path]) -> list[Notebook]:
    if len(paths) > MOST_FILES:
        raise InputError(_("A book takes {most} notebooks at most.", most=MOST_FILES))
    read: dict[str, Notebook] = {}
    for path in paths:
        with prefixed(f"{shown(path.name)}:"):
            notebook = Notebook.load(path)
            if notebook.slug in read:
                said = _("“{other}” already has the address {page}. Rename one of the two files.")
                other = shown(f"{read[notebook.slug].name}.ipynb")
                raise InputError(said.with_values(other=other, page=f"{notebook.slug}.html"))
        read[notebook.slug] = notebook
    return list(read.values())


def _proved_text(path: Path, own: Board | None) -> str:
    with about_file(path):
        file = ChallengeFile.load(path, own)
        finished(prove_all(file))
        if file.title and not _heading(file.title):
            said = _("The title has unusual signs, so the contents will call it “{title}”.")
            remark(said.with_values(title=teachers_chapter.USUAL_TITLE))
    return str(file)


def _uses_board(text: str, board: Board) -> bool:
    positions = (entry.challenge.position for entry in ChallengeFile.parse(text).entries)
    return any(getattr(position, "board", None) == board for position in positions)


def _page(slug: str, challenges: str, board: str) -> str:
    """The Markdown of a teacher's chapter.

    The teacher's words go in as escaped HTML, which neither Markdown nor Sphinx reads.
    """
    file = teachers_chapter.add(slug, challenges, board)
    if title := _heading(file.title):
        parts = [f"# {title}\n"]
    else:
        parts = [f"# {teachers_chapter.USUAL_TITLE}\n", _text_block("h2", file.title)]
    parts.append(_text_block("p", file.about))
    for entry in file.entries:
        parts += _text_block("h2", entry.title), lesson_block(f"{slug}/{entry.challenge.name}")
    if board:
        heading = _("Play on your teacher's board")
        parts += _text_block("h2", heading), lesson_block(f"{slug}/{teachers_chapter.GAME}")
    return "\n".join(parts)


def _heading(title: str) -> str:
    """A title as the Markdown of a heading, or "" if it cannot safely be one."""
    title = re.sub(r'"([^"]*)"', r"“\1”", title)
    if not _PLAIN_HEADING.fullmatch(title):
        return ""
    return re.sub(r"([_,.!?:;()'#%+=/&-])", r"\\\1", title)


def _text_block(element: str, words: Words) -> str:
    return html_block(tags.tag(element, tags.text(words)) if words else "")
