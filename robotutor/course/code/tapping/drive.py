"""The exercise of driving the robot by hand, in which each step writes its line of Python."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from robotutor.course.code.tapping.exercise import Choices, Outcome, TappedExercise
from robotutor.course.code.tapping.running import listing, tappable, tried
from robotutor.course.code.tasks.mission import Mission, Yard
from robotutor.course.code.tasks.robot import WAYS, Robot
from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.picture import icons
from robotutor.tutor.double_taps import RepeatingButton
from robotutor.tutor.exercises.ideas import Kind
from robotutor.tutor.exercises.report import Playback
from robotutor.tutor.frame import Buttons, Tone
from robotutor.tutor.inputs import Input, Press, Tap

MOST_STEPS = 40
_DEGREES = {"left": 180, "up": 270, "down": 90, "right": 0}


@dataclass(frozen=True, kw_only=True)
class Drive(TappedExercise):
    """Drive to the yard's flag. The choices are ways, and a bump is no mistake."""

    yard: Yard
    because: Words
    kind = Kind.DRIVE

    @cached_property
    def _mission(self) -> Mission:
        return Mission([self.yard], self.because)

    def _robot_after(self, ways: Choices) -> Robot:
        robot = Robot(self.yard.start, self.yard.dice, lambda _action: None)
        for way in ways:
            getattr(robot, way)()
        return robot

    def chosen(self, choices: Choices, given: Input) -> Choices | None:
        match given:
            case Press(way) if way in WAYS:
                pass
            case Tap(cell) if cell:
                robot = self._robot_after(choices)
                way = next((way for way in WAYS if robot._next_cell(way) == cell), "")
                if not way:
                    raise InputError(_("One step at a time! Tap a cell next to the robot."))
            case _:
                return None
        if len(choices) >= MOST_STEPS:
            raise InputError(_("What a long walk! Tap “Start again” and head for the flag."))
        self._robot_after((*choices, way))  # it raises if the robot cannot go there
        return *choices, way

    def outcome(self, choices: Choices) -> Outcome:
        lines = [f"robot.{way}()" for way in choices]
        shown = self._mission.show(tried(self._mission, "\n".join(lines))[1])
        has_arrived = self._robot_after(choices).cell == self.yard.flag
        arrows = tuple(
            RepeatingButton(way, way, icons.arrow(degrees), enabled=not has_arrived)
            for way, degrees in _DEGREES.items()
        )
        blocks = listing(lines, len(self.right_choices())), Buttons(arrows)
        playback = Playback(tappable(shown.scene, self.yard), shown.beats[-1:], blocks)
        if has_arrived:
            return Outcome(playback, self.because, Tone.GOOD)
        if lines:
            return Outcome(playback, _("In Python, that step is {line}", line=lines[-1]))
        return Outcome(playback, _("Tap an arrow, or a cell next to the robot."))

    def input_for(self, choice: str) -> Input:
        return Press(choice)

    def right_choices(self) -> Choices:
        return tuple(line.removeprefix("robot.").removesuffix("()") for line in self.code.split())

    def wrong_choices(self) -> list[Choices]:
        return []
