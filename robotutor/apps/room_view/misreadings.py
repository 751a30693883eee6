"""The day's commonest misreadings, with no names, and the lessons in which to go over them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.apps.classroom.findings import misreadings_seen
from robotutor.apps.classroom.roster import Pupil
from robotutor.i18n import Words, joined, ngettext
from robotutor.tutor.challenges import Challenge, Misreading
from robotutor.tutor.game import Game, all_games
from robotutor.tutor.progress import Child

MOST_SHOWN = 5


class Common(NamedTuple):
    """A misreading, how many children have shown it, and what to say."""

    name: str
    belief: Words
    share: Words
    reply: Words


def commonest(beliefs: Iterable[dict[str, int]]) -> list[Common]:
    """The misreadings that most children have shown, given each child's counts."""
    seen = misreadings_seen([Pupil("", Child(beliefs=each)) for each in beliefs])
    return [
        Common(
            known.name,
            joined([known.belief, f"({known.rule})"]),
            ngettext("{count} child", "{count} children", len(who)),
            known.reply,
        )
        for known, who in seen[:MOST_SHOWN]
    ]


def lessons_against() -> dict[str, str]:
    """By each misreading's name, a challenge that a child who believes it gets wrong.

    It tries many challenges, so the build does this and not the page.
    """
    return {
        belief.name: _lesson_against(belief, game)
        for game in all_games()
        for belief in game.misreadings()
    }


def _lesson_against(belief: Misreading, game: Game) -> str:
    challenges = {
        lesson_id: lesson
        for slug in game.chapters
        for lesson_id, lesson in catalogue.lessons_of(slug)
        if isinstance(lesson, Challenge)
    }
    likeliest = sorted(challenges, key=lambda each: belief.rule not in challenges[each].teaches)
    return next((each for each in likeliest if belief.name in _caught_by(each)), likeliest[0])


@cache
def _caught_by(lesson_id: str) -> set[str]:
    challenge = catalogue.find(lesson_id)
    assert isinstance(challenge, Challenge)
    return {wrong.misreading.name for wrong in challenge.wrong_answers() if wrong.misreading}
