"""A challenge: a goal in words, a position, a task and the rules that it teaches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from robotutor.game import State
from robotutor.i18n import Words
from robotutor.picture.scene import Mark
from robotutor.rule import Rule
from robotutor.tutor.challenges.attempt import Attempt, WrongAnswer
from robotutor.tutor.challenges.misreading import Rulebooks
from robotutor.tutor.challenges.presenter import ChallengePresenter
from robotutor.tutor.frame import Frame, Tone
from robotutor.tutor.inputs import Input
from robotutor.tutor.lesson import Context
from robotutor.tutor.playfield import Playfield
from robotutor.tutor.progress import Tracker


class Task(Protocol):
    """A kind of challenge: Do, MarkAll, Predict, BetterChance, FindMistake or Referee."""

    def attempt(self, challenge: Challenge) -> Attempt: ...


@dataclass(frozen=True, kw_only=True)
class Challenge:
    name: str
    goal: Words
    position: State
    task: Task
    teaches: Sequence[Rule]  # the first is the main one: it is the first hint
    look: Words  # the second hint
    field: Callable[[], Playfield[Any]]
    rulebooks: Rulebooks
    look_at: Sequence[str] = ()  # spots that the second hint lights up
    marks: Sequence[Mark] = ()  # always drawn: a flag to reach, or a beginner's answer
    opening: str = ""  # a script played before the child starts; its dice and trail stay in view
    because: Words = ""  # said once it is solved
    has_stars = True

    def open(self, context: Context) -> ChallengePresenter:
        return ChallengePresenter(self, context.lesson_id, Tracker(context.store))

    def attempt(self) -> Attempt:
        return self.task.attempt(self)

    def solution(self) -> tuple[Input, ...]:
        """The taps and presses that win three stars."""
        return self.attempt().solution()

    def wrong_answers(self) -> list[WrongAnswer]:
        return list(self.attempt().wrong_answers())

    def answer(self) -> Frame:
        scene, words = self.attempt().answer()
        return Frame(self.goal, scene, words, Tone.GOOD, self.teaches[0])
