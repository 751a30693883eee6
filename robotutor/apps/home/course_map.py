"""The map of the course: each chapter's stars, and the way to carry on. Nothing is locked."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from robotutor.apps import catalogue
from robotutor.apps.emblems import emblem
from robotutor.errors import InputError
from robotutor.i18n import Words, _, ngettext
from robotutor.picture import icons
from robotutor.picture.scene import Group, Scene
from robotutor.records import Record, is_record
from robotutor.tutor.frame import Frame, Link, Links
from robotutor.tutor.inputs import Input
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import MOST_STARS, Child, Tracker


class CourseMap:
    """The presenter of the front page's map."""

    def __init__(self, context: Context) -> None:
        self.tracker = Tracker(context.store)

    def frame(self) -> Frame:
        child, nickname = self.tracker.child, self.tracker.nickname
        parts = [
            Links(tuple(_card(slug, child) for slug in slugs), title)
            for title, slugs in catalogue.course()
        ]
        won = sum(_stars(slug, child)[0] for slug in _slugs())
        return Frame(
            goal=_("Hello, {name}! Where to?", name=nickname) if nickname else _("Where to?"),
            message=ngettext("You have {count} star.", "You have {count} stars.", won)
            if won
            else _("Tap “Start”, or pick any chapter you like."),
            blocks=(Links((carry_on(child),)), *parts),
            warning=self.tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        return self.frame()


def carry_on(child: Child) -> Link:
    """The link to unfinished work or, failing that, to the next challenge without a star."""
    outlines = [catalogue.outline(slug) for slug in _slugs()]
    order = [lesson_id for outline in outlines for lesson_id in outline.lesson_ids]
    starred = {lesson_id for outline in outlines for lesson_id in outline.starred}
    if child.last not in order and not child.stars:
        return _link_to(_slugs()[0], _("Start"))
    if child.last in order and child.last not in child.stars and _is_unfinished(child):
        return _link_to(child.last, _("Carry on"))
    here = order.index(child.last) if child.last in order else 0
    for lesson_id in order[here:] + order[:here]:
        if lesson_id in starred and not child.stars.get(lesson_id):
            slug = lesson_id.partition("/")[0]
            # A new chapter is entered at the top, where its toy and its first words are.
            return _link_to(lesson_id if _stars(slug, child)[0] else slug, _("Carry on"))
    return _link_to("practice", _("Carry on"))


def _is_unfinished(child: Child) -> bool:
    """Whether the child's last lesson has work left in it. A game's draft outlasts the game."""
    draft = child.drafts.get(child.last)
    if draft and is_record(draft):
        with suppress(InputError):  # the lesson itself will say what is wrong with it
            return Record.parse(draft).state.decider is not None
    return draft is not None


def _slugs() -> list[str]:
    return [slug for _title, slugs in catalogue.course() for slug in slugs]


def _link_to(target: str, label: Words) -> Link:
    slug = target.partition("/")[0]
    return Link(target, label, emblem(slug), catalogue.outline(slug).title, primary=True)


def _stars(slug: str, child: Child) -> tuple[int, int]:
    """The stars won in a chapter, and how many it has."""
    starred = catalogue.outline(slug).starred
    return sum(child.stars.get(lesson_id, 0) for lesson_id in starred), MOST_STARS * len(starred)


def _card(slug: str, child: Child) -> Link:
    won, there_are = _stars(slug, child)
    title = catalogue.outline(slug).title
    if not there_are:
        return Link(slug, title, _above(emblem(slug), ()))
    # The first star comes with the first challenge, and the third only with the last.
    lit = 0 if not won else 1 + (MOST_STARS - 1) * won // there_are
    detail = _("Stars: {won} of {all}", won=won, all=there_are)
    return Link(slug, title, _above(emblem(slug), [icons.stars(lit)]), detail)


def _above(badge: Scene, rows: Iterable[Scene]) -> Scene:
    under = [
        Group((*row.ground, *row.pieces), y=badge.height, scale=badge.width / row.width)
        for row in rows
    ]
    return replace(badge, height=badge.height + badge.width / 3, ground=(*badge.ground, *under))
