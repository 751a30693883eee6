"""Long work in small pieces, so that a page can show that it is thinking and be told to stop."""

from __future__ import annotations

from collections.abc import Generator
from typing import TypeVar

ResultT = TypeVar("ResultT")

# Each yield ends a piece that takes about as long as answering a few taps.
Work = Generator[None, None, ResultT]


def at_once(result: ResultT) -> Work[ResultT]:
    """Work that is already done."""
    yield from ()
    return result


def finished(work: Work[ResultT]) -> ResultT:
    """Do all of it now."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: ResultT = done.value
            return result
