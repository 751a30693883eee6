"""The place in a child's code where an error was raised, and the values that it had there."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from types import TracebackType

from robotutor.files import shown
from robotutor.runner.mistakes.guesses import Guess, likeliest
from robotutor.runner.mistakes.lines import LONGEST_LINE, Line, lines_of, tree_of
from robotutor.runner.mistakes.problem import Problem
from robotutor.runner.mistakes.scope import Scope


class Place:
    """The last step of a traceback that is in the child's own code."""

    def __init__(self, step: TracebackType, source: str) -> None:
        self.source, self._step = source, step
        self.lines = lines_of(source)
        self.line = self.lines[step.tb_lineno - 1]
        self.names: dict[str, object] = {**step.tb_frame.f_globals, **step.tb_frame.f_locals}
        self.tree = tree_of(source) or ast.Module([], [])
        self.scope = Scope(self.tree, self.names, is_live=True)
        self.is_last = step.tb_next is None  # else the error is from inside a library's function

    @cached_property
    def node(self) -> ast.AST | None:
        """The part of the code that failed."""
        positions = self._step.tb_frame.f_code.co_positions()
        wanted = next(islice(positions, max(self._step.tb_lasti, 0) // 2, None), None)
        keys = ("lineno", "end_lineno", "col_offset", "end_col_offset")
        found = None
        for node in ast.walk(self.tree):  # the innermost is the last
            if hasattr(node, "lineno") and tuple(getattr(node, key) for key in keys) == wanted:
                found = node
        return found

    def parts(self) -> list[ast.AST]:
        """The nodes that start on the line that failed."""
        nodes = ast.walk(self.tree)
        return [node for node in nodes if getattr(node, "lineno", 0) == self.line.number]

    def written(self, node: ast.AST) -> str:
        """A part of the code as the child wrote it, cut short for a message."""
        return shown(ast.get_source_segment(self.source, node) or "")

    def line_of(self, node: ast.stmt | ast.expr) -> Line:
        """The line on which a part of the code starts."""
        return self.lines[node.lineno - 1]

    def with_node(self, node: ast.expr, part: str) -> str:
        """The text of a node's line, with ``part`` in its place. ``{}`` stands for the node."""
        text = self.line_of(node).text.encode()
        if node.end_lineno != node.lineno:
            return text.decode()
        start, end = node.col_offset, node.end_col_offset
        middle = part.replace("{}", text[start:end].decode())
        return text[:start].decode() + middle + text[end:].decode()

    def likeliest(self, guesses: Iterable[Guess]) -> Problem | None:
        """The best of these guesses, judged by the names that the code had here."""
        if len(self.line.text) > LONGEST_LINE:
            return None
        return likeliest(guesses, self.source, self.names, is_live=True)

    def offering(self, problem: Problem, mended: str, line: Line | None = None) -> Problem:
        """The problem with this repair, if the repair is sound."""
        line = line or self.line
        guess = Guess(problem.kind, problem.message, line, mended)
        return self.likeliest([guess]) or problem._replace(line=line.number)
