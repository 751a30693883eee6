"""Explaining syntax errors: code that Python cannot read.

Python's own wording changes between versions, so most mistakes are recognised by their repair.
"""

from __future__ import annotations

import builtins
import keyword
import re
from collections.abc import Iterator, Mapping

from robotutor.files import shown
from robotutor.i18n import _
from robotutor.runner.mistakes import pairs
from robotutor.runner.mistakes.edits import from_slips, pieces_of
from robotutor.runner.mistakes.guesses import Guess, likeliest
from robotutor.runner.mistakes.habits import from_habits
from robotutor.runner.mistakes.indentation import explain_indentation
from robotutor.runner.mistakes.lines import LONGEST_LINE, NAME, Line, lines_of, tree_of_line
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.scope import is_trusted
from robotutor.runner.mistakes.spelling import spellings

_IN_A_LOOP = _("You can write {word} only inside a loop.")
_NEVER_NAMES = ("def", "for", "in", "return")  # a line with one of these has some other mistake

# Mistakes of place, which no change to the line mends, by a phrase that has stayed the same.
_MISPLACED = {
    "'return' outside": ("stray-return", _("You can write return only inside a function.")),
    "'break' outside": ("stray-break", _IN_A_LOOP.with_values(word="break")),
    "'continue' not": ("stray-break", _IN_A_LOOP.with_values(word="continue")),
    "duplicate argument": ("same-name", _("Each name in these brackets must be different.")),
    "argument repeated": ("same-name", _("Each name in these brackets must be different.")),
    "global declaration": ("late-global", _("Write global at the very top of its function.")),
}
_SHAPES = {
    "for": ("loop-shape", _("A loop starts like this: for step in range(3):")),
    "def": ("def-shape", _("A function starts like this: def walk(steps):")),
    "import": ("import-shape", _("Write import random, or from random import randint.")),
    "from": ("import-shape", _("Write import random, or from random import randint.")),
}


def explain_syntax_error(error: SyntaxError, source: str, given: Mapping[str, object]) -> Problem:
    """The Problem for a syntax error, with a repair if one is plain."""
    lines = lines_of(source)
    line = lines[min(error.lineno or 1, len(lines)) - 1]
    if isinstance(error, IndentationError):
        return explain_indentation(error, line, source, given)
    for phrase, (kind, said) in _MISPLACED.items():
        if phrase in error.msg:
            return Problem(kind, said, line.number)
    if "triple-quoted" in error.msg:
        guesses = (guess for each in lines for guess in pairs.from_long_quotes(each))
        unmended = Problem("long-quote", pairs.LONG_QUOTE, line.number)
        return likeliest(guesses, source, given) or unmended
    if "f-string" in error.msg and "{}" in line.text:
        return _without_repair(error, line)._replace(line=line.number)
    if "f-string" in error.msg and line.text.count("{") != line.text.count("}"):
        return Problem(
            "f-string", _("Each curly bracket in this text needs its partner."), line.number
        )
    problem = _keyword_as_name(line) or _stray_else(line)
    if not problem and len(line.text) <= LONGEST_LINE:
        problem = likeliest(_guesses(line, _words(lines, line, given)), source, given)
    return problem or _without_repair(error, line)._replace(line=line.number)


def _guesses(line: Line, words: set[str]) -> Iterator[Guess]:
    yield from pairs.from_long_quotes(line)
    yield from pairs.from_quotes(line)
    yield from pairs.from_brackets(line)
    yield from from_habits(line)
    yield from from_slips(line, words)


def _words(lines: list[Line], line: Line, given: Mapping[str, object]) -> set[str]:
    """The words that this line is likely to use."""
    words = {*keyword.kwlist, *vars(builtins), *given}
    words.update(re.findall(NAME, " ".join(each.code for each in lines if each is not line)))
    for name in given.keys() & re.findall(NAME, line.code):
        words.update(dir(given[name]) if is_trusted(given[name]) else ())
    return words


def _keyword_as_name(line: Line) -> Problem | None:
    found = re.match(
        r" *(?:def |for )?(\w+)(?: *=(?!=).*(?<!:)$|(?<!def)\(.*\):$| in \w)", line.code
    )
    is_named = re.match(r" *(def |for |\w+ *=)", line.code)
    if found and is_named and keyword.iskeyword(found[1]) and found[1] not in _NEVER_NAMES:
        said = _("Python keeps the word {word} for itself: choose another name.", word=found[1])
        return Problem("keyword-as-name", said, line.number)
    return None


def _stray_else(line: Line) -> Problem | None:
    found = re.match(r" *(else|elif)\b.*:$", line.code)
    if found and tree_of_line(line.text):
        said = _("This {word} needs an if of its own, exactly above it.", word=found[1])
        return Problem("stray-else", said, line.number)
    return None


def _without_repair(error: SyntaxError, line: Line) -> Problem:
    code = line.code
    if pairs.has_lone_quote(line):
        return Problem("open-quote", pairs.LONE_QUOTE)
    if strange := re.search(r"[^\w\s()\[\]{}.,:;=<>!+\-*/%&|^~@\\\"']", code):
        said = _("Python does not know the sign “{sign}”.", sign=shown(strange[0]))
        return Problem("strange-sign", said)
    if "never closed" in error.msg:
        return Problem("open-bracket", pairs.open_bracket(pairs.CLOSERS[error.msg[1]]))
    if "f-string" in error.msg:
        said = _("Python cannot read what is in the curly brackets of this text.")
        return Problem("f-string", said)
    if "unmatched" in error.msg:
        return Problem("extra-bracket", pairs.unopened_bracket(error.msg[-2]))
    if "does not match" in error.msg:
        return Problem("wrong-bracket", _("A bracket here is closed by one of another shape."))
    if "positional argument follows" in error.msg:
        return Problem("named-first", _("In brackets, the values that have a name and = go last."))
    if "leading zeros" in error.msg:
        return Problem("leading-zero", _("A whole number cannot start with 0."))
    if found := re.search(r"(?<![\w.])\d+[^\W\d_]\w*", code):
        said = _("{word} is not a number, and a name cannot start with a digit.")
        if not tree_of_line(found[0]):
            return Problem("name-with-digit", said.with_values(word=shown(found[0])))
    first = (re.findall(r"\w+", code) or [""])[0]
    if code.endswith(":") and first != first.lower() and keyword.iskeyword(first.lower()):
        near = next(spellings(first, [first.lower()]))
        return Problem(near.kind, near.message)
    if first in _SHAPES:
        return Problem(*_SHAPES[first])
    left = re.match(r"([^=]*[^=<>!])=(?!=)", code)
    if left and tree_of_line(line.text[: left.end(1)]) and not tree_of_line(f"{left[0]} 1"):
        return Problem("not-a-name", _("The left of = must be a name, to keep the value in."))
    if re.search(r"([-+*/=<>]|\b(and|or|in|not))\s*[):]*$", code):
        return Problem("unfinished", _("Something is missing at the end of this line."))
    place = (error.offset or 1) - 1
    for _start, end, piece in pieces_of(line):
        if end > place:
            said = _("Python gets lost near “{word}”: check the signs there.", word=shown(piece))
            return Problem("unreadable", said)
    return Problem("unreadable", _("Python cannot read this line: check it sign by sign."))
