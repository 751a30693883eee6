"""The exercise of writing a bot, and its presenter."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from robotutor.bots.views.view import View
from robotutor.course.code.tasks.duel import SEED, Duel
from robotutor.errors import InputError
from robotutor.i18n import _, joined
from robotutor.picture import icons
from robotutor.runner.program import Program
from robotutor.runner.recording import Recorder
from robotutor.tournament.bot import Bot, player_of
from robotutor.tournament.entrants import bot_file, here_is, read_entrant
from robotutor.tournament.hand_in import HAND_IN, HandIn
from robotutor.tournament.referee import SIDES, BotGame
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.presenter import ExercisePresenter
from robotutor.tutor.exercises.report import FIELD, STEP_FIELD, Report
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Link, Links, Note, TextField, Tone
from robotutor.tutor.inputs import Enter, Input, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.replay import Replay
from robotutor.tutor.progress.versions import CODE

BACK = Button("back", _("Back to the exercise"), icons.UNDO)


@dataclass(frozen=True, kw_only=True)
class BotExercise(Exercise):
    """An exercise in which the child's bot must beat a rival."""

    task: Duel
    seconds: int = 30  # a bot that never answers is stopped long before, by its meter

    def open(self, context: Context) -> BotExercisePresenter:
        return BotExercisePresenter(self, context)

    def rehearse(self, program: Program, recorder: Recorder) -> None:
        """Play only the first game, with the board as it stands at each of the bot's decisions."""
        bots = {"red": Bot(program, self.seconds), "blue": player_of(self.task.rival)}
        game = BotGame(self.task.start(SIDES[0]), bots)
        recorder.replay = lambda: {"first": 0, "moves": game.moves}
        recorder.unfold = _unfolded_view
        game.play(SEED, 0)


def _unfolded_view(name: str, value: Any) -> dict[str, object]:
    """The board shows most of a view, so only its two sides are listed."""
    if not isinstance(value, View):
        return {name: value}
    return {f"{name}.{side}": getattr(value, side) for side in ("me", "enemy")}


class BotExercisePresenter(ExercisePresenter):
    """Shows a bot exercise, with more tools: the rival's code, the game, saving and handing in."""

    def __init__(self, exercise: BotExercise, context: Context) -> None:
        super().__init__(exercise, context)
        self._duel = exercise.task
        self._record = self._duel.record(None)
        self._source = ""  # of the bot that last played all its games
        self._number = 0  # of the game in the record
        self._first_draft = self._draft
        self._is_edited = False
        self._hand_in = HandIn(context.store)
        self._unfolded = ""
        self._watching: Replay | None = None

    def frame(self) -> Frame:
        if self._watching:
            return self._watching.frame()
        frame = super().frame()
        return replace(frame, blocks=(*frame.blocks, *self._unfolded_blocks()))

    def handle(self, given: Input) -> Frame:
        self._is_edited |= self._draft != self._first_draft
        match given:
            case Enter(field, text) if field == FIELD and (report := Report.read(text)):
                self._watching, self._unfolded = None, ""
                self._remember(report)
            case Press(BACK.key):
                self._watching = None
            case Enter(field) if field == STEP_FIELD:
                self._watching, self._unfolded = None, ""
            case _ if self._watching:
                return self._watching.handle(given)
            case Press("rival" | "save" as key):
                self._unfolded = "" if self._unfolded == key else key
            case Press("watch") if self._record.actions:
                title = _("Your bot (red) against {name} (blue)", name=self._duel.rival.name)
                self._watching = Replay(
                    self._record, title, (Buttons((BACK,)), self._to_workbench())
                )
                return self._watching.handle(Press("replay:run"))
            case Press(HAND_IN.key) if self._source:
                self._unfolded = ""
                frame = super().handle(given)
                return self._hand_in.send(frame, self._record.game, self._code_on_screen())
            case Enter("name", name) if self._source:
                self._unfolded = ""
                return self._saved(super().handle(given), name)
        return super().handle(given)

    @property
    def _draft(self) -> str | None:
        return self._tracker.draft(CODE + self._id)

    def _code_on_screen(self) -> str:
        """The code as it is saved while being typed; or, where a host does not, as last run."""
        if not self._is_edited:
            return self._source
        return Program(self._exercise.starter if self._draft is None else self._draft).source

    def _saved(self, frame: Frame, name: str) -> Frame:
        """The frame with the bot's file, or with the reason why a tournament would refuse it."""
        source = self._code_on_screen()
        file = bot_file(name, self._record.game, source)
        try:
            read_entrant(file.name, source.encode(errors="replace"))
        except InputError as error:
            refusal = joined([_("This code can't play yet, so I haven't saved it."), error.message])
            return replace(frame, message=refusal, tone=Tone.WRONG)
        said = [here_is(file)]
        if source != self._source:
            said.append(_("It has changed since its last game, so run it to check that it plays."))
        return replace(frame, message=joined(said), download=file)

    def _remember(self, report: Report) -> None:
        self._record, self._source = self._duel.record(None), ""
        with suppress(ValueError, LookupError, TypeError):  # no replay, or not this exercise's
            replay = json.loads(report.replay)
            self._record, self._source = self._duel.record(replay), str(replay["source"])
            self._number = int(replay["number"])

    def _to_workbench(self) -> Links:
        shared = f"{self._id} {self._number + 1}"
        return Links((Link("workbench/my-bots", _("Open it on the workbench"), shared=shared),))

    def _tools(self) -> Buttons:
        label = _("{name}'s code", name=self._duel.rival.name)
        code = Button("rival", label, icons.QUESTION, pressed=self._unfolded == "rival")
        buttons = [code] if self._duel.rival.source else []  # the expert has none to show
        if self._record.actions:
            buttons.append(Button("watch", _("The whole game"), icons.PLAY))
        if self._source:
            saving = self._unfolded == "save"
            buttons.append(Button("save", _("Save the bot"), icons.SAVE, pressed=saving))
            buttons += self._hand_in.buttons
        return Buttons((*super()._tools().buttons, *buttons))

    def _unfolded_blocks(self) -> Iterator[Block]:
        if self._unfolded == "rival":
            yield Note(self._duel.rival.source, code=True)
        elif self._unfolded == "save" and self._source:
            yield TextField("name", _("Your bot's name"), _("Save for the tournament"))
