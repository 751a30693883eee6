"""The review of a finished game: the three decisions that mattered most, each as a puzzle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from robotutor.dice import Roll
from robotutor.errors import InputError, Refusal
from robotutor.game import Move, Moves
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.play.coach import Evaluation
from robotutor.tutor.play.menu import BACK
from robotutor.tutor.play.session import GameSession
from robotutor.tutor.work import Work, one_piece

MOMENTS_SHOWN = 3
LEAST_REGRET = 0.01  # of the chance to win; the expert's guesses are no finer than this


class Moment(NamedTuple):
    """One decision of a person's, with the coach's evaluation of it.

    ``played`` is the number of moves that came before it.
    """

    played: int
    turn: int
    evaluation: Evaluation

    @property
    def was_missed(self) -> bool:
        """Whether a clearly better choice was missed."""
        return self.evaluation.regret >= LEAST_REGRET

    @property
    def weight(self) -> tuple[bool, float]:
        """A sort key for how much the decision mattered.

        Slips rank highest, the worst at the top; then right choices that had most at stake.
        """
        return self.was_missed, self.evaluation.regret if self.was_missed else self.evaluation.stake


def _decisions(session: GameSession) -> Iterator[tuple[int, int, Moves]]:
    """Each decision of a person's: the number of moves before it, its turn, and its moves."""
    game, moves, turn = session.game, session.moves, 0
    mover = None
    for count, move in enumerate(moves):
        side = game.whose_turn(move.before)
        if side != mover and (turn or not isinstance(move.action, Roll)):
            mover, turn = side, turn + 1
        if not game.is_midway(move.before) and session.is_choice(move.before):
            ends = (end for end in range(count, len(moves)) if not game.is_midway(moves[end].after))
            if (end := next(ends, None)) is not None:
                yield count, turn, moves[count : end + 1]


def key_moments(session: GameSession) -> Work[list[Moment]]:
    """The decisions that mattered most, in the order of play, and one from a turn at most."""
    coach = session.game.coach()
    by_turn: dict[int, Moment] = {}
    for count, turn, decision in _decisions(session):
        moment = Moment(count, turn, coach.weigh(decision))
        if turn not in by_turn or moment.weight > by_turn[turn].weight:
            by_turn[turn] = moment
        yield
    weightiest = sorted(by_turn.values(), key=lambda moment: moment.weight, reverse=True)
    return sorted(weightiest[:MOMENTS_SHOWN], key=lambda moment: moment.played)


class Review:
    """The screen that finds a game's key moments, and asks the child for the best move in each."""

    def __init__(self, session: GameSession) -> None:
        self.session = session
        self.game = session.game
        self.field = self.game.playfield()
        self.coach = self.game.coach()
        self.work: Work[list[Moment]] | None = key_moments(session)
        self.moments: list[Moment] = []
        self.chosen = 0
        self.tried: list[Move[Any]] = []  # a walk that is being made step by step

    @property
    def moment(self) -> Moment:
        return self.moments[self.chosen]

    @property
    def state(self) -> Any:
        return self.tried[-1].after if self.tried else self.session.moves[self.moment.played].before

    def frame(self) -> Frame:
        if not self.moments:
            return Frame(
                goal=_("What mattered most?"),
                scene=self.field.draw(self.session.state, self.session.past()),
                message=_("Let me look back through your game…")
                if self.work
                else _("You didn't have any choices to make in this game."),
                blocks=(Buttons((BACK,)),),
                busy=self.work is not None,
            )
        moments = tuple(
            Button(
                f"moment:{index}", _("Turn {turn}", turn=moment.turn), pressed=index == self.chosen
            )
            for index, moment in enumerate(self.moments)
        )
        who = self.game.side_name(self.state.decider)
        return Frame(
            goal=_(
                "It's turn {turn}. {who}, can you find the best move?",
                turn=self.moment.turn,
                who=who,
            ),
            scene=self.field.draw(
                self.state, [*self.session.past(self.moment.played), *self.tried]
            ),
            message=joined(["" if self.tried else self._reminder(), self.field.prompt(self.state)]),
            blocks=(
                *self.field.controls(self.state),
                Buttons(moments),
                Buttons((Button("show", _("Show me"), icons.HINT), BACK)),
            ),
        )

    def _reminder(self) -> Words:
        if not self.moment.was_missed:
            return _("You made a great move here. Can you find it again?")
        return self.coach.compared(self.moment.evaluation)

    def handle(self, given: Input) -> Frame:
        if self.work and isinstance(given, Tick) and (done := one_piece(self.work)):
            self.work, self.moments = None, done.result
        if not self.moments or isinstance(given, Tick):
            return self.frame()
        for index in range(len(self.moments)):
            if given == Press(f"moment:{index}"):
                self.chosen, self.tried = index, []
                self.field.forget()
                return self.frame()
        if given == Press("show"):
            self.tried = []
            return self._showing_best(Tone.HINT)
        try:
            return self._try(given)
        except InputError as error:
            rule = error.rule if isinstance(error, Refusal) else None
            return replace(self.frame(), message=error.message, tone=Tone.HINT, rule=rule)

    def _showing_best(self, tone: Tone, praise: Words = "") -> Frame:
        frame, best = self.frame(), self.moment.evaluation.best
        state, coach = self.state, self.coach
        said = joined([praise, coach.advised(state, best), coach.why(state, best)])
        shown = frame.scene and coach.pointed(frame.scene, state, best)
        return replace(frame, scene=shown, message=said, tone=tone)

    def _try(self, given: Input) -> Frame:
        moves = self.tried + Move.each_made(self.state, self.field.read(self.state, given))
        past = [*self.session.past(self.moment.played), *self.tried]
        beats = self.field.acted_out(moves[len(self.tried) :], past)
        if not moves or self.game.is_midway(moves[-1].after):
            self.tried = moves
            return replace(self.frame(), beats=beats)
        self.tried, evaluation = [], self.coach.weigh(moves)
        if evaluation.regret < max(LEAST_REGRET, self.moment.evaluation.regret / 4):
            praise = _("Well done! That's as good as my idea:")
            return replace(self._showing_best(Tone.GOOD, praise), beats=beats, solved=True)
        said = self.coach.compared(evaluation)
        return replace(self.frame(), message=said, tone=Tone.WRONG, beats=beats)
