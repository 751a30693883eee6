"""Giving a cell the names that it needs from earlier cells, as a child may start half-way down."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from robotutor.runner.mistakes import Problem
from robotutor.runner.names import names_made, names_used
from robotutor.runner.program import Program


class Earlier(NamedTuple):
    """An earlier cell: the book's code, and the code on screen if it has an editor."""

    book: str
    on_screen: str | None = None

    @property
    def is_edited(self) -> bool:
        return self.on_screen not in (None, self.book)


class EarlierCells:
    """Runs the book's earlier cells in silence. One that the child has edited is never run here."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names = names
        self._made: dict[int, dict[str, Any]] = {}  # by each cell that was run in silence

    def prepare(
        self, program: Program, cells: Sequence[Earlier], done: Sequence[int]
    ) -> int | None:
        """Run the cells that the program needs, up to one that is edited, and give its place.

        ``done`` are the places of the edited cells that have just been run for it.
        """
        self._forget_edited(cells)
        for place in self._needed(program, cells):
            if not cells[place].is_edited:
                self._run(place, cells[place].book)
            elif place not in done:
                return place
        return None

    def _run(self, place: int, source: str) -> None:
        helper, before = Program(source), set(self._names)
        helper.load_modules()
        helper.attempt(partial(helper.run, self._names))
        made = self._made.setdefault(place, {})
        made |= {name: self._names[name] for name in self._names.keys() - before}

    def _forget_edited(self, cells: Sequence[Earlier]) -> None:
        """Drop what the book's code made for a cell that now shows other code."""
        for place, cell in enumerate(cells):
            for name, value in (self._made.pop(place, {}) if cell.is_edited else {}).items():
                if not name.startswith("__") and self._names.get(name) is value:
                    self._names.pop(name, None)

    def _needed(self, program: Program, cells: Sequence[Earlier]) -> list[int]:
        tree = _parsed(program.source)
        missing = names_used(tree) - set(self._names) if tree else set()
        needed: list[int] = []
        for place, cell in reversed(list(enumerate(cells))):
            # Code that cannot be read stands for the book's names, so that its error is shown.
            tree = _parsed(cell.on_screen or "") if cell.is_edited else None
            tree = tree or ast.parse(cell.book)
            made = names_made(tree)
            if missing & made or ("*" in made and missing - vars(builtins).keys()):
                needed.insert(0, place)
                missing = (missing - made | names_used(tree)) - set(self._names)
        return needed


def _parsed(source: str) -> ast.Module | None:
    program = Program(source)
    tree = program.attempt(program.parsed)
    return None if isinstance(tree, Problem) else tree
