"""The exercise of writing a bot, and its presenter."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from robotutor.course.code.tasks.duel import Duel
from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tournament.entrants import bot_file
from robotutor.tutor.exercises.exercise import Exercise
from robotutor.tutor.exercises.presenter import ExercisePresenter
from robotutor.tutor.exercises.report import FIELD, Report
from robotutor.tutor.frame import Block, Button, Buttons, Frame, Note, TextField
from robotutor.tutor.inputs import Enter, Input, Press
from robotutor.tutor.lesson import Context
from robotutor.tutor.play.replay import Replay

BACK = Button("back", _("Back to the exercise"), icons.UNDO)


@dataclass(frozen=True, kw_only=True)
class BotExercise(Exercise):
    """An exercise in which the child's bot must beat a rival."""

    task: Duel
    seconds: int = 30  # a bot that never answers is stopped long before, by its meter

    def open(self, context: Context) -> BotExercisePresenter:
        return BotExercisePresenter(self, context)


class BotExercisePresenter(ExercisePresenter):
    """Shows a bot exercise, with three more tools: the rival's code, the whole game, and saving."""

    def __init__(self, exercise: BotExercise, context: Context) -> None:
        super().__init__(exercise, context)
        self._duel = exercise.task
        self._record = self._duel.record(None)
        self._source = ""  # of the bot that last played all its games
        self._unfolded = ""
        self._watching: Replay | None = None

    def frame(self) -> Frame:
        if self._watching:
            return self._watching.frame()
        frame = super().frame()
        return replace(frame, blocks=(*frame.blocks, *self._unfolded_blocks()))

    def handle(self, given: Input) -> Frame:
        match given:
            case Enter(field, text) if field == FIELD and (report := Report.read(text)):
                self._watching, self._unfolded = None, ""
                self._remember(report)
            case Press(BACK.key):
                self._watching = None
            case _ if self._watching:
                return self._watching.handle(given)
            case Press("rival" | "save" as key):
                self._unfolded = "" if self._unfolded == key else key
            case Press("watch") if self._record.actions:
                title = _("Your bot (red) against {name} (blue)", name=self._duel.rival.name)
                self._watching = Replay(self._record, title, (Buttons((BACK,)),))
                return self._watching.handle(Press("replay:run"))
            case Enter("name", name) if self._source:
                file = bot_file(name, self._record.game, self._source)
                self._unfolded = ""
                said = _(
                    "Your bot is saved as {name}. Give that file to your teacher.", name=file.name
                )
                return replace(super().handle(given), message=said, download=file)
        return super().handle(given)

    def _remember(self, report: Report) -> None:
        self._record, self._source = self._duel.record(None), ""
        with suppress(ValueError, LookupError, TypeError):  # no replay, or not this exercise's
            replay = json.loads(report.replay)
            self._record, self._source = self._duel.record(replay), str(replay["source"])

    def _tools(self) -> Buttons:
        label = _("{name}'s code", name=self._duel.rival.name)
        buttons = [Button("rival", label, icons.QUESTION, pressed=self._unfolded == "rival")]
        if self._record.actions:
            buttons.append(Button("watch", _("The whole game"), icons.PLAY))
        if self._source:
            saving = self._unfolded == "save"
            buttons.append(Button("save", _("Save the bot"), icons.SAVE, pressed=saving))
        return Buttons((*super()._tools().buttons, *buttons))

    def _unfolded_blocks(self) -> Iterator[Block]:
        if self._unfolded == "rival":
            yield Note(self._duel.rival.source, code=True)
        elif self._unfolded == "save" and self._source:
            yield TextField("name", _("Your bot's name"), _("Save for the tournament"))
