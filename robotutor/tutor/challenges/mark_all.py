"""The "mark every cell" challenge."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt, Reaction, WrongAnswer
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.misreading import Misreading
from robotutor.tutor.frame import Block, Button, Buttons, Tone
from robotutor.tutor.inputs import Drag, Input, Press, Tap
from robotutor.tutor.work import Work, at_once

MOST_TO_MARK = 16  # in a made-up puzzle; more is only tedious


@dataclass(frozen=True)
class MarkAll:
    """A task in which the child marks just the spots that ``answer(rulebook, state)`` gives."""

    answer: Callable[[Any, Any], Iterable[str]]
    why_not: Callable[[Any, str], Words | None] | None = None  # (state, a wrongly marked spot)

    def attempt(self, challenge: Challenge) -> Attempt:
        return MarkAllAttempt(challenge, self)


class MarkAllAttempt(Attempt):
    """One try at a ``MarkAll`` task. Taps put marks on and off, and “Check” judges them."""

    def __init__(self, challenge: Challenge, task: MarkAll) -> None:
        super().__init__(challenge)
        self.task = task
        self.board = self.drawn(self.start)
        self.taps: list[str] = []
        self.accepted = False

    @cached_property
    def right(self) -> frozenset[str]:
        return self._answer_of(self.challenge.rulebooks.true)

    def _answer_of(self, rulebook: object) -> frozenset[str]:
        return frozenset(self.task.answer(rulebook, self.start))

    def _believed(self) -> list[tuple[frozenset[str], Misreading]]:
        return self.challenge.rulebooks.wrong_answers(self._answer_of, self.challenge.teaches)

    @property
    def chosen(self) -> frozenset[str]:
        return frozenset(place for place in self.taps if self.taps.count(place) % 2)

    @property
    def solved(self) -> bool:
        return self.accepted

    def _showing(self, **places: frozenset[str]) -> Scene:
        marks = [
            Mark(place, MarkStyle(style)) for style in places for place in sorted(places[style])
        ]
        return marked(self.board, marks)

    def scene(self) -> Scene:
        return self._showing(right=self.right) if self.solved else self._showing(chosen=self.chosen)

    def blocks(self) -> tuple[Block, ...]:
        return () if self.solved else (Buttons((Button("check", _("Check"), primary=True),)),)

    def prompt(self) -> Words:
        if self.chosen:
            return _(
                "Marked: {count}. When you have them all, tap “Check”.", count=len(self.chosen)
            )
        return _("Tap to mark. Tap again to take the mark off.")

    def take(self, given: Input) -> Reaction:
        match given:
            case Press("check"):
                return self._check()
            case Tap(place) | Drag(place, dropped=True) if self.board.spot(place):
                self.repeat(place)
                return Reaction()
            case Tap():
                return Reaction(_("There is nothing to mark there."), Tone.HINT)
        return Reaction()

    def _check(self) -> Reaction:
        chosen = self.chosen
        if chosen == self.right:
            self.accepted = True
            return Reaction()
        belief = next((belief for answer, belief in self._believed() if answer == chosen), None)
        if not chosen and not belief:
            return Reaction(_("You have marked nothing yet. Tap the picture first."), Tone.HINT)
        rule, extra = self.challenge.teaches[0], chosen - self.right
        why: Words = self.challenge.game.rule_words[rule].gist
        if extra:
            fault = _("A mark with a cross is wrong.")
            why = (self.task.why_not and self.task.why_not(self.start, min(extra))) or why
        else:
            fault = ngettext(
                "All true so far, but there is {count} more.",
                "All true so far, but there are {count} more.",
                len(self.right - chosen),
            )
        shown = self._showing(chosen=chosen - extra, wrong=extra)
        return Reaction.wrong(joined([fault, why]), rule, shown, belief)

    def choices(self) -> list[str]:
        return list(self.taps)

    def repeat(self, choice: str) -> None:
        if self.board.spot(choice):
            self.taps.append(choice)

    def next_step(self) -> Work[Reaction]:
        chosen = self.chosen
        if chosen == self.right:
            return at_once(Reaction(_("That is all of them. Tap “Check”."), Tone.HINT))
        place = min(chosen - self.right or self.right - chosen)
        if place in chosen:
            advice = _("Take the mark off this one: {name}.", name=self.name_of(place))
        else:
            advice = _("Mark this one: {name}.", name=self.name_of(place))
        shown = self._showing(chosen=chosen, hint=frozenset([place]))
        return at_once(Reaction(advice, Tone.HINT, scene=shown))

    def worth_asking(self) -> Work[bool]:
        return at_once(0 < len(self.right) <= MOST_TO_MARK)

    def _inputs_for(self, places: frozenset[str]) -> tuple[Input, ...]:
        return (*map(self.tap_on, sorted(places)), Press("check"))

    def solution(self) -> tuple[Input, ...]:
        return self._inputs_for(self.right)

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        for answer, belief in self._believed():
            yield WrongAnswer(self._inputs_for(answer), belief)
        if len(self.right) > 1:
            yield WrongAnswer(self._inputs_for(self.right - {min(self.right)}))

    def answer(self) -> tuple[Scene, Words]:
        names = [self.name_of(place) for place in sorted(self.right)]
        return self._showing(right=self.right), joined(names, ", ") if names else _("None.")
