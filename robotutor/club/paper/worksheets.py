"""Each meeting's sheets, in the order taught, and their keys. With them it needs no computer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from robotutor.apps import catalogue
from robotutor.apps.practice.topics import all_makers
from robotutor.club.paper.booklet import TOP, WIDTH, Booklet
from robotutor.club.paper.game_sheet import GameSheet
from robotutor.club.paper.puzzle_box import PER_PAGE
from robotutor.club.paper.puzzle_sheets import ExitSheet, PuzzleSheet, puzzles_for
from robotutor.club.paper.python_sheet import PythonSheet
from robotutor.club.teaching.term import MEETINGS
from robotutor.i18n import Words, _, joined
from robotutor.rule import RuleId
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.play.rival_game import RivalGame

Sheet = PuzzleSheet | PythonSheet | GameSheet | ExitSheet

_WHOLE_GAME = "roboquest-test/contest"  # for a meeting whose chapters have no game with a rival
_ROW, _COLUMN = 4.6, WIDTH / 2 - 4


@lru_cache(maxsize=2)
def worksheets(seed: int) -> tuple[Sheet, ...]:
    """Every meeting's sheets: its Python, each chapter's puzzles and game, and the exit questions.

    A seed gives the same puzzles in every language.
    """
    sheets: list[Sheet] = []
    taught: list[RuleId] = []
    for number, meeting in MEETINGS.items():
        own: list[Sheet] = list(_python_sheets(number))
        for slug in meeting.chapters:
            new = [rule for rule in core_rules(slug) if rule not in taught]
            taught += new
            if makers := [maker for maker in all_makers() if maker.topic == slug]:
                own.append(PuzzleSheet(number, slug, seed, new, puzzles_for(makers, taught, seed)))
            own += (GameSheet(number, lesson_id) for lesson_id in _games_in(slug))
        if not any(isinstance(sheet, GameSheet) for sheet in own):
            own.append(GameSheet(number, _WHOLE_GAME))
        sheets += *own, ExitSheet(number)
    return tuple(sheets)


def _python_sheets(meeting: int) -> Iterator[PythonSheet]:
    lesson_ids = MEETINGS[meeting].on_paper
    for number, first in enumerate(range(0, len(lesson_ids), PER_PAGE), 1):
        yield PythonSheet(meeting, number, lesson_ids[first : first + PER_PAGE])


def core_rules(slug: str) -> list[RuleId]:
    """The rules that a chapter's core challenges are about, in the order that they come up."""
    bonus = catalogue.outline(slug).bonus
    core = (lesson for lesson_id, lesson in catalogue.lessons_of(slug) if lesson_id not in bonus)
    rules = (rule for each in core if isinstance(each, Challenge) for rule in each.teaches)
    return list(dict.fromkeys(rules))


def _games_in(slug: str) -> Iterator[str]:
    lessons = catalogue.lessons_of(slug)
    return (lesson_id for lesson_id, lesson in lessons if isinstance(lesson, RivalGame))


def add_worksheets(booklet: Booklet, seed: int) -> None:
    sheets = worksheets(seed)
    _add_contents(booklet, sheets)
    for sheet in sheets:
        booklet.page(_heading(sheet))
        sheet.add_to(booklet)


def add_keys(booklet: Booklet, seed: int) -> None:
    for sheet in worksheets(seed):
        if not isinstance(sheet, GameSheet):
            booklet.page(_("Key: {worksheet}", worksheet=_heading(sheet)))
            sheet.add_key_to(booklet)


def _heading(sheet: Sheet) -> Words:
    return joined((_("Meeting {number}", number=sheet.meeting), sheet.title), " · ")


def _add_contents(booklet: Booklet, sheets: tuple[Sheet, ...]) -> None:
    booklet.page(
        _("Which pages to print"),
        _(
            "Print a game for each pair, and the other pages for each child. A pair needs a die, "
            "scissors and a pencil. Each meeting's plan has the timings, under “With no computers”."
        ),
    )
    x, y = 0.0, float(TOP)
    for number, pages in groupby(enumerate(sheets, 2), lambda page: page[1].meeting):
        if number == len(MEETINGS) // 2 + 1:
            x, y = WIDTH / 2, TOP
        title = _("Meeting {number}. {title}", number=number, title=MEETINGS[number].title)
        booklet.label(title, x, y + _ROW / 2, room=_COLUMN)
        y += _ROW
        for page, sheet in pages:
            booklet.label(str(page), x + 10, y + _ROW / 2, anchor="end")
            y = booklet.write(sheet.title, x + 14, y, _COLUMN - 14)
        y += 2
