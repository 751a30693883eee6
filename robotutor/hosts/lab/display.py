"""A lesson as a cell's output in Jupyter: a live widget, and what a saved notebook keeps."""

from __future__ import annotations

from typing import Any

from IPython.core.getipython import get_ipython

from robotutor.hosts.cell_lesson import CellLesson
from robotutor.hosts.html import stored_frame
from robotutor.hosts.lab import cells
from robotutor.hosts.lab.view import Run, open_view
from robotutor.tutor.exercises.exercise import Exercise

WIDGET = "application/vnd.jupyter.widget-view+json"


def mime_bundle(shown: CellLesson) -> dict[str, Any]:
    """Open the lesson's widget, and give each form in which a notebook can show it."""
    if isinstance(shown.lesson, Exercise) and (shell := get_ipython()):
        cells.install(shell)
    widget = open_view(shown.lesson_id, shown.lesson, current_run()).widget
    forms = {
        WIDGET: {"version_major": 2, "version_minor": 0, "model_id": widget.model_id},
        "image/svg+xml": shown._repr_svg_(),
        stored_frame.MEDIA_TYPE: stored_frame.to_json(shown.first_frame),
        "text/plain": repr(shown),
    }
    return {kind: form for kind, form in forms.items() if form is not None}


def current_run() -> Run:
    """The run of a cell that the kernel is busy with."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    header, cell = request.get("header", {}), request.get("metadata", {}).get("cellId", "")
    return Run(cell, header.get("msg_id", ""), header.get("session", ""))
