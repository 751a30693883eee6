"""Which parts of Python a piece of code uses, read from its syntax tree and the names it calls."""

import ast
import builtins

from robotutor.tutor.exercises.ideas import Idea

BY_NODE = {
    Idea.VARIABLE: ast.Assign,
    Idea.FOR: ast.For,
    Idea.IF: ast.If,
    Idea.WHILE: ast.While,
    Idea.SAME: ast.Eq | ast.NotEq,
    Idea.MORE_OR_LESS: ast.Lt | ast.LtE | ast.Gt | ast.GtE,
    Idea.NOT: ast.Not,
    Idea.AND_OR: ast.And | ast.Or,
    Idea.DEF: ast.FunctionDef,
    Idea.ARGUMENT: ast.arg,
    Idea.RETURN: ast.Return,
    Idea.LIST: ast.List,
    Idea.INDEX: ast.Subscript,
    Idea.IMPORT: ast.Import | ast.ImportFrom | ast.alias,
    "& and |": ast.BitAnd | ast.BitOr,
    "f-string": ast.JoinedStr | ast.FormattedValue,
}
# These only hold other parts together, or are sorted out in ``_ideas_of``. Any node that is named
# nowhere in this file counts as an idea of its own.
PLAIN = (
    ast.Module
    | ast.Expr
    | ast.Name
    | ast.expr_context
    | ast.arguments
    | ast.Constant
    | ast.Call
    | ast.Attribute
    | ast.Compare
    | ast.BoolOp
    | ast.UnaryOp
    | ast.BinOp
    | ast.Tuple
    | ast.Add
    | ast.Sub
    | ast.Mult
    | ast.Div
    | ast.USub
)
BY_CALL = {"print": Idea.PRINT, "range": Idea.FOR, "append": Idea.APPEND}
BY_CALL |= dict.fromkeys(("len", "min", "max", "sum"), Idea.MEASURE)
METHODS = {*dir(list), *dir(str), *dir(dict)} - {"find"}  # game.find is the game's
LOOP = ast.For | ast.While


def ideas_in(code):
    """A set of Ideas, with a string for each part of Python that has none."""
    tree = ast.parse(code)
    found = set()
    for node in ast.walk(tree):
        named = {idea for idea, kind in BY_NODE.items() if isinstance(node, kind)}
        found |= named or (set() if isinstance(node, PLAIN) else {type(node).__name__})
        found.update(_ideas_of(node, tree))
    return found


def library_names(code):
    """The names after a dot that are the robot's, the game's or a module's, and not Python's."""
    nodes = ast.walk(ast.parse(code))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)} - METHODS


def _inside(node, kind):
    return any(isinstance(each, kind) for each in ast.walk(node) if each is not node)


def _reads(node, name):
    names = (each for each in ast.walk(node) if isinstance(each, ast.Name))
    return any(each.id == name and isinstance(each.ctx, ast.Load) for each in names)


def _is_text(node):
    if isinstance(node, ast.BinOp):
        return _is_text(node.left) or _is_text(node.right)
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)


def _is_list(name, tree):
    """Whether the code makes this name a list, or measures it."""
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(made)], ast.List()) if made == name:
                return True
            case ast.Call(ast.Name("len" | "min" | "max"), [ast.Name(given)]) if given == name:
                return True
    return False


def _ideas_of(node, tree):
    body = getattr(node, "body", None)
    if isinstance(body, list) and any(isinstance(line, LOOP | ast.If) for line in body[:-1]):
        yield Idea.AFTER_BLOCK
    if isinstance(node, LOOP):
        yield from [Idea.LOOP_IN_LOOP] * _inside(node, LOOP)
        yield from [Idea.IF_IN_LOOP] * _inside(node, ast.If)
    match node:
        case ast.Constant(bool()):
            yield Idea.SAME
        case ast.Constant(int() | float()):
            yield Idea.NUMBER
        case ast.Constant(str()):
            yield Idea.TEXT
        case ast.Constant(value):
            yield repr(value)
        case ast.Call():
            yield from _ideas_of_call(node, tree)
        case ast.Attribute(ast.Name("robot" | "game")):
            if not any(getattr(each, "func", None) is node for each in ast.walk(tree)):
                yield Idea.FACT
        case ast.Name("game"):
            yield "a bot's game"
        case ast.alias("numpy"):
            yield "arrays"
        case ast.For(ast.Name(counter), ast.Call(ast.Name("range"))):
            yield from [Idea.COUNTER] * _reads(node, counter)
        case ast.For():
            yield Idea.FOR_EACH
        case ast.If(test, _body, orelse):
            if isinstance(test, ast.Name) and _is_list(test.id, tree):
                yield Idea.EMPTY_IS_NO
            if orelse:
                is_elif = orelse[0].col_offset == node.col_offset
                yield Idea.ELIF if is_elif else Idea.ELSE
        case ast.BinOp(op=ast.Add()) if _is_text(node):
            yield Idea.JOIN_TEXT
        case ast.BinOp(op=ast.Mult()) if _is_text(node):
            yield "text times a number"
        case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult() | ast.Div()):
            yield Idea.ARITHMETIC
        case ast.Assign([ast.Name(name)], value) if _reads(value, name):
            yield Idea.UPDATE
        case ast.Tuple(ctx=context):
            yield Idea.UNPACK if isinstance(context, ast.Store) else Idea.TUPLE
        case ast.FunctionDef() if any(_inside(line, ast.Return) for line in node.body[:-1]):
            yield Idea.EARLY_RETURN


def _ideas_of_call(call, tree):
    yield Idea.COMMAND
    is_method = isinstance(call.func, ast.Attribute)
    name = call.func.attr if is_method else getattr(call.func, "id", "")
    if name in (METHODS if is_method else vars(builtins)):
        yield BY_CALL.get(name, f"{name}()")
    if name == "range":
        yield from [Idea.RANGE_FROM, "a range's step"][: len(call.args) - 1]
    elif not any(isinstance(each, ast.Expr) and each.value is call for each in ast.walk(tree)):
        yield Idea.ASK
