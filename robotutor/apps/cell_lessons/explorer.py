"""``explore``: controls for a function's arguments, and its result drawn again as they change."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import redirect_stdout
from functools import cached_property
from itertools import groupby
from typing import Any

from robotutor.apps.cell_lessons.controls import Switch, controls_for
from robotutor.apps.cell_lessons.results import Result, result_of
from robotutor.errors import Refusal
from robotutor.i18n import Words, _
from robotutor.picture.scene import Scene
from robotutor.rule import RuleId
from robotutor.runner import limits
from robotutor.runner.screen import Screen
from robotutor.runner.watching import explain_call, watched
from robotutor.tutor.frame import Block, Buttons, Figure, Frame, Note, Tone
from robotutor.tutor.inputs import Input

Settings = tuple[Any, ...]
Failure = tuple[Words, RuleId | None]
_LONGEST_MESSAGE = 200


class Exploration:
    """A function and its controls. ``str()`` gives the first settings and their result."""

    def __init__(self, function: Callable[..., object], asked: Mapping[str, object]) -> None:
        self._function = function
        self.controls, self._fixed = controls_for(function, asked)
        self.first: Settings = tuple(control.first for control in self.controls)

    @cached_property
    def first_outcome(self) -> Result | Failure:
        return self.outcome(self.first)

    def outcome(self, settings: Settings) -> Result | Failure:
        """Call the function within the limits. Whatever goes wrong is told, and never raised."""
        values = {each.name: each.value(setting) for each, setting in self.paired(settings)}
        clock = limits.Clock(limits.SECONDS)
        screen: Any = Screen(clock)
        try:
            with redirect_stdout(screen), watched(clock):
                returned = self._function(**self._fixed, **values)
                return result_of(returned, "".join(output.text for output in screen.outputs))
        except BaseException as error:
            problem = explain_call(self._function, error)
            return problem.sentence, error.rule if isinstance(error, Refusal) else None

    def paired(self, settings: Settings) -> list[tuple[Any, Any]]:
        return list(zip(self.controls, settings, strict=True))

    def __str__(self) -> str:
        values = (f"{each.name}={each.label(first)}" for each, first in self.paired(self.first))
        outcome = self.first_outcome
        return f"{', '.join(values)}\n{outcome if isinstance(outcome, Result) else outcome[0]}"


class ExplorePresenter:
    """Keeps the controls' settings, and calls the function when one changes."""

    def __init__(self, exploration: Exploration) -> None:
        self._exploration = exploration
        self._settings = exploration.first
        self._outcome = exploration.first_outcome
        self._size: tuple[float, float] | None = None

    def frame(self) -> Frame:
        goal = _("Change something, and see what happens.")
        outcome, controls = self._outcome, self._control_blocks()
        if not isinstance(outcome, Result):
            # The last picture would be false here, and with none the controls would move.
            blank = Scene(*self._size, _("No picture")) if self._size else None
            return Frame(goal, blank, outcome[0], Tone.WRONG, outcome[1], controls)
        scene = outcome.scenes[0] if outcome.scenes else None
        self._size = (scene.width, scene.height) if scene else None
        short = [text for text in outcome.texts if _is_short(text)][:1]
        notes = [Note(text, code=not _is_short(text)) for text in outcome.texts]
        if short:
            notes.remove(Note(short[0]))
        figures = map(Figure, outcome.scenes[1:])
        blocks: tuple[Block, ...] = (*controls, *figures, *outcome.tables, *notes)
        return Frame(goal, scene, "".join(short), blocks=blocks)

    def handle(self, given: Input) -> Frame:
        pairs = self._exploration.paired(self._settings)
        settings = tuple(control.changed(setting, given) for control, setting in pairs)
        if settings != self._settings:
            self._settings, self._outcome = settings, self._exploration.outcome(settings)
        return self.frame()

    def _control_blocks(self) -> tuple[Block, ...]:
        """A block for each control. Switches that follow one another share a row."""
        blocks: list[Block] = []
        pairs = self._exploration.paired(self._settings)
        for are_switches, run in groupby(pairs, lambda pair: isinstance(pair[0], Switch)):
            own = [control.block(setting) for control, setting in run]
            blocks += [Buttons(tuple(each.buttons[0] for each in own))] if are_switches else own
        return tuple(blocks)


def _is_short(text: str) -> bool:
    return "\n" not in text and len(text) <= _LONGEST_MESSAGE
