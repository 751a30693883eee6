"""The sheets that a child fills in: a chapter's puzzles, and a meeting's exit questions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from robotutor.apps.catalogue import chapter
from robotutor.club.paper.booklet import SMALL, TOP, Booklet, writing_line
from robotutor.club.paper.puzzle_box import PER_PAGE, Paragraph, PuzzleBox, add_box
from robotutor.club.paper.speech import add_speech, gists
from robotutor.club.teaching.meeting import EXIT_QUESTIONS
from robotutor.club.teaching.term import MEETINGS
from robotutor.i18n import Words, _, joined
from robotutor.picture.shapes import put
from robotutor.rule import RuleId
from robotutor.tutor.cast import GUIDE, GUIDE_CHEERING
from robotutor.tutor.challenges import Challenge, Do, PuzzleMaker
from robotutor.tutor.challenges.quiz import Quiz
from robotutor.tutor.frame import Figure, Note
from robotutor.tutor.game import Game
from robotutor.tutor.work import finished

ANSWER_LINE = Paragraph(joined([_("Your answer:"), "_" * 24]))
_MOST_TRIES = 40
_SIDES = {"red": _("Red is round"), "blue": _("Blue is square")}


class PuzzleSheet(NamedTuple):
    """A chapter's new rules, as the guide tells them, and four of the practice page's puzzles."""

    meeting: int
    topic: str  # the chapter's slug
    seed: int
    rules: Sequence[RuleId]
    puzzles: tuple[Challenge, ...]

    @property
    def title(self) -> Words:
        return joined((chapter(self.topic).title, _("set {seed}", seed=self.seed)), " · ")

    def add_to(self, booklet: Booklet) -> None:
        add_name(booklet)
        _add_legend(booklet, self.puzzles[0].game)
        top = add_speech(booklet, GUIDE.face, gists(self.rules), TOP) + 3 if self.rules else TOP
        for index, puzzle in enumerate(self.puzzles):
            add_box(booklet, index, _question(puzzle), top)

    def add_key_to(self, booklet: Booklet) -> None:
        for index, puzzle in enumerate(self.puzzles):
            answer = puzzle.answer()
            words = answer.message
            if isinstance(puzzle.task, Do):
                words = _("One way to do it: {steps}", steps=words)
            scenes = [answer.scene] if answer.scene else []
            add_box(booklet, index, PuzzleBox(puzzle.goal, scenes, [Paragraph(words)]))


class ExitSheet(NamedTuple):
    """A meeting's exit questions, for a room with no projector."""

    meeting: int

    @property
    def title(self) -> Words:
        return EXIT_QUESTIONS

    def add_to(self, booklet: Booklet) -> None:
        add_name(booklet)
        advice = _("Nearly done! Write your own answers first, and then compare with a friend.")
        top = add_speech(booklet, GUIDE_CHEERING, [advice], TOP) + 3
        for index, question in enumerate(MEETINGS[self.meeting].questions):
            scenes = [question.picture()] if question.picture else []
            add_box(
                booklet, index, PuzzleBox(question.words, scenes, [ANSWER_LINE], question.code), top
            )

    def add_key_to(self, booklet: Booklet) -> None:
        for index, question in enumerate(MEETINGS[self.meeting].questions):
            answer = question.answer()
            scenes, told = [answer.scene] if answer.scene else [], [Paragraph(answer.message)]
            add_box(booklet, index, PuzzleBox(question.words, scenes, told, question.code))


def puzzles_for(
    makers: Sequence[PuzzleMaker], taught: Sequence[RuleId], seed: int
) -> tuple[Challenge, ...]:
    """A page of puzzles, in the order in which their main rules were ``taught``."""
    puzzles = islice(_puzzles(makers, seed), PER_PAGE)
    return tuple(sorted(puzzles, key=lambda puzzle: taught.index(puzzle.teaches[0])))


def _puzzles(makers: Sequence[PuzzleMaker], seed: int) -> Iterator[Challenge]:
    """Puzzles from each maker in turn, and none twice."""
    seen = []
    for number, maker in zip(range(_MOST_TRIES), cycle(makers)):
        puzzle = finished(maker.make(seed * _MOST_TRIES + number))
        if (puzzle.goal, puzzle.position, puzzle.opening) not in seen:
            seen.append((puzzle.goal, puzzle.position, puzzle.opening))
            yield replace(puzzle, on_paper=True)


def add_name(booklet: Booklet) -> None:
    booklet.label(_("Your name"), 0, 14, room=22)
    booklet.draw(writing_line(23, 16, 70))


def _add_legend(booklet: Booklet, game: Game) -> None:
    """Draw each side's piece and say its shape.

    Puzzles name the sides by colour, which a printer may not show.
    """
    for x, (side, words) in zip((97, 137), _SIDES.items(), strict=True):
        booklet.draw(put(game.piece(side), x + 5, 15, 0.11))
        booklet.label(words, x + 11.5, 15.5, SMALL, 28)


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
