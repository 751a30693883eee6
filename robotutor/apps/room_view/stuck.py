"""Whether a child is stuck, and why."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.errors import InputError
from robotutor.i18n import Words, joined, ngettext
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.lesson import Lesson
from robotutor.tutor.progress import Child

FEWEST_MISSES = 3
MINUTES_FOR_A_CHALLENGE = 4
MINUTES_FOR_CODE = 8
MINUTES_FOR_A_GAME = 15


class Stay(NamedTuple):
    """A child's stay at one place in the book: how long so far, and their misses in a row."""

    at: str = ""
    seconds: int = 0
    misses: int = 0


def why_stuck(child: Child, now: Stay, helped: Stay | None = None) -> Words:
    """Why a child seems stuck, or "". Only what has happened since they were ``helped`` counts."""
    lesson = lesson_at(now.at)
    if not lesson or not lesson.has_stars or child.stars.get(now.at):
        return ""
    if not helped or helped.at != now.at or helped.seconds > now.seconds:
        helped = Stay()
    new_misses = now.misses - helped.misses if now.misses >= helped.misses else now.misses
    reasons = []
    if new_misses >= FEWEST_MISSES:
        reasons.append(
            ngettext("{count} wrong try in a row.", "{count} wrong tries in a row.", now.misses)
        )
    if now.seconds - helped.seconds >= 60 * _minutes_for(lesson):
        reasons.append(
            ngettext(
                "{count} minute here with no star.",
                "{count} minutes here with no star.",
                now.seconds // 60,
            )
        )
    return joined(reasons) if reasons else ""


def lesson_at(place: str) -> Lesson | None:
    """The lesson with this id. A device may name any place, such as a page or a cell."""
    try:
        return dict(catalogue.lessons_of(place.partition("/")[0])).get(place)
    except InputError:
        return None


def _minutes_for(lesson: Lesson) -> int:
    if isinstance(lesson, Challenge):
        return MINUTES_FOR_A_CHALLENGE
    return MINUTES_FOR_A_GAME if hasattr(lesson, "rival") else MINUTES_FOR_CODE
