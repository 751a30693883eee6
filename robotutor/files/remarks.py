"""Remarks: what a reader left out of a file, or had to guess, on its way to the person."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from robotutor.files.words import shown
from robotutor.i18n import Message, _, joined

MOST_REMARKS = 8

_gathered: ContextVar[list[Message]] = ContextVar("remarks")


class FileRemark(UserWarning):
    """The warning for a remark that nobody gathers, as when a program reads a file."""


def remark(message: Message) -> None:
    """Tell the person something about their file."""
    gathered = _gathered.get(None)
    if gathered is None:
        # The place that matters is in the person's file, so no line of code is shown.
        warnings.warn_explicit(str(message), FileRemark, "robotutor", 0)
    elif message not in gathered and len(gathered) <= MOST_REMARKS:
        is_full = len(gathered) == MOST_REMARKS
        gathered.append(_("There are more remarks than these.") if is_full else message)


def remark_left_out(line: int, *cells: str) -> None:
    """Remark that these words are no part of what was read. Blank ones need no remark."""
    if words := " ".join(" ".join(cells).split()):
        remark(_("Line {line}: “{words}” is left out.", line=line, words=shown(words)))


def remark_comment(line: int, *cells: str) -> None:
    """Remark on a comment that may not have been meant as one."""
    said = _("Line {line}: “{words}” begins with #, so it is left out as a comment.")
    remark(said.with_values(line=line, words=shown(" ".join(cells).strip())))


@contextmanager
def gathered_remarks() -> Iterator[list[Message]]:
    """Gather the remarks of a ``with`` block in a list, each once, in place of warnings."""
    gathered: list[Message] = []
    token = _gathered.set(gathered)
    try:
        yield gathered
    finally:
        _gathered.reset(token)


@contextmanager
def remarks_about(file_name: str) -> Iterator[None]:
    """Put a file's name before each remark of a ``with`` block, for where there are several."""
    gathered: list[Message] = []
    try:
        with gathered_remarks() as gathered:
            yield
    finally:
        for said in gathered:
            remark(joined([shown(file_name), said], ": "))
