"""Explaining a name, a word after a dot or a module that does not exist."""

from __future__ import annotations

import ast
import keyword
import pkgutil
import re
import sys
from collections.abc import Iterable, Iterator

from robotutor.files import shown
from robotutor.i18n import _
from robotutor.runner.mistakes.edits import run_together, strayed, swapped
from robotutor.runner.mistakes.guesses import Guess
from robotutor.runner.mistakes.habits import from_habits
from robotutor.runner.mistakes.lines import Line
from robotutor.runner.mistakes.place import Place
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.scope import UNKNOWN, is_command, is_trusted
from robotutor.runner.mistakes.spelling import spellings
from robotutor.runner.mistakes.vetting import MODULES
from robotutor.runner.names import names_made

IMPORTS = (
    {"np": "import numpy as np"}
    | {name: f"import {name}" for name in ("math", "numpy", "random", "time")}
    | {name: f"from random import {name}" for name in ("randint", "choice", "shuffle")}
    | {"sqrt": "from math import sqrt"}
)
# Python's rarer names are likelier to be near a child's word by chance than to be meant.
_EVERYDAY = [
    "abs",
    "all",
    "any",
    "bool",
    "dict",
    "display",
    "enumerate",
    "float",
    "input",
    "int",
    "len",
    "list",
    "max",
    "min",
    "print",
    "range",
    "reversed",
    "round",
    "set",
    "sorted",
    "str",
    "sum",
    "tuple",
    "type",
    "zip",
    "True",
    "False",
    "None",
    "break",
    "continue",
    "pass",
    "return",
]
_TEXTS = ("rock", "ground", "edge")
_DESKTOP_MODULE = re.compile(
    r"named '(robotutor\.widgets|ipywidgets|ipycanvas)'|name 'widgets' from 'robotutor'"
)


def explain_name(name: str, place: Place) -> Problem:
    """The Problem for a NameError."""
    word = rf"(?<![\w.]){re.escape(name)}\b"
    if problem := _never_given(name, place):
        return problem
    if name in place.scope.made:
        return _not_yet(name, place)
    if name == "robot" and "bot" in _functions_round(place):
        said = _('A bot has no robot to command: it asks game, and returns a move such as "end".')
        return Problem("no-robot", said)
    if problem := place.likeliest(_name_guesses(name, word, place)):
        return problem
    if name == "robot":
        said = _("There is no robot here: it lives in the exercises that have a yard.")
        return Problem("no-robot", said)
    if any(isinstance(node, ast.Call) and node.func is place.node for node in place.parts()):
        return Problem(
            "unknown-name", _("I do not know a command called {name}.", name=shown(name))
        )
    return Problem("unknown-name", _("I do not know the name {name}.", name=shown(name)))


def _functions_round(place: Place) -> list[str]:
    """The names of the functions that the failed line is inside."""
    functions = (node for node in ast.walk(place.tree) if isinstance(node, ast.FunctionDef))
    return [
        node.name
        for node in functions
        if node.lineno <= place.line.number <= (node.end_lineno or 0)
    ]


def explain_local(place: Place) -> Problem | None:
    """The Problem for a function's own name that is used before it has a value."""
    if not isinstance(place.node, ast.Name):
        return None
    name = place.node.id
    if name in place.names:
        said = _("This function has its own {name}: to use the one outside, write global {name}.")
        return Problem("local-name", said.with_values(name=shown(name)))
    return _never_given(name, place)


def _never_given(name: str, place: Place) -> Problem | None:
    """The Problem if the failed line was meant to give this name its value, as in ``far == 3``."""
    line, word = place.line, re.escape(name)
    found = re.match(rf" *{word} *(==|-(?= )|\+(?= .*\())(?!.*\b{word}\b)", line.code)
    if found is None or any(spellings(name, [each for each in place.names if each.islower()])):
        return None
    said = _("To give {name} a value, write one equals sign: =.", name=shown(name))
    mended = line.with_part(*found.span(1), "=")
    return place.likeliest([Guess("give-with-one-sign", said, line, mended)])


def _not_yet(name: str, place: Place) -> Problem:
    """For a name that the code does make, but later, elsewhere or not this time."""
    for node in ast.walk(place.tree):
        if not isinstance(node, ast.FunctionDef):
            continue
        if node.name == name:
            said = _("The def of {name} must run before you use it.", name=shown(name))
            return Problem("too-early", said)
        if node.name not in _functions_round(place) and name in names_made(node):
            said = _("The name {name} lives inside the function {function}, and is not known here.")
            return Problem("name-inside", said.with_values(name=shown(name), function=node.name))
    return Problem("too-early", _("Give {name} a value before you use it.", name=shown(name)))


def _name_guesses(name: str, word: str, place: Place) -> Iterator[Guess]:
    line = place.line
    if name in IMPORTS:
        said = _("First write {line}.", line=IMPORTS[name])
        mended = f"{' ' * line.depth}{IMPORTS[name]}\n{line.text}"
        yield Guess("missing-import", said, line, mended, -0.5, is_sure=True)
    is_text = name in _TEXTS
    for owner in ("robot", "game"):
        if owner in place.names and name in dir(place.names[owner]):
            said = _("Say whose it is: write {owner}.{name}.", owner=owner, name=name)
            mended = line.with_all(word, f"{owner}.{name}")
            is_text = is_command(getattr(type(place.names[owner]), name, None))
            if not is_text or re.search(rf"{word}\(", line.code):
                yield Guess("missing-owner", said, line, mended, 0.5)
    known = {*place.names, *place.scope.made}
    is_called = re.search(rf"{word} *\(", line.code)
    for owner in ("math", "random", "time"):
        if is_called and hasattr(place.names.get(owner), name):
            said = _("Say whose it is: write {owner}.{name}.", owner=owner, name=name)
            yield Guess("missing-owner", said, line, line.with_all(word, f"{owner}.{name}"), 0.5)
    everyday = [each for each in _EVERYDAY if is_called or keyword.iskeyword(each)]
    yield from _misspellings(name, word, [*known, *everyday], line)
    yield from _misspelt_when_made(name, place)
    yield from from_habits(line, "missing-dot", "name-with-dash")
    yield from _slips(name, place, known)
    quoted = line.with_all(rf"(?:(?<=\()|(?<== )|(?<=return )){word}(?= *(?:[):]|$))", f'"{name}"')
    said = _("I do not know the name {name}: if it is text, put it in quotes.", name=shown(name))
    if is_text or _takes_text(name, line):
        yield Guess("missing-quotes", said, line, quoted, 0 if is_text else 4)


def _takes_text(name: str, line: Line) -> bool:
    """Whether text is as likely here as a name that was never made."""
    before = r"(?:\b(?:print|paint|look|can|towards|find)\(|[=!]= |return )"
    return bool(re.search(rf"{before}{re.escape(name)}\b", line.code))


def _misspellings(name: str, word: str, known: Iterable[str], line: Line) -> Iterator[Guess]:
    for near in spellings(name, known):
        yield Guess(
            near.kind, near.message, line, line.with_all(word, near.meant), near.cost, near.cost < 0
        )


def _misspelt_when_made(name: str, place: Place) -> Iterator[Guess]:
    """Guesses that this line is right, and that the slip is where the name was given its value."""
    used = [node.id for node in ast.walk(place.tree) if isinstance(node, ast.Name)]
    # The running function was called by its present name, so that name is no slip.
    for near in spellings(name, place.scope.made.difference(_functions_round(place))):
        word = rf"(?<![\w.]){re.escape(near.meant)}\b"
        lines = [line for line in place.lines if re.search(word, line.code)]
        if near.kind == "look-alike":
            continue
        if len(lines) == 1 and used.count(near.meant) <= 1 and lines[0] != place.line:
            said = _("Here the name is {word}, but line {line} calls it {name}.")
            said = said.with_values(word=near.meant, line=place.line.number, name=shown(name))
            # Where the name is used only once, either line will do, so this one is not a rival.
            mended = lines[0].with_all(word, name)
            yield Guess("two-spellings", said, lines[0], mended, near.cost + 1.5)


def _slips(name: str, place: Place, known: Iterable[str]) -> Iterator[Guess]:
    """Guesses that a dot or a space was dropped or misplaced, which leave the unknown word out."""
    words = {*known, *keyword.kwlist, *_EVERYDAY}
    yield from run_together(place.line, words, " .")
    yield from strayed(place.line, words)
    if "." in place.line.code:
        yield from swapped(place.line)
    for found in re.finditer(rf"(?<=\w)[/>](?={re.escape(name)}\b)", place.line.code):
        said = _("Put a dot between these two words.")
        yield Guess("missing-dot", said, place.line, place.line.with_part(*found.span(), "."), 1)


def explain_attribute(name: str, owner: object, place: Place) -> Problem:
    """The Problem for an AttributeError."""
    known = dir(owner) if is_trusted(owner) else list(getattr(owner, "__dict__", ()))
    guesses = [
        *_misspellings(
            name, rf"(?<=\.){re.escape(name)}\b", [*known, *dir(type(owner))], place.line
        ),
        *from_habits(place.line, "name-with-dash"),
    ]
    node = place.node
    if isinstance(node, ast.Attribute) and place.scope.value_of(node.value) is owner:
        guesses += _slips(name, place, known)
    problem = _move_as_command(name, owner, place) or place.likeliest(guesses)
    if problem := problem or _own_function(name, place):
        return problem
    if not isinstance(node, ast.Attribute):
        said = _("There is no .{name} here: check the word after the dot.", name=shown(name))
    elif is_command(owner):
        said = _("{name} is a command: it needs its brackets.", name=place.written(node.value))
        return Problem("missing-brackets", said)
    elif place.scope.value_of(ast.Attribute(ast.Attribute(node.value, "me"), name)) is not UNKNOWN:
        said = _("Whose {name}? Write {owner}.me.{name} or {owner}.enemy.{name}.")
        return Problem("whose", said.with_values(owner=place.written(node.value), name=shown(name)))
    else:
        said = _("{owner} has no .{name}: check the word after the dot.")
        said = said.with_values(owner=place.written(node.value), name=shown(name))
    return Problem("no-attribute", said)


def _move_as_command(name: str, owner: object, place: Place) -> Problem | None:
    """The Problem for ``game.dig()``. A view's class lists its moves in ``_WORDS``."""
    move = name.replace("_", " ")
    if move not in getattr(type(owner), "_WORDS", ()):
        return None
    said = _('{move} is a move: ask game.can("{move}"), and then return "{move}".', move=move)
    problem = Problem("move-as-command", said)
    if not re.search(rf"can\(.{move}.\)", place.source):  # the move would only be refused
        return problem
    mended = place.line.with_all(rf"(?<=  )(return )?\w+\.{name}\(\)$", f'return "{move}"')
    return place.offering(problem, mended)


def _own_function(name: str, place: Place) -> Problem | None:
    """The Problem for ``robot.tree()``, where the code itself defines ``tree``."""
    is_own = any(
        isinstance(node, ast.FunctionDef) and node.name == name for node in place.tree.body
    )
    if not is_own or name in _functions_round(place):
        return None
    said = _("{name} is your own function, so call it with no dot before it.", name=shown(name))
    mended = place.line.with_all(rf"(?<![\w.])\w+\.{re.escape(name)}\b", name)
    return place.offering(Problem("own-function", said), mended)


def explain_import(error: ImportError, place: Place) -> Problem | None:
    """The Problem for a module, or a name in a module, that is not there."""
    module = error.name or ""
    if _DESKTOP_MODULE.search(str(error)):
        said = _("Widgets need JupyterLab, so they can't work in the book. Try explore here.")
        return Problem("needs-lab", said)
    if isinstance(place.node, ast.ImportFrom) and place.node.level:
        return Problem("no-module", _("A module's name cannot start with a dot here."))
    if isinstance(error, ModuleNotFoundError) and module:
        package, _dot, name = module.rpartition(".")
        known = _modules_in(package) if package else list(MODULES)
        problem = Problem(
            "no-module", _("There is no module called {name} here.", name=shown(module))
        )
    elif module in sys.modules and isinstance(place.node, ast.ImportFrom):
        known = dir(sys.modules[module])
        name = next((each.name for each in place.node.names if each.name not in known), "")
        said = _("There is no {name} in {module}.", name=shown(name), module=module)
        problem = Problem("no-import", said)
    else:
        return None
    word = rf"\b{re.escape(name)}\b"
    return place.likeliest(_misspellings(name, word, known, place.line)) or problem


def _modules_in(package: str) -> list[str]:
    folders = getattr(sys.modules.get(package), "__path__", [])
    return [module.name for module in pkgutil.iter_modules(folders)]
