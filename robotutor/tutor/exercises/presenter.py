"""The presenter of a coding exercise: its goal, picture, hints and stars."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from robotutor.i18n import Words, _, joined
from robotutor.picture import icons
from robotutor.tutor.celebration import Celebration
from robotutor.tutor.exercises.report import FIELD, STEP_FIELD, Playback, Report
from robotutor.tutor.frame import Button, Buttons, Frame, Note, Tone
from robotutor.tutor.inputs import Enter, Input, Press, Tick
from robotutor.tutor.lesson import Context
from robotutor.tutor.progress import MOST_STARS, Tracker

if TYPE_CHECKING:
    from robotutor.tutor.exercises.exercise import Exercise

ANSWER_HINT = 3
_FIRST_PROMPT = _("Change the code, then run it.")
_STEPPING = _("Use the arrows to go through your code, one line at a time.")


class ExercisePresenter:
    """Shows one exercise. The host runs the child's code, and sends in a ``Report`` of it."""

    _said: Words
    _pending_verdict: tuple[Words, Tone] | None  # a verdict that waits for its replay to end
    _step: Playback | None  # what is shown while the child steps through a run

    def __init__(self, exercise: Exercise, context: Context) -> None:
        self._exercise, self._id = exercise, context.lesson_id
        self._tracker = Tracker(context.store)
        self._celebration = Celebration()
        self._start()

    def frame(self) -> Frame:
        frame = self._usual_frame()
        if self._step is None:
            return frame
        blocks = (*self._step.blocks, self._tools())
        return replace(
            frame, scene=self._step.scene, message=_STEPPING, tone=Tone.PLAIN, blocks=blocks
        )

    def _usual_frame(self) -> Frame:
        playback, waiting = self._playback, self._pending_verdict is not None
        answer = (Note(self._exercise.solution, code=True),) * (self._hints == ANSWER_HINT)
        return Frame(
            self._exercise.goal,
            playback.scene,
            self._said,
            self._tone,
            blocks=(*playback.blocks, *answer, self._tools()),
            stars=self._stars if waiting else self._tracker.stars(self._id),
            solved=self._tone is Tone.GOOD,
            busy=waiting,
            warning=self._tracker.warning,
        )

    def handle(self, given: Input) -> Frame:
        return self._celebration.added_to(self._answer(given))

    def _answer(self, given: Input) -> Frame:
        if self._pending_verdict:
            (self._said, self._tone), self._pending_verdict = self._pending_verdict, None
        if not isinstance(given, Tick):
            self._step = None
        match given:
            case Enter(field, text) if field == STEP_FIELD and text:
                with suppress(ValueError, LookupError, TypeError):  # not this exercise's replay
                    self._step = self._exercise.task.show(json.loads(text))
            case Enter(field, text) if field == FIELD and (report := Report.read(text)):
                return self._show_report(report)
            case Enter(field, "") if field == FIELD and self._tone in (Tone.WRONG, Tone.GOOD):
                # The code was reset, so the verdict is about code that has gone.
                self._playback = self._exercise.task.show(None)
                self._said, self._tone = _FIRST_PROMPT, Tone.PLAIN
            case Press("hint"):
                self._hint()
            case Press("restart"):
                if self._tracker.stars(self._id):
                    self._tracker.keep_draft(self._id, None)
                self._start()
        return self.frame()

    def _start(self) -> None:
        self._playback = self._exercise.task.show(None)
        self._hints = self._stars = 0
        self._said = _FIRST_PROMPT
        self._tone = Tone.PLAIN
        self._pending_verdict = self._step = None

    def _hint(self) -> None:
        self._hints = self._hints % ANSWER_HINT + 1
        hints = (*self._exercise.hints, _("Here is one way to do it."))
        self._said, self._tone = hints[self._hints - 1], Tone.HINT
        if self._hints == ANSWER_HINT:
            self._tracker.keep_draft(self._id, "saw the answer")

    def _show_report(self, report: Report) -> Frame:
        try:
            self._playback = self._exercise.task.show(json.loads(report.replay))
        except (ValueError, LookupError, TypeError):  # a replay that is not this exercise's
            return self.frame()
        self._stars = self._tracker.stars(self._id)
        verdict = (
            (self._award_stars(report), Tone.GOOD)
            if report.passed
            else (report.message, Tone.WRONG)
        )
        if self._playback.beats:
            self._pending_verdict, verdict = verdict, (_("Watch what your code does."), Tone.PLAIN)
        self._said, self._tone = verdict
        return replace(self.frame(), beats=self._playback.beats)

    def _award_stars(self, report: Report) -> Words:
        saw_answer = self._tracker.draft(self._id) is not None
        self._tracker.award(self._id, MOST_STARS - saw_answer - report.is_long)
        said: list[Words] = [_("Well done!"), report.message]
        if report.is_long:
            said.append(_("It can be done in fewer lines. Can you see how?"))
        elif self._tracker.stars(self._id) < MOST_STARS:
            said.append(_("For three stars, start again and write it on your own."))
        return joined(said)

    def _tools(self) -> Buttons:
        labels = (_("Hint"), _("Another hint"), _("Show the answer"), _("Hint"))
        hint = Button("hint", labels[self._hints], icons.HINT)
        if self._tone is Tone.GOOD:
            return Buttons((Button("restart", _("Start again"), icons.RESTART),))
        return Buttons((hint,))
