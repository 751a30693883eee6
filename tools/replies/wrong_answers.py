"""Gives a challenge every wrong answer, and collects what it replies."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random

from robotutor.game import Action
from robotutor.i18n import Words, joined
from robotutor.picture.scene import Scene
from robotutor.tutor.challenges import Challenge
from robotutor.tutor.challenges.attempt import Attempt, Reaction
from robotutor.tutor.challenges.do import DoAttempt
from robotutor.tutor.challenges.mark_all import MarkAllAttempt
from robotutor.tutor.challenges.quiz import Option, Quiz
from robotutor.tutor.challenges.reason import Reason
from robotutor.tutor.challenges.solver import Outcome, Plan
from robotutor.tutor.frame import Figure
from robotutor.tutor.inputs import Drag, Input, Press
from robotutor.tutor.work import finished

MOST_MOVES = 40  # in a random try


class Kind(StrEnum):
    """The ways to answer wrongly."""

    OPTION = "wrong options"
    MARK = "wrong or missing marks"
    END = "ends of a try"
    DRAG = "tries with drags"
    REFUSED = "illegal moves"


@dataclass(frozen=True)
class Coverage:
    """How many tries to make at a "do it" challenge.

    Each end is tried if the challenge has no more than ``positions``. Otherwise ``random_tries``
    are played with the keyboard's steps. Where a piece can be dragged, ``drags`` more are played.
    """

    positions: int
    random_tries: int
    drags: int


@dataclass(frozen=True)
class Reply:
    """One wrong answer, and the attempt's reaction to it.

    ``about`` is the option's key or the spot that is wrong. ``is_drawn`` says whether the child
    is shown anything new.
    """

    kind: Kind
    did: Words
    attempt: Attempt
    reaction: Reaction
    is_drawn: bool
    about: object = None

    @property
    def reason(self) -> Reason:
        assert self.reaction.reason
        return self.reaction.reason


def wrong_replies(challenge: Challenge, coverage: Coverage) -> list[Reply]:
    """The replies to all the wrong answers to this challenge, in a fixed order."""
    match challenge.attempt():
        case MarkAllAttempt() as attempt:
            replies = _wrong_marks(attempt)
        case Quiz() as attempt:
            replies = _wrong_options(attempt)
        case DoAttempt() as attempt:
            replies = _failed_tries(attempt, coverage)
    return [reply for reply in replies if reply.reaction.mistake]


def _reply(kind: Kind, did: Words, attempt: Attempt, last: Input, about: object = None) -> Reply:
    before = _shown(attempt, attempt.scene())
    reaction = attempt.take(last)
    if reaction.later:
        reaction = finished(reaction.later)
    is_drawn = bool(reaction.beats) or _shown(attempt, reaction.scene or attempt.scene()) != before
    return Reply(kind, did, attempt, reaction, is_drawn, about)


def _shown(attempt: Attempt, scene: Scene) -> tuple[Scene, int]:
    return scene, sum(isinstance(block, Figure) for block in attempt.blocks())


def _wrong_options(quiz: Quiz) -> Iterator[Reply]:
    for number, question in enumerate(quiz.questions):
        spots = (Option(spot.key, spot.key) for spot in quiz.scene().spots)
        for option in question.options or spots:
            if not question.accepts(option.key) and (given := quiz.input_for(number, option.key)):
                attempt = quiz.challenge.attempt()
                for _earlier in range(number):
                    attempt.repeat("right")
                yield _reply(Kind.OPTION, option.label, attempt, given, option.key)


def _wrong_marks(attempt: MarkAllAttempt) -> Iterator[Reply]:
    """The right marks with each single spot changed, and what each misreading would mark."""
    spots = sorted(spot.key for spot in attempt.board.spots if attempt.reason_for(spot.key))
    answers = [attempt.right ^ {spot} for spot in spots]
    for answer in dict.fromkeys([*answers, *(marks for marks, _belief in attempt.believed)]):
        extra, missing = sorted(answer - attempt.right), sorted(attempt.right - answer)
        did = " ".join([*(f"+{spot}" for spot in extra), *(f"-{spot}" for spot in missing)])
        attempt.taps, attempt.crossed = sorted(answer), frozenset()
        yield _reply(Kind.MARK, did, attempt, Press("check"), (extra or missing)[0])


def _failed_tries(start: DoAttempt, coverage: Coverage) -> Iterator[Reply]:
    chance = Random(1)
    ends = _every_end(start, coverage.positions)
    if ends is None:
        ends = [_random_try(start, chance) for _try in range(coverage.random_tries)]
    scripts = (tuple(start.field.read_script(script)) for script in start.task.wrong)
    for plan in dict.fromkeys([*scripts, *filter(None, ends)]):
        yield _played(start.challenge, plan)
    for _try in range(coverage.drags):
        yield from _dragged(start.challenge, chance)


def _every_end(start: DoAttempt, most: int) -> list[Plan] | None:
    """A shortest way to each position in which a try has failed, or None if there are too many."""
    ways: dict[object, Plan] = {start.first: ()}
    waiting, ends = [start.first], []
    for position in waiting:
        for action in start.field.candidates(position.state):
            reached = start.scenario.after(position, action)[0]
            if reached not in ways:
                ways[reached] = (*ways[position], action)
                if reached.outcome is Outcome.OPEN:
                    waiting.append(reached)
                elif reached.outcome is Outcome.MISSED:
                    ends.append(ways[reached])
        if len(ways) > most:
            return None
    return ends


def _random_try(start: DoAttempt, chance: Random) -> Plan:
    """Random choices to the end of a try. It is empty if they do not fail."""
    position, plan = start.first, list[Action]()
    while position.outcome is Outcome.OPEN and len(plan) < MOST_MOVES:
        plan.append(chance.choice(start.field.candidates(position.state)))
        position = start.scenario.after(position, plan[-1])[0]
    return tuple(plan) if position.outcome is Outcome.MISSED else ()


def _played(challenge: Challenge, plan: Sequence[Action]) -> Reply:
    attempt = challenge.attempt()
    assert isinstance(attempt, DoAttempt)
    for action in plan[:-1]:
        attempt.make([action])
    *first, last = attempt.field.inputs_for(attempt.try_state.state, plan[-1])
    for given in first:
        attempt.take(given)
    is_legal = challenge.rulebooks.true.may(attempt.try_state.state, plan[-1])
    return _reply(Kind.END if is_legal else Kind.REFUSED, _told(plan), attempt, last)


def _dragged(challenge: Challenge, chance: Random) -> Iterator[Reply]:
    """One try in which a piece that drives freely is dropped anywhere, among other choices."""
    attempt = challenge.attempt()
    assert isinstance(attempt, DoAttempt)
    field, has_dragged = attempt.field, False
    while not field.tries_every_action and len(attempt.made) < MOST_MOVES:
        state, scene = attempt.try_state.state, attempt.scene()
        piece = next((spot.key for spot in scene.spots if spot.drags), None)
        if piece and piece == getattr(state, "picked", None) and chance.random() < 0.7:
            drop = chance.uniform(0, scene.width), chance.uniform(0, scene.height)
            inputs: Sequence[Input] = [Drag(piece, *drop)]
            has_dragged = True
        else:
            inputs = field.inputs_for(state, chance.choice(field.candidates(state)))
        for given in inputs:
            reply = _reply(Kind.DRAG, "", attempt, given)
        if attempt.try_state.outcome is not Outcome.OPEN:
            if has_dragged:
                did = _told([action for choice in attempt.made for action in choice.actions])
                yield replace(reply, did=did)
            return


def _told(plan: Sequence[Action]) -> Words:
    return joined(map(str, plan), "; ")
