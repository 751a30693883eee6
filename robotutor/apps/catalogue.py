"""The book's chapters in order. A chapter's module loads only when it is asked for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module

from robotutor.errors import InputError
from robotutor.i18n import Message, _
from robotutor.tutor.lesson import Chapter, Lesson


@dataclass(frozen=True)
class Part:
    """``modules`` maps each chapter's slug, its page's name too, to the module with its CHAPTER."""

    title: Message
    modules: dict[str, str]


PARTS = {
    "roboquest": Part(
        _("RoboQuest"),
        {
            "robots": "course.roboquest.chapters.robots",
            "movement": "course.roboquest.chapters.movement",
            "teleports": "course.roboquest.chapters.teleports",
            "ore": "course.roboquest.chapters.ore",
            "shooting-ranges": "course.roboquest.chapters.shooting_ranges",
            "guards": "course.roboquest.chapters.guards",
            "heist": "course.roboquest.chapters.heist",
            "roboquest-test": "course.roboquest.chapters.final_test",
            "roboquest-play": "course.roboquest.play.lobby",
        },
    ),
    "tanks": Part(
        _("Tank Battle"),
        {
            "army": "course.tanks.chapters.army",
            "driving": "course.tanks.chapters.driving",
            "tank-shooting": "course.tanks.chapters.shooting",
            "ramming": "course.tanks.chapters.ramming",
            "match": "course.tanks.chapters.match",
            "tanks-test": "course.tanks.chapters.final_test",
            "tanks-play": "course.tanks.chapters.play",
        },
    ),
    "code": Part(
        _("Code club"),
        {
            "command": "course.code.chapters.command",
            "dice-lab": "course.code.chapters.dice_lab",
            "write-a-bot": "course.code.chapters.write_a_bot",
            "make-your-own": "apps.workshop.chapter",
            "tournament": "apps.tournament.chapter",
        },
    ),
}

# Pages that have lessons but stand outside the course.
OTHER_PAGES = {
    "index": "apps.home.chapter",
    "practice": "apps.practice.chapter",
    "classroom": "apps.classroom.chapter",
}

MODULES = {
    slug: module for part in PARTS.values() for slug, module in part.modules.items()
} | OTHER_PAGES

_added: dict[str, Chapter] = {}


def add_chapter(slug: str, added: Chapter) -> None:
    """Make a teacher's own chapter known."""
    _added[slug] = added


def course() -> list[tuple[Message, list[str]]]:
    """Each part's title and slugs, with a teacher's own chapters last."""
    parts = [(part.title, list(part.modules)) for part in PARTS.values()]
    return [*parts, (_("From your teacher"), list(_added))] if _added else parts


def chapter(slug: str) -> Chapter:
    if slug in _added:
        return _added[slug]
    if slug not in MODULES:
        raise _unknown(slug, [*MODULES, *_added])
    found: Chapter = import_module(f"robotutor.{MODULES[slug]}").CHAPTER
    return found


def lessons_of(slug: str) -> Iterator[tuple[str, Lesson]]:
    """A chapter's lessons, each with its full id."""
    return ((f"{slug}/{lesson.name}", lesson) for lesson in chapter(slug).lessons)


def find(lesson_id: str) -> Lesson:
    lessons = dict(lessons_of(lesson_id.partition("/")[0]))
    if lesson_id not in lessons:
        raise _unknown(lesson_id, list(lessons))
    return lessons[lesson_id]


def _unknown(name: str, known: list[str]) -> InputError:
    nearest = get_close_matches(name[:80], known, n=1, cutoff=0)[0]
    return InputError(
        _("There is no lesson “{name}”. Did you mean “{nearest}”?", name=name[:80], nearest=nearest)
    )
