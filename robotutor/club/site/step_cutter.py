"""The rule by which a chapter falls into steps, for its page and for its notebook alike.

A heading starts a step, and a lesson or an editable cell ends one. No chapter needs markup for it.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import Any, TypeVar

from robotutor.club.site.cells import LESSON_IMPORT, lesson_called_by
from robotutor.club.sources import NOTEBOOKS
from robotutor.i18n import language
from robotutor.tutor.exercises.exercise import MAGIC

PartT = TypeVar("PartT")
_HEADING = re.compile("^#+ .*", re.MULTILINE)


class Role(Enum):
    """What a part of a chapter is to its step."""

    HEADING = auto()
    WORDS = auto()
    TASK = auto()  # a lesson or an editable cell


def cut(
    parts: Iterable[PartT], role_of: Callable[[PartT], Role]
) -> Iterator[tuple[list[PartT], bool]]:
    """The parts in runs, each with whether it is a step. A heading by itself is not."""
    runs: list[list[PartT]] = [[]]
    for part in parts:
        if role_of(part) is Role.HEADING:
            runs.append([])
        runs[-1].append(part)
        if role_of(part) is Role.TASK:
            runs.append([])
    return ((run, role_of(run[-1]) is not Role.HEADING) for run in runs if run)


def step_numbers(slug: str) -> dict[str, int]:
    """Each lesson's step, read off the notebook, since a plan may be built without its chapters."""
    notebook = json.loads((NOTEBOOKS / language() / f"{slug}.ipynb").read_bytes())
    parts = (part for cell in notebook["cells"] for part in _parts_of(cell))
    steps = (run for run, is_step in cut(parts, lambda part: part[0]) if is_step)
    return {
        lesson_id: number
        for number, run in enumerate(steps, 1)
        for _role, lesson_id in run
        if lesson_id
    }


def _parts_of(cell: dict[str, Any]) -> Iterator[tuple[Role, str | None]]:
    """What a notebook's cell becomes on the page, each part with its lesson's id, if any."""
    source = "".join(cell["source"])
    if cell["cell_type"] == "markdown":
        for index, words in enumerate(_HEADING.split(source)):
            if index:
                yield Role.HEADING, None
            if words.strip():
                yield Role.WORDS, None
    elif source.strip() != LESSON_IMPORT and not source.startswith(f"%%{MAGIC}"):
        lesson_id = lesson_called_by(source)
        is_task = lesson_id or "editable" in cell["metadata"].get("tags", ())
        yield Role.TASK if is_task else Role.WORDS, lesson_id
