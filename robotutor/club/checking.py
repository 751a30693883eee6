"""Telling what kind of file a teacher has, and whether it is sound."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from robotutor import roboquest, tanks
from robotutor.apps.challenge_file import ChallengeFile, is_challenge_file, prove_all
from robotutor.club.site.notebook.file import Notebook, is_notebook
from robotutor.club.site.notebook.page import cell_report, notebook_page, title_of
from robotutor.errors import InputError
from robotutor.files import (
    Row,
    closest,
    gathered_remarks,
    lines_of,
    read_rows,
    read_text,
    remarks_about,
    shown,
    whole_number,
)
from robotutor.files.columns import WEAPON_COLUMNS
from robotutor.files.other_kinds import refuse_other_kinds
from robotutor.files.text import MOST_BYTES, read_bytes
from robotutor.hosts.html.addresses import address
from robotutor.i18n import Message, Words, _, joined
from robotutor.records import Record, is_record
from robotutor.roboquest.tiles import DOTS, is_tile
from robotutor.tutor import progress
from robotutor.tutor.progress.format import names_its_format
from robotutor.tutor.work import finished


class CheckResult(NamedTuple):
    """The result of checking a sound file: its tidied text, and remarks about it.

    ``caution`` is for a file that is sound, but may not be what its author wanted.
    """

    tidy: str
    remarks: Sequence[Words]
    caution: Words = ""


@contextmanager
def prefixed(words: Words) -> Iterator[None]:
    """Put these words before any complaint that is raised inside the ``with`` block."""
    try:
        yield
    except InputError as error:
        raise InputError(joined([words, error.message])) from None


@contextmanager
def about_file(path: Path) -> Iterator[None]:
    """Put the file's name before each complaint and remark of the ``with`` block."""
    with prefixed(f"{shown(path.name)}:"), remarks_about(path.name):
        yield


def check_file(path: Path, own_board: roboquest.Board | None = None) -> CheckResult:
    """Tell what kind of file this is, and check it as that kind. A faulty one raises InputError."""
    if is_notebook(path):
        with prefixed(kind := _("Read as a notebook.")):
            return _notebook(Notebook.load(path), kind)
    content = _content(path)
    with gathered_remarks():  # those of the wrong readers are of no use
        kind, check = _kind_of(content, own_board)
    with prefixed(kind):
        found = check(content)
    return found._replace(remarks=[kind, *found.remarks])


def _content(path: Path) -> bytes:
    """The file's bytes, within its size limit. A progress file may be bigger than other kinds."""
    with suppress(OSError, ValueError):
        if path.stat().st_size > MOST_BYTES:
            with path.open("rb") as file:
                if _is_progress(content := file.read(progress.MOST_BYTES + 1)):
                    return content
    return read_bytes(path)


def _kind_of(
    content: bytes, own_board: roboquest.Board | None
) -> tuple[Message, Callable[[bytes], CheckResult]]:
    if _is_progress(content):
        return _("Read as a progress file."), _progress
    text = read_text(content)
    if not text.strip():
        raise InputError(_("This file is empty."))
    if is_record(text) or re.search(r"(?im)^end of record", text):
        return _("Read as a game record."), _record
    if is_challenge_file(content):
        return _("Read as a challenge file."), lambda read: _challenges(read, own_board)
    if names_its_format(text):
        return _("Read as a progress file."), _progress
    refuse_other_kinds([Row(0, (line,)) for line in lines_of(text)])
    if _is_weapon_table(content):
        return _("Read as a weapon table."), _weapons
    return _("Read as a RoboQuest board."), _board


def _is_progress(content: bytes) -> bool:
    """Whether this is a progress file, the only kind that is JSON.

    Before the brace, the pattern allows comments, and what any of its encodings puts first.
    """
    start = content[:10_000].replace(b"\0", b"")
    return bool(re.match(rb'(?:[\s\xef\xbb\xbf\xfe\xff]|(?:#|//)[^\r\n]*+)*+\{\s*"', start))


def _is_weapon_table(content: bytes) -> bool:
    """Whether this is a weapon table rather than a board.

    A faulty file has to be told too: a table's rows end in numbers, and a board's never do.
    """
    with suppress(InputError):
        roboquest.Board.load(content)
        return False
    with suppress(InputError):
        return bool(tanks.load_weapons(content))
    rows = [" ".join(row.cells).split() for row in read_rows(content) if any(row.cells)]
    headings = [name for column in WEAPON_COLUMNS for name in (column, *WEAPON_COLUMNS[column])]
    if any(sum(bool(closest(word, headings, 0.8)) for word in row[:20]) > 1 for row in rows[:20]):
        return True
    priced = sum(whole_number(row[-1]) is not None for row in rows)
    return priced > sum(row[-1] in DOTS or is_tile(row[-1]) for row in rows)


def _notebook(notebook: Notebook, kind: Message) -> CheckResult:
    notebook_page(notebook, {})
    page = _("In the book, its page will be {page}.").with_values(page=address(notebook.slug))
    return CheckResult("\n".join([title_of(notebook), *cell_report(notebook)]), [kind, page])


def _progress(content: bytes) -> CheckResult:
    read = progress.read_progress(content)
    stars = sum(sum(child.stars.values()) for child in read.children.values())
    said = _("Players: {players}. Stars: {stars}.", players=len(read.children), stars=stars)
    return CheckResult(progress.written(read, indent=2), [said])


def _record(content: bytes) -> CheckResult:
    record = Record.load(content)
    legal = _("All its moves are legal. Moves and dice: {count}.", count=len(record.actions))
    if record.state.decider:
        return CheckResult(str(record), [legal, _("The game is not over yet.")])
    return CheckResult(str(record), [legal, _("The game is played to its end.")])


def _challenges(content: bytes, own_board: roboquest.Board | None) -> CheckResult:
    file = ChallengeFile.parse(content, own_board)
    proofs = zip(file.entries, finished(prove_all(file)), strict=True)
    return CheckResult(
        str(file),
        [
            joined([f"{number}.", joined([entry.title, proof], " — ")])
            for number, (entry, proof) in enumerate(proofs, 1)
        ],
    )


def _weapons(content: bytes) -> CheckResult:
    return CheckResult(tanks.written_weapons(tanks.load_weapons(content)), [])


def _board(content: bytes) -> CheckResult:
    board = roboquest.Board.load(content)
    try:
        roboquest.check_playable(board)
    except InputError as error:
        unfit = _("It will do for challenges, but no whole game can be played on it.")
        return CheckResult(str(board), [], joined([unfit, error.message]))
    return CheckResult(str(board), [_("Either robot can win a game on it.")])
