"""The book's chapters and steps by name, so that the teacher's view can say where a child is."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import TypedDict

from robotutor.apps import catalogue
from robotutor.club.site.cells import lesson_called_by
from robotutor.club.site.step_cutter import step_numbers
from robotutor.club.sources import NOTEBOOKS
from robotutor.hosts.page.drafts import cell_key
from robotutor.i18n import language

_HEADING = re.compile("^##+ (.*)", re.MULTILINE)


class Place(TypedDict):
    """A lesson or an editable cell. ``number`` is its step's on the strip, or 0 for a cell."""

    number: int
    title: str
    goal: str


class ChapterPlaces(TypedDict):
    """A chapter, with its places by id or key."""

    title: str
    places: dict[str, Place]
    starred: list[str]
    bonus: list[str]


def chapters() -> dict[str, ChapterPlaces]:
    """Every page that has lessons, by slug, in the current language. The course comes first."""
    in_course = [slug for _title, slugs in catalogue.course() for slug in slugs]
    return {slug: _chapter(slug) for slug in dict.fromkeys([*in_course, *catalogue.modules()])}


def _chapter(slug: str) -> ChapterPlaces:
    outline = catalogue.outline(slug)
    headings = dict(_headings(slug))
    numbers = step_numbers(slug) if headings else {}
    places = {key: Place(number=0, title=title, goal="") for key, title in headings.items()}
    for number, (lesson_id, lesson) in enumerate(catalogue.lessons_of(slug), 1):
        goal = str(getattr(lesson, "goal", ""))
        title = headings.get(lesson_id) or goal or str(outline.title)
        places[lesson_id] = Place(number=numbers.get(lesson_id, number), title=title, goal=goal)
    return {
        "title": str(outline.title),
        "places": places,
        "starred": list(outline.starred),
        "bonus": list(outline.bonus),
    }


def _headings(slug: str) -> Iterator[tuple[str, str]]:
    """Each lesson and editable cell of one of our notebooks, with the heading that it is under."""
    path, heading = NOTEBOOKS / language() / f"{slug}.ipynb", ""
    for cell in json.loads(path.read_bytes())["cells"] if path.exists() else ():
        source = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            heading = [heading, *_HEADING.findall(source)][-1].replace("`", "")
        elif lesson_id := lesson_called_by(source):
            yield lesson_id, heading
        elif "editable" in cell["metadata"].get("tags", ()):
            yield cell_key(slug, cell["metadata"].get("name", "")), heading
