"""A challenge: a goal in words, a position, a task and the rules that it teaches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, Protocol

from robotutor.game import State
from robotutor.i18n import Words
from robotutor.rule import RuleId
from robotutor.tutor.challenges.attempt import Attempt, WrongAnswer
from robotutor.tutor.challenges.misreading import Rulebooks
from robotutor.tutor.challenges.presenter import ChallengePresenter
from robotutor.tutor.frame import Frame, Tone
from robotutor.tutor.game import Game, game_of
from robotutor.tutor.inputs import Input
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import Tracker
from robotutor.tutor.rolling import DiceSetting


class Task(Protocol):
    """A kind of challenge: Do, MarkAll, Predict, BetterChance, FindMistake or Referee."""

    def attempt(self, challenge: Challenge) -> Attempt:
        """A new attempt at a challenge that has this task."""


@dataclass(frozen=True, eq=False)
class Challenge:
    """One challenge of any game, as data. Its position tells which game it belongs to."""

    name: str
    goal: Words
    position: State
    task: Task
    _: KW_ONLY
    teaches: Sequence[RuleId]  # the first is the main one: it is the first hint
    look: Words  # the second hint
    look_at: str = ""  # the spots that the second hint lights up, with spaces between them
    flags: Sequence[Any] = ()  # places to reach: spots by name, or what its playfield draws itself
    aids: Sequence[Any] = ()  # what else its playfield is to draw, such as rulers
    opening: str = ""  # a script played before the child starts; its dice and trail stay in view
    because: Words = ""  # said once it is solved
    on_paper: bool = False  # leave out of the picture whatever is there only to be tapped

    has_stars = True

    @cached_property
    def game(self) -> Game:
        return game_of(self.position)

    @cached_property
    def rulebooks(self) -> Rulebooks:
        """The true rulebook, and the misreadings that may explain a wrong answer here."""
        return Rulebooks(self.game.rulebook, self.game.misreadings())

    def open(self, context: Context) -> ChallengePresenter:
        store = context.store
        return ChallengePresenter(self, context.lesson_id, Tracker(store), DiceSetting(store))

    def attempt(self) -> Attempt:
        """A new attempt, with nothing chosen yet."""
        return self.task.attempt(self)

    def solution(self) -> tuple[Input, ...]:
        """The taps and presses that win three stars."""
        return self.attempt().solution()

    def wrong_answers(self) -> list[WrongAnswer]:
        """The known ways to get it wrong, as inputs that tests can play."""
        return list(self.attempt().wrong_answers())

    def answer(self) -> Frame:
        scene, words = self.attempt().answer()
        return Frame(self.goal, scene, words, Tone.GOOD, self.teaches[0])
