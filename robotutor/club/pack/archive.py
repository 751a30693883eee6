"""Writing a pack's zip, whole or not at all, and over no file but an unchanged pack."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterable
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from robotutor.club.output import explaining_write_faults
from robotutor.club.pack.contents import FOLDER, Entry, book_entries, other_entries
from robotutor.club.scratch import check_writable, hidden_folder, temporary_folder
from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.roboquest import Board

_UNIX = 3  # only an entry from this system has an executable bit


def write_pack(out: Path, build: Callable[[Path], None], board: Board | None = None) -> None:
    """Write the pack to ``out``. If anything fails, ``out`` stays as it was.

    ``build`` writes the site into the folder that it is given. ``board`` is for the paper kit.
    """
    with explaining_write_faults(out):  # fail before a long build, not after it
        _check_place(out)
        check_writable(out.parent)
    entries = other_entries(board)
    with temporary_folder() as scratch:
        # A fresh folder, so that nothing but the book can be in it.
        build(scratch / "site")
        entries = book_entries(scratch / "site") | entries
    with explaining_write_faults(out), hidden_folder(out.parent) as spare:
        _write_zip(spare / "draft", sorted(entries.items()))
        _check_place(out)
        (spare / "draft").replace(out)


def _write_zip(path: Path, entries: Iterable[tuple[str, Entry]]) -> None:
    with path.open("wb") as file:
        with ZipFile(file, "w") as archive:
            for name, entry in entries:
                about = ZipInfo(f"{FOLDER}/{name}")  # with no date, so that packs can be compared
                about.create_system = _UNIX
                about.external_attr = (stat.S_IFREG | (0o755 if entry.is_program else 0o644)) << 16
                archive.writestr(about, entry.content, ZIP_DEFLATED)
            archive.comment = _seal(archive)
        file.flush()
        os.fsync(file.fileno())


def _seal(archive: ZipFile) -> bytes:
    """The comment that marks a zip as ours. It no longer fits once a file is added or edited."""
    listed = repr([(about.filename, about.CRC) for about in archive.infolist()])
    return f"robotutor pack {sha256(listed.encode()).hexdigest()[:16]}".encode()


def _is_our_pack(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    try:
        with ZipFile(path) as archive:
            return archive.comment == _seal(archive)
    except (BadZipFile, NotImplementedError, ValueError):
        return False


def _check_place(out: Path) -> None:
    if out.is_dir() or out.suffix.lower() != ".zip":
        said = _("{path} cannot be the pack. Give a file's name that ends in .zip.")
        raise InputError(said.with_values(path=out))
    if not out.parent.is_dir():
        said = _("There is no folder {path}. Make it first, or choose another.")
        raise InputError(said.with_values(path=out.parent))
    if os.path.lexists(out) and not _is_our_pack(out):
        said = _(
            "{path} is in the way: robotutor did not write it, or it has been changed. "
            "Move it, or choose another name. Nothing was touched."
        )
        raise InputError(said.with_values(path=out))
