"""What ``robotutor.lesson`` returns: one object that JupyterLab, the book and nbval can show."""

from __future__ import annotations

from typing import Any

from IPython.core.getipython import get_ipython

from robotutor.apps.catalogue import find
from robotutor.hosts.html.first_frame import first_frame_html
from robotutor.hosts.lab import cells
from robotutor.hosts.lab.view import open_view
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.lesson import Context

WIDGET = "application/vnd.jupyter.widget-view+json"


class LessonDisplay:
    """A lesson as a cell's result. Only its widget knows of the child's progress."""

    def __init__(self, lesson_id: str) -> None:
        self.lesson_id = lesson_id
        self._lesson = find(lesson_id)
        if isinstance(self._lesson, Exercise) and (shell := get_ipython()):
            cells.install(shell)

    def __repr__(self) -> str:
        frame = self._lesson.open(Context(self.lesson_id)).frame()
        parts = (frame.goal, frame.scene.text if frame.scene else "")
        return "\n".join(filter(None, map(str, parts)))

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        widget = open_view(self.lesson_id, *_cell_and_page_ids()).widget
        return {
            WIDGET: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id},
            "text/html": first_frame_html(self.lesson_id),
            "text/plain": repr(self),
        }


def _cell_and_page_ids() -> tuple[str, str]:
    """The ids of the running cell, which only JupyterLab gives, and of the page that ran it."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId", ""), request.get("header", {}).get(
        "session", ""
    )
