"""One go at a challenge. Each kind of task has its own; hints and stars are the presenter's."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from robotutor.game import Move
from robotutor.i18n import Words
from robotutor.picture.marks import marked
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges.misreading import Misreading
from robotutor.tutor.frame import Block, Tone
from robotutor.tutor.inputs import Input, Tap
from robotutor.tutor.work import Work, at_once

if TYPE_CHECKING:
    from robotutor.tutor.challenges.challenge import Challenge


@dataclass(frozen=True)
class Reaction:
    """What to say and show about one input. Without a ``scene``, the attempt's own is shown."""

    message: Words = ""
    tone: Tone = Tone.PLAIN
    rule: RuleId | None = None
    scene: Scene | None = None
    beats: tuple[Beat, ...] = ()
    mistake: bool = False
    misreading: Misreading | None = None

    @classmethod
    def wrong(
        cls,
        message: Words,
        rule: RuleId,
        scene: Scene | None = None,
        misreading: Misreading | None = None,
    ) -> Reaction:
        """A mistake. If a misreading explains it, the message speaks to that belief instead."""
        if misreading:
            message, rule = misreading.reply, misreading.rule
        return cls(message, Tone.WRONG, rule, scene, mistake=True, misreading=misreading)


@dataclass(frozen=True)
class WrongAnswer:
    inputs: tuple[Input, ...]
    misreading: Misreading | None = None


class Attempt(ABC):
    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.field = challenge.game.challenge_playfield(challenge)
        self.opening = self.field.played(challenge.position, challenge.opening)
        self.start: Any = self.opening[-1].after if self.opening else challenge.position

    @property
    @abstractmethod
    def solved(self) -> bool: ...

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def blocks(self) -> tuple[Block, ...]: ...

    @abstractmethod
    def prompt(self) -> Words:
        """What to say when there is nothing else to."""

    @abstractmethod
    def take(self, given: Input) -> Reaction: ...

    @abstractmethod
    def choices(self) -> list[str]:
        """What the child has chosen so far, one line for each undo."""

    @abstractmethod
    def repeat(self, choice: str) -> None:
        """Make one of those choices again. Raises InputError if it no longer fits."""

    @abstractmethod
    def next_step(self) -> Work[Reaction]:
        """The last hint, from wherever the child now stands."""

    @abstractmethod
    def solution(self) -> tuple[Input, ...]: ...

    @abstractmethod
    def wrong_answers(self) -> Iterator[WrongAnswer]: ...

    @abstractmethod
    def answer(self) -> tuple[Scene, Words]:
        """The solution as one picture and a few words."""

    @abstractmethod
    def worth_asking(self) -> Work[bool]:
        """Whether a made-up puzzle has an answer, and one that takes some finding."""

    def above_par(self) -> Work[bool]:
        """Whether the solver knows a shorter way than the child's."""
        return at_once(False)

    def drawn(self, state: Any, moves: Sequence[Move[Any]] = ()) -> Scene:
        """The position that these moves led to, with the challenge's flags."""
        return self.decorated(self.field.draw(state, [*self.opening, *moves]))

    def decorated(self, scene: Scene) -> Scene:
        spots = [flag for flag in self.challenge.flags if isinstance(flag, str)]
        return marked(scene, [Mark(spot, MarkStyle.GOAL) for spot in spots]) if spots else scene

    def decorated_beats(self, beats: Sequence[Beat]) -> tuple[Beat, ...]:
        return tuple(Beat(self.decorated(beat.scene), beat.milliseconds) for beat in beats)

    def tap_on(self, place: str) -> Tap:
        spot = self.scene().spot(place)
        if spot is None:
            raise LookupError(f"{self.challenge.name} has no spot {place!r}")
        return Tap(place, *spot.centre)

    def name_of(self, place: str) -> Words:
        return self.field.name_of(self.scene(), place)
