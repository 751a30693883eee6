"""Finding what could not work in code that Python can read, so that no repair leads there."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator

from robotutor.runner.mistakes.scope import (
    GAP,
    UNKNOWN,
    Scope,
    is_command,
    is_trusted,
    signature_of,
)
from robotutor.runner.mistakes.typography import masked

MODULES = frozenset({*sys.stdlib_module_names, "numpy", "robotutor"})
_OWNERS = ("game", "robot", "me", "enemy", "self")

# Ways of spacing and writing that people avoid. Of two repairs, the one with fewer is likelier.
_UNTIDY = re.compile(
    r"(?<=\S) +[,.:)\]]|[(\[.] |,(?=[^\s)\]])|, *[)\]]|(?<=\S)  +|;|\d\.(?!\d)|(?<![\w)\]\"])\.\d"
    r"|\b(?!(?:if|elif|while|in|and|or|not|return)\b)\w+ +[(\[]"
    r"|\b(?:if|elif|while|in|and|or|not|return)[(\[\"]|[)\]\"](?=\w)"
    r"|(?<=[\w)\]\"])[-+*/%=<>!&|]+ |(?<=[\w)\]\"] )[-+*/%=<>!&|]+(?=[\w(\[\"])"
    r"|\(\(\w*\)\)|\" \"|(?<![\w)\]])\(\w+\)"
)


def untidiness(text: str) -> int:
    """How many things in a line are not as people write them."""
    code = masked(text)
    strings = [text[slice(*found.span())][1:-1] for found in re.finditer('"+', code)]
    odd = [
        each
        for each in strings
        if each.count("(") != each.count(")") or each.lstrip()[:1] in ",:=]"
    ]
    return len(_UNTIDY.findall(code.rstrip())) + len(odd)


def faulty_lines(tree: ast.Module, scope: Scope, shows_last: bool) -> Iterator[int]:
    """The line of each part that would fail or do nothing, once for each.

    ``shows_last`` says that a value alone on the last line is of use, as it is displayed.
    """
    shown = tree.body[-1] if shows_last and tree.body else None
    for parent in ast.walk(tree):
        for node in ast.iter_child_nodes(parent):
            if _fails(node, parent, scope) or _is_idle(node, node is shown):
                yield getattr(node, "lineno", 0)


def _is_idle(node: ast.AST, is_shown: bool) -> bool:
    match node:
        case ast.Expr(ast.Call() | ast.Yield() | ast.Await()):
            return False
        case ast.Expr(value):
            return not is_shown or isinstance(value, ast.Tuple | ast.Constant)
        case ast.AnnAssign() | ast.UnaryOp(ast.UAdd()) | ast.Tuple([] | [_]) | ast.NamedExpr():
            return True
        case ast.For(iter=ast.Constant(int() | float())):
            return True
        case ast.If(ast.Tuple()) | ast.While(ast.Tuple()):
            return True
        case ast.BoolOp(_, [ast.Compare(), *others]):  # as in roll > 4 or 4
            return any(isinstance(each, ast.Constant) for each in others)
        case ast.Assign([_, _, *_]):  # hardly any beginner means a = b = 1
            return True
    return False


def _fails(node: ast.AST, parent: ast.AST, scope: Scope) -> bool:
    match node:
        case ast.Name(name, ast.Load()) if not scope.has(name):
            return True
        case ast.Attribute(base, name, context) if _lacks(scope.value_of(base), name, context):
            return True
        case ast.Attribute(ast.Name() as base, name) if _is_two_variables(base, name, scope):
            return True
        case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()):
            is_passed = isinstance(parent, ast.Call | ast.keyword | ast.Attribute)
            return not is_passed and is_command(scope.value_of(node))
        case ast.Call():
            return _cannot_call(node, scope)
        case ast.Subscript(base) if (value := scope.value_of(base)) is not UNKNOWN:
            return not hasattr(type(value), "__getitem__") and not isinstance(value, type)
        case ast.Import(aliases):
            return not all(_is_module(alias.name) for alias in aliases)
        case ast.ImportFrom(module, _, level):
            return bool(level) or not _is_module(str(module))
    return False


def _is_two_variables(base: ast.Name, name: str, scope: Scope) -> bool:
    """Whether a dot joins two of the code's own values, as it would in ``has_ore.is_hurt``."""
    is_own = {base.id, name} <= scope.made and base.id not in _OWNERS
    return is_own and scope.value_of(base) is UNKNOWN and not hasattr(list, name)


def _is_module(name: str) -> bool:
    return name in sys.modules or name.partition(".")[0] in MODULES


def _lacks(owner: object, name: str, context: ast.expr_context) -> bool:
    if owner is UNKNOWN or name == GAP or not is_trusted(owner):
        return False
    if isinstance(context, ast.Store):
        return not hasattr(owner, "__dict__")
    return name not in dir(owner) and not hasattr(owner, name)


def _cannot_call(call: ast.Call, scope: Scope) -> bool:
    if not isinstance(call.func, ast.Name | ast.Attribute):
        return True
    function = scope.value_of(call.func)
    if function is UNKNOWN:
        return False
    if not callable(function):
        return True
    named = {each.arg: None for each in call.keywords if each.arg}
    is_spread = len(named) < len(call.keywords) or ast.Starred in map(type, call.args)
    if not is_spread and (signature := signature_of(function)):
        try:
            signature.bind(*call.args, **named)
        except TypeError:
            return True
    return False
