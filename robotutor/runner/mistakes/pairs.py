"""Guesses about the signs that come in pairs: brackets and quotes."""

from __future__ import annotations

import re
from collections.abc import Iterator

from robotutor.i18n import Message, _
from robotutor.runner.mistakes.edits import pieces_of
from robotutor.runner.mistakes.guesses import Guess
from robotutor.runner.mistakes.lines import Line

CLOSERS = {"(": ")", "[": "]", "{": "}"}
LONG_QUOTE = _("A long text needs three quotes at each end.")
LONE_QUOTE = _("A quote here has no partner: text needs one at each end.")


def open_bracket(closer: str) -> Message:
    """The message for a bracket that is never closed."""
    return _("A bracket is still open: add “{bracket}”.", bracket=closer)


def unopened_bracket(closer: str) -> Message:
    """The message for a bracket that is never opened."""
    return _("This “{bracket}” closes a bracket that was never opened.", bracket=closer)


def has_lone_quote(line: Line) -> bool:
    """Whether a text is opened on this line and not closed."""
    return "'" in line.code or bool(re.search(r'(?<!")"(?!")', line.code))


def from_quotes(line: Line) -> Iterator[Guess]:
    """Guesses that a quote is missing, or that one inside a text has ended it."""
    code = line.unmasked
    if found := re.search(r"'([^\"']*\w'\w[^\"]*)'", code):
        said = _("The apostrophe ends your text too soon: put double quotes round the text.")
        yield Guess("apostrophe", said, line, line.with_part(*found.span(), f'"{found[1]}"'), -2)
    if found := re.search(r'"([^"\']* "\w[^"\']*\w"[^"\']*)"', code):
        said = _("The quotes inside end your text too soon: put single quotes round the text.")
        yield Guess("inner-quotes", said, line, line.with_part(*found.span(), f"'{found[1]}'"), 1)
    if has_lone_quote(line):
        quote = "'" if "'" in line.code else '"'
        for place in sorted({at for start, end, _piece in pieces_of(line) for at in (start, end)}):
            mended = line.with_part(place, place, quote)
            yield Guess("open-quote", LONE_QUOTE, line, mended, is_sure=True)


def from_long_quotes(line: Line) -> Iterator[Guess]:
    """Guesses that the three quotes at one end of a long text are not three, or not alike."""
    for found in re.finditer(r"""(?:^|(?<=[(\s]))["']{2,4}(?=\)?$)""", line.text.rstrip()):
        mended = line.with_part(*found.span(), '"""')
        yield Guess("long-quote", LONG_QUOTE, line, mended, -2, is_blind=line.depth < found.start())


def from_brackets(line: Line) -> Iterator[Guess]:
    """Guesses that a bracket is missing, is one too many, or is of the wrong shape."""
    if has_lone_quote(line):
        return
    waiting: list[str] = []
    for place, sign in enumerate(line.code):
        if sign in CLOSERS:
            waiting.append(CLOSERS[sign])
        elif sign in CLOSERS.values() and not waiting:
            mended = line.with_part(place, place + 1, "")
            yield Guess("extra-bracket", unopened_bracket(sign), line, mended, 1, True)
        elif sign in CLOSERS.values() and sign != (wanted := waiting.pop()):
            said = _("The brackets do not match: close this one with “{bracket}”.", bracket=wanted)
            yield Guess("wrong-bracket", said, line, line.with_part(place, place + 1, wanted), 0.5)
    if waiting:
        end = len(line.code) - line.code.endswith(":")
        cost = 2 if line.code[:end].endswith("(") and waiting[1:] else 0.5
        closers = "".join(reversed(waiting))
        mended = line.with_part(end, end, closers)
        yield Guess("open-bracket", open_bracket(closers), line, mended, cost, True)
