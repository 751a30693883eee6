"""A sheet of the code club's exercises that need no computer: predict, and put in order."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.apps import catalogue
from robotutor.club.paper.booklet import Booklet
from robotutor.club.paper.puzzle_box import Paragraph, PuzzleBox, add_box
from robotutor.club.paper.puzzle_sheets import ANSWER_LINE, add_name
from robotutor.club.teaching.answers import answer_of, has_board, question_of
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import Prediction, WhereItEnds
from robotutor.i18n import Words, _
from robotutor.picture.scene import Scene
from robotutor.tutor.exercises.exercise import Exercise

_CIRCLE = Paragraph(_("Circle your answer in the picture."))
_NUMBER = Paragraph(_("Number the lines in the right order."))
_ONE_ORDER = Paragraph(_("Any other order that does the job is right too."))


class PythonSheet(NamedTuple):
    """Up to four exercises. One that is typed on screen becomes its solution's lines, mixed up."""

    meeting: int
    number: int  # among its meeting's sheets of this kind
    lesson_ids: tuple[str, ...]

    @property
    def title(self) -> Words:
        return _("Python, sheet {number}", number=self.number)

    @property
    def exercises(self) -> list[Prediction | Order]:
        return [_for_paper(lesson_id) for lesson_id in self.lesson_ids]

    def add_to(self, booklet: Booklet) -> None:
        add_name(booklet)
        for index, exercise in enumerate(self.exercises):
            add_box(booklet, index, _question(exercise))

    def add_key_to(self, booklet: Booklet) -> None:
        for index, exercise in enumerate(self.exercises):
            add_box(booklet, index, _answer(exercise))


def _for_paper(lesson_id: str) -> Prediction | Order:
    lesson = catalogue.find(lesson_id)
    if isinstance(lesson, Exercise):
        code = "\n".join(filter(None, lesson.solution.splitlines()))
        return Order(
            name=lesson.name, goal=lesson.goal, task=lesson.task, code=code, hints=lesson.hints
        )
    assert isinstance(lesson, Prediction | Order), lesson_id
    return lesson


def _question(exercise: Prediction | Order) -> PuzzleBox:
    if isinstance(exercise, Order):
        mixed = "\n".join(exercise.lines.values())
        return PuzzleBox(exercise.goal, _board(exercise), [_NUMBER], mixed, is_mixed=True)
    how = _CIRCLE if isinstance(exercise, WhereItEnds) else ANSWER_LINE
    return PuzzleBox(question_of(exercise), _board(exercise), [how], exercise.code)


def _board(exercise: Prediction | Order) -> list[Scene]:
    """The robot's yard before the code runs, if there is one."""
    scene = exercise.outcome(()).playback.scene if has_board(exercise) else None
    return [scene] if scene else []


def _answer(exercise: Prediction | Order) -> PuzzleBox:
    answer = answer_of(exercise)
    assert answer
    told = _ONE_ORDER if isinstance(exercise, Order) else Paragraph(answer.message)
    return PuzzleBox(answer.goal, [answer.scene] if answer.scene else [], [told], exercise.code)
