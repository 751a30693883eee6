"""A lesson as it looks before any script has run."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.hosts.html.lesson import lesson_html
from robotutor.tutor.lesson import Context


def first_frame_html(lesson_id: str, editor: str = "") -> str:
    """The lesson's root element in the current language, with its answer folded away.

    ``editor`` is the markup of an exercise's editor, which goes under the goal.
    """
    lesson = catalogue.find(lesson_id)
    frame = lesson.open(Context(lesson_id)).frame()
    return lesson_html(lesson_id, frame, answer=lesson.answer(), editor=editor)
