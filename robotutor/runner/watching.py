"""A time limit on code that ``Program`` did not compile, such as a function from a notebook.

Like the other limits it catches accidents, and cannot end one long call into C.
"""

from __future__ import annotations

import inspect
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from robotutor.runner.limits import Clock, Stopped
from robotutor.runner.mistakes import Problem, explain

# Stopping in the middle of one of these could leave an import or a cache half made.
_LIBRARIES = frozenset({*sys.stdlib_module_names, "robotutor", "numpy", "_frozen_importlib"})


@contextmanager
def watched(clock: Clock) -> Iterator[None]:
    """Have each line of the user's own code in a ``with`` block look at the clock."""
    watch, before = _Watch(clock), sys.gettrace()
    sys.settrace(watch.enter)
    try:
        yield
    finally:
        watch.is_over = True
        sys.settrace(before)


def explain_call(function: Callable[..., object], error: BaseException) -> Problem:
    """The Problem for an error that a user's function raised, with its line if that is known."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    # A line of robotutor's own would mean nothing to the reader.
    is_ours = str(getattr(function, "__module__", "")).startswith("robotutor.")
    file = code.co_filename if code and not is_ours else ""
    return explain(error, "".join(linecache.getlines(file)), file)


class _Watch:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.is_over = False

    def enter(self, frame: FrameType, _event: str, _value: object) -> Any:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        return None if package in _LIBRARIES else self.look

    def look(self, frame: FrameType, _event: str, _value: object) -> Any:
        try:
            self.clock.tick()
        except Stopped as stopped:
            stopped.__dict__["rewinder"] = _Rewinder(self, frame)
            raise
        return self.look


class _Rewinder:
    """Starts the watch again if a bare ``except:`` swallows the error that carries this.

    Python switches tracing off as soon as a trace function raises.
    """

    def __init__(self, watch: _Watch, frame: FrameType) -> None:
        self._watch, self._frame = watch, frame

    def __del__(self) -> None:
        if not self._watch.is_over:
            sys.settrace(self._watch.enter)
            self._frame.f_trace = self._watch.look
