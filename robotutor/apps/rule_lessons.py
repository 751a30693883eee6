"""Where each rule is taught, and how it is misread: for the reference and for teachers."""

from __future__ import annotations

from functools import cache

from robotutor.apps import catalogue
from robotutor.rule import RuleId
from robotutor.tutor.challenges import Challenge, Misreading
from robotutor.tutor.game import all_games


def all_misreadings() -> dict[str, Misreading]:
    """Every game's misreadings, by name."""
    return {belief.name: belief for game in all_games() for belief in game.misreadings()}


@cache
def lesson_on(rule: RuleId) -> str:
    """The id of the first challenge about this rule; failing that, of one that touches on it."""
    game = next(game for game in all_games() if rule in game.rule_words)
    places = {
        lesson_id: lesson.teaches.index(rule)
        for slug in game.chapters
        for lesson_id, lesson in catalogue.lessons_of(slug)
        if isinstance(lesson, Challenge) and rule in lesson.teaches
    }
    return min(places, key=places.__getitem__)
