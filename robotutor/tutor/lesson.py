"""The protocols by which a host runs a lesson, and ``Chapter``, which groups lessons."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from robotutor.i18n import Message
from robotutor.picture.scene import ShowAhead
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
    seed_is_fixed: bool = False  # by a link, so every child is to get the same puzzles and dice
    has_addresses: bool = True  # whether a link has an address to copy, as it has in the book
    show_ahead: ShowAhead | None = None  # if the host can; the frame must still have that beat


class Presenter(Protocol):
    """An open lesson: it holds the lesson's state, and turns each input into a frame."""

    def frame(self) -> Frame:
        """The present view, with nothing to animate."""

    def handle(self, given: Input) -> Frame:
        """The frame after an input. Takes any input, even one for an older frame; never raises."""


class Lesson(Protocol):
    """One interactive part of a chapter, such as a challenge, an exercise or a toy."""

    @property
    def name(self) -> str:
        """The second half of the lesson's id, "toy" in "movement/toy". Progress is kept by it."""

    @property
    def has_stars(self) -> bool:
        """Whether a child can win stars here."""

    def open(self, context: Context) -> Presenter:
        """A new presenter, for one visit to this lesson."""

    def answer(self) -> Frame | None:
        """A frame with the solution, if there is one: for answer keys and pages that cannot run."""


@dataclass(frozen=True)
class Activity:
    """A lesson with no answer and no stars: a toy, a game, a tool."""

    name: str
    presenter: Callable[[Context], Presenter]
    is_shared: bool = False  # it is no child's, so it stays open when the child changes
    shows_stars: bool = False  # it shows stars or prizes, which others on its page may change
    has_stars = False

    def open(self, context: Context) -> Presenter:
        return self.presenter(context)

    def answer(self) -> None:
        return None


def is_shared(lesson: Lesson) -> bool:
    """Whether a lesson is the whole club's, as a tournament is."""
    return isinstance(lesson, Activity) and lesson.is_shared


def shows_stars(lesson: Lesson) -> bool:
    """Whether a lesson must be drawn again when another is solved, or one like it is used."""
    return isinstance(lesson, Activity) and lesson.shows_stars


@dataclass(frozen=True)
class Chapter:
    """The lessons of one page, in the page's order.

    ``bonus`` names the harder ones, on a side road. The rest are its core.
    """

    title: Message
    lessons: tuple[Lesson, ...]
    bonus: tuple[str, ...] = ()

    @classmethod
    def with_bonus(cls, title: Message, core: Sequence[Lesson], bonus: Sequence[Lesson]) -> Chapter:
        """The chapter that has these lessons as its core, and then those as its bonus."""
        return cls(title, (*core, *bonus), tuple(lesson.name for lesson in bonus))
