"""The "mark every cell" challenge."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture.marks import marked
from robotutor.picture.scene import Mark, MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt, Reaction, WrongAnswer
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.misreading import Misreading
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.frame import Block, Button, Buttons, Tone
from robotutor.tutor.inputs import Drag, Input, Press, Tap
from robotutor.tutor.work import Work, at_once

MOST_TO_MARK = 16  # in a made-up puzzle; more is only tedious


@dataclass(frozen=True)
class MarkAll:
    """A task in which the child marks just the spots that ``answer(rulebook, state)`` gives.

    ``reason(state, spot)`` says why a spot is in the answer, or why it is not. A spot for which
    it gives None cannot be marked.
    """

    answer: Callable[[Any, Any], Iterable[str]]
    reason: Callable[[Any, str], Reason | None]

    def attempt(self, challenge: Challenge) -> Attempt:
        return MarkAllAttempt(challenge, self)


class MarkAllAttempt(Attempt):
    """One try at a ``MarkAll`` task. Taps put marks on and off, and “Check” judges them."""

    def __init__(self, challenge: Challenge, task: MarkAll) -> None:
        super().__init__(challenge)
        self.task = task
        self.board = self.drawn(self.start)
        self.taps: list[str] = []
        self.crossed: frozenset[str] = frozenset()  # wrong at the last check, and still marked
        self.accepted = False

    def reason_for(self, place: str) -> Reason | None:
        """Why a spot is in the answer, or is not. None if it cannot be marked."""
        return self.task.reason(self.start, place) if self.board.spot(place) else None

    @cached_property
    def right(self) -> frozenset[str]:
        return self._answer_of(self.challenge.rulebooks.true)

    def _answer_of(self, rulebook: object) -> frozenset[str]:
        return frozenset(self.task.answer(rulebook, self.start))

    @cached_property
    def believed(self) -> list[tuple[frozenset[str], Misreading]]:
        """What each misreading would mark, where that is wrong."""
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
        if self.solved:
            return self._showing(right=self.right)
        return self._showing(chosen=self.chosen - self.crossed, wrong=self.crossed)

    def blocks(self) -> tuple[Block, ...]:
        return () if self.solved else (Buttons((Button("check", _("Check"), primary=True),)),)

    def prompt(self) -> Words:
        if self.chosen:
            return _(
                "You've marked {count}. When you've found them all, tap “Check”.",
                count=len(self.chosen),
            )
        return _("Tap to mark. Tap again to take the mark off.")

    def take(self, given: Input) -> Reaction:
        match given:
            case Press("check"):
                return self._check()
            case Tap(place) | Drag(place, dropped=True) if reason := self.reason_for(place):
                self.repeat(place)
                if place in self.crossed:
                    self.crossed -= {place}
                    said = joined([reason.sentence(), _("I've taken that mark off for you.")])
                    return Reaction(said, Tone.HINT, reason.rule, reason.drawn(self.scene()))
                return Reaction()
            case Tap():
                return Reaction(_("There's nothing to mark there."), Tone.HINT)
        return Reaction()

    def _check(self) -> Reaction:
        chosen = self.chosen
        if chosen == self.right:
            self.accepted = True
            return Reaction()
        belief = next((belief for answer, belief in self.believed if answer == chosen), None)
        if not chosen and not belief:
            return Reaction(_("You haven't marked anything yet. Tap the picture first."), Tone.HINT)
        self.crossed, missing = chosen - self.right, self.right - chosen
        place = min(self.crossed or missing)
        reason = self.reason_for(place)
        assert reason, f"{self.challenge.name} gives no reason for {place}"
        if self.crossed:
            return self._refuse_extra(reason, belief)
        more = ngettext(
            "So far, so good! Can you find {count} more?",
            "So far, so good! Can you find the other {count}?",
            len(missing),
        )
        scene = marked(self.scene(), [Mark(place, MarkStyle.HINT)])
        return Reaction.wrong(reason, scene, belief, lead=more)

    def _refuse_extra(self, reason: Reason, belief: Misreading | None) -> Reaction:
        """A misreading's reply is about all the crosses, so then no single one is drawn out."""
        reaction = Reaction.wrong(reason, self.scene(), belief)
        if belief:
            reaction = replace(reaction, scene=self.scene())
        if belief or len(self.crossed) > 1:
            return reaction.followed_by(_("Tap any cross to find out what's wrong there."))
        return reaction

    def choices(self) -> list[str]:
        return list(self.taps)

    def repeat(self, choice: str) -> None:
        if self.reason_for(choice):
            self.taps.append(choice)

    def next_step(self) -> Work[Reaction]:
        chosen = self.chosen
        if chosen == self.right:
            return at_once(Reaction(_("That's all of them! Tap “Check”."), Tone.HINT))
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
        for answer, belief in self.believed:
            yield WrongAnswer(self._inputs_for(answer), belief)
        if len(self.right) > 1:
            yield WrongAnswer(self._inputs_for(self.right - {min(self.right)}))

    def answer(self) -> tuple[Scene, Words]:
        names = [self.name_of(place) for place in sorted(self.right)]
        return self._showing(right=self.right), joined(names, ", ") if names else _("None.")
