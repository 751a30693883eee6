"""Explaining a line that starts in the wrong place."""

from __future__ import annotations

import re
from collections.abc import Mapping

from robotutor.i18n import _
from robotutor.runner.mistakes.guesses import Guess, likeliest
from robotutor.runner.mistakes.lines import Line, lines_of
from robotutor.runner.mistakes.problem import Problem

INDENT = 4


def explain_indentation(
    error: SyntaxError, line: Line, source: str, given: Mapping[str, object]
) -> Problem:
    """The Problem for an IndentationError on this line."""
    above = [each for each in lines_of(source)[: line.number - 1] if each.code]
    last = above[-1] if above else Line(0, "", "")
    depths = {0, *(each.depth for each in above)}
    if "expected an indented" in error.msg:
        header = re.search(r"line (\d+)", error.msg)
        is_next_part = re.match(r" *(else|elif)\b", line.code)
        if not line.code or not header or int(header[1]) == line.number or is_next_part:
            said = _("After a colon, write what to do on the next line, four spaces in.")
            return Problem("empty-block", said, int(header[1]) if header else line.number)
        kind, depths = "missing-indent", {last.depth + INDENT}
        said = _("After a colon, the next line starts four spaces further in.")
    elif "unexpected indent" in error.msg:
        kind, depths = "extra-indent", {last.depth}
        said = _("This line starts with too many spaces.")
    else:
        kind, said = (
            "uneven-indent",
            _("This line must start exactly under one of the lines above it."),
        )
    guesses = [
        Guess(kind, said, line, line.at_depth(depth), abs(depth - line.depth), is_sure=True)
        for depth in sorted(depths)
    ]
    if last.depth % INDENT and not line.depth % INDENT:  # the line above is the odd one
        odd = _("Count the spaces at the start of this line: they go in fours.")
        depth = round(last.depth / INDENT) * INDENT
        guesses.append(Guess("uneven-indent", odd, last, last.at_depth(depth), is_blind=True))
    return likeliest(guesses, source, given) or Problem(kind, said, line.number)
