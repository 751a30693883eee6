"""The assets that a page needs to run lessons: scripts, styles, Pyodide, its snapshot, our code."""

from __future__ import annotations

import shutil
import subprocess
import sys
from pathlib import Path

from robotutor.errors import InputError
from robotutor.i18n import _

ASSETS = Path(__file__).resolve().parent / "assets"
_CHECKOUT = ASSETS.parents[2]


def install_assets(folder: Path) -> str:
    """Copy the assets to ``folder/<version>``, and return the version: a digest of their bytes."""
    if (ASSETS.parent / "web").is_dir():  # a wheel has the assets but not their sources
        _refresh()
    version = (ASSETS / "current").read_text(encoding="utf-8")
    shutil.copytree(
        ASSETS / version, folder / version, copy_function=shutil.copyfile, dirs_exist_ok=True
    )
    return version


def _refresh() -> None:
    built = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "tools.assets"],
        cwd=_CHECKOUT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )
    if built.returncode:
        report = built.stdout.decode(errors="replace").strip()
        raise InputError(
            _("The book's scripts could not be built. The cause:\n{report}", report=report)
        )
