"""The sentence for an error that is known by its class, and perhaps by a word of Python's."""

from __future__ import annotations

import re
import traceback

from robotutor.errors import InputError
from robotutor.files import printable, shown
from robotutor.i18n import _
from robotutor.runner.limits import Stopped
from robotutor.runner.mistakes.problem import Problem

INTERRUPTED = _("You stopped the code.")
_TOO_BIG = _("That is too big for the computer: try a smaller number.")
_EMPTY = _("There is nothing to take here: the list or the range is empty.")
_ARRAY = _("Many rolls give many answers: join questions with & or |, each in its own brackets.")
_WHOLE = _("This needs a whole number: to divide and get one, use //.")

# Each is the class of an error, a pattern in Python's words, the kind and the sentence.
_KNOWN = (
    (ZeroDivisionError, "", "zero-division", _("Nothing can be divided by zero.")),
    (RecursionError, "", "recursion", _("Calls inside calls go too deep here: do they ever stop?")),
    (MemoryError, "", "too-big", _TOO_BIG),
    (OverflowError, "", "too-big", _TOO_BIG),
    (ValueError, "too big|Exceeds the limit|Maximum allowed", "too-big", _TOO_BIG),
    (ImportError, "could not be downloaded", "no-download",
     _("This module could not load: check the connection, then run again.")),
    (SystemExit, "", "exit", _("You need no exit() here: code stops after its last line.")),
    (KeyboardInterrupt, "", "interrupted", INTERRUPTED),
    ((IndexError, KeyError, ValueError), "(from an|from|is) empty|empty (seq|range)|low >= high",
     "empty", _EMPTY),
    (IndexError, "", "index", _("There is no item with that number: counting starts at 0.")),
    (KeyError, "(?P<key>.+)", "key", _("There is nothing stored under {key}.")),
    (UnboundLocalError, "'(?P<name>.+?)'", "local-name",
     _("Inside this function, {name} has no value yet.")),
    ((TypeError, AttributeError), "NoneType", "none",
     _("This uses None, which means “nothing”: did a command give nothing back?")),
    (TypeError, "'str' .* integer|expected str instance|real number, not str", "text-and-number",
     _("Text and numbers do not mix: use str() to make text, or int() for a number.")),
    (TypeError, "'float' .* integer|integers.*not '?float", "not-whole", _WHOLE),
    (TypeError, "cannot be interpreted as an integer", "not-whole",
     _("This needs one whole number, like 3.")),
    (TypeError, r"(?P<name>\w+)(\(\) missing| expected at least|\(\) takes at least)",
     "too-few-values", _("{name}() needs something more in its brackets.")),
    (TypeError, r"(?P<name>\w+)(\(\) takes (?!no keyword)| expected (at most|\d))", "value-count",
     _("{name}() has the wrong number of things in its brackets.")),
    (TypeError, "has no len", "no-length",
     _("len() needs something with items to count, like a list or a text.")),
    (TypeError, "cannot unpack", "unpacking",
     _("There are several names here, but only one value.")),
    (ValueError, "values to unpack", "unpacking",
     _("The names and the values do not pair up: there must be as many of each.")),
    (TypeError, "not iterable|not a container", "not-a-list",
     _("This needs a list or a text to go through, not a single value.")),
    (TypeError, "not subscriptable", "not-a-list",
     _("Square brackets pick an item, but this has no items to pick.")),
    (TypeError, "unhashable", "unhashable",
     _("Something that can change, like a list, cannot be a key or go in a set.")),
    (TypeError, "not supported between", "cannot-compare",
     _("Python cannot tell which of these is bigger: they are not things that it can compare.")),
    (ValueError, r"base 10: (?P<text>.*)", "not-a-number",
     _("The text {text} is not a whole number.")),
    (ValueError, r"to float: (?P<text>.*)", "not-a-number", _("The text {text} is not a number.")),
    (ValueError, "not in (list|tuple)|substring not found", "not-found",
     _("What you are looking for is not there: ask with in first.")),
    (ValueError, "must not be zero|step cannot be zero", "zero-step", _("A step cannot be 0.")),
    (ValueError, "math domain|expected a (nonnegative|positive|number in range)", "no-answer",
     _("Maths has no answer for this number here.")),
    (ValueError, "truth value of an array", "array-question", _ARRAY),
    (TypeError, "bitwise_", "array-question", _ARRAY),
    (ValueError, "could not be broadcast", "array-sizes",
     _("These two arrays are not the same size.")),
    (RuntimeError, "during iteration", "changed-in-loop",
     _("A loop cannot add to, or take from, the very thing that it is going through.")),
    (AttributeError, "no setter|read-only|can't set|not writable", "read-only",
     _("You can look at this, but you cannot change it with =.")),
    (AssertionError, "", "assert", _("What this assert checks is not true.")),
    (StopIteration, "", "empty", _("There is no next item: they have all been taken.")),
    (FileNotFoundError, "", "no-file", _("There is no file with that name here.")),
)  # fmt: skip


def explain_known(error: BaseException, code: str = "") -> Problem:
    """The Problem for any error, with no line. ``code`` is the part that failed, if known."""
    if isinstance(error, Stopped):
        return Problem(error.kind, error.message)
    if isinstance(error, InputError):
        return Problem("refused", error.message)
    words = traceback.format_exception_only(error)[0].partition(": ")[2][:500].strip()
    for kind_of_error, pattern, kind, said in _KNOWN:
        if isinstance(error, kind_of_error) and (found := re.search(pattern, words)):
            values = {name: shown(value) for name, value in found.groupdict().items()}
            return Problem(kind, said.with_values(**values))
    if code.startswith("raise"):
        return Problem("raised", _("Your code stopped itself here, with {code}.", code=code))
    if code and isinstance(error, TypeError):
        return Problem(
            "other", _("Something in {code} is the wrong kind of thing for it.", code=code)
        )
    if code and isinstance(error, ValueError):
        return Problem("other", _("Something in {code} has a value that does not fit.", code=code))
    said = _("Python stopped here, and says: “{words}”.")
    told = f"{type(error).__name__}: {words[:120]}" if words else type(error).__name__
    if not words:
        said = _("Something that this code uses gave up with {words}, and did not say why.")
    return Problem("other", said.with_values(words=printable(told)))
