"""The progress file: JSON, the same in a browser, beside the notebooks and as an export."""

from __future__ import annotations

import json
import re
from typing import Any

from robotutor.errors import InputError
from robotutor.files import remark, shown
from robotutor.files.text import PICTURE, decoded_old, refuse_other_formats
from robotutor.i18n import _
from robotutor.tutor.progress.lineage import is_lineage
from robotutor.tutor.progress.model import (
    GUEST,
    HIGHEST_COUNT,
    MOST_STARS,
    Child,
    Progress,
    checked_nickname,
)

FORMAT = "robotutor-progress"
VERSION = 2
FIRST_VERSION = 1
MOST_BYTES = 5_000_000
HIGHEST = {"stars": MOST_STARS} | dict.fromkeys(("slips", "successes", "beliefs"), HIGHEST_COUNT)

_COMMENTS = re.compile(r"(?:\s*+(?:#|//)[^\r\n]*+)++")


class NewerProgress(InputError):
    """The error for a progress file that a later version of robotutor wrote."""


def written(progress: Progress, indent: int | None = None, for_spare: bool = False) -> str:
    """The text of the progress file that holds this progress.

    The spare stays in the first format, since books of every age share it.
    """
    whole: dict[str, object] = {
        "format": FORMAT,
        "version": FIRST_VERSION if for_spare else VERSION,
        "current": progress.current,
        "children": _plain(progress.children, with_revisions=not for_spare),
    }
    if progress.edition and not for_spare:
        whole["edition"] = progress.edition
    if progress.spare_taken and not for_spare:
        whole["spare_taken"] = _plain(progress.spare_taken, with_revisions=False)
    text = json.dumps(whole, ensure_ascii=False, indent=indent)
    # Half an emoji in a child's code is no UTF-8; as an escape it is still JSON.
    return text.encode("utf-8", "backslashreplace").decode("utf-8")


def _plain(children: dict[str, Child], with_revisions: bool) -> dict[str, object]:
    return {
        nickname: {
            name: value
            for name, value in vars(child).items()
            if name != "revisions" or (value and with_revisions)
        }
        for nickname, child in children.items()
    }


def readable_progress(text: str | None) -> Progress | None:
    """The progress in a text, or None if that is missing, damaged or newer."""
    try:
        return read_progress(text or "")
    except InputError:
        return None


def read_progress(content: str | bytes) -> Progress:
    """The progress in a file's text or bytes. Raises InputError, or its subclass NewerProgress."""
    if len(content) > MOST_BYTES:
        raise InputError(
            _("A progress file is {most} MB at most. This one is bigger.", most=MOST_BYTES // 10**6)
        )
    if isinstance(content, bytes) and not PICTURE.match(content):  # nobody types this in
        refuse_other_formats(content)
    match _parsed(content if isinstance(content, str) else text_of(content)):
        case {"format": "robotutor-progress", "version": int(version)} if version > VERSION:
            raise NewerProgress(
                _("This progress comes from a newer robotutor. Open it in the newer book.")
            )
        case {"format": "robotutor-progress"} as whole:
            progress = _progress(whole)
            if isinstance(content, bytes):  # a person's file, and not the page's own store
                _remark_unknown_keys(whole)
            return progress
    raise InputError(_("This is not a robotutor progress file."))


def _remark_unknown_keys(whole: Any) -> None:
    unknown = whole.keys() - {"format", "version", *vars(Progress())}
    for child in whole["children"].values():
        unknown |= child.keys() - vars(Child()).keys()
    for key in sorted(unknown):
        remark(_("“{key}” is no part of a progress file, and is left out.", key=shown(key)))


def names_its_format(text: str) -> bool:
    """Whether the text has a progress file's mark, whatever stands before it."""
    return bool(re.search(rf'"format"\s*:\s*"{FORMAT}"', text))


def _parsed(text: str) -> Any:
    text = text.removeprefix("\ufeff")
    if comments := _COMMENTS.match(text):  # their line ends stay, for the lines' numbers
        text = "\n" * comments[0].count("\n") + text[comments.end() :]
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            if names_its_format(text):
                said = _("A progress file begins with {sign}. Delete the words before that.")
                raise InputError(said.with_values(sign="{")) from None
            return None
        raise InputError(
            _(
                "The progress file is cut short or damaged at line {line}, column {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except (ValueError, RecursionError):
        return None


def text_of(content: bytes) -> str:
    """A progress file's text, in whichever encoding it was last saved."""
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        if b"\0" in content:
            return ""  # a workbook or the like, whose code page is not worth a guess
        return decoded_old(content)  # saved again by an old Notepad


def _damaged(*path: str) -> InputError:
    place = " / ".join(ascii(step)[:40] if not step.isprintable() else step[:40] for step in path)
    return InputError(_("The progress file is damaged at “{place}”.", place=place))


def _progress(whole: Any) -> Progress:
    """The progress in a file of any format so far. The second only added fields to the first."""
    if whole.get("version") not in range(FIRST_VERSION, VERSION + 1):
        raise _damaged("version")
    children, current = whole.get("children"), whole.get("current", GUEST)
    if not isinstance(children, dict):
        raise _damaged("children")
    if not isinstance(current, str):
        raise _damaged("current")
    edition, taken = whole.get("edition", 0), whole.get("spare_taken", {})
    if type(edition) is not int:
        raise _damaged("edition")
    if not isinstance(taken, dict):
        raise _damaged("spare_taken")
    progress = Progress(edition=edition)
    for nickname, found in taken.items():
        progress.spare_taken[nickname] = child = read_child(nickname, found)
        if not all(map(is_lineage, child.drafts.values())):
            raise _damaged("spare_taken", nickname)
    for typed, found in children.items():
        nickname = checked_nickname(typed) if typed != GUEST else GUEST
        child = read_child(nickname, found)
        if nickname in progress.children:
            child.absorb(progress.children[nickname])
        progress.children[nickname] = child
        progress.current = nickname if typed == current else progress.current
    return progress


def read_child(nickname: str, found: object) -> Child:
    """The progress of one child, from its parsed JSON. Raises InputError."""
    if not isinstance(found, dict):
        raise _damaged(nickname)
    child = Child(last=found.get("last", ""))
    if not isinstance(child.last, str):
        raise _damaged(nickname, "last")
    for name in (*HIGHEST, "drafts", "revisions"):
        table = found.get(name, {})
        if not isinstance(table, dict):
            raise _damaged(nickname, name)
        for key, value in table.items():
            if not _fits(name, value):
                raise _damaged(nickname, name, key)
        setattr(child, name, table)
    return child


def _fits(table: str, value: object) -> bool:
    if table == "drafts":
        return isinstance(value, str)
    if table == "revisions":
        return isinstance(value, str) and is_lineage(value)
    return type(value) is int and 0 <= value <= HIGHEST[table]
