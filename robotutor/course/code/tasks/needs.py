"""What a task may ask of code beyond its result, such as that it has a loop."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from robotutor.i18n import Words, _
from robotutor.runner.program import Program
from robotutor.tutor.exercises.report import Verdict

# Parts of Python of which the code must use one, and what to say if it does not.
Needs = tuple[tuple[type[ast.AST], ...], Words]

A_LOOP: Needs = (ast.For, ast.While), _("You made it! Now try it with a loop.")
A_VARIABLE: Needs = (ast.Assign,), _("You made it! Now try it with the variable far.")
A_WHILE: Needs = (ast.While,), _("You made it! Now try it with while.")
A_FUNCTION: Needs = (ast.FunctionDef,), _("You made it! Now try it with def.")


def passed_if_met(program: Program, needs: Needs | None, because: Words) -> Verdict:
    """The verdict on code whose result is right."""
    if needs and not any(_put_to_use(needs[0], program.parsed())):
        return Verdict(False, needs[1])
    return Verdict(True, because)


def _put_to_use(kinds: tuple[type[ast.AST], ...], tree: ast.Module) -> Iterator[bool]:
    """Whether each such part counts. A variable or a function does only if its name is read."""
    read = _names(tree, ast.Load)
    for node in (each for each in ast.walk(tree) if isinstance(each, kinds)):
        if isinstance(node, ast.FunctionDef):
            yield node.name in read
        else:
            yield not isinstance(node, ast.Assign) or bool(_names(node, ast.Store) & read)


def _names(part: ast.AST, use: type[ast.expr_context]) -> set[str]:
    names = (node for node in ast.walk(part) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, use)}
