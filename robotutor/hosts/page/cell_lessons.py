"""The lessons that a page's cells have made. They live in the code worker, beside their code.

Its other half is web/src/editor/live-outputs.js.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from robotutor.hosts.cell_lesson import CellLesson
from robotutor.hosts.page.session import Session
from robotutor.runner.program import Program
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Input, Tap
from robotutor.tutor.lesson import Lesson, Presenter


class CellSession(Session):
    """A session whose lessons come from cells, and go by the key of their output."""

    def __init__(self, names: dict[str, Any]) -> None:
        super().__init__()
        self._names = names
        self._made: dict[str, tuple[CellLesson, Program]] = {}

    def add(self, key: str, shown: CellLesson, program: Program) -> None:
        """Take a lesson that this program has shown, in place of any older one."""
        self._made[key] = shown, program

    def open(self, lesson_id: str, address: str, fresh_seed: int) -> dict[str, Any]:
        with self._made[lesson_id][1].resumed(self._names):
            return super().open(lesson_id, address, fresh_seed)

    def handle(self, lesson_id: str, given: dict[str, Any]) -> dict[str, Any]:
        with self._made[lesson_id][1].resumed(self._names):
            return super().handle(lesson_id, given)

    def _find(self, key: str) -> tuple[str, Lesson]:
        shown, _program = self._made[key]
        return shown.lesson_id, shown.lesson

    def _answer(self, presenter: Presenter, given: Input) -> Frame:
        # A stored picture has no spots, so the tap that wakes it knows only its point.
        if isinstance(given, Tap) and not given.spot and (scene := presenter.frame().scene):
            spot = scene.spot_at(given.x, given.y)
            given = replace(given, spot=spot.key if spot else "")
        return presenter.handle(given)
