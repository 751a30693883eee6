"""A child's code as lines of text, which can be edited even if Python cannot read them."""

from __future__ import annotations

import ast
import re
import warnings
from typing import NamedTuple

from robotutor.runner.mistakes.typography import masked

NAME = r"[^\W\d]\w*"
LONGEST_LINE = 300  # a longer one is no beginner's typing, and too slow to search for repairs
UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
_IF, _TRY = "if 1: pass\n", "try: pass\n"
_OPENINGS = {"elif": _IF, "else": _IF, "except": _TRY, "finally": _TRY}


class Line(NamedTuple):
    """One line of the source.

    ``code`` is its text as ``masked`` gives it, and ends where its code does.
    """

    number: int
    text: str
    code: str

    @property
    def unmasked(self) -> str:
        """The line's code as it was typed: with its strings, but with no comment."""
        return self.text[: len(self.code)]

    @property
    def depth(self) -> int:
        """The width of the line's indent."""
        return len(self.text) - len(self.text.lstrip())

    def at_depth(self, depth: int) -> str:
        """The line's text, indented by this many spaces."""
        return " " * depth + self.text.lstrip()

    def with_part(self, start: int, end: int, part: str) -> str:
        """The line's text with ``part`` in place of all from ``start`` to ``end``."""
        return self.text[:start] + part + self.text[end:]

    def with_all(self, pattern: str, part: str) -> str:
        """The line's text with ``part`` in place of every match outside strings and comments."""
        text = self.text
        for found in reversed(list(re.finditer(pattern, self.code))):
            text = text[: found.start()] + part + text[found.end() :]
        return text


def lines_of(source: str) -> list[Line]:
    """The source's lines, numbered from 1."""
    pairs = zip(source.split("\n"), masked(source).split("\n"), strict=True)
    return [Line(number, text, code.rstrip()) for number, (text, code) in enumerate(pairs, 1)]


def tree_of(source: str) -> ast.Module | None:
    """The source's syntax tree, if Python can read it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except UNREADABLE:
        return None


def tree_of_line(text: str, number: int = 1) -> ast.Module | None:
    """The tree of one line read by itself, with whatever must come before or after it supplied."""
    code = "\n".join(part.strip() for part in text[: len(masked(text).rstrip())].split("\n"))
    first = re.split(r"\W", code, maxsplit=1)[0]
    before = _OPENINGS.get(first, "")
    after = " pass" * code.endswith(":") + "\nfinally: pass" * (first == "try")
    if code.count('"""') % 2:  # a long text starts here
        after = '"""' + ")" * (code.count("(") - code.count(")"))
    tree = tree_of(before + code + after)
    for node in ast.walk(tree) if tree else ():
        if hasattr(node, "lineno"):
            vars(node).update(lineno=number, end_lineno=number)
    return tree
