"""``step_through``: some rolls and actions, played event by event."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from numbers import Number
from typing import Any

from robotutor.arguments import plain, wrong
from robotutor.dice import Roll, checked_face
from robotutor.errors import InputError, Refusal
from robotutor.game import A_POSITION, ROLLS_AND_ACTIONS, Action, Move
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.picture.scene import Beat, MarkStyle
from robotutor.tutor.event_teller import Moment
from robotutor.tutor.frame import Button, Buttons, Frame, Slider, Tone
from robotutor.tutor.game import Game, game_or_none
from robotutor.tutor.inputs import Input, Press, Slide, Tick
from robotutor.tutor.script import read_script

MOST_ACTIONS = 2000
_GLIDE_MILLISECONDS = 300
_READING_MILLISECONDS = 1400
_START = _("This is how things stand at the start.")


class Steps:
    """The steps of a turn: its first position, each event, and any refusal that ends it.

    ``str()`` lists them with their rules, and then gives the last position.
    """

    def __init__(self, state: Any, written: Sequence[object]) -> None:
        game = _game_of(state)
        if len(written) > MOST_ACTIONS:
            raise InputError(_("Step through {most} actions at most.", most=MOST_ACTIONS))
        self._teller = game.event_teller()
        self._first = self._last = state
        self._moves: list[Move[Any]] = []
        self._moments: list[tuple[int, Moment[Any]]] = []  # each with the number of moves before
        self._refused: tuple[Action, Refusal] | None = None
        for action in [action for each in written for action in _actions(game, each)]:
            try:
                move = Move.made(self._last, action)
            except Refusal as refusal:
                self._refused = action, refusal
                break
            self._moments += [(len(self._moves), each) for each in self._teller.moments(move)]
            self._moves.append(move)
            self._last = move.after

    @property
    def last(self) -> int:
        """The number of the last step. The first position is step 0."""
        return len(self._moments) + bool(self._refused)

    def frame(self, step: int) -> Frame:
        """The board, sentence and rule of a step."""
        goal, field = _("Watch the turn, step by step."), self._teller.field
        if step == 0:
            return Frame(goal, field.draw(self._first), _START)
        if self._refused and step == self.last:
            action, refusal = self._refused
            scene = field.draw(self._last, self._moves)
            scene = field.point_out(scene, self._last, action, MarkStyle.WRONG)
            scene = field.show_refusal(scene, self._last, refusal)
            return Frame(goal, scene, refusal.message, Tone.WRONG, refusal.rule)
        before, moment = self._moments[step - 1]
        scene = self._teller.draw(moment, self._moves[:before])
        return Frame(goal, scene, moment.sentence, rule=moment.rule)

    def __str__(self) -> str:
        told = [(moment.sentence, moment.rule) for _before, moment in self._moments]
        if self._refused:
            told.append((self._refused[1].message, self._refused[1].rule))
        lines = (
            f"{number}. {sentence}" + (f" ({rule})" if rule else "")
            for number, (sentence, rule) in enumerate(told, 1)
        )
        return "\n".join([*lines, "", str(self._last)]).strip()


def _game_of(state: Any) -> Game:
    if (game := game_or_none(state)) and hasattr(state, "apply"):
        return game
    raise wrong("state", state, A_POSITION)


def _actions(game: Game, written: Any) -> Iterator[Action]:
    if isinstance(written, str):
        yield from read_script(written, game.parse_action)
    elif isinstance(plain(written), Number):
        yield Roll(checked_face(written, "actions"))
    elif _is_action(game, written):
        yield written  # and not the parsed one, whose lengths may be rounded
    else:
        raise wrong("actions", written, ROLLS_AND_ACTIONS)


def _is_action(game: Game, given: object) -> bool:
    try:
        return type(game.parse_action(str(given))) is type(given)
    except InputError:
        return False


class StepPresenter:
    """Shows one step at a time, with buttons and a slider to go between them."""

    def __init__(self, steps: Steps) -> None:
        self._steps = steps
        self._step = 0
        self._is_playing = False

    def frame(self) -> Frame:
        step, last = self._step, self._steps.last
        play = (_("Pause"), icons.PAUSE) if self._is_playing else (_("Play it through"), icons.PLAY)
        row = (
            Button("first", _("To the start"), icons.FIRST, True, step > 0),
            Button("back", _("A step back"), icons.LEFT, True, step > 0),
            Button("next", _("Next step"), icons.RIGHT, True, step < last, primary=True),
            Button("play", *play, True, last > 0),
        )
        place = _("{number} of {total}", number=step, total=last)
        return replace(
            self._steps.frame(step),
            blocks=(Slider("step", _("Step"), step, 0, last, shown=place), Buttons(row)),
            pause=_READING_MILLISECONDS if self._is_playing else 0,
        )

    def handle(self, given: Input) -> Frame:
        before, last = self._step, self._steps.last
        match given:
            case Press("play"):
                self._is_playing = not self._is_playing
                if self._is_playing:
                    self._step = 0 if before == last else before + 1
            case Tick() if self._is_playing:
                self._step += 1
            case Press("first" | "back" | "next" as key):
                self._step = {"first": 0, "back": before - 1, "next": before + 1}[key]
                self._is_playing = False
            case Slide("step", value):
                self._step, self._is_playing = value, False
        self._step = min(max(self._step, 0), last)
        self._is_playing &= self._step < last
        frame = self.frame()
        if frame.scene and self._step == before + 1 and not isinstance(given, Slide):
            return replace(frame, beats=(Beat(frame.scene, _GLIDE_MILLISECONDS),))
        return frame
