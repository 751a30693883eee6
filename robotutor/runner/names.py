"""The names that a piece of code reads and makes, found without running it."""

from __future__ import annotations

import ast


def names_used(tree: ast.Module) -> set[str]:
    """The names that the code reads before a line of its own has given them a value."""
    used: set[str] = set()
    made: set[str] = set()
    for statement in tree.body:
        if not isinstance(statement, ast.Assign | ast.AugAssign):
            made |= names_made(statement)
        for node in ast.walk(statement):
            name = node.target if isinstance(node, ast.AugAssign) else node
            if isinstance(name, ast.Name) and (name is not node or isinstance(name.ctx, ast.Load)):
                used |= {name.id} - made
        made |= names_made(statement)
    return used


def names_made(tree: ast.AST) -> set[str]:
    """The names that the code gives a value, in its functions too. ``import *`` makes "*"."""
    names = set()
    for node in ast.walk(tree):
        match node:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name) | ast.ClassDef(name):
                names.add(name)
            case ast.arg(name):
                names.add(name)
            case ast.alias(module, alias):
                names.add(alias or module.partition(".")[0])
    return names
