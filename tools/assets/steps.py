"""The steps of the build. Each fills a folder, and the folders together are the assets."""

from __future__ import annotations

import json
import os
import shutil
import sys
from hashlib import sha256
from operator import attrgetter
from pathlib import Path

from tools import messages
from tools.assets import contents, notices
from tools.assets.archives import archives
from tools.assets.cache import cached, digest, locked
from tools.assets.programs import NPM_LOCK, ROOT, WEB, BuildError, run, run_script

ASSETS = ROOT / "robotutor" / "hosts" / "assets"
CACHE = Path(os.environ.get("ROBOTUTOR_BUILD_CACHE") or ROOT / "build" / "cache").resolve()

NUMPY = "numpy==2.6.0rc1"
NUMPY_SHA256 = "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
PYODIDE_PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


def build_assets() -> Path:
    """Bring the assets up to date. Their folder is named by a digest of all that is in it."""
    with locked(CACHE):
        for language in messages.TRANSLATED:
            messages.compile_language(language)
        recipe = digest([NPM_LOCK, *_files(WEB / "build")])
        folders = _runtime(recipe), _numpy(), _scripts(recipe), _package(recipe), _notices()
        files = sorted(
            (path for folder in folders for path in _files(folder)), key=attrgetter("name")
        )
        version = digest(files)
        built = cached(ASSETS, version, lambda out: [shutil.copy(path, out) for path in files])
        (ASSETS / "next").write_text(version, encoding="utf-8")
        (ASSETS / "next").replace(ASSETS / "current")
    return built


def numpy_wheel() -> Path:
    with locked(CACHE):
        return _numpy() / "numpy.zip"


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _runtime(recipe: str) -> Path:
    return cached(CACHE / "runtime", recipe, lambda out: run_script("runtime.js", out))


def _scripts(recipe: str) -> Path:
    shared_with_theme = ROOT / "book" / "static" / "progress.js"
    key = digest([recipe, shared_with_theme, *_files(WEB / "src"), *_files(WEB.parent / "styles")])
    return cached(CACHE / "scripts", key, lambda out: run_script("scripts.js", out))


def _numpy() -> Path:
    def download(out: Path) -> None:
        options = "--no-deps", "--only-binary", ":all:", *PYODIDE_PLATFORM
        run([sys.executable, "-m", "pip", "download", NUMPY, *options, "--dest", out])
        # Some hosts, such as IIS, do not serve a file that ends in .whl.
        wheel = next(out.glob("*.whl")).rename(out / "numpy.zip")
        if sha256(wheel.read_bytes()).hexdigest() != NUMPY_SHA256:
            raise BuildError(f"The wheel of {NUMPY} is not the one that was pinned.")

    return cached(CACHE / "numpy", digest([NUMPY_SHA256, "numpy.zip"]), download)


def _package(recipe: str) -> Path:
    files = contents.browser_files()
    standard = contents.standard_modules(files)
    shared = "archive.js", "interpreter.js", "sparse.js", "static-data.js"
    loader = [WEB / "src" / "python" / name for name in shared]
    key = digest([recipe, *loader, *standard])
    base = cached(CACHE / "base", key, lambda out: run_script("base.js", out, *standard))

    def make(out: Path) -> None:
        scratch = out / "scratch"  # if the build is killed, the next one clears this draft
        scratch.mkdir()
        plan = {
            "archives": archives(files, scratch),
            "preload": contents.preloaded_modules(files),
            "base": str(base / "base"),
            "bytecode": str(cached(CACHE / "bytecode", recipe, lambda out: None)),
        }
        run_script("package.js", out, given=json.dumps(plan))
        shutil.rmtree(scratch)

    sources = [*(ROOT / name for name in files), *map(messages.catalog_path, messages.TRANSLATED)]
    recipes = sorted(Path(__file__).parent.glob("*.py"))
    return cached(CACHE / "package", digest([key, *recipes, *files, *sources]), make)


def _notices() -> Path:
    key = digest([NPM_LOCK, Path(notices.__file__), *notices.SOURCES])
    return cached(CACHE / "notices", key, notices.write_notices)
