"""A bot's code, taken out of the cell that hands it to ``workbench``, and put into such a cell."""

from __future__ import annotations

import ast
import linecache
from collections.abc import Callable
from types import FunctionType

from robotutor.bots.contest import Contest
from robotutor.errors import InputError
from robotutor.i18n import Words, _
from robotutor.runner.mistakes.lines import tree_of
from robotutor.runner.mistakes.notes import notes_on
from robotutor.tournament.bot import FUNCTION

_CALL = "workbench"


def source_of(bot: Callable[..., object]) -> str:
    """The code of the cell or file that defines a bot, less the lines that open the workbench.

    The bench runs this afresh for each game, as a tournament does. Every line keeps its number.
    """
    is_plain = isinstance(bot, FunctionType) and bot.__qualname__.isidentifier()
    lines = "".join(linecache.getlines(bot.__code__.co_filename)).split("\n") if is_plain else []
    statements = ast.parse("\n".join(lines)).body if lines else []
    if not any(
        isinstance(each, ast.FunctionDef) and each.name == bot.__name__ for each in statements
    ):
        raise InputError(
            _("I can't find this bot's code. Write def bot(game): at the start of a line.")
        )
    for statement in filter(_opens_workbench, statements):
        for index in range(statement.lineno - 1, statement.end_lineno or 0):
            lines[index] = ""
    source = "\n".join(lines).rstrip()
    return source if bot.__name__ == FUNCTION else f"{source}\n{FUNCTION} = {bot.__name__}"


def cell_for(source: str, exercise_id: str, number: int | None) -> str:
    """The code of a cell that opens an exercise's bot on the workbench, perhaps at one game."""
    game = f", number={number}" if number else ""
    opening = f'from robotutor import {_CALL}\n{_CALL}({FUNCTION}, "{exercise_id}"{game})'
    return f"{source.rstrip()}\n\n{opening}"


def doubt_about(source: str, contest: Contest) -> Words:
    """The first note on a bot that its cell cannot give, as it does not know what ``game`` is."""
    if (tree := tree_of(source)) is None:
        return ""
    told = {note.line for note in notes_on(tree, source, {})}
    notes = notes_on(tree, source, {"game": contest.view(contest.start())})
    return next((note.sentence for note in notes if note.line not in told), "")


def _opens_workbench(statement: ast.stmt) -> bool:
    match statement:
        case ast.ImportFrom("robotutor", [ast.alias(name, None)]):
            return name == _CALL
        case ast.Expr() | ast.Assign():
            names = (getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(statement))
            return _CALL in names
    return False
