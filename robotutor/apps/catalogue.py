"""The book's chapters in order. A chapter's module loads only when it is asked for."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from robotutor.errors import InputError
from robotutor.i18n import LANGUAGES, Message, Words, _, joined, language, speaking
from robotutor.tutor.game import all_games
from robotutor.tutor.lesson import Chapter, Lesson


@dataclass(frozen=True)
class Part:
    """One part of the course: a game, or the code club.

    ``modules`` maps each chapter's slug, its page's name too, to the module with its CHAPTER.
    """

    title: Message
    modules: Mapping[str, str]


class Outline(NamedTuple):
    """What a list of chapters shows of one: its title, and its lessons' ids in order."""

    title: Words
    lesson_ids: Sequence[str]
    starred: Sequence[str]  # those that give stars
    bonus: Sequence[str]  # those that are not in its core
    rival: str  # the key of the rival whom the child plays there, or ""


# Only a browser has this file. The build writes it, so that a page can list chapters whose
# archives it has not fetched.
STORED_OUTLINES = Path(__file__).with_name("outlines.json")

_CODE_CLUB = Part(
    _("Code club"),
    {
        "first-lines": "robotutor.course.code.chapters.first_lines",
        "loops": "robotutor.course.code.chapters.loops",
        "choices": "robotutor.course.code.chapters.choices",
        "while-loops": "robotutor.course.code.chapters.while_loops",
        "command": "robotutor.course.code.chapters.command",
        "functions": "robotutor.course.code.chapters.functions",
        "lists-and-text": "robotutor.course.code.chapters.lists_and_text",
        "write-a-bot": "robotutor.course.code.chapters.write_a_bot",
        "workbench": "robotutor.apps.workbench.chapter",
        "ladder": "robotutor.course.code.chapters.ladder",
        "dice-lab": "robotutor.course.code.chapters.dice_lab",
        "make-your-own": "robotutor.apps.workshop.chapter",
        "tournament": "robotutor.apps.tournament.chapter",
    },
)
# Pages that have lessons but stand outside the course.
_OTHER_PAGES = {
    "index": "robotutor.apps.home.chapter",
    "practice": "robotutor.apps.practice.chapter",
    "classroom": "robotutor.apps.classroom.chapter",
}

_added: dict[str, Chapter] = {}


def parts() -> dict[str, Part]:
    """The parts of the course by name: one for each game, and then the code club."""
    games = {game.name: Part(game.title, game.chapters) for game in all_games()}
    return games | {"code": _CODE_CLUB}


def modules() -> dict[str, str]:
    """The slug of each of the book's own pages that has lessons, and its module."""
    course = {slug: module for part in parts().values() for slug, module in part.modules.items()}
    return course | _OTHER_PAGES


def add_chapter(slug: str, added: Chapter) -> None:
    """Make a teacher's own chapter known."""
    _added[slug] = added


def add_page(slug: str, title: str) -> None:
    """Put a teacher's notebook on the map, as a chapter that has no lessons of its own."""
    add_chapter(slug, Chapter(joined([title]), ()))


def course() -> list[tuple[Message, list[str]]]:
    """Each part's title and slugs, with a teacher's own chapters last."""
    ours = [(part.title, list(part.modules)) for part in parts().values()]
    return [*ours, (_("From your teacher"), list(_added))] if _added else ours


def chapter(slug: str) -> Chapter:
    """The chapter on this page, which is loaded if need be. Raises InputError."""
    if slug in _added:
        return _added[slug]
    if slug not in modules():
        raise _unknown(slug, [*modules(), *_added])
    found: Chapter = import_module(modules()[slug]).CHAPTER
    return found


def lessons_of(slug: str) -> Iterator[tuple[str, Lesson]]:
    """A chapter's lessons, each with its full id."""
    return ((f"{slug}/{lesson.name}", lesson) for lesson in chapter(slug).lessons)


def find(lesson_id: str) -> Lesson:
    """The lesson with this id. Raises InputError, which suggests the nearest."""
    lessons = dict(lessons_of(lesson_id.partition("/")[0]))
    if lesson_id not in lessons:
        raise _unknown(lesson_id, list(lessons))
    return lessons[lesson_id]


def outline(slug: str) -> Outline:
    """A chapter's outline. In a browser, this does not load the chapter."""
    if stored := _stored_outlines().get(slug):
        titles, *rest = stored
        return Outline(titles[language()], *rest)
    lessons = dict(lessons_of(slug))
    starred = [lesson_id for lesson_id, lesson in lessons.items() if lesson.has_stars]
    bonus = [f"{slug}/{name}" for name in chapter(slug).bonus]
    rival = next((each.rival.key for each in lessons.values() if hasattr(each, "rival")), "")
    return Outline(chapter(slug).title, list(lessons), starred, bonus, rival)


def outlines_to_store() -> dict[str, Any]:
    """The content of STORED_OUTLINES: each outline, with its title in every language."""
    stored = {}
    for slug in modules():
        title, *rest = outline(slug)
        titles = {}
        for code in LANGUAGES:
            with speaking(code):
                titles[code] = str(title)
        stored[slug] = titles, *rest
    return stored


@cache
def _stored_outlines() -> dict[str, Any]:
    return dict(json.loads(STORED_OUTLINES.read_bytes())) if STORED_OUTLINES.exists() else {}


def _unknown(name: str, known: list[str]) -> InputError:
    nearest = get_close_matches(name[:80], known, n=1, cutoff=0)[0]
    return InputError(
        _("There is no lesson “{name}”. Did you mean “{nearest}”?", name=name[:80], nearest=nearest)
    )
