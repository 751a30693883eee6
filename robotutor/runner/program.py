"""A child's code, ready to be run within the limits."""

from __future__ import annotations

import ast
import builtins
import linecache
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cached_property
from types import CodeType
from typing import Any, NoReturn, TypeVar
from zlib import crc32

from robotutor.i18n import Words, _
from robotutor.runner import limits
from robotutor.runner.limits import Clock, Stopped
from robotutor.runner.mistakes import Problem, explain
from robotutor.runner.mistakes.notes import notes_on
from robotutor.runner.mistakes.typography import tidied
from robotutor.runner.screen import Output, Screen

ResultT = TypeVar("ResultT")
Compiled = tuple[CodeType, CodeType | None]

WINDOW_MODULES = ("pygame", "tkinter", "turtle")


class Program:
    """A child's code, with the clock that limits it and the screen that takes its output.

    Call ``run``, and any function that the code defines, only inside ``attempt`` or ``resumed``.

    ``source`` is the code once tidied, and ``notes`` say what the tidying changed. Once the code
    has run, they also say what in it cannot be what was meant.
    """

    def __init__(
        self,
        typed: str,
        seconds: int = limits.SECONDS,
        watcher: Callable[[Output], None] | None = None,
        heartbeat: limits.Heartbeat = limits.no_heartbeat,
    ) -> None:
        fits = len(typed) <= limits.LONGEST_SOURCE
        self.source, tidyings = tidied(typed) if fits else (typed, [])
        self.notes: list[Words] = [*tidyings]
        self.file = f"<code {crc32(self.source.encode(errors='replace')):08x}>"
        self.heartbeat = heartbeat  # a task that takes long calls it after each part
        self.clock = Clock(seconds, heartbeat)
        self.screen = Screen(self.clock, watcher)
        self.replay: Any = None  # what a task wants shown afterwards, even if the code fails
        # A sample of what the code's functions will be called with, by the parameter's name.
        self.samples: dict[str, object] = {}
        self._given: dict[str, Any] = {}
        self._doubts: list[Problem] = []
        self._compiled: Compiled | None = None

    def load_modules(self) -> None:
        """Import the code's modules before the clock starts.

        numpy may take longer to arrive than the code may run.
        """
        with suppress(Exception, Stopped):  # running the code will tell what is wrong
            for node in ast.walk(self.parsed()):
                if isinstance(node, ast.Import):
                    for alias in node.names:
                        _import(alias.name)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    _import(node.module, fromlist=[alias.name for alias in node.names])

    def attempt(self, work: Callable[[], ResultT]) -> ResultT | Problem:
        """Call ``work``, which runs the child's code, and give its result or the Problem.

        The clock starts afresh, and what is printed goes to ``screen``.
        """
        screen: Any = self.screen
        with self._running():
            try:
                with redirect_stdout(screen), redirect_stderr(screen), limits.shallow_calls():
                    return work()
            except BaseException as error:
                problem = explain(error, self.source, self.file, self.samples | self._given)
        repeated = [each.sentence for each in self._doubts if each.line == problem.line]
        self.notes = [note for note in self.notes if note not in repeated]
        return problem

    @contextmanager
    def resumed(self, names: dict[str, Any]) -> Iterator[None]:
        """Let a ``with`` block call the functions that this code left in ``names``.

        The block must catch and explain their errors itself.
        """
        names[limits.TICK] = self.clock.tick  # other code has run since, with a clock of its own
        with self._running(), limits.shallow_calls():
            yield

    @contextmanager
    def _running(self) -> Iterator[None]:
        lines = [f"{line}\n" for line in self.source.split("\n")]
        linecache.cache[self.file] = (len(self.source), None, lines, self.file)
        self.clock.restart()
        try:
            yield
        finally:
            linecache.cache.pop(self.file, None)

    def run(self, names: dict[str, Any]) -> dict[str, Any]:
        """Run with these globals, and give them back. A last line's value is displayed."""
        if self._compiled is None:
            self._given = names
            self._compiled = self.compile()
            self._doubts = notes_on(self.parsed(), self.source, self.samples | names)
            self.notes += [doubt.sentence for doubt in self._doubts]
        body, last = self._compiled
        names.setdefault("__name__", "__main__")
        names["__builtins__"] = self._builtins
        names.update({limits.TICK: self.clock.tick, limits.BARE: limits.check_bare_name})
        exec(body, names)
        if last and (value := eval(last, names)) is not None:
            self.screen.display(value)
        return names

    def statements(self) -> int:
        """The number of statements: a length that neither comments nor semicolons change."""
        return sum(isinstance(node, ast.stmt) for node in ast.walk(self.parsed()))

    def parsed(self) -> ast.Module:
        """The code's syntax tree. Raises SyntaxError, or Stopped if the code is too long."""
        if len(self.source) > limits.LONGEST_SOURCE:
            said = _("Code can be {most} letters long at most.", most=limits.LONGEST_SOURCE)
            raise Stopped("long-source", said)
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(self.source, self.file)

    def compile(self) -> Compiled:
        """The code compiled in two parts: its body, and any last line that is only a value."""
        tree, last = limits.with_checks(self.parsed()), None
        with warnings.catch_warnings(action="ignore"):
            if tree.body and isinstance(ending := tree.body[-1], ast.Expr):
                last = compile(ast.Expression(ending.value), self.file, "eval", dont_inherit=True)
                tree.body.pop()
            return compile(tree, self.file, "exec", dont_inherit=True), last

    @cached_property
    def _builtins(self) -> dict[str, Any]:
        ours = {"input": _no_input, "exit": _exit, "quit": _exit, "__import__": _import}
        return vars(builtins) | ours | {"display": self.screen.display}


def _no_input(*_prompt: object) -> NoReturn:
    said = _("Nobody can answer input() here: put the value in your code, as in age = 10.")
    raise Stopped("input", said)


def _exit(*_status: object) -> NoReturn:
    raise SystemExit


def _import(name: str, *where: Any, **how: Any) -> object:
    if name.partition(".")[0] in WINDOW_MODULES:
        said = _("{name} needs a window of its own, so it cannot work here.", name=name)
        raise Stopped("window", said)
    return __import__(name, *where, **how)
