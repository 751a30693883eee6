"""Where each rule is taught, and how it is misread: for the reference and for teachers."""

from __future__ import annotations

from functools import cache

from robotutor.apps import catalogue
from robotutor.course.roboquest import misreadings as roboquest
from robotutor.course.tanks import misreadings as tanks
from robotutor.rule import Rule
from robotutor.tutor.challenges import Challenge, Misreading

MISREADINGS: dict[str, Misreading] = {
    misreading.name: misreading for misreading in (*roboquest.MISREADINGS, *tanks.MISREADINGS)
}


@cache
def lesson_on(rule: Rule) -> str:
    """The id of the first challenge about this rule; failing that, of one that touches on it."""
    game = catalogue.PARTS["roboquest" if rule.startswith("R") else "tanks"]
    places = {
        lesson_id: lesson.teaches.index(rule)
        for slug in game.modules
        for lesson_id, lesson in catalogue.lessons_of(slug)
        if isinstance(lesson, Challenge) and rule in lesson.teaches
    }
    return min(places, key=places.__getitem__)
