"""Explaining runtime errors: code that Python can read, but that goes wrong as it runs."""

from __future__ import annotations

import ast
import builtins
import re
import sys
import traceback
from types import FrameType
from typing import NamedTuple

from robotutor.errors import InputError
from robotutor.files import shown
from robotutor.i18n import _
from robotutor.runner.limits import Stopped
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.spelling import suggest_spelling
from robotutor.runner.mistakes.typography import masked

IMPORTS = {"np": "import numpy as np"} | {
    name: f"import {name}" for name in ("math", "numpy", "random", "time")
}
INTERRUPTED = _("You stopped the code.")
_DESKTOP_MODULE = re.compile(
    r"named '(robotutor\.widgets|ipywidgets|ipycanvas)'|name 'widgets' from 'robotutor'"
)
_TEXT_AND_NUMBER = _("Text and numbers do not mix: use str() to make text, or int() for a number.")

# Each is the class of an error, a pattern in Python's words, the kind and the sentence.
_KNOWN = (
    (ZeroDivisionError, "", "zero-division", _("Nothing can be divided by zero.")),
    (RecursionError, "", "recursion", _("This function calls itself again and again with no end.")),
    (MemoryError, "", "too-big", _("That is too big for the computer: try a smaller number.")),
    (OverflowError, "", "too-big", _("That is too big for the computer: try a smaller number.")),
    (ValueError, "too big|Exceeds the limit|Maximum allowed", "too-big",
     _("That is too big for the computer: try a smaller number.")),
    (ImportError, "could not be downloaded", "no-download",
     _("This module could not load: check the connection, then run again.")),
    (SystemExit, "", "exit", _("You need no exit() here: code stops after its last line.")),
    (KeyboardInterrupt, "", "interrupted", INTERRUPTED),
    (IndexError, "", "index", _("There is no item with that number: counting starts at 0.")),
    (KeyError, "(?P<key>.+)", "key", _("There is nothing stored under {key}.")),
    (UnboundLocalError, "'(?P<name>.+?)'", "local-name",
     _("Inside this function, {name} has no value yet.")),
    (Exception, "'NoneType'", "none",
     _("This uses None, which means “nothing”: is a return missing?")),
    (TypeError, "concatenate str|'str' and '(int|float)'|'(int|float)' and 'str'|'str' .* integer"
     "|multiply sequence", "text-and-number", _TEXT_AND_NUMBER),
    (TypeError, "'float' .* integer|integers.*not float", "not-whole",
     _("This needs a whole number: to divide and get one, use //.")),
    (TypeError, r"(?P<name>\w+)(\(\) missing| expected at least)", "too-few-values",
     _("{name}() needs something more in its brackets.")),
    (TypeError, r"(?P<name>\w+)(\(\) takes| expected at most)", "too-many-values",
     _("{name}() has the wrong number of things in its brackets.")),
    (TypeError, "not subscriptable", "not-a-list",
     _("Square brackets are for lists: a command takes round ones.")),
    (ValueError, r"(base 10|to float): (?P<text>.*)", "not-a-number",
     _("The text {text} is not a number.")),
    (ValueError, "truth value of an array", "array-question",
     _("Many rolls give many answers: join questions with & or |, each in its own brackets.")),
    (TypeError, "bitwise_", "array-question",
     _("Many rolls give many answers: join questions with & or |, each in its own brackets.")),
    (ValueError, "could not be broadcast", "array-sizes",
     _("These two arrays are not the same size.")),
)  # fmt: skip


class ErrorLine(NamedTuple):
    """A line of the child's own code in an error's traceback, with its frame."""

    number: int
    text: str
    frame: FrameType

    def changed(self, pattern: str, mended: str) -> str | None:
        """The line with the first match outside strings replaced. ``{0}`` is the match."""
        found = re.search(pattern, masked(self.text))
        if found is None:
            return None
        return self.text[: found.start()] + mended.format(found[0]) + self.text[found.end() :]

    def with_line_above(self, line: str) -> str:
        """This line's text with ``line`` added above it, at the same indent."""
        return self.text[: len(self.text) - len(self.text.lstrip())] + f"{line}\n{self.text}"


def explain_runtime_error(error: BaseException, source: str, file: str) -> Problem:
    """The Problem for an error that was raised while the code ran."""
    lines = source.split("\n")
    places = [
        ErrorLine(number, lines[number - 1], frame)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename == file and 0 < (number or 0) <= len(lines)
    ]
    if not places:
        return _in_general(error)
    if isinstance(error, Stopped) and error.kind == "too-long":
        return _in_general(error)._replace(line=_endless_line(source, places))
    if isinstance(error, RecursionError):  # the last call may have failed on any line at all
        return _in_general(error)._replace(line=places[len(places) // 2].number)
    problem = _on_its_line(error, source, places[-1]) or _in_general(error)
    quoting = _line_quoted(error, lines) if isinstance(error, InputError) else None
    return problem._replace(line=quoting or places[-1].number)


def _line_quoted(error: InputError, lines: list[str]) -> int | None:
    """The one line that has the text which a message quotes, such as a misspelt word of a board.

    The call that read it may be far below.
    """
    if quoted := re.search("[“«](.+?)[”»]", str(error)):
        word = re.compile(rf"(?<!\w){re.escape(quoted[1])}(?!\w)")
        found = [number for number, line in enumerate(lines, 1) if word.search(line)]
        return found[0] if len(found) == 1 else None
    return None


def _endless_line(source: str, places: list[ErrorLine]) -> int:
    """A while loop is likelier to blame than whatever was running inside it."""
    loops = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.While)]
    for place in reversed(places):
        for loop in reversed(loops):
            if loop.lineno <= place.number <= (loop.end_lineno or 0):
                return loop.lineno
    return places[-1].number


def _on_its_line(error: BaseException, source: str, place: ErrorLine) -> Problem | None:
    match error:
        case Stopped(kind="missing-brackets"):
            return _in_general(error)._replace(mended_line=place.changed(r"\w(?=\s*$)", "{0}()"))
        case NameError(name=str(name)) if not isinstance(error, UnboundLocalError):
            return _unknown_name(name, source, place)
        case AttributeError(name=str(name), obj=owner) if owner is not None:
            said = _("There is no .{name} here: check the word after the dot.", name=shown(name))
            return _nearly(name, dir(owner), place, r"(?<=\.)") or Problem("no-attribute", said)
        case ImportError() if _DESKTOP_MODULE.search(str(error)):
            said = _("Widgets need JupyterLab, so they can't work in the book. Try explore here.")
            return Problem("needs-lab", said)
        case ModuleNotFoundError(name=str(name)):
            said = _("There is no module called {name} here.", name=shown(name))
            known = [*sys.stdlib_module_names, "numpy", "robotutor"]
            return _nearly(name, known, place) or Problem("no-module", said)
        case ImportError(name=str(module)) if found := re.search(r"name '(\w+)'", str(error)):
            said = _("There is no {name} in {module}.", name=shown(found[1]), module=module)
            known = dir(sys.modules.get(module))
            return _nearly(found[1], known, place) or Problem("no-import", said)
        case TypeError() if "not callable" in str(error):
            said = _("This is a value, not a command, so it takes no brackets.")
            only_one = masked(place.text).count("()") == 1
            return Problem(
                "not-callable", said, None, place.changed(r"\(\)", "") if only_one else None
            )
        case TypeError() if "'int' object is not iterable" in str(error):
            said = _("A number is not a list: to repeat so many times, use range().")
            mended = place.changed(r"(?<= in )\w+(?=\s*:)", "range({0})")
            return Problem("loop-over-number", said, None, mended)
    return None


def _nearly(
    word: str, known: list[str], place: ErrorLine, before: str = r"(?<![\w.])"
) -> Problem | None:
    if near := suggest_spelling(word, known):
        problem, meant = near
        return problem._replace(mended_line=place.changed(rf"{before}{re.escape(word)}\b", meant))
    return None


def _unknown_name(name: str, source: str, place: ErrorLine) -> Problem:
    word = rf"(?<![\w.]){re.escape(name)}\b"
    names = {**place.frame.f_globals, **place.frame.f_locals}
    if name in IMPORTS:
        said = _("First write {line}.", line=IMPORTS[name])
        return Problem("missing-import", said, None, place.with_line_above(IMPORTS[name]))
    if re.search(rf"def +{word}|{word}\s*[-+*]?=[^=]", masked(source)):
        return Problem("too-early", _("Give {name} a value before you use it.", name=shown(name)))
    if hasattr(names.get("robot"), name) and (mended := place.changed(rf"{word}\(", "robot.{0}")):
        said = _("Say who should do it: robot.{name}().", name=name)
        return Problem("missing-robot", said, None, mended)
    is_text = hasattr(names.get("robot"), name) or name in ("rock", "ground", "edge")
    if not is_text and (near := _nearly(name, [*names, *dir(builtins)], place)):
        return near
    if name == "robot":
        said = _("There is no robot here: it lives in the exercises of “Command a robot”.")
        return Problem("no-robot", said)
    if mended := place.changed(rf"(?:(?<=\()|(?<=[=!]= )){word}(?=\s*[):])", '"{0}"'):
        said = _(
            "I do not know the name {name}: if it is text, put it in quotes.", name=shown(name)
        )
        return Problem("missing-quotes", said, None, mended)
    return Problem("unknown-name", _("I do not know the name {name}.", name=shown(name)))


def _in_general(error: BaseException) -> Problem:
    if isinstance(error, Stopped):
        return Problem(error.kind, error.message)
    if isinstance(error, InputError):
        return Problem("refused", error.message)
    words = traceback.format_exception_only(error)[0].partition(": ")[2][:500]
    for kind_of_error, pattern, kind, said in _KNOWN:
        if isinstance(error, kind_of_error) and (found := re.search(pattern, words)):
            values = {name: shown(value) for name, value in found.groupdict().items()}
            return Problem(kind, said.with_values(**values))
    return Problem("other", _("Python could not do this: {name}.", name=type(error).__name__))
