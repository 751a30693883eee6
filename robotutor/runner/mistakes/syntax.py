"""Explaining syntax errors: code that Python cannot read.

Python's own wording changes between versions, so most mistakes are recognised by their repair: one
is tried, and believed only if Python then reads past that line.
"""

from __future__ import annotations

import keyword
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from robotutor.files import shown
from robotutor.i18n import Message, _
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.spelling import suggest_spelling
from robotutor.runner.mistakes.typography import masked

INDENT = "    "
MOST_TRIES = 12
LONGEST_LINE = 300  # a longer one is no beginner's typing, and too slow to search for repairs
CLOSERS = {"(": ")", "[": "]", "{": "}"}
_NAME = r"[^\W\d]\w*"


class RepairRule(NamedTuple):
    """A repair to try on a line that Python cannot read, with the mistake's kind and message.

    It puts ``mended`` where ``pattern`` is found. ``{0}`` and so on are the pattern's groups.
    """

    kind: str
    pattern: str
    mended: str
    message: Message


_LOGIC = _("Python writes this with the words and, or and not.")
REPAIR_RULES = (
    RepairRule("else-if", r"\b(?:else\s+if|elseif|elsif)\b", "elif",
        _("Python writes “else if” as one word: elif.")),
    RepairRule("else-with-question", r"\belse(?=\s+[^\s:].*:$)", "elif",
        _("There is no question after else: to ask another one, write elif.")),
    RepairRule("semicolon", r";$", ":", _("This line needs a colon (:) at its end.")),
    RepairRule("missing-colon", r"$", ":", _("This line needs a colon (:) at its end.")),
    RepairRule("def-without-brackets", rf"(?<=def )({_NAME})\s*:?$", "{0}():",
        _("Put brackets after the name of your function.")),
    RepairRule("extra-colon", r":$", "", _("This line needs no colon at its end.")),
    RepairRule("signs-swapped", r"=([<>!])", "{0}=",
        _("Swap these two signs: the = comes second.")),
    RepairRule("backwards", rf'(?<!\S)([\d.]+|"+)\s*=\s*({_NAME})$', "{1} = {0}",
        _("The name goes on the left of =, and its value on the right.")),
    RepairRule("one-equals", r"(?<![=<>!])=(?!=)", "==",
        _("To ask whether two things are equal, write two signs: ==.")),
    RepairRule("print-without-brackets", r"\bprint\s+([^\s(].*)", "print({0})",
        _("Put brackets round what you want to print.")),
    RepairRule("logic-signs", r"\s*&&\s*", " and ", _LOGIC),
    RepairRule("logic-signs", r"\s*\|\|\s*", " or ", _LOGIC),
    RepairRule("logic-signs", r"!(?!=)\s*", "not ", _LOGIC),
    RepairRule("plus-plus", r"\+\+$", " += 1", _("To add one, write += 1.")),
    RepairRule("leading-zero", r"(?<![\w.])0+(?=\d)", "", _("A whole number cannot start with 0.")),
    RepairRule("name-with-space", rf"(?<![\w.])({_NAME}) +(\w+)(?=\s*=[^=])", "{0}_{1}",
        _("A name cannot have a space in it: join its words with _.")),
    RepairRule("missing-times", rf"\b(\d+)({_NAME})", "{0} * {1}",
        _("To multiply, put * between the number and the name.")),
    RepairRule("missing-dot", rf"(?<![\w.])({_NAME})(?:,\s*| +)({_NAME}\()", "{0}.{1}",
        _("Put a dot between these two words.")),
    RepairRule("call-without-brackets", rf"(\.{_NAME}) +([\w\"].*)", "{0}({1})",
        _("What you give to a command goes in brackets.")),
    RepairRule("two-commands", r"^( *)(\S.*?\)) *(?=\w)", "{0}{1}\n{0}",
        _("Put each command on a line of its own.")),
    RepairRule("missing-comma", r'(?<=[\w")\]]) +(?=[\w"])(?=.*[)\]}])', ", ",
        _("Put a comma between the things in the brackets.")),
    RepairRule("extra-dot", r"\.$", "", _("A line of Python does not end with a full stop.")),
)  # fmt: skip

# Mistakes with no plain repair, by a phrase of Python's that has stayed the same.
_BY_PHRASE = {
    "'return' outside": ("stray-return", _("You can write return only inside a function.")),
    "'break' outside": ("stray-break", _("You can write break only inside a loop.")),
    "invalid decimal literal": ("name-with-digit", _("A name cannot start with a digit.")),
    "cannot assign": ("not-a-name", _("Only a name can stand on the left of =.")),
    "triple-quoted": ("open-quote", _("This text needs a closing quote.")),
    "unterminated": ("open-quote", _("This text needs a closing quote.")),
}


class Line(NamedTuple):
    """One line of the source.

    ``code`` is its text as ``masked`` gives it, and ends where its code does.
    """

    number: int
    text: str
    code: str

    @property
    def depth(self) -> int:
        """The width of the line's indent."""
        return len(self.text) - len(self.text.lstrip())

    def at_depth(self, depth: int) -> str:
        """The line's text, indented by this many spaces."""
        return " " * depth + self.text.lstrip()

    def with_part(self, start: int, end: int, part: str) -> str:
        """The line's text with ``part`` in place of all from ``start`` to ``end``."""
        return self.text[:start] + part + self.text[end:]


def explain_syntax_error(error: SyntaxError, source: str) -> Problem:
    """The Problem for a syntax error, with a repair if one is found."""
    pairs = zip(source.split("\n"), masked(source).split("\n"), strict=True)
    lines = [Line(number, text, code.rstrip()) for number, (text, code) in enumerate(pairs, 1)]
    line = lines[min(error.lineno or 1, len(lines)) - 1]
    above = [each for each in lines[: line.number - 1] if each.code]
    if isinstance(error, IndentationError):
        return _indentation(error, line, above)
    if len(line.text) <= LONGEST_LINE:
        for guess in (*_closings(error, line), *_repairs(line), *_keywords(line)):
            placed = guess._replace(line=line.number)
            last_line = line.number + str(guess.mended_line).count("\n")
            if _reads_past(last_line, str(placed.mend(source))):
                return placed
    return _without_repair(error, line)._replace(line=line.number)


def _reads_past(last_line: int, source: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec")
    except SyntaxError as error:
        return (error.lineno or 0) > last_line or "expected an indented" in error.msg
    return True


def _indentation(error: SyntaxError, line: Line, above: list[Line]) -> Problem:
    depths = [each.depth for each in above] or [0]
    if "expected an indented" in error.msg:
        header = re.search(r"line (\d+)", error.msg)
        if not line.code or not header or int(header[1]) == line.number:
            said = _("After a colon, write what to do on the next line, four spaces in.")
            return Problem("empty-block", said, int(header[1]) if header else line.number)
        said = _("After a colon, the next line starts four spaces further in.")
        return Problem("missing-indent", said, line.number, line.at_depth(depths[-1] + len(INDENT)))
    if "unexpected indent" in error.msg:
        said = _("This line starts with too many spaces.")
        return Problem("extra-indent", said, line.number, line.at_depth(depths[-1]))
    nearest = min(reversed(depths), key=lambda depth: abs(depth - line.depth))
    said = _("This line must start exactly under one of the lines above it.")
    return Problem("uneven-indent", said, line.number, line.at_depth(nearest))


def _closings(error: SyntaxError, line: Line) -> Iterator[Problem]:
    place, end = (error.offset or 1) - 1, len(line.code)
    if "unterminated" in error.msg and (quotes := re.findall("[\"']", line.text[place:])):
        inside = len(line.code.rstrip(")]:"))
        said = _("This text needs a closing quote.")
        yield Problem("open-quote", said, None, line.with_part(inside, inside, quotes[0]))
    waiting: list[str] = []
    for place, sign in enumerate(line.code):
        if sign in CLOSERS:
            waiting.append(CLOSERS[sign])
        elif sign in CLOSERS.values() and not waiting:
            said = _("This “{bracket}” closes a bracket that was never opened.", bracket=sign)
            yield Problem("extra-bracket", said, None, line.with_part(place, place + 1, ""))
        elif sign in CLOSERS.values() and sign != (wanted := waiting.pop()):
            said = _("The brackets do not match: close this one with “{bracket}”.", bracket=wanted)
            yield Problem("wrong-bracket", said, None, line.with_part(place, place + 1, wanted))
    if waiting:
        end -= line.code.endswith(":")
        closers = "".join(reversed(waiting))
        yield _open_bracket(closers)._replace(mended_line=line.with_part(end, end, closers))


def _open_bracket(closer: str) -> Problem:
    return Problem("open-bracket", _("A bracket is still open: add “{bracket}”.", bracket=closer))


def _repairs(line: Line) -> Iterator[Problem]:
    for rule in REPAIR_RULES:
        for found in list(re.finditer(rule.pattern, line.code))[:MOST_TRIES]:
            groups = [line.text[slice(*span)] for span in found.regs[1:]]
            if rule.kind == "missing-dot" and keyword.iskeyword(groups[0].lower()):
                continue
            mended = line.with_part(*found.span(), rule.mended.format(*groups))
            yield Problem(rule.kind, rule.message, None, mended)


def _keywords(line: Line) -> Iterator[Problem]:
    for found in list(re.finditer(_NAME, line.code))[:MOST_TRIES]:
        if not keyword.iskeyword(found[0]) and (near := suggest_spelling(found[0], keyword.kwlist)):
            problem, meant = near
            yield problem._replace(mended_line=line.with_part(*found.span(), meant))


def _without_repair(error: SyntaxError, line: Line) -> Problem:
    first = (re.findall(r"\w+", line.code) or [""])[0]
    if keyword.iskeyword(first) and re.match(r"\s*\w+\s*=[^=]", line.code):
        said = _("Python keeps the word {word} for itself: choose another name.", word=first)
        return Problem("keyword-as-name", said)
    if "never closed" in error.msg:
        return _open_bracket(CLOSERS[error.msg[1]])
    if first == "for":
        return Problem("loop-shape", _("A loop starts like this: for step in range(3):"))
    for phrase, (kind, said) in _BY_PHRASE.items():
        if phrase in error.msg:
            return Problem(kind, said)
    if strange := re.search(r"[^\w\s()\[\]{}.,:;=<>!+\-*/%&|^~@\\\"']", line.code):
        said = _("Python does not know the sign “{sign}”.", sign=shown(strange[0]))
        return Problem("strange-sign", said)
    if first in ("else", "elif"):
        return Problem("stray-else", _("This {word} must stand exactly under its if.", word=first))
    if re.search(r"([-+*/=<>,]|\b(and|or|in|not))\s*[):]*$", line.code):
        return Problem("unfinished", _("Something is missing at the end of this line."))
    return Problem("unreadable", _("Python cannot read this line: check it sign by sign."))
