"""A lesson as it looks before any script has run."""

from __future__ import annotations

from robotutor.apps import catalogue
from robotutor.hosts.html.lesson import lesson_html
from robotutor.tutor.lesson import Context


def first_frame_html(lesson_id: str) -> str:
    """The lesson's root in the current language, with its answer folded away."""
    lesson = catalogue.find(lesson_id)
    return lesson_html(lesson_id, lesson.open(Context(lesson_id)).frame(), answer=lesson.answer())
