"""A sheet of puzzles for each topic, and its key. They are the practice page's own puzzles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import cycle, islice
from typing import NamedTuple

from robotutor.apps.catalogue import chapter, modules
from robotutor.apps.practice.topics import all_makers
from robotutor.club.paper.booklet import SMALL, Booklet, writing_line
from robotutor.club.paper.puzzle_box import PER_PAGE, Paragraph, PuzzleBox, add_box
from robotutor.i18n import Words, _, joined
from robotutor.picture.shapes import put
from robotutor.tutor.challenges import Challenge, Do, PuzzleMaker
from robotutor.tutor.challenges.quiz import Quiz
from robotutor.tutor.frame import Figure, Note
from robotutor.tutor.game import Game
from robotutor.tutor.work import finished

_MOST_TRIES = 40
_SIDES = {"red": _("Red is round"), "blue": _("Blue is square")}


class Worksheet(NamedTuple):
    """The puzzles of one page. ``topic`` is their chapter's slug."""

    topic: str
    puzzles: tuple[Challenge, ...]


@lru_cache(maxsize=2)
def worksheets(seed: int) -> tuple[Worksheet, ...]:
    """A worksheet for each topic that has puzzles, in the book's order.

    A seed gives the same puzzles in every language.
    """
    topics = {
        topic: [maker for maker in all_makers() if maker.topic == topic] for topic in modules()
    }
    return tuple(
        Worksheet(topic, tuple(islice(_puzzles(makers, seed), PER_PAGE)))
        for topic, makers in topics.items()
        if makers
    )


def _puzzles(makers: Sequence[PuzzleMaker], seed: int) -> Iterator[Challenge]:
    """Puzzles from each maker in turn, and none twice."""
    seen = []
    for number, maker in zip(range(_MOST_TRIES), cycle(makers)):
        puzzle = finished(maker.make(seed * _MOST_TRIES + number))
        if (puzzle.goal, puzzle.position, puzzle.opening) not in seen:
            seen.append((puzzle.goal, puzzle.position, puzzle.opening))
            yield replace(puzzle, on_paper=True)


def add_worksheets(booklet: Booklet, seed: int) -> None:
    for sheet in worksheets(seed):
        booklet.page(_heading(sheet, seed))
        booklet.label(_("Your name"), 0, 14, room=22)
        booklet.draw(writing_line(23, 16, 70))
        _add_legend(booklet, sheet.puzzles[0].game)
        for index, puzzle in enumerate(sheet.puzzles):
            add_box(booklet, index, _question(puzzle))


def add_keys(booklet: Booklet, seed: int) -> None:
    for sheet in worksheets(seed):
        booklet.page(_("Key: {worksheet}", worksheet=_heading(sheet, seed)))
        for index, puzzle in enumerate(sheet.puzzles):
            answer = puzzle.answer()
            words = answer.message
            if isinstance(puzzle.task, Do):
                words = _("One way to do it: {steps}", steps=words)
            scenes = [answer.scene] if answer.scene else []
            add_box(booklet, index, PuzzleBox(puzzle.goal, scenes, [Paragraph(words)]))


def _add_legend(booklet: Booklet, game: Game) -> None:
    """Draw each side's piece and say its shape.

    Puzzles name the sides by colour, which a printer may not show.
    """
    for x, (side, words) in zip((97, 137), _SIDES.items(), strict=True):
        booklet.draw(put(game.piece(side), x + 5, 15, 0.11))
        booklet.label(words, x + 11.5, 15.5, SMALL, 28)


def _heading(sheet: Worksheet, seed: int) -> Words:
    return joined((chapter(sheet.topic).title, _("set {seed}", seed=seed)), " · ")


def _question(puzzle: Challenge) -> PuzzleBox:
    attempt = puzzle.attempt()
    blocks = attempt.blocks()
    scenes = [attempt.scene(), *(block.scene for block in blocks if isinstance(block, Figure))]
    paragraphs = [Paragraph(block.text) for block in blocks if isinstance(block, Note)]
    questions = attempt.questions if isinstance(attempt, Quiz) else ()
    if isinstance(puzzle.task, Do):
        paragraphs.append(Paragraph(_("Draw what you would do.")))
    elif not any(question.options for question in questions):
        paragraphs.append(Paragraph(_("Circle your answer in the picture.")))
    else:
        paragraphs += (
            Paragraph(question.prompt, [option.label for option in question.options])
            for question in questions
        )
    return PuzzleBox(puzzle.goal, scenes, paragraphs)
