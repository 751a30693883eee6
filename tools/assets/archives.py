"""The files of each archive of the package: its modules, and what the build makes for it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Message

from robotutor.apps import catalogue
from robotutor.hosts.page.archives import ARCHIVES, archive_of
from tools import messages
from tools.assets.contents import module_of
from tools.assets.programs import ROOT

CORE = "package"  # the archive that every page fetches


def archives(files: Iterable[str], scratch: Path) -> dict[str, dict[str, str]]:
    """For each archive, the name of each of its files in the browser and its path here.

    The translations and the course's outline are written into ``scratch``.
    """
    homes = {name: archive_of(module_of(name)) or CORE for name in files}
    found: dict[str, dict[str, str]] = {archive: {} for archive in (CORE, *ARCHIVES)}
    for name, archive in homes.items():
        found[archive][name] = str(ROOT / name)

    def make(archive: str, name: str, content: bytes) -> None:
        path = scratch / Path(name).name
        path.write_bytes(content)
        found[archive][name] = str(path)

    outlines = json.dumps(catalogue.outlines_to_store(), ensure_ascii=False)
    make(CORE, f"robotutor/apps/{catalogue.STORED_OUTLINES.name}", outlines.encode())
    for language in messages.TRANSLATED:
        catalog = messages.read(messages.catalog_path(language))
        for archive in found:
            wanted = (message for message in catalog if archive in _needed_by(message, homes))
            name = language if archive == CORE else f"{language}.{archive}"
            make(archive, f"robotutor/locale/{name}.mo", messages.compiled(language, wanted))
    return found


def _needed_by(message: Message, homes: dict[str, str]) -> set[str]:
    """The archives that must hold a message's translation: none if only the desktop says it."""
    users = {homes[file] for file, _line in message.locations if file in homes}
    return {CORE} if CORE in users else users
