"""Folders for work in progress, which go when the work ends, or later if it was killed."""

from __future__ import annotations

import errno
import os
import re
import secrets
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir
from time import time

import psutil  # type: ignore[import-untyped]

from robotutor.errors import InputError
from robotutor.i18n import _

# A folder's name says which computer and which process made it.
_NAME = re.compile(r"\.?robotutor-([0-9a-f]{8})-(\d{1,9})-[0-9a-f]{8}")
_SECONDS_UNTIL_STALE = 7 * 24 * 3600  # for a folder from another computer, on a shared disk
# In words, since the fault may come in a subprocess's report or in copytree's list of faults.
_NO_ROOM = re.compile(rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|\[WinError 112\]|ENOSPC")


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A private folder in the system's temporary one. A full disk is an ``InputError``."""
    try:
        parent = Path(gettempdir())
    except FileNotFoundError as fault:  # it could write in none of the places that it tried
        raise InputError(
            _("There is no temporary folder to write to. Free some space, and try again.")
        ) from fault
    try:
        with _own_folder(parent, "", 0o700) as folder:
            yield folder
    except (OSError, InputError) as fault:
        if not _NO_ROOM.search(str(fault)):
            raise
        raise InputError(
            _(
                "The disk is full. Free some space, and try again. Temporary files go to {path}, "
                "unless the environment variable TMPDIR names another folder.",
                path=str(parent),
            )
        ) from fault


@contextmanager
def hidden_folder(parent: Path) -> Iterator[Path]:
    """A folder in ``parent``, with the same rights, so that its files can be moved out of it."""
    with _own_folder(parent, ".", 0o777) as folder:
        yield folder


def check_writable(folder: Path) -> None:
    """Raise ``OSError`` unless a folder can be made in this one."""
    with hidden_folder(folder):
        pass


@contextmanager
def _own_folder(parent: Path, prefix: str, mode: int) -> Iterator[Path]:
    _sweep(parent)
    folder = parent / f"{prefix}robotutor-{_computer()}-{os.getpid()}-{secrets.token_hex(4)}"
    # Not mkdtemp: on Windows it retries almost for ever where it may not write, and files that
    # were made under it stay private to their owner even when they are moved.
    folder.mkdir(mode)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _sweep(parent: Path) -> None:
    """Remove the folders that killed runs left."""
    for path in parent.glob("*robotutor-*"):
        with suppress(OSError):  # another run may be sweeping too
            if _is_abandoned(path):
                shutil.rmtree(path, ignore_errors=True)  # which follows no link


def _is_abandoned(path: Path) -> bool:
    name = _NAME.fullmatch(path.name)
    if name is None:
        return False
    if name[1] == _computer():
        return not psutil.pid_exists(int(name[2]))
    return path.stat().st_mtime < time() - _SECONDS_UNTIL_STALE


def _computer() -> str:
    return sha256(os.fsencode(socket.gethostname())).hexdigest()[:8]
