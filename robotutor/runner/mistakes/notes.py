"""Gentle notes on code that runs, but cannot be what was meant.

A note is given only where what it says is certain.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Mapping
from itertools import pairwise

from robotutor.files import shown
from robotutor.i18n import Message, _
from robotutor.runner.mistakes.answers import on_answer
from robotutor.runner.mistakes.habits import COMMA_IN_NUMBER
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.scope import Scope, is_command, signature_of

MOST_NOTES = 3
DECIMAL_COMMA = _("The comma makes separate numbers: for one number, write {number}.")
_TWO_TEXTS = re.compile(r"""("[^"\\\n]+"|'[^'\\\n]+')\s*["']""")

Note = tuple[str, Message, ast.stmt | ast.expr]


def notes_on(tree: ast.Module, source: str, given: Mapping[str, object]) -> list[Problem]:
    """The first few notes on code that will run with the ``given`` names."""
    scope = Scope(tree, given)
    found = [*_never_called(tree, given), *_never_returned(tree, source), *_calls_itself(tree)]
    for node in ast.walk(tree):
        found += _on_values(node, tree, source, scope)
    for node in ast.walk(tree):  # second, as a line's first note is the one that is kept
        found += (*_on_loops(node), *_on_lines(node, tree))
        if isinstance(node, ast.If | ast.While | ast.IfExp):
            found += _on_question(node.test, tree, scope)
    notes = {part.lineno: Problem(kind, said, part.lineno) for kind, said, part in reversed(found)}
    return [notes[line] for line in sorted(notes)[:MOST_NOTES]]


def one_number(value: ast.expr, source: str) -> str | None:
    """The number that was meant by ``0,5`` or ``100,000``, if the value is written like that."""
    written = isinstance(value, ast.Tuple) and ast.get_source_segment(source, value)
    if written and re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", written):
        return written.replace(",", "")
    return written.replace(",", ".") if written and re.fullmatch(r"\d+,\d+", written) else None


def _on_values(node: ast.AST, tree: ast.Module, source: str, scope: Scope) -> Iterator[Note]:
    match node:
        case ast.Assign([ast.Name(name)], ast.Tuple() as value):
            if (number := one_number(value, source)) and not _is_taken_apart(name, tree):
                yield "comma-in-number", DECIMAL_COMMA.with_values(number=number), node
        case ast.Assign([ast.Name(name)], ast.UnaryOp(ast.UAdd())):
            said = _("=+ does not add: to add to {name}, write +=.", name=shown(name))
            yield "signs-swapped", said, node
        case ast.List(items):
            for item in items:
                is_text = isinstance(item, ast.Constant) and isinstance(item.value, str)
                if is_text and _TWO_TEXTS.match(ast.get_source_segment(source, item) or ""):
                    said = _("Python glues this text to the next one: put a comma between them.")
                    yield "glued-texts", said, item
        case ast.Call(ast.Name("range"), [ast.Constant(int()), ast.Constant(0) as zero]):
            if ast.get_source_segment(source, zero) == "000":
                yield "comma-in-number", COMMA_IN_NUMBER, node
        case ast.Call(ast.Name("print"), values):
            for text in (each.value for each in values if isinstance(each, ast.Constant)):
                for name in set(re.findall(r"\{(\w+)\}", str(text))) & scope.made:
                    said = _("To print the value of {name}, put an f before the opening quote.")
                    yield "missing-f", said.with_values(name=shown(name)), node


def _is_taken_apart(name: str, tree: ast.Module) -> bool:
    """Whether the code treats the name as several values, and so meant it to be."""
    for node in ast.walk(tree):
        match node:
            case (
                ast.Subscript(ast.Name(used))
                | ast.Starred(ast.Name(used))
                | ast.For(iter=ast.Name(used))
                | ast.Assign([ast.Tuple()], ast.Name(used))
            ) if used == name:
                return True
    return False


def _on_question(test: ast.expr, tree: ast.Module, scope: Scope) -> Iterator[Note]:
    for kind, said in on_answer(test, tree, scope):
        yield kind, said, test
    match test:
        case ast.BoolOp(sign, values):
            is_true = [isinstance(each, ast.Constant) and bool(each.value) for each in values]
            if isinstance(sign, ast.Or) and isinstance(values[0], ast.Compare) and any(is_true):
                said = _("The question with or is always true: compare on both sides of or.")
                yield "always-true", said, test
            for value in values:
                yield from _on_question(value, tree, scope)
        case ast.UnaryOp(ast.Not(), asked):
            yield from _on_question(asked, tree, scope)
        case ast.Compare(
            ast.Name() | ast.Attribute() as asked, [_], [ast.Constant(str() | int())]
        ) | (ast.Name() | ast.Attribute() as asked):
            value, name = scope.value_of(asked), ast.unparse(asked)
            if is_command(value) or _is_own_function(name, tree):
                said = _("{name} is never asked here: it needs brackets after it.")
                signature = signature_of(value)
                if signature and any(p.default is p.empty for p in signature.parameters.values()):
                    said = _(
                        "{name} is never asked here: it needs brackets, with what to ask in them."
                    )
                yield "never-asked", said.with_values(name=shown(name)), test


def _is_own_function(name: str, tree: ast.Module) -> bool:
    makers = [
        node
        for node in ast.walk(tree)
        if name in (getattr(node, "name", None), getattr(node, "arg", None))
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
    ]
    return (
        len(makers) == 1 and isinstance(makers[0], ast.FunctionDef) and not makers[0].decorator_list
    )


def _on_loops(loop: ast.AST) -> Iterator[Note]:
    if not isinstance(loop, ast.For):
        return
    if _always_returns(loop.body) and not any(isinstance(n, ast.Continue) for n in ast.walk(loop)):
        said = _("This loop never gets to its second turn, because return ends the function.")
        yield "first-turn-only", said, loop
    match loop.iter:
        case ast.Call(ast.Name("range"), [ast.Constant(int(low)), ast.Constant(int(high))]):
            if low >= high:
                said = _(
                    "This loop never runs: range counts up, and stops before its second number."
                )
                yield "empty-range", said, loop
    for place, inner in enumerate(loop.body):
        match loop.target, inner:
            case ast.Name(name), ast.For(ast.Name(same)) if name == same:
                after = [node for each in loop.body[place + 1 :] for node in ast.walk(each)]
                uses = {type(n.ctx) for n in after if isinstance(n, ast.Name) and n.id == name}
                if uses == {ast.Load}:
                    said = _(
                        "Both loops use the name {name}, so this one changes it for the other."
                    )
                    yield "same-loop-name", said.with_values(name=shown(name)), inner


def _always_returns(body: list[ast.stmt]) -> bool:
    return any(
        isinstance(each, ast.Return)
        or (
            isinstance(each, ast.If) and _always_returns(each.body) and _always_returns(each.orelse)
        )
        for each in body
    )


def _on_lines(node: ast.AST, tree: ast.Module) -> Iterator[Note]:
    for block in (getattr(node, "body", None), getattr(node, "orelse", None)):
        for before, after in pairwise(block) if isinstance(block, list) else ():
            if isinstance(before, ast.Return):
                said = _("This line never runs: the return above it ends the function.")
                yield "never-reached", said, after
    if not isinstance(node, ast.Expr) or node is tree.body[-1]:  # the last line's value is shown
        return
    match node.value:
        case ast.Compare(ast.Name(name), [ast.Eq()]):
            said = _("== only asks, and changes nothing: to give {name} a value, write one =.")
            yield "thrown-away", said.with_values(name=shown(name)), node
        case ast.Compare() | ast.BinOp():
            said = _("Python works this out, then forgets it: keep it with =, or print it.")
            yield "thrown-away", said, node


def _never_called(tree: ast.Module, given: Mapping[str, object]) -> Iterator[Note]:
    """Only with a robot: in other cells, a later cell or the exercise may call the function."""
    functions = [each for each in tree.body if isinstance(each, ast.FunctionDef)]
    if "robot" not in given or not functions or functions != tree.body:
        return
    last = functions[-1]
    if not any(isinstance(node, ast.Return) for node in ast.walk(last)):
        said = _("def only teaches Python how to do {name}: now call it, on a line below.")
        yield "never-called", said.with_values(name=shown(last.name)), last


def _calls_itself(tree: ast.Module) -> Iterator[Note]:
    """A call that was meant to come after its def, but has the spaces of a line inside it."""
    for function in (each for each in tree.body if isinstance(each, ast.FunctionDef)):
        if any(isinstance(node, ast.Return | ast.Raise) for node in ast.walk(function)):
            continue
        for line in function.body:
            match line:
                case ast.Expr(ast.Call(ast.Name(name))) if name == function.name:
                    said = _("This line is inside {name}, so {name} calls itself again and again.")
                    yield "calls-itself", said.with_values(name=shown(name)), line


def _never_returned(tree: ast.Module, source: str) -> Iterator[Note]:
    """A line of a bot that is only a move."""
    for bot in tree.body:
        if not (isinstance(bot, ast.FunctionDef) and bot.name == "bot"):
            continue
        for line in (node for node in ast.walk(bot) if isinstance(node, ast.Expr)):
            match line.value:
                case ast.Call(ast.Attribute(ast.Name("game"), "towards" | "step_to")):
                    is_move = True
                case ast.Constant(str()):  # but neither a docstring nor a long comment
                    written = ast.get_source_segment(source, line) or ""
                    is_move = line is not bot.body[0] and written[:3] not in ('"""', "'''")
                case _:
                    is_move = False
            if is_move:
                said = _("The bot never makes this move: put return in front of it.")
                yield "never-returned", said, line
