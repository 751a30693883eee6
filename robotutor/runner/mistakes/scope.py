"""What the names in a child's code stand for, as far as is known without running any of it."""

from __future__ import annotations

import ast
import builtins
import inspect
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from robotutor.runner.names import names_made

UNKNOWN: Any = object()
GAP = "__gap__"  # stands in a guess for something that only the child can supply
_TRUSTED = ("builtins", "numpy", "robotutor")  # to read a property of these changes nothing
_BUILTINS = vars(builtins) | {"display": UNKNOWN}


class Scope:
    """The names that a piece of code can use: Python's, those it is given, and those it makes.

    ``is_live`` says that ``given`` was taken from the running code, so holds what the code made.
    Otherwise a given value is believed only if the code never assigns to its name.
    """

    def __init__(self, tree: ast.AST, given: Mapping[str, object], is_live: bool = False) -> None:
        self.made = names_made(tree)
        self._values = {name: value for name, value in _BUILTINS.items() if name not in self.made}
        assigned = set()
        for node in ast.walk(tree):
            match node:
                case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                    assigned.add(name)
                case ast.ExceptHandler(name=str(name)):
                    self.made.add(name)
                case ast.Import(aliases):
                    for alias in aliases:
                        module = alias.name if alias.asname else alias.name.partition(".")[0]
                        self._values[alias.asname or module] = sys.modules.get(module, UNKNOWN)
                case ast.ImportFrom(str(module), aliases) if module in sys.modules:
                    for alias in aliases:
                        value = vars(sys.modules[module]).get(alias.name, UNKNOWN)
                        self._values[alias.asname or alias.name] = value
        self._values |= given
        for name in () if is_live else assigned:
            self._values.pop(name, None)

    def has(self, name: str) -> bool:
        """Whether the name exists anywhere in the code's reach."""
        return name in self._values or name in self.made or "*" in self.made

    def value_of(self, node: ast.AST) -> Any:
        """The value of a name, a chain of dots or a literal; else UNKNOWN."""
        match node:
            case ast.Name(name):
                return self._values.get(name, UNKNOWN)
            case ast.Attribute(base, name) if (owner := self.value_of(base)) is not UNKNOWN:
                with suppress(Exception):
                    found = inspect.getattr_static(owner, name)
                    if is_trusted(owner) or inspect.isfunction(found):
                        return getattr(owner, name)
            case ast.Constant() | ast.List() | ast.Tuple() | ast.Dict() | ast.UnaryOp():
                with suppress(ValueError, TypeError):
                    return ast.literal_eval(node)
        return UNKNOWN


def is_trusted(value: object) -> bool:
    """Whether the value can be looked into without running a child's code."""
    return str(type(value).__module__).partition(".")[0] in _TRUSTED


def is_command(value: object) -> bool:
    """Whether the value is a function or a method, which does nothing until it is called."""
    return inspect.isroutine(value) or value is range


def signature_of(function: Any) -> inspect.Signature | None:
    """What the function takes in its brackets, if Python can tell."""
    if function is range:
        return inspect.signature(lambda stop, _end=0, _step=1, /: None)
    try:
        return inspect.signature(function)
    except (TypeError, ValueError):
        return None
