"""Which of the package goes to the browser, and which of that is in the snapshot."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path

from tools.assets.programs import ROOT

DESKTOP_ONLY = (
    "apps/cover.py",
    "cli",
    "club",
    "hosts/assets",
    "hosts/bundle.py",
    "hosts/lab",
    "hosts/styles",
    "hosts/web",
    "locale",  # each archive gets its own share of the translations
    "tournament/process_pool.py",
    "widgets.py",
)
# Importing these is most of the work of opening any chapter. Chapters themselves load later.
PRELOADED = (
    "apps/games.py",
    "course/roboquest/",
    "course/tanks/",
    "hosts/page/session.py",
    "picture/",
    "tutor/challenges/",
)
# A module weighs about twice as much in the snapshot as in an archive.
_LOADED_LATER = (
    "/chapters/",
    "/play/",
    "/puzzles/",
    "/event_teller.py",
    "/small_svg.py",
    "/prizes.py",
    "/rival_games.py",
    "/rivals.py",
)
# Imported from inside functions or from C, where the search below does not look.
ALSO_NEEDED = ("encodings.utf_8_sig", "encodings.utf_16", "traceback", "_ast_unparse")
# Large, and only for reading a spreadsheet, which can wait for stdlib.zip.
SELDOM_NEEDED = ("xml.etree.ElementTree",)
_IMPORT = re.compile(rb"^(?:from|import) ([\w.]+)", re.MULTILINE)


def browser_files() -> list[str]:
    """As paths from the top of the checkout."""
    skipped = {ROOT / "robotutor" / name for name in DESKTOP_ONLY}
    found: list[Path] = []
    for folder, inner, names in os.walk(ROOT / "robotutor"):
        inner[:] = [name for name in inner if Path(folder, name) not in skipped]
        found += {Path(folder, name) for name in names} - skipped
    return sorted(path.relative_to(ROOT).as_posix() for path in found if _is_source(path))


def _is_source(path: Path) -> bool:
    is_draft = len(path.suffixes) != 1 or path.name.startswith(".")
    return not is_draft and path.suffix != ".pyc"


def module_of(name: str) -> str:
    """The dotted name of a file, given as a path from the top of the checkout."""
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def preloaded_modules(files: list[str]) -> list[str]:
    return [
        module_of(name)
        for name in files
        if name.removeprefix("robotutor/").startswith(PRELOADED)
        and name.endswith(".py")
        and not any(folder in name for folder in _LOADED_LATER)
    ]


def standard_modules(files: list[str]) -> list[str]:
    """Those that the package imports. With them in the snapshot, a page needs no stdlib.zip."""
    sources = ((ROOT / name).read_bytes() for name in files if name.endswith(".py"))
    imported = {name.decode() for source in sources for name in _IMPORT.findall(source)}
    standard = {name for name in imported if name.partition(".")[0] in sys.stdlib_module_names}
    return sorted(standard.union(ALSO_NEEDED).difference(SELDOM_NEEDED))
