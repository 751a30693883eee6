"""What is wrong with a child's code, and where."""

from __future__ import annotations

from typing import NamedTuple

from robotutor.i18n import Words, _


class Problem(NamedTuple):
    """One mistake in a child's code: its message, its line and perhaps a repair.

    ``kind`` names the mistake for programs and tests. ``details`` are Python's own words.
    """

    kind: str
    message: Words
    line: int | None = None
    mended_line: str | None = None  # what may stand in place of that line
    details: str = ""

    @property
    def sentence(self) -> Words:
        """The message, with the line's number in front if there is one."""
        if self.line is None:
            return self.message
        return _("Line {line}: {message}", line=self.line, message=self.message)

    def mend(self, source: str) -> str | None:
        """The source with the repair made, if there is one."""
        if self.line is None or self.mended_line is None:
            return None
        lines = source.split("\n")
        lines[self.line - 1] = self.mended_line
        return "\n".join(lines)
