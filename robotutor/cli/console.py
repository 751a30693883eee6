"""Printing to the terminal. Names that users chose are printed as they are, never as markup."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import Console
from rich.text import Text

from robotutor.files import FileRemark
from robotutor.i18n import Words


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(words: Words, style: str | None = None) -> None:
    console().print(str(words), style=style, soft_wrap=True)


def complain(words: Words) -> None:
    """Print an error in red, to standard error."""
    console(stderr=True).print(str(words), style="red", soft_wrap=True)


@contextmanager
def showing_remarks() -> Iterator[None]:
    """In a ``with`` block, print each remark on a file at once: in yellow, to standard error."""
    with warnings.catch_warnings(action="always", category=FileRemark):
        show_other = warnings.showwarning

        def show(message: Warning | str, *rest: Any, **named: Any) -> None:
            if isinstance(message, FileRemark):
                console(stderr=True).print(str(message), style="yellow", soft_wrap=True)
            else:
                show_other(message, *rest, **named)

        warnings.showwarning = show
        yield


@contextmanager
def working(words: Words) -> Iterator[None]:
    """Show a spinner, or in a log a plain line, for the length of a ``with`` block."""
    terminal = console()
    if not terminal.is_terminal:
        say(words)
    with terminal.status(Text(str(words)), spinner="line"):
        yield
