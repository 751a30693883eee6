"""The mutants of a source file, made by mutmut's operators, and how to switch one on in memory."""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

import libcst
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

_MESSAGES = ("_", "ngettext", "pgettext")
_TEXT = (libcst.SimpleString, libcst.ConcatenatedString)


class Mutant(NamedTuple):
    path: str
    owner: str  # the function, method or constant that it changes
    first_line: int
    last_line: int
    start: int  # ``start`` and ``end`` are places in the file's text
    end: int
    old: str
    new: str

    @property
    def module(self) -> str:
        return self.path.removesuffix(".py").replace("/", ".")

    def __str__(self) -> str:
        old, new = (" ".join(code.split()) for code in (self.old, self.new))
        return f"{self.path}:{self.first_line} {self.owner}: {old} -> {new}"


def mutants_of(path: Path) -> Iterator[Mutant]:
    source = path.read_text(encoding="utf-8")
    lines = source.splitlines(keepends=True)
    wrapper = MetadataWrapper(libcst.parse_module(source))
    places = wrapper.resolve(PositionProvider)
    for owner, node in _targets(wrapper.module):
        first, last = places[node].start, places[node].end
        start, end = (sum(map(len, lines[: at.line - 1])) + at.column for at in (first, last))
        for kind, _name, operator in mutation_operators:
            for changed in operator(node) if isinstance(node, kind) else ():
                code = wrapper.module.code_for_node(changed).strip()
                new = code.replace("\n", "\n" + " " * first.column)
                old = source[start:end]
                yield Mutant(path.as_posix(), owner, first.line, last.line, start, end, old, new)


def _targets(module: libcst.Module) -> Iterator[tuple[str, libcst.CSTNode]]:
    """Everything in functions and methods, and the numbers in module-level constants."""
    for statement in module.body:
        if isinstance(statement, libcst.FunctionDef):
            yield from ((statement.name.value, node) for node in _code_in(statement))
        elif isinstance(statement, libcst.ClassDef):
            for method in statement.body.body:
                if isinstance(method, libcst.FunctionDef):
                    name = f"{statement.name.value}.{method.name.value}"
                    yield from ((name, node) for node in _code_in(method))
        elif isinstance(statement, libcst.SimpleStatementLine):
            name = module.code_for_node(statement.body[0]).split()[0].rstrip(":")
            for node in _code_in(statement):
                if isinstance(node, libcst.Integer | libcst.Float):
                    yield name, node


def _code_in(node: libcst.CSTNode) -> Iterator[libcst.CSTNode]:
    """Without annotations, decorators, docstrings and the wording of messages."""
    match node:
        case libcst.Annotation() | libcst.Decorator() | libcst.Expr(value=libcst.SimpleString()):
            return
        case libcst.Call(func=libcst.Name(value=name)) if name in _MESSAGES:
            children: Any = [given for given in node.args if not isinstance(given.value, _TEXT)]
        case _:
            children = node.children
    yield node
    for child in children:
        yield from _code_in(child)


def switch_on(mutant: Mutant, function: FunctionType | None, at_import: bool) -> None:
    """Change the running program for good: a function, or what its module works out at import."""
    source = Path(mutant.path).read_text(encoding="utf-8")
    body = ast.parse(source[: mutant.start] + mutant.new + source[mutant.end :]).body
    if function:
        _replace_function(function, body, mutant)
    if at_import:
        _replace_constants(vars(sys.modules[mutant.module]), body, mutant)


def _replace_function(function: FunctionType, body: list[ast.stmt], mutant: Mutant) -> None:
    for name in mutant.owner.split("."):
        found = next(each for each in body if getattr(each, "name", None) == name)
        assert isinstance(found, ast.FunctionDef | ast.ClassDef)
        body = found.body
    assert isinstance(found, ast.FunctionDef | ast.ClassDef)
    found.decorator_list = []
    made: dict[str, Any] = {}
    exec(_compiled([found], mutant), function.__globals__, made)
    for part in ("__code__", "__defaults__", "__kwdefaults__"):
        setattr(function, part, getattr(made[found.name], part))


def _replace_constants(names: dict[str, Any], body: list[ast.stmt], mutant: Mutant) -> None:
    """The constant is set anew, as are those after it, here and wherever they were imported."""
    before = dict(names)
    settings: list[ast.stmt] = [
        each
        for each in body
        if isinstance(each, ast.Assign | ast.AnnAssign)
        and (each.end_lineno or 0) >= mutant.first_line
    ]
    exec(_compiled(settings, mutant), names)
    changed = [name for name, value in before.items() if names[name] is not value]
    for module_name, module in list(sys.modules.items()):
        for name in changed if module_name.startswith(("robotutor", "tests")) else ():
            if vars(module).get(name) is before[name]:
                setattr(module, name, names[name])


def _compiled(body: list[ast.stmt], mutant: Mutant) -> Any:
    return compile(ast.Module(body, []), mutant.path, "exec", __future__.annotations.compiler_flag)
