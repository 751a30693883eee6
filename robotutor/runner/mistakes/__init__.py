"""Explaining a beginner's mistake in one sentence, on its line, with a repair if one is plain.

Start at ``explain``; ``guesses`` decides which repair is offered, and ``notes`` is for code that
runs. It may use ``runner.limits``, ``runner.names``, ``i18n``, ``errors`` and ``files``.
"""

from __future__ import annotations

import traceback
from collections.abc import Mapping

from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.runtime import explain_runtime_error
from robotutor.runner.mistakes.syntax import explain_syntax_error

__all__ = ["Problem", "explain"]

MOST_FRAMES = 8
MOST_DETAILS = 4000


def explain(
    error: BaseException, source: str, file: str, given: Mapping[str, object] | None = None
) -> Problem:
    """The Problem that explains an error in a child's code.

    ``file`` is the name under which ``source`` was compiled. ``given`` are the names that it was
    to run with, by which a repair is judged if the code could not even start.
    """
    if isinstance(error, SyntaxError) and error.filename == file:
        problem = explain_syntax_error(error, source, given or {})
    else:
        problem = explain_runtime_error(error, source, file)
    told = traceback.TracebackException.from_exception(error)
    own_frames = [frame for frame in told.stack if frame.filename == file]
    told.stack = traceback.StackSummary.from_list(own_frames[-MOST_FRAMES:])
    return problem._replace(details="".join(told.format(chain=False))[-MOST_DETAILS:])
