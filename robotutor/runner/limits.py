"""The limits on a child's code. They catch accidents; they are no sandbox.

Every loop and function looks at the clock as it goes round, which needs no thread or signal
and so works the same in a browser. One long call, such as ``sum(range(10**12))``, never looks:
only the host can end that.
"""

from __future__ import annotations

import ast
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NoReturn

from robotutor.i18n import Message, Words, _, ngettext

SECONDS = 5
FAIR_WORK = 500_000  # turns of loops and calls that code may make, however slow the computer
MOST_PATIENCE = 6  # times its seconds, after which code is stopped with less work done
DEEPEST = 200  # calls inside calls; many more can crash Python in a browser
LONGEST_SOURCE = 20_000
TICK, BARE = "__tick__", "__bare__"
TOO_SLOW = _(
    "This took too long, so I stopped it. It may never end, or it may be too much for this "
    "computer."
)

# Tells a host that code is rightly still running, with any words on how far it has got.
Heartbeat = Callable[[Words], None]


class Stopped(BaseException):
    """The exception that ends a child's code, with the kind of mistake and its message.

    It is no Exception, so that ``except Exception`` lets it pass.
    """

    def __init__(self, kind: str, message: Message) -> None:
        super().__init__(message)
        self.kind, self.message = kind, message


def too_long(seconds: int) -> Message:
    """The message for code that was stopped after this many seconds."""
    return ngettext(
        "This was still running after {count} second, so I stopped it: does it ever end?",
        "This was still running after {count} seconds, so I stopped it: does it ever end?",
        seconds,
    )


def no_heartbeat(_progress: Words) -> None:
    """The heartbeat for a host that does not listen."""


class Clock:
    """The limit on a child's code, which calls ``tick`` as it runs.

    Code is taken for endless only when it has had both its seconds and FAIR_WORK. Once it has
    been stopped it is so at every tick, whatever it catches.
    """

    def __init__(self, seconds: int, heartbeat: Heartbeat = no_heartbeat) -> None:
        self.seconds, self._heartbeat = seconds, heartbeat
        self.restart()

    def restart(self) -> None:
        """Allow the full time and work again, from now."""
        self._started = monotonic()
        self._deadline = self._started + self.seconds
        self._work = 0
        self._reason: tuple[str, Message] | None = None

    def tick(self) -> bool:
        """Raise Stopped past the limit. It gives True, to serve as a comprehension's ``if``."""
        self._work += 1
        if (now := monotonic()) > self._deadline:
            self._stop_or_wait(now)
        return True

    def stop(self, kind: str, message: Message) -> NoReturn:
        """Raise Stopped with this reason, now and at every tick until a restart."""
        self._deadline, self._reason = -1.0, (kind, message)
        raise Stopped(kind, message)

    def _stop_or_wait(self, now: float) -> None:
        if self._reason:
            raise Stopped(*self._reason)
        if self._work >= FAIR_WORK:
            self.stop("too-long", too_long(self.seconds))
        if now - self._started > self.seconds * MOST_PATIENCE:
            self.stop("too-long", TOO_SLOW)
        self._deadline = now + 1
        self._heartbeat("")


def check_bare_name(value: object) -> object:
    """Give back the value of a name that stands alone on a line, unless it is a function.

    That raises Stopped: ``robot.up`` was meant to be called.
    """
    if callable(value) and not isinstance(value, type):
        raise Stopped("missing-brackets", _("To make this happen, put brackets after it: ()."))
    return value


@contextmanager
def shallow_calls() -> Iterator[None]:
    """Limit the code in a ``with`` block to DEEPEST more calls inside calls."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(sum(1 for _frame in traceback.walk_stack(None)) + DEEPEST)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def with_checks(tree: ast.Module) -> ast.Module:
    """The same tree, changed to call TICK and BARE, which its globals must hold."""
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            has_docstring = isinstance(node, ast.FunctionDef) and bool(ast.get_docstring(node))
            node.body.insert(has_docstring, ast.copy_location(ast.Expr(_call(TICK)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.copy_location(_call(TICK), node.iter))
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Name | ast.Attribute):
            node.value = ast.copy_location(_call(BARE, node.value), node)
    return ast.fix_missing_locations(tree)


def _call(name: str, *values: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(values), [])
