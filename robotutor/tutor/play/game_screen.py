"""The screen on which a game is played."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from robotutor.bots.match import Bot
from robotutor.dice import Roll
from robotutor.errors import InputError
from robotutor.game import DICE
from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.picture.scene import ShowAhead
from robotutor.records import Record
from robotutor.tutor.celebration import Celebration
from robotutor.tutor.die_buttons import die_buttons, face_pressed
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Drag, Input, Press, Tick
from robotutor.tutor.play.session import GameSession
from robotutor.tutor.play.story import Story
from robotutor.tutor.rolling import (
    DIE,
    DIE_FIRST,
    TAP_THE_DIE,
    DiceSetting,
    is_roll,
    with_dice_to_tap,
)

QUESTIONS = {
    "coach:options": _("What can I do?"),
    "coach:best": _("What would you do?"),
    "coach:why": _("Why?"),
}


class GameScreen:
    """The presenter of a game in progress: the board, its controls, the coach and the log."""

    def __init__(
        self,
        record: Record,
        dice: DiceSetting,
        bots: Mapping[str, Bot] | None = None,
        show_ahead: ShowAhead | None = None,
    ) -> None:
        self.session = session = GameSession(record, dice, bots)
        self.game, self.dice = session.game, dice
        self.field = self.game.playfield()
        self.coach = self.game.coach()
        self.story = Story(self.game)
        self.coaching = False
        self._show_ahead = show_ahead
        self._celebration = Celebration(session.is_over)
        self.told = len(session.moves)  # the news is of the moves after these

    def frame(self) -> Frame:
        session, state = self.session, self.session.state
        news = self.story.news(session.moves[self.told :])
        over = state.decider is None
        scene = self.field.draw(state, session.past())
        return Frame(
            goal=joined([self._goal(), self.game.score(state)]),
            scene=with_dice_to_tap(scene) if session.is_throw(state) else scene,
            message=joined([news, "" if session.goes_on or (over and news) else self._prompt()]),
            tone=Tone.GOOD if state.winner and session.is_person(state.winner) else Tone.PLAIN,
            blocks=(*self._controls(), self._tools(), self.story.log(session.moves)),
            busy=session.goes_on,
            solved=over,
        )

    def handle(self, given: Input) -> Frame:
        return self._celebration.added_to(self._answer(given))

    def _answer(self, given: Input) -> Frame:
        session, before = self.session, len(self.session.moves)
        side = self.game.whose_turn(session.state)
        is_switched = self.dice.switched_by(given)
        match given:
            case _ if is_switched:
                self.told = before
            case Drag(dropped=False):
                return self.frame()
            case Press("undo"):
                session.undo()
                self.field.forget()
                self.told = len(session.moves)
                return self.frame()
            case Press("coach"):
                self.coaching = not self.coaching
                return self.frame()
            case Press(question) if question in QUESTIONS and session.is_choice(session.state):
                return self._ask_coach(question)
            case _ if not isinstance(given, Tick) and session.waits(session.state):
                try:
                    self._take(given)
                except InputError as error:
                    return self._error_frame(error)
        session.play_on(side)
        beats = self.field.acted_out(session.moves[before:], session.past(before), self._show_ahead)
        return replace(self.frame(), beats=beats)

    def _take(self, given: Input) -> None:
        session, before = self.session, len(self.session.moves)
        if session.state.decider != DICE:
            actions = self.field.read(session.state, given)
            session.play(action for action in actions if not isinstance(action, Roll))
        elif session.is_throw(session.state):
            if not is_roll(given):
                raise InputError(DIE_FIRST)
            session.throw()
        elif face := face_pressed(given):
            session.play([Roll(face)])
        else:
            raise InputError(joined([self._prompt(), _("Roll your die, and tap what it shows.")]))
        self.told = before

    def _error_frame(self, error: InputError) -> Frame:
        state = self.session.state
        return self.frame().explaining(
            error, lambda scene, refusal: self.field.show_refusal(scene, state, refusal)
        )

    def _ask_coach(self, question: str) -> Frame:
        frame, state = replace(self.frame(), tone=Tone.HINT), self.session.state
        if question == "coach:options" or frame.scene is None:
            return replace(frame, message=self.coach.options(state))
        advice = self.coach.best(state)
        reason = self.coach.why(state, advice) if question == "coach:why" else ""
        return replace(
            frame,
            scene=self.coach.pointed(frame.scene, state, advice),
            message=joined([self.coach.advised(state, advice), reason]),
        )

    def _prompt(self) -> Words:
        state = self.session.state
        return joined(
            [self.field.prompt(state), TAP_THE_DIE if self.session.is_throw(state) else ""]
        )

    def _goal(self) -> Words:
        state = self.session.state
        if state.winner:
            return _("The winner: {who}!", who=self.game.side_name(state.winner))
        if state.decider is None:
            return _("It is a draw.")
        side = self.game.whose_turn(state)
        who = self.game.side_name(side)
        if self.session.is_person(side):
            return _("{who}: your turn.", who=who)
        return _("{who}: the bot's turn.", who=who)

    def _controls(self) -> tuple[Block, ...]:
        state = self.session.state
        if state.decider is None:
            return (self._after_the_game(),)
        if not self.session.waits(state):
            return ()
        if self.session.is_throw(state):
            return (Buttons((DIE, self.dice.button)),)
        if state.decider == DICE:
            return (die_buttons(_("What does your die show?")),)
        questions = Buttons(tuple(Button(key, label) for key, label in QUESTIONS.items()))
        return (*self.field.controls(state), *[questions] * self.coaching)

    def _after_the_game(self) -> Buttons:
        again = Button("again", _("Play again"), icons.PLAY, primary=True)
        return Buttons((again, Button("review", _("What mattered most?"), icons.HINT)))

    def _tools(self) -> Buttons:
        over = self.session.state.decider is None
        return Buttons(
            (
                Button(
                    "undo", _("Undo"), icons.UNDO, enabled=self.session.last_input() is not None
                ),
                Button(
                    "coach",
                    _("Coach"),
                    icons.HINT,
                    enabled=not over,
                    pressed=self.coaching and not over,
                ),
                Button("menu", _("Menu")),
            )
        )
