"""Collecting what a child's code prints and draws, up to a limit."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import Any, NamedTuple

from robotutor.i18n import _
from robotutor.runner.limits import Clock

MOST_LINES = 500
MOST_LETTERS = 20_000
MOST_PICTURES = 20


class Output(NamedTuple):
    """One piece of output: printed text, or with ``svg`` a picture whose text stands in for it.

    ``live`` is something that only a host can show, such as what ``explore`` gives.
    """

    text: str
    svg: str = ""
    live: Any = None

    @property
    def is_text(self) -> bool:
        return not self.svg and self.live is None


class Screen(io.TextIOBase):
    """A stand-in for ``sys.stdout`` that collects outputs, and stops code that makes too many.

    ``watcher`` is told of each output as it comes.
    """

    def __init__(self, clock: Clock, watcher: Callable[[Output], None] | None = None) -> None:
        self.outputs: list[Output] = []
        self._clock, self._watcher = clock, watcher
        self._lines = self._letters = self._pictures = 0

    def write(self, text: str) -> int:
        lines = text[: MOST_LETTERS - self._letters].splitlines(keepends=True)
        fits = "".join(lines[: MOST_LINES - self._lines])
        if fits:
            self._lines += fits.count("\n")
            self._letters += len(fits)
            self._add(Output(fits.encode(errors="replace").decode()))
        if fits != text:
            self._overflow()
        return len(text)

    def display(self, *things: object) -> None:
        """Show things as a notebook does: a board or chart is drawn, and the rest is written."""
        for thing in things:
            draw = None if isinstance(thing, type) else getattr(thing, "_repr_svg_", None)
            if draw is None:
                self.write(f"{thing!r}\n")
            elif self._pictures < MOST_PICTURES:
                self._pictures += 1
                if getattr(thing, "is_live", False):
                    self._add(Output("", live=thing))
                else:
                    self._add(Output(repr(thing)[:MOST_LETTERS], str(draw())))
            else:
                self._overflow()

    def _add(self, output: Output) -> None:
        if self._watcher:
            self._watcher(output)
        if self.outputs and output.is_text and self.outputs[-1].is_text:
            output = Output(self.outputs.pop().text + output.text)
        self.outputs.append(output)

    def _overflow(self) -> None:
        said = _("This printed more than I can show, so I stopped it.")
        self._clock.stop("too-much-output", said)
