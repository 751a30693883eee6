"""The line of a child's code that is being obeyed: how a task finds it, and how it is drawn."""

from __future__ import annotations

import traceback

from robotutor.picture.palette import INK, LEMON
from robotutor.picture.scene import Group
from robotutor.picture.shapes import box, fitted, inked
from robotutor.runner.program import Program

STRIP = 68  # the height of the strip under a picture
SHORTEST_BEAT = 330  # milliseconds that a child needs to follow one action


def line_being_run(program: Program) -> tuple[int, str]:
    """The number and the code of the program's line from which this call has come."""
    calls = traceback.walk_stack(None)
    line = next((at for frame, at in calls if frame.f_code.co_filename == program.file), 1)
    return line, program.source.split("\n")[line - 1].strip()[:60]


def line_strip(line: int, code: str, width: float, top: float) -> Group:
    """A strip with a line's code on it."""
    strip = inked(box(2, 10, width - 4, STRIP - 14, 14), LEMON, 3)
    writing = fitted(code, width / 2, STRIP / 2 + 3, 30, width - 24, INK)
    # The book's editor finds this key, and lights the same line.
    return Group((strip, writing), 0, top, key=f"line:{line}")
