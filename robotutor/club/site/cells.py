"""Tell a chapter's lesson cells from the code that is there to be read."""

from __future__ import annotations

import re

LESSON_IMPORT = "from robotutor import lesson"
_LESSON_CALL = re.compile(r'lesson\("([^"]+)"\)')


def lesson_called_by(source: str) -> str | None:
    """The lesson's id, if the cell does nothing but show a lesson."""
    call = _LESSON_CALL.fullmatch(source.strip())
    return call[1] if call else None
