"""Reading a notebook's file, as any version of Jupyter since 2015 saves it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import Any

from robotutor.errors import InputError
from robotutor.files import folded, json_or_none, shown
from robotutor.files.text import start_of
from robotutor.i18n import _

MOST_MEGABYTES = 20
MOST_CELLS = 300

_PREFIX = "notebook-"
_LONGEST_NAME = 60
_CYRILLIC = "абвгдезийклмнопрстуфхцыэ"
_IN_LATIN = str.maketrans(
    dict(zip(_CYRILLIC, "abvgdeziyklmnoprstufhcye", strict=True))
    | {"ж": "zh", "ч": "ch", "ш": "sh", "щ": "sch", "ю": "yu", "я": "ya", "ъ": "", "ь": ""}
)
# A terminal's colours, control codes, and halves of a letter that cannot be written to a file.
_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_LINE_END = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")


@dataclass(frozen=True)
class Cell:
    """One cell, whose ``kind`` is "code", "markdown" or "raw". A child's code is kept by ``name``.

    Each of ``outputs`` and ``attachments`` maps media types to contents.
    """

    number: int
    kind: str
    name: str
    source: str
    outputs: tuple[Mapping[str, Any], ...]
    attachments: Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Notebook:
    """A notebook's cells, with its file's name less the ending, and the slug of its page."""

    name: str
    slug: str
    cells: tuple[Cell, ...]

    @classmethod
    def load(cls, path: Path) -> Notebook:
        """Read a notebook. Raises InputError."""
        content = start_of(path, MOST_MEGABYTES * 1_000_000)
        if len(content) > MOST_MEGABYTES * 1_000_000:
            said = _("This notebook is bigger than {most} MB. Clear its largest outputs.")
            raise InputError(said.with_values(most=MOST_MEGABYTES))
        name = unicodedata.normalize("NFC", _cleaned(path.stem))
        try:
            return cls(name, _slug(name), tuple(_cells(json_or_none(content))))
        except (AttributeError, LookupError, TypeError, RecursionError):
            said = _("This is not a notebook, or it is damaged. Save it again from JupyterLab.")
            raise InputError(said) from None


def is_notebook(path: Path) -> bool:
    """Whether a file is meant to be a notebook, by its ending or by how it begins."""
    if path.suffix.lower() == ".ipynb":
        return True
    return bool(re.match(rb'\W*\{\s*"(cells|nbformat)"', start_of(path, 100)))


def is_teachers_notebook(slug: str) -> bool:
    """Whether this page is made from a notebook that a teacher gave to the build."""
    return slug.startswith(_PREFIX)


def _slug(name: str) -> str:
    """A page's name in Latin letters, which any host can serve. It depends on nothing else."""
    spelt = folded(name).translate(_IN_LATIN)
    words = re.findall("[a-z0-9]+", spelt)
    if not words or len(spelt) > _LONGEST_NAME or re.search(r"[^\W_a-z0-9]", spelt):
        words = [*re.findall("[a-z0-9]+", spelt[:_LONGEST_NAME]), _digest(name)]
    return _PREFIX + "-".join(words)


def _cells(read: Any) -> Iterator[Cell]:
    if "worksheets" in read:
        raise InputError(_("This notebook has an old format. Open it in JupyterLab and save it."))
    spoken = ((read.get("metadata") or {}).get("kernelspec") or {}).get("language") or "python"
    if not spoken.lower().startswith("python"):
        said = _("This notebook is written in {language}, and the book runs only Python.")
        raise InputError(said.with_values(language=shown(spoken)))
    if len(read["cells"]) > MOST_CELLS:
        said = _("A notebook may have {most} cells at most. Split it in two.", most=MOST_CELLS)
        raise InputError(said)
    taken: set[str] = set()
    for number, cell in enumerate(read["cells"], 1):
        source = _cleaned("".join(cell["source"])).rstrip()
        if not source:
            continue
        taken.add(name := next(each for each in _names(cell, source) if each not in taken))
        outputs = tuple(_cleaned(_data(output)) for output in cell.get("outputs") or ())
        attached = {key: _joined(data) for key, data in (cell.get("attachments") or {}).items()}
        yield Cell(number, str(cell["cell_type"]), name, source, outputs, attached)
    if not taken:
        raise InputError(_("This notebook is empty. Save it in JupyterLab first."))


def _names(cell: Any, source: str) -> Iterator[str]:
    """The names that a cell could go by, first those that outlast an edit of it."""
    for given in ((cell.get("metadata") or {}).get("name"), cell.get("id")):
        if isinstance(given, str) and re.fullmatch("[A-Za-z0-9_-]{1,64}", given):
            yield given
    yield from (_digest(f"{repeat} {source}") for repeat in count(1))


def _data(output: Any) -> dict[str, Any]:
    """Any kind of output as media types and their contents."""
    if output["output_type"] == "stream":
        return {"text/plain": "".join(output["text"]).rstrip("\n")}
    if output["output_type"] == "error":
        return {"text/plain": f"{output['ename']}: {output['evalue']}"}
    return _joined(output.get("data") or {})


def _joined(data: Any) -> dict[str, Any]:
    return {kind: form if kind.endswith("json") else "".join(form) for kind, form in data.items()}


def _cleaned(value: Any) -> Any:
    if isinstance(value, str):
        return _UNPRINTABLE.sub("", _LINE_END.sub("\n", value))
    if isinstance(value, dict):
        return {key: _cleaned(each) for key, each in value.items()}
    return list(map(_cleaned, value)) if isinstance(value, list) else value


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:8]
