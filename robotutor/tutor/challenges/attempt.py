"""``Attempt``, the base class for one try at a challenge, and its reactions to inputs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from robotutor.game import Move
from robotutor.i18n import Words, joined
from robotutor.picture.marks import marked
from robotutor.picture.scene import Beat, Mark, MarkStyle, Scene
from robotutor.rule import RuleId
from robotutor.tutor.challenges.misreading import Misreading
from robotutor.tutor.challenges.reason import Reason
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
    reason: Reason | None = None  # why the input was a mistake, if it was one
    misreading: Misreading | None = None
    later: Work[Reaction] | None = None  # works out a fuller reaction, to take this one's place
    missed_rule: RuleId | None = None  # what the slip counts against, if that is not ``rule``

    @classmethod
    def wrong(
        cls,
        reason: Reason,
        scene: Scene,
        misreading: Misreading | None = None,
        lead: Words = "",
    ) -> Reaction:
        """The reaction to a mistake: ``lead`` and then the reason, which is drawn on the scene.

        If a misreading explains the mistake, its reply and rule are given instead.
        """
        said = misreading.reply if misreading else joined([lead, reason.sentence()])
        return cls(
            said,
            Tone.WRONG,
            (misreading or reason).rule,
            reason.drawn(scene),
            reason.beats(),
            reason=reason,
            misreading=misreading,
        )

    @property
    def mistake(self) -> bool:
        return self.reason is not None

    def followed_by(self, words: Words) -> Reaction:
        """The same reaction, with more words at its end."""
        return replace(self, message=joined([self.message, words]))


@dataclass(frozen=True)
class WrongAnswer:
    """The inputs that give a wrong answer, and the misreading that leads to it, if any."""

    inputs: tuple[Input, ...]
    misreading: Misreading | None = None


class Attempt(ABC):
    """One try at a challenge: it takes the child's inputs and judges them.

    Each kind of task has its own subclass. Hints and stars are left to the presenter.
    """

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        self.taps_dice = False  # whether the child's throws wait for a tap on the die
        self.field = challenge.game.challenge_playfield(challenge)
        self.opening = self.field.played(challenge.position, challenge.opening)
        self.start: Any = self.opening[-1].after if self.opening else challenge.position

    @property
    @abstractmethod
    def solved(self) -> bool:
        """Whether the child has solved the challenge."""

    @abstractmethod
    def scene(self) -> Scene:
        """The picture as it is now."""

    @abstractmethod
    def blocks(self) -> tuple[Block, ...]:
        """The task's own controls and notes, as they are now."""

    @abstractmethod
    def prompt(self) -> Words:
        """What the child is to do now. It is shown when a reaction has no message."""

    @abstractmethod
    def take(self, given: Input) -> Reaction:
        """Act on one input, and return what to say and show about it."""

    @abstractmethod
    def choices(self) -> list[str]:
        """What the child has chosen so far, one line for each undo."""

    @abstractmethod
    def repeat(self, choice: str) -> None:
        """Make one of the ``choices`` again. Raises InputError if it no longer fits."""

    @abstractmethod
    def next_step(self) -> Work[Reaction]:
        """The last hint: the next step of a solution, from wherever the child now stands."""

    @abstractmethod
    def solution(self) -> tuple[Input, ...]:
        """The inputs that solve the challenge from its start."""

    @abstractmethod
    def wrong_answers(self) -> Iterator[WrongAnswer]:
        """The known ways to get it wrong, each from the start."""

    @abstractmethod
    def answer(self) -> tuple[Scene, Words]:
        """The solution as one picture and a few words."""

    @abstractmethod
    def worth_asking(self) -> Work[bool]:
        """Whether a made-up puzzle has an answer, and one that takes some finding."""

    @property
    def has_dice(self) -> bool:
        """Whether any die is rolled for the child in the course of a try."""
        return False

    @property
    def waits_for_throw(self) -> bool:
        """Whether the child is to tap the die now."""
        return False

    def first_hint(self) -> Reaction:
        """The gist of the main rule that the challenge teaches."""
        rule = self.challenge.teaches[0]
        return Reaction(self.challenge.game.rule_words[rule].gist, Tone.HINT, rule)

    def above_par(self) -> Work[bool]:
        """Whether the solver knows a shorter way than the child's."""
        return at_once(False)

    def drawn(self, state: Any, moves: Sequence[Move[Any]] = ()) -> Scene:
        """The picture of the position that these moves led to, with the challenge's flags."""
        return self.decorated(self.field.draw(state, [*self.opening, *moves]))

    def decorated(self, scene: Scene) -> Scene:
        """The scene with a goal mark on each spot that the challenge's flags name."""
        spots = [flag for flag in self.challenge.flags if isinstance(flag, str)]
        return marked(scene, [Mark(spot, MarkStyle.GOAL) for spot in spots]) if spots else scene

    def decorated_beats(self, beats: Sequence[Beat]) -> tuple[Beat, ...]:
        return tuple(replace(beat, scene=self.decorated(beat.scene)) for beat in beats)

    def tap_on(self, place: str) -> Tap:
        """A tap on the centre of this spot. Raises LookupError if the scene has no such spot."""
        spot = self.scene().spot(place)
        if spot is None:
            raise LookupError(f"{self.challenge.name} has no spot {place!r}")
        return Tap(place, *spot.centre)

    def name_of(self, place: str) -> Words:
        """What to call a spot in a sentence."""
        return self.field.name_of(self.scene(), place)
