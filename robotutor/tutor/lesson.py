"""What a lesson is to a host, and how lessons gather into chapters."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from robotutor.i18n import Message
from robotutor.tutor.frame import Frame
from robotutor.tutor.inputs import Input
from robotutor.tutor.store import MemoryStore, Store


@dataclass(frozen=True)
class Context:
    """What a host gives a lesson as it opens.

    The first frame must not depend on ``seed``, since the book draws it ahead of time.
    """

    lesson_id: str
    store: Store = field(default_factory=MemoryStore)
    seed: int = 0  # fresh on every visit, unless a link fixes it
    shared: str = ""  # text that a link carries; anyone may have written it


class Presenter(Protocol):
    def frame(self) -> Frame:
        """The present view, with nothing to animate."""

    def handle(self, given: Input) -> Frame:
        """Answer any input at all, even one meant for an older frame. Never raises."""


class Lesson(Protocol):
    @property
    def name(self) -> str:
        """The second half of the lesson's id, "toy" in "movement/toy". Progress is kept by it."""

    @property
    def has_stars(self) -> bool: ...

    def open(self, context: Context) -> Presenter: ...

    def answer(self) -> Frame | None:
        """The solution, drawn and told: for answer keys and for pages that cannot run."""


@dataclass(frozen=True)
class Activity:
    """A lesson with no answer and no stars: a toy, a game, a tool."""

    name: str
    presenter: Callable[[Context], Presenter]
    has_stars = False

    def open(self, context: Context) -> Presenter:
        return self.presenter(context)

    def answer(self) -> None:
        return None


@dataclass(frozen=True)
class Chapter:
    """The lessons of one page, in the page's order."""

    title: Message
    lessons: tuple[Lesson, ...]
