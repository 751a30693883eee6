"""Progress and saved games as files beside the notebooks."""

from __future__ import annotations

import os
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from robotutor.hosts.lab.file_lock import file_lock
from robotutor.i18n import LANGUAGES
from robotutor.tutor.progress.format import text_of
from robotutor.tutor.store import VISIT

# What could not be written lasts as long as the kernel, for all of its lessons.
_unsaved: dict[Path, str] = {}
# Files that are there but would not open. Writing would replace stars that we never saw.
_unread: set[Path] = set()


def notebooks_folder() -> Path:
    """The folder above en/ and ru/, so that both languages share their files."""
    here = Path.cwd()
    return here.parent if here.name in LANGUAGES else here


class FileStore:
    """A store that keeps each key in a file, ``robotutor-<key>.json``.

    No file is written until ``start_saving``.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, str] | None = {}

    @property
    def can_save(self) -> bool:
        failed = any(path.parent == self._folder for path in (*_unsaved, *_unread))
        return not failed and os.access(self._folder, os.W_OK)

    def start_saving(self) -> None:
        """Write to files from now on, as the child has done something.

        What was written merely to show a lesson is dropped.
        """
        self._held = None

    def read(self, key: str) -> str | None:
        if self._held and key in self._held:
            return self._held[key]
        path = self._path(key)
        if path in _unsaved:
            return _unsaved[path]
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            content = None
        except OSError:
            _unread.add(path)
            return None
        _unread.discard(path)
        return None if content is None else text_of(content)

    def write(self, key: str, text: str) -> None:
        if key.startswith(VISIT):  # a notebook's lesson stays open in its kernel
            return
        if self._held is not None:
            self._held[key] = text
            return
        path = self._path(key)
        if path in _unread:
            _unsaved[path] = text
            return
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            _replace(draft, path)
        except OSError:
            _unsaved[path] = text
            with suppress(OSError):
                draft.unlink()
        else:
            _unsaved.pop(path, None)

    def locked(self) -> AbstractContextManager[None]:
        is_saving = self._held is None
        return file_lock(self._folder / ".robotutor.lock") if is_saving else nullcontext()

    def stamp(self, key: str) -> object:
        """A value that changes whenever this key's file does. The file is not opened."""
        try:
            status = self._path(key).stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _path(self, key: str) -> Path:
        return self._folder / f"robotutor-{key}.json"


def _replace(draft: Path, path: Path) -> None:
    """Move a draft into place. Windows refuses for as long as another kernel is reading there."""
    for _try in range(10):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(0.01)
    draft.replace(path)
