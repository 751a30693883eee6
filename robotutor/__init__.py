"""An interactive rules tutorial for RoboQuest and Tank Battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from robotutor import registry
from robotutor.errors import InputError, Refusal
from robotutor.i18n import use_language

if TYPE_CHECKING:
    from robotutor.hosts.display import LessonDisplay

__version__ = "1.0.0"
__all__ = ["InputError", "Refusal", "lesson", "use_language"]


def lesson(lesson_id: str) -> LessonDisplay:
    """Show a lesson in a notebook, as in ``lesson("movement/toy")``."""
    from robotutor.hosts.display import LessonDisplay

    return LessonDisplay(lesson_id)


def _load_games() -> None:
    import robotutor.apps.games  # noqa: F401


registry.load_when_needed(_load_games)
