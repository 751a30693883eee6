"""Explaining a value that cannot be used as the code uses it, from the part that failed."""

from __future__ import annotations

import ast
import builtins
import inspect
import re

from robotutor.files import shown
from robotutor.i18n import Message, _, ngettext
from robotutor.runner.mistakes.edits import doubled
from robotutor.runner.mistakes.guesses import Guess
from robotutor.runner.mistakes.habits import COMMA_IN_NUMBER, from_habits
from robotutor.runner.mistakes.notes import DECIMAL_COMMA, one_number
from robotutor.runner.mistakes.place import Place
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.scope import UNKNOWN, is_command, signature_of
from robotutor.runner.mistakes.spelling import spellings

_THOUSANDS = re.compile(r"(?<=\d), ?000\b(?=[^()]*\))")
_NUMBER = _("a number")
_KINDS = {
    "int": _NUMBER,
    "float": _NUMBER,
    "str": _("a text"),
    "bool": _("a True or False"),
    "list": _("a list"),
    "range": _("a range of numbers"),
    "tuple": _("a group of values"),
    "dict": _("a dictionary"),
    "set": _("a set"),
}


def explain_value(error: BaseException, place: Place) -> Problem | None:
    """The Problem for an error that the failed part of the code and its values explain."""
    node = place.node
    if isinstance(error, IndexError) and isinstance(node, ast.Subscript):
        return _past_the_end(node, place)
    if not isinstance(error, TypeError):
        return None
    if problem := comma_in_number(place):
        return problem
    if not place.is_last:
        return None
    if isinstance(node, ast.Call) and (problem := _call(node, error, place)):
        return problem
    if isinstance(node, ast.Subscript):
        return _square_brackets(node, place)
    if isinstance(node, ast.UnaryOp):
        said = _(
            "The sign at the start of {code} works only on a number.", code=place.written(node)
        )
        return place.likeliest(doubled(place.line)) or Problem("wrong-sign", said)
    return _uncalled(place) or _loop(error, place) or _operation(error, place)


def comma_in_number(place: Place) -> Problem | None:
    """The Problem if the failed line has ``100,000`` in brackets, or uses a name given that."""
    if _THOUSANDS.search(place.line.code):
        mended = _THOUSANDS.sub("000", place.line.text)
        return place.offering(Problem("comma-in-number", COMMA_IN_NUMBER), mended)
    used = {node.id for node in place.parts() if isinstance(node, ast.Name)}
    for node in ast.walk(place.tree):
        match node:
            case ast.Assign([ast.Name(name)], value) if name in used:
                number = one_number(value, place.source)
                if number and isinstance(place.names.get(name), tuple):
                    said = DECIMAL_COMMA.with_values(number=number)
                    problem = Problem("comma-in-number", said if "." in number else COMMA_IN_NUMBER)
                    return place.offering(
                        problem, place.with_node(value, number), place.line_of(value)
                    )
    return None


def _kind(value: object) -> Message | None:
    return _KINDS.get(type(value).__name__)


def _call(call: ast.Call, error: TypeError, place: Place) -> Problem | None:
    function, name = place.scope.value_of(call.func), place.written(call.func)
    if function is UNKNOWN and "not callable" not in str(error):
        return None
    if function is UNKNOWN or not callable(function):
        return _not_a_command(call, function, place)
    signature = signature_of(function)
    if (
        not signature
        or ast.Starred in map(type, call.args)
        or not all(k.arg for k in call.keywords)
    ):
        return None
    named = {str(each.arg): None for each in call.keywords}
    takes_any = any(each.kind is each.VAR_KEYWORD for each in signature.parameters.values())
    for word in () if takes_any else sorted(named.keys() - signature.parameters.keys()):
        pattern = rf"\b{re.escape(word)}(?= *=[^=])"
        guesses = (
            Guess(near.kind, near.message, place.line, place.line.with_all(pattern, near.meant))
            for near in spellings(word, signature.parameters)
        )
        said = _("{name}() takes nothing called {word}.", name=name, word=shown(word))
        asked = from_habits(place.line, "one-equals") if word in place.scope.made else ()
        found = place.likeliest(guesses) or place.likeliest(asked)
        return found or Problem("unknown-argument", said)
    try:
        signature.bind_partial(*call.args, **named)
    except TypeError:
        said = _("{name}() has too many things in its brackets.", name=name)
        if not signature.parameters:
            said = _("{name}() takes nothing in its brackets.", name=name)
        return Problem("too-many-values", said)
    try:
        signature.bind(*call.args, **named)
    except TypeError:
        return Problem(
            "too-few-values", _("{name}() needs something more in its brackets.", name=name)
        )
    return None


def _not_a_command(call: ast.Call, value: object, place: Place) -> Problem:
    name = place.written(call.func)
    is_command_too = name in vars(builtins) or f"def {name}(" in place.source
    for node in ast.walk(place.tree) if is_command_too else ():
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id == name:
            said = _("Line {line} gave the name {name} to {kind}, so it is no longer a command.")
            kind = _kind(value) or _("a value")
            return Problem("name-taken", said.with_values(line=node.lineno, name=name, kind=kind))
    if inspect.ismodule(value) or (value is not UNKNOWN and name in ("robot", "game")):
        said = _("After {name}, write a dot and the command that you want.", name=name)
        return Problem("missing-command", said)
    if type(value) in (int, float) and call.args:
        said = _("{name} is a number, not a command: to multiply, write *.", name=name)
        return Problem("missing-times", said)
    problem = Problem(
        "not-callable", _("{name} is not a command, so it takes no brackets.", name=name)
    )
    if call.args or call.keywords:
        return problem
    return place.offering(problem, place.with_node(call, ast.unparse(call.func)))


def _uncalled(place: Place) -> Problem | None:
    match place.node:
        case ast.For(iter=value):
            parts = [value]
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right]):
            parts = [left, right]
        case ast.Name() | ast.Attribute() as value:
            parts = [value]
        case _:
            parts = []
    for part in parts:
        if is_command(place.scope.value_of(part)):
            said = _("{name} is a command: it needs its brackets.", name=place.written(part))
            return Problem("missing-brackets", said)
    return None


def _loop(error: TypeError, place: Place) -> Problem | None:
    if not re.match("'(int|float)' object is not iterable", str(error)):
        return None
    problem = Problem(
        "loop-over-number", _("A number is not a list: to repeat so many times, use range().")
    )
    for loop in place.parts():
        if isinstance(loop, ast.For) and place.node in (loop, loop.iter):
            if "float" in str(error):
                return problem
            return place.offering(problem, place.with_node(loop.iter, "range({})"))
    return None


def _operation(error: TypeError, place: Place) -> Problem | None:
    match place.node:
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right]):
            pass
        case ast.AugAssign(left, _, right):
            pass
        case _:
            return None
    types = [type(place.scope.value_of(part)).__name__ for part in (left, right)]
    if not set(types) <= _KINDS.keys():  # Python names the two types in every version
        types = re.findall(r"\b(?:int|float|str|bool|list|tuple|dict|set|range)\b", str(error))[:2]
    if "str" in types and {"int", "float"} & set(types):
        said = _("Text and numbers do not mix: use str() to make text, or int() for a number.")
        return Problem("text-and-number", said)
    if len(types) == 2 and "NoneType" not in str(error):
        said = _("In {code}, that sign cannot join {left} and {right}.")
        kinds = {"left": _KINDS[types[0]], "right": _KINDS[types[1]]}
        return Problem("wrong-sign", said.with_values(code=place.written(place.node), **kinds))
    return None


def _square_brackets(node: ast.Subscript, place: Place) -> Problem | None:
    value, name = place.scope.value_of(node.value), place.written(node.value)
    if is_command(value):
        problem = Problem(
            "not-a-list", _("Square brackets are for lists: a command takes round ones.")
        )
        inside = ast.get_source_segment(place.source, node.slice)
        return place.offering(
            problem, place.with_node(node, f"{ast.unparse(node.value)}({inside})")
        )
    if isinstance(value, int | float):
        return Problem(
            "not-a-list", _("{name} is a number, so it has no items to pick.", name=name)
        )
    if isinstance(value, str | tuple) and isinstance(node.ctx, ast.Store):
        said = _("You cannot change a part of {name}: make a new one instead.", name=name)
        return Problem("unchangeable", said)
    if isinstance(value, str | list | tuple) and isinstance(node.ctx, ast.Load):
        said = _("To pick from {name}, put a whole number in the square brackets.", name=name)
        return Problem("not-whole", said)
    return None


def _past_the_end(node: ast.Subscript, place: Place) -> Problem | None:
    value, name = place.scope.value_of(node.value), place.written(node.value)
    if type(value) not in (str, list, tuple, range):
        return None
    if not value:
        return Problem("index", _("{name} is empty, so it has no items to pick.", name=name))
    said = ngettext(
        "{name} has only {count} item: counting starts at 0, so the last is number {last}.",
        "{name} has only {count} items: counting starts at 0, so the last is number {last}.",
        len(value),
        name=name,
        last=len(value) - 1,
    )
    return Problem("index", said)
