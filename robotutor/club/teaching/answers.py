"""A lesson's answer as a key shows it, on a page or on paper."""

from __future__ import annotations

from dataclasses import replace

from robotutor.course.code.tapping.drive import Drive
from robotutor.course.code.tapping.order import Order
from robotutor.course.code.tapping.predict import Prediction, WhereItEnds
from robotutor.course.code.tasks.mission import Mission
from robotutor.i18n import Words, _, joined
from robotutor.picture.scene import Scene
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.frame import Frame
from robotutor.tutor.lesson import Lesson

_FREE = _(
    "Children make their own here, so there is no one answer. This is an example that passes."
)


def answer_of(lesson: Lesson) -> Frame | None:
    """The lesson's own answer, with the board and the reason that its screen would have shown."""
    answer = lesson.answer()
    if not answer:
        return None
    if isinstance(lesson, Prediction):
        said = joined([lesson.told(), lesson.because], " " if has_board(lesson) else " — ")
        return Frame(question_of(lesson), _solved_board(lesson), said)
    if isinstance(lesson, Order | Drive):
        return replace(answer, scene=_solved_board(lesson))
    if isinstance(lesson, Exercise) and lesson.kind is Kind.MAKE:
        return replace(answer, message=_FREE)
    return answer


def question_of(lesson: Prediction) -> Words:
    """What a prediction asks, for a reader who has nothing to tap."""
    if isinstance(lesson, WhereItEnds):
        return _("Where will the robot end up?")
    return _("What does this code print?")


def has_board(lesson: Prediction | Order | Drive) -> bool:
    """Whether the exercise's code moves a robot in a yard."""
    if isinstance(lesson, Order):
        return isinstance(lesson.task, Mission)
    return isinstance(lesson, WhereItEnds | Drive)


def _solved_board(lesson: Prediction | Order | Drive) -> Scene | None:
    if not has_board(lesson):
        return None
    scene = lesson.outcome(lesson.right_choices()).playback.scene
    return replace(scene, spots=()) if scene else None
