"""Telling, from its text alone, whether a notebook's code cell can run in the book."""

from __future__ import annotations

import ast
import builtins
import re
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass

from robotutor.files import shown
from robotutor.i18n import Message, _
from robotutor.runner.limits import LONGEST_SOURCE
from robotutor.runner.names import names_made, names_used
from robotutor.runner.program import WINDOW_MODULES
from robotutor.tutor.exercises.exercise import MAGIC

_WIDGETS = _("This cell uses widgets, so it runs only in JupyterLab.")
_MAGICS = _("This cell uses Jupyter's own commands, so it runs only in JupyterLab.")
_FILES = _("This cell works with files, so it runs only in JupyterLab.")
_MODULE = _("This cell needs {name}, which the book doesn't have, so it runs only in JupyterLab.")
_NAME = _("This cell needs {name} from an earlier cell that runs only in JupyterLab.")
_TOO_LONG = _("This cell is too long to edit here, so it runs only in JupyterLab.")

_WIDGET_MODULES = ("ipywidgets", "ipycanvas", "traitlets", "robotutor.widgets")
_FILE_MODULES = ("glob", "os", "pathlib", "shutil", "sqlite3", "tempfile")
_ABSENT_MODULES = (
    *WINDOW_MODULES,
    *("http", "multiprocessing", "socket", "ssl", "subprocess", "threading", "urllib"),
    *("webbrowser", "robotutor.cli", "robotutor.club", "robotutor.hosts"),
)
_FILE_CALLS = {
    *("open", "load", "save", "load_weapons"),
    *("fromfile", "genfromtxt", "loadtxt", "savetxt", "savez", "tofile"),
}
_ALWAYS_THERE = {*vars(builtins), "display"}
_MAGIC_LINE = re.compile(r"^([ \t]*)(?:[%!?].*|\w+ *= *[%!].*|[\w.]+\?\??)$", re.MULTILINE)


@dataclass(frozen=True)
class Verdict:
    """What becomes of a cell: some lessons, or a still picture for a ``reason``, or else an editor.

    ``shared`` is the part of its code that the book can run to give later cells their names.
    """

    shared: str = ""
    reason: Message | None = None
    lessons: tuple[str, ...] | None = None


class CellSorter:
    """Judges a notebook's code cells in order, and remembers the names that the book will lack."""

    def __init__(self) -> None:
        self._present = set(_ALWAYS_THERE)
        self._lacking: set[str] = set()  # with "*" if there may be others, whose names are unknown

    def judge(self, source: str) -> Verdict:
        if exercise := re.match(rf"\s*%%{MAGIC} +(\S+)", source):
            return Verdict(lessons=(exercise[1],))
        if len(source) > LONGEST_SOURCE:
            self._lacking.add("*")
            return Verdict(reason=_TOO_LONG)
        if tree := _parsed(source):
            reason = next(self._reasons(tree), None)
        elif magics := [line[0] for line in _MAGIC_LINE.finditer(source)]:
            self._lack({name for line in magics for name in re.findall(r"(\w+) *=", line)})
            if any(re.match(r"\s*%(run|store|pylab)", line) for line in magics):
                self._lacking.add("*")
            tree = _parsed(_MAGIC_LINE.sub(r"\1pass", source)) or ast.Module([], [])
            reason = _MAGICS
        else:
            return Verdict()  # a mistake, which the editor will explain
        if reason is None:
            self._have(_globals_made(tree))
            lessons = _lessons_shown(tree)
            return Verdict(source if lessons is None else _usable_imports(tree), lessons=lessons)
        imports = _usable_imports(tree)
        self._lack(_globals_made(tree) - _ALWAYS_THERE)
        self._have(names_made(ast.parse(imports)))
        return Verdict(imports, reason)

    def _have(self, names: set[str]) -> None:
        self._present |= names
        self._lacking -= names - {"*"}

    def _lack(self, names: set[str]) -> None:
        self._lacking |= names
        self._present -= names - {"*"}

    def _reasons(self, tree: ast.Module) -> Iterator[Message]:
        for node in ast.walk(tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                yield from filter(None, (_trouble_with(node, alias) for alias in node.names))
            elif isinstance(node, ast.Call):
                if _called(node) in _FILE_CALLS:
                    yield _FILES
                elif _called(node) == "get_ipython":
                    yield _MAGICS
                elif _called(node) == "input":
                    yield _MODULE.with_values(name="input()")
        local = names_made(tree) - _globals_made(tree)
        for name in sorted(names_used(tree) - local - self._present):
            if name in self._lacking or "*" in self._lacking:
                yield _NAME.with_values(name=shown(name))


def _parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _trouble_with(statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> Message | None:
    """Why the book cannot import one of a statement's names, or None if it can."""
    module = alias.name
    if isinstance(statement, ast.ImportFrom):
        module = f"{statement.module or ''}.{alias.name}"
    package = module.partition(".")[0]

    def is_among(names: tuple[str, ...]) -> bool:
        return any(f"{module}.".startswith(f"{name}.") for name in names)

    if is_among(_WIDGET_MODULES):
        return _WIDGETS
    if is_among(_FILE_MODULES) or not package:
        return _FILES
    if is_among(_ABSENT_MODULES) or package not in {*sys.stdlib_module_names, "numpy", "robotutor"}:
        return _MODULE.with_values(name=shown(package))
    return None


def _usable_imports(tree: ast.Module) -> str:
    """The imports that the book can do. A notebook's first cell often has all of them together."""
    lines = []
    for statement in tree.body:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            origin = f"from {statement.module} " if isinstance(statement, ast.ImportFrom) else ""
            usable = (alias for alias in statement.names if not _trouble_with(statement, alias))
            lines += [f"{origin}import {ast.unparse(alias)}" for alias in usable]
    return "\n".join(lines)


def _globals_made(tree: ast.Module) -> set[str]:
    """The names that other cells can see, which leaves out a function's own."""
    names: set[str] = set()
    waiting: list[ast.AST] = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.Name() | ast.alias():
                names |= names_made(node)
            case _ if not isinstance(node, ast.Lambda | ast.comprehension):
                waiting += ast.iter_child_nodes(node)
    return names


def _lessons_shown(tree: ast.Module) -> tuple[str, ...] | None:
    """The lessons' ids, if the cell does nothing but import ``lesson`` and call it."""
    lessons = []
    for statement in tree.body:
        match statement:
            case ast.Expr(ast.Call(args=[ast.Constant(str(lesson_id))]) as call) if (
                _called(call) == "lesson"
            ):
                lessons.append(lesson_id)
            case ast.ImportFrom("robotutor", [ast.alias("lesson")]):
                pass
            case ast.Import([ast.alias("robotutor")]):
                pass
            case _:
                return None
    return tuple(lessons) if tree.body else None
