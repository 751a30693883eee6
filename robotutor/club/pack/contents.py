"""What is in a pack, by each file's path inside the pack's one folder."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from robotutor.club.pack import program, texts
from robotutor.club.pack.start import BOOK_FOLDER
from robotutor.club.paper import page as paper_page
from robotutor.club.paper.booklet import PAPERS
from robotutor.club.paper.kit import Kit, pdf
from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, speaking
from robotutor.roboquest import Board

FOLDER = "robotutor-club"


class Entry(NamedTuple):
    """One file of a pack."""

    content: bytes
    is_program: bool = False


def book_entries(site: Path) -> dict[str, Entry]:
    """The built site, and its paper kit and licences again where a teacher will find them."""
    files = {
        f"{BOOK_FOLDER}/{path.relative_to(site).as_posix()}": path
        for path in site.rglob("*")
        if path.is_file()
    }
    for code in LANGUAGES:
        for path in site.glob(f"{code}/{paper_page.FOLDER}/*/*.pdf"):
            files[f"paper/{code}/{path.parent.name}/{path.name}"] = path
    for path in site.glob("assets/*/NOTICE.txt"):
        files["licences/robotutor.txt"] = path
    return {name: Entry(path.read_bytes()) for name, path in files.items()}


def other_entries(board: Board | None) -> dict[str, Entry]:
    """All that does not come from the site. A teacher's board replaces the house ones on paper."""
    shell_starter = Entry(texts.shell_starter(), is_program=True)
    files = {
        texts.READ_ME: texts.read_me(),
        texts.WINDOWS_STARTER: texts.windows_starter(),
        "program/start.py": texts.python_starter(),
        **{f"program/{name}": path.read_bytes() for name, path in program.files().items()},
        **{f"licences/{name}.txt": program.licence(name) for name in program.LIBRARIES},
        **(_own_board_on_paper(board) if board else {}),
    }
    entries = {name: Entry(content) for name, content in files.items()}
    return entries | {texts.MAC_STARTER: shell_starter, texts.LINUX_STARTER: shell_starter}


def _own_board_on_paper(board: Board) -> dict[str, bytes]:
    try:
        kit = Kit(board)
    except InputError:  # a scrap of board that only a challenge uses is no game to print
        return {}
    files = {}
    for code in LANGUAGES:
        with speaking(code):
            for paper in PAPERS:
                files[f"paper/{code}/{paper}/roboquest.pdf"] = pdf("roboquest", kit, paper)
    return files
