"""The book's chapters in order. A chapter's module loads only when it is asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from importlib import import_module

from robotutor.errors import InputError
from robotutor.i18n import Message, _
from robotutor.tutor.game import all_games
from robotutor.tutor.lesson import Chapter, Lesson


@dataclass(frozen=True)
class Part:
    """``modules`` maps each chapter's slug, its page's name too, to the module with its CHAPTER."""

    title: Message
    modules: Mapping[str, str]


_CODE_CLUB = Part(
    _("Code club"),
    {
        "command": "robotutor.course.code.chapters.command",
        "dice-lab": "robotutor.course.code.chapters.dice_lab",
        "write-a-bot": "robotutor.course.code.chapters.write_a_bot",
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


def course() -> list[tuple[Message, list[str]]]:
    """Each part's title and slugs, with a teacher's own chapters last."""
    ours = [(part.title, list(part.modules)) for part in parts().values()]
    return [*ours, (_("From your teacher"), list(_added))] if _added else ours


def chapter(slug: str) -> Chapter:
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
    lessons = dict(lessons_of(lesson_id.partition("/")[0]))
    if lesson_id not in lessons:
        raise _unknown(lesson_id, list(lessons))
    return lessons[lesson_id]


def _unknown(name: str, known: list[str]) -> InputError:
    nearest = get_close_matches(name[:80], known, n=1, cutoff=0)[0]
    return InputError(
        _("There is no lesson “{name}”. Did you mean “{nearest}”?", name=name[:80], nearest=nearest)
    )
