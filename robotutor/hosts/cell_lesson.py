"""``CellLesson``: a lesson as the value of a notebook's cell, which either host makes live."""

from __future__ import annotations

from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any

from robotutor.picture.small_svg import small_svg
from robotutor.tutor.frame import Frame
from robotutor.tutor.lesson import Context, Lesson

if TYPE_CHECKING:
    from robotutor.apps.cell_lessons.written_challenge import WrittenChallenge


class CellLesson:
    """What ``lesson``, ``explore``, ``workbench`` and their like give back.

    Its text and picture know nothing of the child's progress, so nbval can check them. ``text``
    is printed in place of the goal and the position.
    """

    is_live = True  # so the book's runner hands it on, where it would otherwise draw it

    def __init__(self, lesson_id: str, lesson: Lesson, text: object = None) -> None:
        self.lesson_id, self.lesson, self._text = lesson_id, lesson, text

    @cached_property
    def first_frame(self) -> Frame:
        return self.lesson.open(Context(self.lesson_id)).frame()

    def __repr__(self) -> str:
        if self._text is not None:
            return str(self._text)
        frame = self.first_frame
        parts = (frame.goal, frame.scene.text if frame.scene else "")
        return "\n".join(filter(None, map(str, parts)))

    def _repr_svg_(self) -> str | None:
        scene = self.first_frame.scene
        return small_svg(scene) if scene else None

    def _repr_mimebundle_(self, **_options: object) -> dict[str, Any]:
        from robotutor.hosts.lab.display import mime_bundle

        return mime_bundle(self)


class CellChallenge(CellLesson):
    """A challenge that was written in a cell."""

    def __init__(self, written: WrittenChallenge) -> None:
        super().__init__(f"own-cell/{written.name}", written)
        self._written = written

    def save(self, path: str | PathLike[str]) -> None:
        """Write it to a file for ``--challenges``, beside any others that were saved there."""
        self._written.save(path)
