"""The set-up of the browser's Python: before its snapshot is made, and after that is restored."""

from __future__ import annotations

import gc
import importlib
import random
import sys
import zipimport
import zlib
from collections.abc import Callable
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any

from robotutor.hosts.page.archives import archive_of
from robotutor.i18n import add_translations, use_language

# Takes the name of one of the site's files, and the path to save it at.
Download = Callable[[str, str], None]
# Takes the name of one of the package's archives, and puts its files in place.
Install = Callable[[str], None]

_STDLIB = Path(f"/lib/python{sys.version_info.major}{sys.version_info.minor}.zip")
_SITE_PACKAGES = Path(__file__).parents[3]
_in_stdlib: set[str] = set()


class DownloadError(ImportError):
    """A module is missing because the file that holds it could not be downloaded."""


def preload(modules: str) -> str:
    """Import these modules, and list the files of all of ours that are then loaded."""
    for name in modules.split():
        importlib.import_module(name)
    archived = zipimport._read_directory(str(_STDLIB))  # type: ignore[attr-defined]
    _in_stdlib.update(name.partition("/")[0].removesuffix(".py") for name in archived)
    ours = [module for name, module in sys.modules.items() if name.startswith("robotutor")]
    return "\n".join(module.__file__ for module in ours if module.__file__)


def gunzipped(packed: Any) -> object:
    """A gzip file unpacked, from and to a JavaScript array. Raises if its checksum is wrong."""
    from pyodide.ffi import to_js

    return to_js(zlib.decompress(packed.to_bytes(), wbits=16 + zlib.MAX_WBITS))


def wake(language: str, download: Download, install: Install) -> None:
    """Make a Python that has just started, or been restored, ready for a page."""
    random.seed()  # every restore starts with the same state
    gc.freeze()  # or a full collection, now and then, would walk all that the snapshot holds
    use_language(language)
    sys.meta_path.insert(sys.meta_path.index(PathFinder), _OnDemand(download, install))


class _OnDemand:
    """Downloads what a page lacks when it is imported: an archive, a standard module or numpy."""

    def __init__(self, download: Download, install: Install) -> None:
        self._download, self._install = download, install
        self._installed: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Finds nothing itself: it puts the files where the next finder looks."""
        if (archive := archive_of(name)) and archive not in self._installed:
            _fetch(self._install, f"{archive}.bin")
            self._installed.add(archive)
            add_translations(archive)
        elif name.partition(".")[0] in _in_stdlib and not _STDLIB.stat().st_size:
            _fetch(self._download, "stdlib.zip", str(_STDLIB))
        elif name == "numpy" and not (_SITE_PACKAGES / name).exists():
            from zipfile import ZipFile

            wheel = _SITE_PACKAGES / "numpy.zip"
            _fetch(self._download, wheel.name, str(wheel))
            with ZipFile(wheel) as zipped:
                zipped.extractall(_SITE_PACKAGES)
            wheel.unlink()


def _fetch(how: Callable[..., None], name: str, *place: str) -> None:
    try:
        how(name, *place)
    except Exception as error:  # whatever JavaScript threw
        raise DownloadError(f"{name} could not be downloaded") from error
    sys.path_importer_cache.clear()
