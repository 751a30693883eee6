"""Reading a folder of bots' files as a tournament's entries."""

from __future__ import annotations

from pathlib import Path

from robotutor.errors import InputError
from robotutor.i18n import _
from robotutor.tournament.entrants import EntryList

MOST_FILES = 500
_LITTER = ("thumbs.db", "desktop.ini")


def read_folder(folder: Path) -> EntryList:
    """An entry for every file in the folder, whatever its ending.

    Files that a system leaves there are skipped.
    """
    try:
        paths = sorted(filter(_may_be_a_bot, folder.iterdir()))
    except OSError:
        said = _("{path} is not a folder that can be read. Name the folder that holds the bots.")
        raise InputError(said.with_values(path=str(folder))) from None
    if len(paths) > MOST_FILES:
        said = _("{path} holds over {most} files. Put the bots in a folder of their own.")
        raise InputError(said.with_values(path=str(folder), most=MOST_FILES))
    entries = EntryList()
    for path in paths:
        entries.add(path.name, path)
    return entries


def _may_be_a_bot(path: Path) -> bool:
    is_litter = path.name.startswith((".", "~$")) or path.name.lower() in _LITTER
    return path.is_file() and not is_litter
