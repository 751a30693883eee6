"""Readying the browser's Python: before its snapshot is made, and after that is restored."""

from __future__ import annotations

import gc
import importlib
import random
import sys
import zipimport
from collections.abc import Callable
from importlib.machinery import PathFinder
from pathlib import Path

from robotutor.i18n import use_language

# Takes the name of one of the site's files, and the path to save it at.
Download = Callable[[str, str], None]

_STDLIB = Path(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip")
_SITE_PACKAGES = Path(__file__).parents[3]
_in_stdlib: set[str] = set()


def preload(modules: str) -> str:
    """Import these modules, and list the files of all of ours that are then loaded."""
    for name in modules.split():
        importlib.import_module(name)
    archived = zipimport._read_directory(str(_STDLIB))  # type: ignore[attr-defined]
    _in_stdlib.update(name.partition("/")[0].removesuffix(".py") for name in archived)
    ours = [module for name, module in sys.modules.items() if name.startswith("robotutor")]
    return "\n".join(module.__file__ for module in ours if module.__file__)


def wake(language: str, download: Download) -> None:
    random.seed()  # every restore starts with the same state
    gc.freeze()  # or a full collection, now and then, would walk all that the snapshot holds
    use_language(language)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _OnDemand(download))


class _OnDemand:
    """Downloads numpy, or the standard modules that the snapshot lacks, when they are imported."""

    def __init__(self, download: Download) -> None:
        self._download = download

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Finds nothing itself: it puts the files where the next finder looks."""
        if name.partition(".")[0] in _in_stdlib and not _STDLIB.stat().st_size:
            self._fetch("stdlib.zip", _STDLIB)
        elif name == "numpy" and not (_SITE_PACKAGES / name).exists():
            from zipfile import ZipFile

            wheel = _SITE_PACKAGES / "numpy.whl"
            self._fetch(wheel.name, wheel)
            with ZipFile(wheel) as archive:
                archive.extractall(_SITE_PACKAGES)
            wheel.unlink()

    def _fetch(self, name: str, path: Path) -> None:
        try:
            self._download(name, str(path))
        except Exception as error:  # whatever JavaScript threw
            raise ImportError(f"{name} could not be downloaded") from error
        sys.path_importer_cache.clear()
