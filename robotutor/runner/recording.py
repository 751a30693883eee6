"""Recording a run of a child's code line by line, so that it can be stepped through.

Only a run inside ``Recorder.recording`` is traced. Past MOST_STEPS the code goes on untraced.
"""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import Enum, auto
from types import FrameType
from typing import Any, NamedTuple

from robotutor.runner.program import Program
from robotutor.runner.values import is_variable, short_text

MOST_STEPS = 500
MOST_VARIABLES = 20
_TOP = "<module>"
_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp


class Moment(Enum):
    """What is happening at a step."""

    LINE = auto()  # its line is about to run
    RESTART = auto()  # the same, as the code starts afresh, such as in another yard
    RETURN = auto()  # a function gives back a value
    END = auto()  # the run is over, well or badly
    CUT = auto()  # the run went on, unrecorded


class Variable(NamedTuple):
    """A variable at one step, and whether it has changed since its own code's last step."""

    name: str
    value: str
    has_changed: bool


class Step(NamedTuple):
    """One moment of a run. Inside a ``function``, the variables are that function's own."""

    moment: Moment
    line: int
    function: str
    variables: tuple[Variable, ...]
    printed: int  # how many letters of ``Recorder.printed`` there are so far
    replay: str  # the task's replay so far, as JSON
    returned: str = ""


class Recorder:
    """The steps of one program's run.

    A task may replace ``replay``, which gives its replay as it stands, and ``unfold``, which
    gives the names and values to show for one variable.
    """

    def __init__(self, program: Program) -> None:
        self.steps: list[Step] = []
        self.replay: Callable[[], object] = lambda: program.replay
        self.unfold: Callable[[str, Any], Mapping[str, object]] = lambda name, value: {name: value}
        self._program = program
        self._names: set[str] = set()  # a page's other cells have variables too
        self._comprehension_lines: set[int] = set()
        self._globals: object = None
        self._values: dict[FrameType | None, dict[str, str]] = {}  # None is the top level
        self._last_place: tuple[FrameType, int] | None = None
        self._ending: Step | None = None
        self._is_unwinding = False  # whether an error is on its way out

    @property
    def printed(self) -> str:
        """All the text that the code has printed."""
        return "".join(output.text for output in self._program.screen.outputs if output.is_text)

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Record the program's code wherever it runs in a ``with`` block."""
        self._program.attempt(self._read_code)
        before = sys.gettrace()
        sys.settrace(self._enter)
        try:
            yield
        finally:
            sys.settrace(before)
            self._finish()

    def _read_code(self) -> None:
        for node in ast.walk(self._program.parsed()):
            if isinstance(node, ast.Name):
                self._names.add(node.id)
            elif isinstance(node, _COMPREHENSIONS):
                self._comprehension_lines.update(range(node.lineno, (node.end_lineno or 0) + 1))

    def _finish(self) -> None:
        if self.steps and self.steps[-1].moment is not Moment.CUT:
            ending = (self._ending or self.steps[-1])._replace(moment=Moment.END)
            self.steps.append(ending._replace(printed=len(self.printed), replay=self._replay()))

    def _enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        is_unnamed = code.co_name.startswith("<") and code.co_name != _TOP  # as a lambda is
        return None if is_unnamed or code.co_filename != self._program.file else self._look

    def _look(self, frame: FrameType, event: str, value: Any) -> Any:
        if len(self.steps) >= MOST_STEPS:
            self.steps[-1] = self.steps[-1]._replace(moment=Moment.CUT)
            sys.settrace(None)
            return None
        with suppress(RecursionError):  # the code is about to get its own
            self._note(frame, event, value)
        return self._look

    def _note(self, frame: FrameType, event: str, value: Any) -> None:
        if event == "line":
            self._is_unwinding, self._ending = False, None
            self._note_line(frame)
        elif event == "exception" and not self._is_unwinding:
            self._is_unwinding, self._ending = (
                not _ends_a_loop(value[0]),
                self._step(Moment.END, frame),
            )
        elif event == "return" and not self._is_unwinding:
            if frame.f_code.co_name == _TOP:
                self._ending = self._step(Moment.END, frame)
            else:
                returned = "" if value is None else short_text(value)
                self.steps.append(self._step(Moment.RETURN, frame)._replace(returned=returned))

    def _note_line(self, frame: FrameType) -> None:
        line = frame.f_lineno
        if not line or (self._last_place == (frame, line) and line in self._comprehension_lines):
            return
        self._last_place, moment = (frame, line), Moment.LINE
        if frame.f_code.co_name == _TOP and frame.f_globals is not self._globals:
            moment = Moment.RESTART if self.steps else moment
            self._globals = frame.f_globals
            self._values.clear()
        self.steps.append(self._step(moment, frame))

    def _step(self, moment: Moment, frame: FrameType) -> Step:
        is_top = frame.f_code.co_name == _TOP
        own = {
            name: value
            for name, value in (frame.f_globals if is_top else frame.f_locals).items()
            if is_variable(name, value) and (name in self._names or not is_top)
        }
        unfolded = (self.unfold(name, own[name]) for name in list(own)[:MOST_VARIABLES])
        values = {  # the child's own plain variables come first
            name: short_text(value)
            for parts in sorted(unfolded, key=len)
            for name, value in parts.items()
        }
        scope = None if is_top else frame
        before = self._values.get(scope, values if is_top else {})
        if moment is not Moment.END:  # which may yet prove not to be the end
            self._values[scope] = values
        return Step(
            moment,
            frame.f_lineno,
            "" if is_top else frame.f_code.co_name,
            tuple(Variable(name, text, before.get(name) != text) for name, text in values.items()),
            len(self.printed),
            self._replay(),
        )

    def _replay(self) -> str:
        return json.dumps(self.replay())


def _ends_a_loop(error: type[BaseException]) -> bool:
    return issubclass(error, StopIteration)
