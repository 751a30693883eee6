"""The list of bundled software in NOTICE.md, and NOTICE.txt, which adds each licence in full."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from tools.assets.programs import NPM_LOCK, ROOT, WEB, BuildError, install_packages

NOTICE = ROOT / "NOTICE.md"
# Licences that their packages do not bring along. A file that serves several parts begins with a
# line "name: Copyright ..." for each.
KEPT = sorted((WEB / "licences").glob("*.txt"))
SOURCES = (NOTICE, ROOT / "LICENSE", *KEPT)

_NOT_BUNDLED = ("@esbuild/", "@types/", "esbuild", "ws")
_TABLE = re.compile(r"^\| what \|.*\n(?:\|.*\n)*", re.MULTILINE)
_COPYRIGHT = re.compile(r'(?:^|(?<="))Copyright (?:\([cC]\) |(?=\d))(.+)', re.MULTILINE)
_OWN_LINES = re.compile(r"^([\w*-]+): (Copyright .*(?:\n +Copyright .*)*)", re.MULTILINE)
# Words that tell each licence from those after it.
_LICENCES = {
    "Mozilla Public License Version 2.0": "MPL-2.0",
    "PYTHON SOFTWARE FOUNDATION LICENSE": "PSF-2.0",
    "SIL OPEN FONT LICENSE Version 1.1": "OFL-1.1",
    "The origin of this software must not be misrepresented": "bzip2-1.0.6",
    "to endorse or promote products": "BSD-3-Clause",
    "Redistribution and use in source and binary forms": "BSD-2-Clause",
    "Permission is hereby granted, free of charge": "MIT",
}
_NAMES_NO_HOLDER = {"Pyodide": "Pyodide contributors and Mozilla"}


@dataclass(frozen=True)
class Part:
    """A piece of bundled software, with its licence's text and the lines that name its holders."""

    name: str
    text: str
    copyright: str

    @property
    def licence(self) -> str:
        words = " ".join(self.text.split())
        if f"({self.name} is under the first two conditions alone.)" in words:
            return "BSD-2-Clause"
        for sign, licence in _LICENCES.items():
            if sign in words:
                return licence
        raise BuildError(f"The licence of {self.name} is of a new kind. Add it to {__file__}.")

    @property
    def holders(self) -> str:
        lines = _COPYRIGHT.findall(re.sub(r"(?m)^ +", "", self.copyright))
        # Python's file goes on to the licences of its forerunners.
        lines = lines[:1] if self.licence == "PSF-2.0" else lines
        named = (re.split(r" \(|;|\.? All rights", re.sub(" <.*?>", "", line))[0] for line in lines)
        return "; ".join(named) or _NAMES_NO_HOLDER[self.name]


def parts(numpy: Path) -> list[Part]:
    """All that is bundled. ``numpy`` is the path of its wheel."""
    return sorted([*_kept(), *_from_npm(), _numpy(numpy)], key=lambda part: part.name.lower())


def notice_with_list(numpy: Path) -> str:
    """The text of NOTICE.md, with its table made afresh."""
    rows = [f"| `{part.name}` | {part.holders} | {part.licence} |\n" for part in parts(numpy)]
    table = "".join(["| what | copyright | licence |\n|---|---|---|\n", *rows])
    return _TABLE.sub(lambda _old: table, NOTICE.read_text(encoding="utf-8"))


def write_notices(out: Path) -> None:
    titled = [(path.stem, path.read_text(encoding="utf-8")) for path in SOURCES]
    titled += [(part.name, part.text) for part in _from_npm()]
    sections = (f"==== {title} ====\n\n{text}" for title, text in titled)
    # With a BOM, since a static host names no encoding for plain text.
    (out / "NOTICE.txt").write_text("\n\n".join(sections), encoding="utf-8-sig", newline="\n")


def _kept() -> Iterator[Part]:
    for path in KEPT:
        text = path.read_text(encoding="utf-8")
        for name, lines in _OWN_LINES.findall(text) or [(path.stem, text)]:
            yield Part(name, text, lines)


def _from_npm() -> Iterator[Part]:
    install_packages()
    for folder, package in json.loads(NPM_LOCK.read_bytes())["packages"].items():
        name = folder.removeprefix("node_modules/")
        is_bundled = name and not package.get("dev") and not name.startswith(_NOT_BUNDLED)
        if is_bundled and name != "pyodide":  # its licence is a kept one
            text = next((WEB / folder).glob("LICENSE*")).read_text(encoding="utf-8")
            yield Part(f"{name} {package['version']}", text, text)


def _numpy(wheel: Path) -> Part:
    with ZipFile(wheel) as files:
        (path,) = (name for name in files.namelist() if name.endswith("-info/licenses/LICENSE.txt"))
        own = files.read(path).decode().partition("\n----")[0]  # the rest is for its parts
    return Part("NumPy", own, own)
