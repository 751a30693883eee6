"""What the children's progress says about rules, misreadings and chapters."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.apps.classroom.roster import Pupil
from robotutor.apps.rule_lessons import all_misreadings
from robotutor.i18n import Message, Words
from robotutor.rule import RuleId
from robotutor.tutor.challenges import Misreading
from robotutor.tutor.game import all_rules
from robotutor.tutor.progress import MOST_STARS, Child

FEWEST_SLIPS = 2  # one slip may be a stray tap


def needs_help(child: Child, rule: RuleId) -> bool:
    slips = child.slips.get(rule, 0)
    return slips >= FEWEST_SLIPS and slips > child.successes.get(rule, 0)


def troubles(pupils: Sequence[Pupil]) -> list[tuple[RuleId, list[Words]]]:
    """Each rule that somebody needs help with, and who. The commonest comes first."""
    found = [
        (rule, [name for name, child in pupils if needs_help(child, rule)]) for rule in all_rules()
    ]
    return sorted((each for each in found if each[1]), key=lambda each: -len(each[1]))


def misreadings_of(child: Child) -> list[Misreading]:
    """The misreadings that a child has shown. Those that this book lacks are left out."""
    return [known for name, known in all_misreadings().items() if child.beliefs.get(name)]


def misreadings_seen(pupils: Sequence[Pupil]) -> list[tuple[Misreading, list[Words]]]:
    """Each misreading that explains somebody's answer, and whose. The commonest comes first."""
    found = [
        (known, [name for name, child in pupils if child.beliefs.get(key)])
        for key, known in all_misreadings().items()
    ]
    return sorted((each for each in found if each[1]), key=lambda each: -len(each[1]))


class StarredChapter(NamedTuple):
    """A chapter that has stars to win."""

    title: Words
    lesson_ids: list[str]

    @property
    def most(self) -> int:
        return MOST_STARS * len(self.lesson_ids)

    def won_by(self, child: Child) -> int:
        return sum(child.stars.get(lesson_id, 0) for lesson_id in self.lesson_ids)


def starred_chapters() -> list[tuple[Message, list[StarredChapter]]]:
    """The chapters that have stars to win, under the title of each part of the course."""
    return [
        (title, [chapter for chapter in map(_starred, slugs) if chapter.lesson_ids])
        for title, slugs in catalogue.course()
    ]


def _starred(slug: str) -> StarredChapter:
    outline = catalogue.outline(slug)
    return StarredChapter(outline.title, list(outline.starred))
