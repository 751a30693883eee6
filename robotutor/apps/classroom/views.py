"""The classroom report: three views for the screen, and one sheet for a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from robotutor.apps import catalogue
from robotutor.apps.classroom import findings
from robotutor.apps.classroom.roster import Pupil
from robotutor.apps.practice.topics import all_makers
from robotutor.apps.rule_lessons import lesson_on
from robotutor.files.csv_writer import Value, csv_bytes
from robotutor.i18n import Words, _, joined, pgettext
from robotutor.rule import RuleId
from robotutor.tutor.frame import Block, Link, Links, Note, Table
from robotutor.tutor.game import all_rules
from robotutor.tutor.inputs import File

_CHILD = pgettext("classroom", "Child")
_WHO = pgettext("classroom", "Who")
_NEEDS_HELP = _("Needs help with")
MISREADINGS = pgettext("classroom", "Misreadings")


def _named(rule: RuleId) -> Words:
    return joined([rule.value, all_rules()[rule].title], ". ")


def rules_view(pupils: Sequence[Pupil]) -> Iterator[Block]:
    """Each rule that children are stuck on: who they are, a reminder, and links to go over it."""
    troubles = findings.troubles(pupils)
    if not troubles:
        yield Note(_("Nobody is stuck on a rule. On to the next chapter!"))
    for rule, names in troubles:
        share = _("{rule}: {count} of {all}", rule=_named(rule), count=len(names), all=len(pupils))
        yield Note(share, heading=True)
        yield Note(joined(names, ", "))
        yield Note(_("Remind them: {gist}", gist=all_rules()[rule].gist))
        yield Links(tuple(_remedies(rule)))


def _remedies(rule: RuleId) -> Iterator[Link]:
    lesson_id = lesson_on(rule)
    title = catalogue.chapter(lesson_id.partition("/")[0]).title
    yield Link(lesson_id, _("Go over it: {chapter}", chapter=title))
    if topic := next((maker.topic for maker in all_makers() if rule in maker.rules), None):
        yield Link("practice/puzzles", _("Fresh puzzles"), shared=topic)


def misreadings_view(pupils: Sequence[Pupil]) -> Iterator[Block]:
    """A table of the misreadings seen, who showed each, and what to say to them."""
    rows = tuple(
        (joined([seen.belief, f"({seen.rule})"]), joined(names, ", "), seen.reply)
        for seen, names in findings.misreadings_seen(pupils)
    )
    if rows:
        yield Table((_("They answered as if…"), _WHO, _("What to say")), rows)
    else:
        yield Note(_("No answer matched a known misreading."))


def stars_view(pupils: Sequence[Pupil]) -> Iterator[Block]:
    """A table of each child's stars by chapter, for each part of the course.

    Chapters in which nobody has a star are left out, to keep the tables narrow.
    """

    def is_begun(chapter: findings.StarredChapter) -> bool:
        return any(chapter.won_by(child) for _name, child in pupils)

    begun = [
        (part, kept)
        for part, chapters in findings.starred_chapters()
        if (kept := list(filter(is_begun, chapters)))
    ]
    if not begun:
        yield Note(_("Nobody has a star yet."))
    for part, chapters in begun:
        rows = tuple(
            (
                name,
                *(
                    f"{won}/{chapter.most}" if (won := chapter.won_by(child)) else "—"
                    for chapter in chapters
                ),
            )
            for name, child in pupils
        )
        yield Table((_CHILD, *(chapter.title for chapter in chapters)), rows, part)


def spreadsheet(pupils: Sequence[Pupil]) -> File:
    """The report as a CSV file, with a row for each child."""
    chapters = [chapter for _part, some in findings.starred_chapters() for chapter in some]
    header: list[Value] = [
        _CHILD,
        _("Stars in all"),
        _NEEDS_HELP,
        MISREADINGS,
        *(
            _("{chapter}: stars of {most}", chapter=chapter.title, most=chapter.most)
            for chapter in chapters
        ),
        *(_("{rule}: slips", rule=_named(rule)) for rule in all_rules()),
    ]
    rows = [header]
    for name, child in pupils:
        stars = [chapter.won_by(child) for chapter in chapters]
        hard = joined((rule.value for rule in all_rules() if findings.needs_help(child, rule)), " ")
        beliefs = joined(seen.belief for seen in findings.misreadings_of(child))
        rows.append(
            [
                name,
                sum(stars),
                hard,
                beliefs,
                *stars,
                *(child.slips.get(rule, 0) for rule in all_rules()),
            ]
        )
    return File("robotutor-club.csv", csv_bytes(rows))
