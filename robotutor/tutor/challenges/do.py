"""The "do it" challenge: the child plays, and the dice are scripted."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from robotutor.dice import Roll
from robotutor.errors import InputError, Refusal
from robotutor.game import Action, Move
from robotutor.i18n import Words, _, joined, parts_of
from robotutor.picture.scene import MarkStyle, Scene
from robotutor.tutor.challenges.attempt import Attempt, Reaction, WrongAnswer
from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.goals import Avoid, Goal, any_of, shortfall
from robotutor.tutor.challenges.reason import Refused
from robotutor.tutor.challenges.slip import Missed, Slip, find_slip
from robotutor.tutor.challenges.solver import Outcome, Scenario, TryState
from robotutor.tutor.frame import Block, Note, Tone
from robotutor.tutor.inputs import Input
from robotutor.tutor.rolling import (
    DIE_FIRST,
    ROLL,
    TAP_THE_DIE,
    begins_throw,
    is_roll,
    with_dice_to_tap,
)
from robotutor.tutor.work import Work, finished

TRY_AGAIN = _("Tap “Undo” and try another way.")
_THROW_LEFT = " ?"
_MOST_BEFORE_A_REASON = 2  # sentences; a longer story would bury it, and is acted out anyway

# An answer key, a worksheet and a page each ask for the same plan, in every language.
_best_plans: WeakKeyDictionary[Challenge, tuple[Action, ...]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Do:
    """A task in which the child plays moves to reach a goal.

    ``done`` must be met before the dice run out, the game ends, ``spoiled`` comes true or
    something to ``avoid`` happens. A goal that is ``Explained`` tells what a failed try lacked.

    The child plays the side that first has to decide. When it is another side's turn, ``opponent``
    plays it; with no opponent the attempt is over.
    """

    done: Goal
    dice: Sequence[int] = ()
    via: Sequence[Goal] = ()  # each must be met on the way, in any order
    spoiled: Goal | None = None
    ends: Goal | None = None  # the last chance: such a move must meet the goal, or the try is over
    avoid: Sequence[Avoid] = ()
    opponent: Callable[[Any], Action] | None = None
    guided: bool = False  # the next step is always drawn
    dice_shown: bool = False  # for a plan that depends on rolls still to come
    wrong: Sequence[str] = ()  # scripts of the child's decisions, which must each go wrong

    def attempt(self, challenge: Challenge) -> DoAttempt:
        return DoAttempt(challenge, self)


@dataclass(frozen=True)
class _Choice:
    """What one input did. Undo takes it back whole."""

    actions: tuple[Action, ...]
    moves: tuple[Move[Any], ...]
    try_state: TryState


class DoAttempt(Attempt):
    """One try at a ``Do`` task: the child's moves so far, played through a ``Scenario``.

    A choice is played at once with all the dice that follow it. With ``taps_dice``, it is shown
    only as far as the child's next throw, and each tap on the die shows more.
    """

    def __init__(self, challenge: Challenge, task: Do) -> None:
        super().__init__(challenge)
        self.task = task
        spoilers = [*filter(None, [task.spoiled]), *(each.goal for each in task.avoid)]
        spoiled = any_of(*spoilers) if spoilers else None
        ends = any_of(challenge.game.ends_try, task.ends) if task.ends else challenge.game.ends_try
        self.scenario = Scenario(task.done, spoiled, task.dice, task.opponent, task.via, ends)
        self.first, rolled = self.scenario.after(TryState(self.start), None)
        self.opening += rolled
        self.made: list[_Choice] = []
        self._thrown = len(self.opening) - len(rolled)  # throws before this move have been made

    @property
    def try_state(self) -> TryState:
        return self.made[-1].try_state if self.made else self.first

    @property
    def moves(self) -> list[Move[Any]]:
        return [move for choice in self.made for move in choice.moves]

    @property
    def _history(self) -> list[Move[Any]]:
        return [*self.opening, *self.moves]

    def _throws(self, begin: int) -> list[int]:
        """The indexes in the history, from ``begin`` on, where the child begins a throw."""
        game, side = self.challenge.game, self.try_state.player
        return [
            index
            for index, move in enumerate(self._history[begin:], begin)
            if begins_throw(game, move.before) and game.whose_turn(move.before) == side
        ]

    @property
    def _seen(self) -> int:
        """How many moves of the history the child has been shown."""
        throws = self._throws(self._thrown) if self.taps_dice else []
        return throws[0] if throws else len(self._history)

    @property
    def has_dice(self) -> bool:
        return bool(self.task.dice)

    @property
    def waits_for_throw(self) -> bool:
        return self._seen < len(self._history)

    @property
    def solved(self) -> bool:
        return self.try_state.outcome is Outcome.DONE and not self.waits_for_throw

    def scene(self) -> Scene:
        if self.waits_for_throw:
            history, seen = self._history, self._seen
            waiting = self.field.draw(history[seen].before, history[:seen])
            return with_dice_to_tap(self.decorated(waiting))
        state = self.try_state.state
        scene = self.drawn(state, self.moves)
        if self.task.guided and (plan := finished(self._plan_from(self.try_state))):
            return self.field.point_out(scene, state, plan[0], MarkStyle.HINT)
        return scene

    def blocks(self) -> tuple[Block, ...]:
        unseen = self._history[self._seen :]
        if self.try_state.outcome is not Outcome.OPEN and not unseen:
            return ()
        controls = () if unseen else self.field.controls(self.try_state.state)
        rolled = self.try_state.dice_used - sum(isinstance(move.action, Roll) for move in unseen)
        if self.task.dice_shown and (coming := self.task.dice[rolled:]):
            faces = ", ".join(map(str, coming))
            return (Note(_("The next dice will show: {faces}", faces=faces)), *controls)
        return controls

    def prompt(self) -> Words:
        if self.waits_for_throw:
            return joined([self.field.prompt(self._history[self._seen].before), TAP_THE_DIE])
        if self.try_state.outcome is Outcome.MISSED:
            return TRY_AGAIN
        return self.field.prompt(self.try_state.state)

    def take(self, given: Input) -> Reaction:
        if given == ROLL or (self.waits_for_throw and is_roll(given)):
            return self._throw()
        if self.waits_for_throw:
            return Reaction(DIE_FIRST, Tone.HINT)
        if self.try_state.outcome is Outcome.MISSED:
            return Reaction(joined([_("That try didn't work out."), TRY_AGAIN]), Tone.HINT)
        state, seen = self.try_state.state, self._seen
        actions: Sequence[Action] = ()
        try:
            actions = self.field.read(state, given)
            if not actions:
                return Reaction()
            self.make(actions)
        except Refusal as refusal:
            books, belief = self.challenge.rulebooks, None
            if len(actions) == 1:
                belief = books.belief_behind(state, actions[0], refusal.rule)
            return Reaction.wrong(Refused(self.field, state, refusal), self.scene(), belief)
        except InputError as error:
            return Reaction(error.message, Tone.HINT)
        return self._reaction_from(seen)

    def _throw(self) -> Reaction:
        throws = self._throws(self._thrown)
        if not throws:
            return Reaction()
        self._thrown = throws[0] + 1
        return self._reaction_from(throws[0])

    def _reaction_from(self, begin: int) -> Reaction:
        """Tell and act out the history from this move on, as far as it is seen."""
        history, seen = self._history, self._seen
        moves, self._thrown = history[begin:seen], seen
        story = self.field.narrate(moves) or ""
        beats = self.decorated_beats(self.field.acted_out(moves, history[:begin]))
        if self.try_state.outcome is Outcome.MISSED and not self.waits_for_throw:
            return replace(self._missed(story, None), beats=beats, later=self._explain_miss(story))
        return Reaction(story if self.solved else joined([story, self.prompt()]), beats=beats)

    def _explain_miss(self, story: Words) -> Work[Reaction]:
        actions = [action for choice in self.made for action in choice.actions]
        slip = yield from find_slip(self.scenario, self.field, self.first, actions)
        return self._missed(story, slip)

    def _missed(self, story: Words, slip: Slip | None) -> Reaction:
        moves, taught = self.moves, self.challenge.teaches[0]
        unmet = [goal for at, goal in enumerate(self.task.via) if at not in self.try_state.passed]
        broken = next((each for each in self.task.avoid if each.goal(moves[-1])), None)
        lacking = broken or shortfall([*unmet, self.task.done], moves)
        lead = story if len(parts_of(story)) <= _MOST_BEFORE_A_REASON else ""
        reaction = Reaction.wrong(Missed(lacking, slip, taught), self.scene(), lead=lead)
        return replace(reaction.followed_by(TRY_AGAIN), missed_rule=taught)

    def make(self, actions: Sequence[Action]) -> None:
        """Play these actions as one choice, or as many of them as the try lasts for."""
        try_state, moves, taken = self.try_state, [], []
        for action in actions:
            try_state, caused = self.scenario.after(try_state, action)
            moves += caused
            taken.append(action)
            if try_state.outcome is not Outcome.OPEN:
                break
        self.made.append(_Choice(tuple(taken), tuple(moves), try_state))

    def choices(self) -> list[str]:
        """The last line ends with a mark for each throw that the child has still to make."""
        lines = ["; ".join(map(str, choice.actions)) for choice in self.made]
        if lines and self.taps_dice:
            lines[-1] += _THROW_LEFT * len(self._throws(self._thrown))
        return lines

    def repeat(self, choice: str) -> None:
        script, left = choice.replace(_THROW_LEFT, ""), choice.count(_THROW_LEFT)
        if self.try_state.outcome is Outcome.OPEN and (actions := self.field.read_script(script)):
            before = len(self._history)
            self.make(actions)
            waiting = self._throws(before)[-left:] if left else []
            self._thrown = waiting[0] if waiting else len(self._history)

    def _plan_from(
        self, try_state: TryState, at_most: int | None = None
    ) -> Work[tuple[Action, ...] | None]:
        return self.scenario.solve(try_state, self.field, at_most)

    def next_step(self) -> Work[Reaction]:
        if self.waits_for_throw:
            return Reaction(TAP_THE_DIE, Tone.HINT)
        plan = yield from self._plan_from(self.try_state)
        if plan is None:
            return Reaction(
                joined([_("I can't find a way to do it from here."), TRY_AGAIN]), Tone.HINT
            )
        state = self.try_state.state
        shown = self.field.point_out(self.scene(), state, plan[0], MarkStyle.HINT)
        return Reaction(self.field.describe(state, plan[0]), Tone.HINT, scene=shown)

    def above_par(self) -> Work[bool]:
        taken = sum(self.field.counts(action) for made in self.made for action in made.actions)
        return (yield from self._plan_from(self.first, at_most=taken - 1)) is not None

    def worth_asking(self) -> Work[bool]:
        return (yield from self._plan_from(self.first)) is not None

    def best_plan(self) -> tuple[Action, ...]:
        """A shortest solution, which sets the par. Raises InputError if none is found."""
        if self.challenge not in _best_plans:
            plan = finished(self._plan_from(self.first))
            if plan is None:
                raise InputError(_("“{name}” cannot be solved.", name=self.challenge.name))
            _best_plans[self.challenge] = plan
        return _best_plans[self.challenge]

    def solution(self) -> tuple[Input, ...]:
        return self._inputs_for(self.best_plan())

    def wrong_answers(self) -> Iterator[WrongAnswer]:
        for script in self.task.wrong:
            yield WrongAnswer(self._inputs_for(self.field.read_script(script)))

    def _inputs_for(self, plan: Sequence[Action]) -> tuple[Input, ...]:
        trial = self.task.attempt(self.challenge)
        trial.taps_dice = True
        inputs: list[Input] = []

        def give(given: Input) -> None:
            trial.take(given)
            inputs.append(given)

        for action in (*plan, None):
            while trial.waits_for_throw:
                give(ROLL)
            for given in trial.field.inputs_for(trial.try_state.state, action) if action else ():
                give(given)
        return tuple(inputs)

    def answer(self) -> tuple[Scene, Words]:
        try_state, scene, steps = self.first, self.drawn(self.first.state), []
        for action in self.best_plan():
            scene = self.field.point_out(scene, try_state.state, action, MarkStyle.RIGHT)
            steps.append(self.field.describe(try_state.state, action))
            try_state, _moves = self.scenario.after(try_state, action)
        return scene, joined(steps)
