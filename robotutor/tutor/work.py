"""Long work in small pieces, so that a page can show that it is thinking and be told to stop."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

ResultT = TypeVar("ResultT")

# Each yield ends a piece that takes about as long as answering a few taps.
Work = Generator[None, None, ResultT]


def at_once(result: ResultT) -> Work[ResultT]:
    """Work that is already done."""
    yield from ()
    return result


@dataclass(frozen=True)
class Done(Generic[ResultT]):
    """The result of finished work, wrapped so that a result of None still counts."""

    result: ResultT


def one_piece(work: Work[ResultT]) -> Done[ResultT] | None:
    """Do the next piece of the work. Returns its result if that was the last, or else None."""
    try:
        next(work)
    except StopIteration as ended:
        return Done(ended.value)
    return None


def finished(work: Work[ResultT]) -> ResultT:
    """Do all of the work now, and return its result."""
    while True:
        if done := one_piece(work):
            return done.result
