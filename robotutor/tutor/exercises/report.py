"""The values that pass from the judging of an exercise to its presenter."""

from __future__ import annotations

import json
from typing import NamedTuple, Protocol, runtime_checkable

from robotutor.files import json_or_none
from robotutor.i18n import Words, _
from robotutor.picture.scene import Beat, Scene
from robotutor.runner.program import Program
from robotutor.runner.recording import Recorder
from robotutor.tutor.frame import Block
from robotutor.tutor.inputs import Enter

FIELD = "report"
STEP_FIELD = "step"  # takes the replay of a run up to some step, or "" once the stepping is over


@runtime_checkable
class Rehearsed(Protocol):
    """An exercise whose judging is too long to step through, and that has a shorter run for it."""

    def rehearse(self, program: Program, recorder: Recorder) -> None:
        """Run the child's code while it is being recorded, and let its errors through."""


class ShowsPrinting:
    """A task whose own picture shows what the code prints, so the cell need not show it again."""


class Verdict(NamedTuple):
    """Whether the child's code passed, and what to say about it."""

    passed: bool
    message: Words


class Playback(NamedTuple):
    """What to show of a run of the child's code.

    The beats are played, and end on the scene. The verdict is told after them.
    """

    scene: Scene | None = None
    beats: tuple[Beat, ...] = ()
    blocks: tuple[Block, ...] = ()


class Report(NamedTuple):
    """The result of judging the child's code, in plain values: it may come from another worker.

    ``is_long`` says that the code has more statements than par. ``replay`` is JSON.
    """

    passed: bool
    message: str
    is_long: bool = False
    replay: str = "null"

    @classmethod
    def of_failure(cls, line: int | None = None, replay: str = "null") -> Report:
        """The report for code that did not finish, naming its line if that is known."""
        said = _("The code did not finish. Read the message to see why.")
        if line:
            said = _("The code stopped at line {line}. Read the message to see why.", line=line)
        return cls(False, str(said), replay=replay)

    def as_input(self) -> Enter:
        """The input that carries this report to a presenter."""
        return Enter(FIELD, json.dumps(self))

    @classmethod
    def read(cls, text: str) -> Report | None:
        """The report in the text of such an input, or None if the text is not one."""
        match json_or_none(text):
            case [bool(passed), str(message), bool(is_long), str(replay)]:
                return cls(passed, message, is_long, replay)
        return None
