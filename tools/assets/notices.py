"""NOTICE.txt: our notices, and the full licence of all that the assets hold."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

from tools.assets.programs import NPM_LOCK, ROOT, WEB, install_packages

# Licences that their packages do not bring along are kept in web/licences.
SOURCES = (ROOT / "NOTICE.md", ROOT / "LICENSE", *sorted((WEB / "licences").glob("*.txt")))
_NOT_BUNDLED = ("@esbuild/", "@types/", "esbuild", "pyodide", "ws")


def write_notices(out: Path) -> None:
    titled = [(path.stem, path) for path in SOURCES] + list(_npm_licences())
    parts = (f"==== {title} ====\n\n{path.read_text(encoding='utf-8')}" for title, path in titled)
    # With a BOM, since a static host names no encoding for plain text.
    (out / "NOTICE.txt").write_text("\n\n".join(parts), encoding="utf-8-sig")


def _npm_licences() -> Iterator[tuple[str, Path]]:
    install_packages()
    for folder, package in json.loads(NPM_LOCK.read_bytes())["packages"].items():
        name = folder.removeprefix("node_modules/")
        if name and not package.get("dev") and not name.startswith(_NOT_BUNDLED):
            yield f"{name} {package['version']}", next((WEB / folder).glob("LICENSE*"))
