"""The room's file: one SQLite database, with the room's settings and a row for each child."""

from __future__ import annotations

import json
import os
import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from struct import unpack_from
from time import monotonic

from robotutor.club.room.member import Member
from robotutor.errors import InputError
from robotutor.i18n import _

VERSION = 1
APPLICATION_ID = int.from_bytes(b"RTrm")
SECONDS_TO_SETTLE = 2
_SQLITE_MARK = b"SQLite format 3\0"
_TABLES = f"""
    CREATE TABLE settings (only INTEGER PRIMARY KEY CHECK (only = 1), json TEXT NOT NULL);
    CREATE TABLE members (id TEXT PRIMARY KEY, json TEXT NOT NULL);
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {VERSION};"""


class RoomInUse(InputError):
    """The error for a room file that another window has open."""


def new_secret() -> str:
    """A key, token or ticket that nobody can guess."""
    return secrets.token_urlsafe(24)


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Settings:
    """What a room keeps besides its children."""

    id: str = field(default_factory=new_id)  # by which a device tells one club from another
    key: str = field(default_factory=new_secret)
    joining: bool = True
    meeting: int = 1  # whose plan the teacher's view shows
    removed: list[str] = field(default_factory=list)  # the fingerprints of removed nicknames


class Database:
    """An open room file, which no other program can open meanwhile.

    ``settings`` and ``members`` are as they were stored when it was opened. Raises InputError, and
    changes nothing, if the file is damaged, newer, in use, or not a room's.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._written_at: float | None = monotonic()  # a killed room may have left its log
        try:
            _make_private(path)
            self._connection = sqlite3.connect(
                path, timeout=0.2, isolation_level=None, check_same_thread=False
            )
        except (OSError, sqlite3.Error) as fault:
            raise _problem(path, fault) from None
        try:
            self.settings, self.members = self._read()
        except (sqlite3.Error, ValueError, LookupError, TypeError) as fault:
            self.close()
            raise _problem(path, fault) from None

    def _read(self) -> tuple[Settings, list[Member]]:
        run = self._connection.execute
        # With this lock, the log of writes needs no shared memory, which a network drive lacks.
        run("PRAGMA locking_mode = EXCLUSIVE")
        run("PRAGMA secure_delete = ON")
        if not run("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            self._connection.executescript(f"BEGIN; {_TABLES}")
            self.put_settings(Settings())
            run("COMMIT")
        if run("PRAGMA quick_check").fetchone() != ("ok",):
            raise ValueError("quick_check")
        settings = Settings(**json.loads(run("SELECT json FROM settings").fetchone()[0]))
        if not isinstance(settings.removed, list):
            raise TypeError("removed")
        members = [Member.read(text) for (text,) in run("SELECT json FROM members ORDER BY rowid")]
        # A write is in the system's hands when it returns, without a wait for a slow disk.
        run("PRAGMA journal_mode = WAL")
        run("PRAGMA synchronous = NORMAL")
        return settings, members

    def put_settings(self, settings: Settings) -> None:
        self._connection.execute(
            "REPLACE INTO settings VALUES (1, ?)", [json.dumps(vars(settings))]
        )
        self._written_at = monotonic()

    def put(self, member: Member) -> None:
        self._connection.execute(
            "INSERT INTO members VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET json = excluded.json",
            [member.id, member.written()],
        )
        self._written_at = monotonic()

    def erase(self, ids: Iterable[str], settings: Settings) -> None:
        """Delete these members and store the settings, both or neither.

        No trace of what has gone is left in the file or in its log of writes.
        """
        run = self._connection.execute
        with self._connection:
            run("BEGIN")
            self._connection.executemany("DELETE FROM members WHERE id = ?", [[id] for id in ids])
            self.put_settings(settings)
        run("PRAGMA wal_checkpoint(TRUNCATE)")

    def settle(self) -> None:
        """Move the log of writes into the file, if there has been a pause since the last write.

        Closing the starter's window kills the room, and a teacher may then copy the file alone.
        """
        if self._written_at is None or monotonic() - self._written_at < SECONDS_TO_SETTLE:
            return
        self._written_at = None
        with suppress(sqlite3.Error):  # on a full disk, the log keeps them
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._connection.close()


def _make_private(path: Path) -> None:
    """Make the file if it is missing. If it is ours, let only its owner read it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    # The header is read by hand, since SQLite may write to a file merely by opening it.
    with path.open("rb") as file:
        header = file.read(100)
    if header:
        is_sqlite = header.startswith(_SQLITE_MARK) and len(header) == 100
        version, _vacuum, application = unpack_from(">3i", header, 60) if is_sqlite else (0, 0, 0)
        if application != APPLICATION_ID or version < 1:
            raise _problem(path, ValueError())
        if version > VERSION:
            said = _("The class in {path} was saved by a newer robotutor. Open it with that one.")
            raise InputError(said.with_values(path=path))
    if path.stat().st_mode & 0o077:
        path.chmod(0o600)


def _problem(path: Path, fault: Exception) -> InputError:
    if getattr(fault, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
        said = _("The class in {path} is open in another window. Use that one, or close it.")
        return RoomInUse(said.with_values(path=path))
    if isinstance(fault, OSError | sqlite3.OperationalError):
        cause = getattr(fault, "strerror", None) or str(fault)
        said = _("The class cannot be kept in {path}: {cause}.").with_values(cause=cause)
    else:
        said = _(
            "{path} is damaged, or is not a room's file. It has been left as it is. "
            "Move it away to start a new class."
        )
    return InputError(said.with_values(path=path))
